//! Calls, the terminators that make one, and their operand bundles.

use spirel_ir::*;

use super::BodyReader;
use crate::bitcode::record::{Operands, entry};
use crate::bitcode::{Result, malformed, operators, require};
use crate::upgrade::{self, Callee};

const TAIL: u64 = 1;
const MUST_TAIL: u64 = 1 << 14;
const NO_TAIL: u64 = 1 << 16;
const HAS_FAST_MATH: u64 = 1 << 17;

/// The operands that come before the signature.
struct Head {
    attributes: u64,
    convention: u64,
    tail: TailKind,
    flags: Flags,
}

impl Head {
    fn plain(attributes: u64, convention: u64) -> Self {
        Self { attributes, convention, tail: TailKind::None, flags: Flags::empty() }
    }
}

impl BodyReader<'_> {
    #[inline(never)]
    pub(super) fn call(&mut self, mut operands: Operands) -> Result<()> {
        let [attributes, marks] = operands.numbers()?;
        let flags =
            operators::fast_math(if marks & HAS_FAST_MATH == 0 { 0 } else { operands.number()? });
        let tail = match marks {
            _ if marks & MUST_TAIL != 0 => TailKind::MustTail,
            _ if marks & NO_TAIL != 0 => TailKind::NoTail,
            _ if marks & TAIL != 0 => TailKind::Tail,
            _ => TailKind::None,
        };
        self.push_call(&Head { attributes, convention: marks >> 1, tail, flags }, operands, true)
    }

    pub(super) fn invoke(&mut self, mut operands: Operands) -> Result<()> {
        let [attributes, convention] = operands.numbers()?;
        self.targets.clear();
        self.take_targets(operands.take(2)?)?;
        self.end_with_call(HostOp::Invoke, &Head::plain(attributes, convention), operands)
    }

    pub(super) fn call_and_branch(&mut self, mut operands: Operands) -> Result<()> {
        let [attributes, marks] = operands.numbers()?;
        self.targets.clear();
        self.take_targets(operands.take(1)?)?;
        self.take_targets(operands.counted()?)?;
        self.end_with_call(HostOp::CallBr, &Head::plain(attributes, marks >> 1), operands)
    }

    fn end_with_call(&mut self, op: HostOp, head: &Head, operands: Operands) -> Result<()> {
        self.push_call(head, operands, false)?;
        let targets = self.add_targets();
        self.body.push(Op::Host { op, operands: List::EMPTY, targets }, Type::VOID);
        self.block_has_ended = true;
        Ok(())
    }

    /// A terminator needs the call to stay one, so then it is not `plain`.
    #[inline(always)]
    fn push_call(&mut self, head: &Head, mut operands: Operands, plain: bool) -> Result<()> {
        let attributes = self.tables.attributes.list(head.attributes)?;
        let (ty, signature) = self.tables.types.signature(self.module, operands.number()?)?;
        // The globals have the lowest numbers.
        let number = self.values.number({ operands }.number()?);
        let kind = self.tables.callees.get(number as usize).copied().unwrap_or_default();
        let callee = self.typed(&mut operands)?.value;
        match kind {
            Callee::Ordinary | Callee::Intrinsic(_) => {}
            _ if !plain => return Err(malformed("an intrinsic that cannot unwind is invoked")),
            Callee::Debug(kind) => {
                require(signature.result == Type::VOID, "a debug intrinsic has a result")?;
                return self.read_debug_call(kind, operands);
            }
            Callee::ToHalfBits | Callee::FromHalfBits => {}
        }

        self.list.clear();
        for &param in &signature.params {
            let argument = match param {
                Type::METADATA => self.metadata_argument(operands.number()?)?,
                _ => self.values.take(&mut operands, param)?,
            };
            self.list.push(argument);
        }
        while signature.variadic && !operands.is_empty() {
            self.take_typed_values(1, &mut operands)?;
        }

        let call = upgrade::Call { flags: head.flags, attributes, args: &self.list };
        let op = match kind.upgrade(self.module, &mut self.body, &call) {
            Some(op) => op,
            None => {
                let convention = Convention(head.convention as u16 & 0x3ff);
                let site = CallSite { signature: ty, attributes, convention, tail: head.tail };
                Op::Call {
                    flags: head.flags,
                    site: self.body.add_site(site),
                    callee,
                    args: self.add_list(),
                }
            }
        };
        self.push(op, signature.result);
        Ok(())
    }

    /// The operand counts back from the next value, though what it names is no value.
    fn metadata_argument(&mut self, operand: u64) -> Result<Value> {
        let node = self.metadata.node(self.values.number(operand).into())?;
        Ok(self.module.constants.intern(Type::METADATA, ConstKind::Metadata(node)).into())
    }

    pub(super) fn bundle(&mut self, mut operands: Operands) -> Result<()> {
        const METADATA_FOLLOWS: u64 = 1 << 31;
        let tag = operands.number()?;
        entry(&self.module.bundle_tags, tag, "bundle tag")?;
        self.list.clear();
        while !operands.is_empty() {
            if let &[METADATA_FOLLOWS, operand, ref rest @ ..] = operands.0 {
                let argument = self.metadata_argument(operand)?;
                self.list.push(argument);
                operands = Operands(rest);
            } else {
                self.take_typed_values(1, &mut operands)?;
            }
        }
        let args = self.add_list();
        self.body.push(Op::Bundle { tag: tag as u32, args }, Type::VOID);
        Ok(())
    }
}
