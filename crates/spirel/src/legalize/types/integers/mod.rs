//! Integers of the widths that the target lacks.
//!
//! A narrow one is held in the next native width, and a wide one in limbs, least significant first.
//! The spare bits at the top may hold anything. They are cleared, or filled with the sign, only for
//! an operation that would notice them, and only if they are not known to be so already.

mod helpers;
mod limbs;

use smallvec::smallvec;
use spirel_ir::BinaryOp::*;
use spirel_ir::CastOp::{SExt, ZExt};
use spirel_ir::*;

pub use self::helpers::{magnitude, outline, with_sign};
use super::bits::{Folding, Values};
use super::legality::{Legality, Needs};
use super::split::{Kind, Splitter, Types};
use crate::fault::Result;

pub const LIMB_BITS: u32 = 64;
const LIMB: Type = Type::I64;

/// What is known about the register that holds the top of an integer.
#[derive(Clone, Copy)]
struct Known {
    /// The bits from here up are zero.
    active: u32,
    /// The spare bits are copies of the sign.
    is_sign_extended: bool,
}

impl Known {
    const NOTHING: Self = Self::active(LIMB_BITS);
    const SIGN_EXTENDED: Self = Self { is_sign_extended: true, ..Self::NOTHING };

    const fn active(bits: u32) -> Self {
        Self { active: if bits < LIMB_BITS { bits } else { LIMB_BITS }, is_sign_extended: false }
    }
}

struct Integer {
    limbs: Values,
    known: Known,
}

impl Integer {
    fn top(&self) -> Value {
        self.limbs[self.limbs.len() - 1]
    }
}

pub struct Integers {
    multiply_high: Option<Global>,
    known: SecondaryMap<Inst, Known>,
    /// The last extension of each value's top register, which the rest of its block can share.
    extended: SecondaryMap<Inst, Option<(Block, CastOp, Value)>>,
}

impl Kind for Integers {
    const NEED: Needs = Needs::INTEGERS;

    fn part_types(legality: Legality, ty: Type) -> Option<Types> {
        let types = &legality.module.types;
        let bits = Some(types[ty].scalar_bits).filter(|&bits| bits > 0)?;
        let register =
            [8, 16, 32, 64].into_iter().find(|&own| own >= bits && legality.target.has_int(own));
        Some(match register {
            Some(register) => smallvec![types.shaped_like(ty, types.int(register))],
            None => smallvec![LIMB; bits.div_ceil(LIMB_BITS) as usize],
        })
    }

    fn constant_part(module: &Module, constant: Const, ty: Type, position: u32) -> Const {
        super::split::number_part(module, constant, ty, position)
    }

    fn rewrite(&mut self, splitter: &mut Splitter, inst: Inst) -> Result<()> {
        let InstData { op, ty } = splitter.source[inst];
        let result = match op {
            Op::Binary { op, lhs, rhs, .. } => self.binary(splitter, op, lhs, rhs)?,
            Op::Cast { op: op @ (CastOp::Trunc | ZExt | SExt), operand, .. } => {
                self.resize(splitter, op, operand, ty)
            }
            Op::Cast { op: op @ (CastOp::UiToFp | CastOp::SiToFp), operand, .. } => {
                let integer = self.read(splitter, operand, Some(extension(op == CastOp::SiToFp)));
                let result = splitter.reissue(inst, ty, &integer.limbs);
                Integer { limbs: smallvec![result], known: Known::NOTHING }
            }
            // A result that does not fit is poison.
            Op::Cast { op: op @ (CastOp::FpToUi | CastOp::FpToSi), operand, .. } => {
                let operand = splitter.rewriter.get(operand);
                let result = splitter.rewriter.cast(op, operand, splitter.plan.packed(ty));
                let known = match op {
                    CastOp::FpToUi => Known::active(splitter.legality.module.types[ty].scalar_bits),
                    _ => Known::SIGN_EXTENDED,
                };
                Integer { limbs: smallvec![result], known }
            }
            Op::ICmp { predicate, lhs, rhs, .. } => {
                let extension = Some(extension(predicate.is_signed()));
                let (lhs, rhs) =
                    (self.read(splitter, lhs, extension), self.read(splitter, rhs, extension));
                let result =
                    limbs::compare(&mut splitter.rewriter, predicate, &lhs.limbs, &rhs.limbs);
                Integer { limbs: smallvec![result], known: Known::NOTHING }
            }
            Op::Switch { selector, cases, .. } => {
                self.switch(splitter, inst, selector, cases);
                return Ok(());
            }
            _ => return splitter.carry(inst),
        };
        splitter.define(inst, &result.limbs);
        self.known[inst] = result.known;
        Ok(())
    }
}

fn extension(is_signed: bool) -> CastOp {
    if is_signed { SExt } else { ZExt }
}

impl Integers {
    /// `multiply_high` is the builtin that [`outline`] declared.
    pub fn new(multiply_high: Option<Global>) -> Self {
        let known = SecondaryMap::with_default(Known::NOTHING);
        Self { multiply_high, known, extended: SecondaryMap::new() }
    }

    /// An old integer, of any width, with its spare bits as `extension` would leave them.
    fn read(
        &mut self,
        splitter: &mut Splitter,
        value: Value,
        extension: Option<CastOp>,
    ) -> Integer {
        let module = splitter.legality.module;
        let mut limbs = splitter.parts(value);
        let last = limbs.len() - 1;
        let used = module.types[splitter.old_type(value)].scalar_bits - last as u32 * LIMB_BITS;
        let builder: &mut Builder = &mut splitter.rewriter;
        let (top, width) = (limbs[last], builder.width(limbs[last]));
        let mut known = match (module.as_bits(top), value.as_inst()) {
            (Some(bits), _) => Known::active(u64::BITS - bits.leading_zeros()),
            (None, Some(inst)) => self.known[inst],
            (None, None) => Known::NOTHING,
        };
        known.active = known.active.min(width);
        known.is_sign_extended |= known.active < used || used == width;

        let (op, known) = match extension {
            Some(ZExt) if known.active > used => (ZExt, Known::active(used)),
            Some(SExt) if !known.is_sign_extended => (SExt, Known::SIGN_EXTENDED),
            _ => return Integer { limbs, known },
        };
        let block = builder.current_block();
        limbs[last] = match value.as_inst().and_then(|inst| self.extended[inst]) {
            Some((place, earlier, extended)) if (place, earlier) == (block, op) => extended,
            _ if op == ZExt => builder.fold_with(And, top, (u64::MAX >> (u64::BITS - used)) as i64),
            _ => {
                let raised = builder.fold_with(Shl, top, (width - used).into());
                builder.fold_with(AShr, raised, (width - used).into())
            }
        };
        if let Some(inst) = value.as_inst() {
            self.extended[inst] = Some((block, op, limbs[last]));
        }
        Integer { limbs, known }
    }

    fn binary(
        &mut self,
        splitter: &mut Splitter,
        op: BinaryOp,
        lhs: Value,
        rhs: Value,
    ) -> Result<Integer> {
        let is_wide = splitter.plan.parts(&splitter.old_type(lhs)).len() > 1;
        let amount = (!is_wide).then_some(ZExt);
        let (left, right) = match op {
            UDiv | URem => (Some(ZExt), Some(ZExt)),
            SDiv | SRem => (Some(SExt), Some(SExt)),
            Shl => (None, amount),
            LShr => (Some(ZExt), amount),
            AShr => (Some(SExt), amount),
            _ => (None, None),
        };
        let (lhs, rhs) = (self.read(splitter, lhs, left), self.read(splitter, rhs, right));
        let builder: &mut Builder = &mut splitter.rewriter;
        let (a, b) = (&lhs.limbs[..], &rhs.limbs[..]);
        let limbs = match op {
            _ if !is_wide => smallvec![builder.fold(op, a[0], b[0])],
            And | Or | Xor => a.iter().zip(b).map(|(&a, &b)| builder.fold(op, a, b)).collect(),
            Add | Sub => limbs::add_or_subtract(builder, op, a, b),
            Mul => limbs::multiply(builder, self.multiply_high.ok_or_else(super::no_rule)?, a, b),
            Shl | LShr | AShr => limbs::shift(builder, op, a, b[0]),
            _ => return Err(super::no_rule()),
        };

        let shift = builder.module.as_bits(b[0]).map(|shift| shift.min(LIMB_BITS.into()) as u32);
        let (left, right) = (lhs.known.active, rhs.known.active);
        let is_sign_extended = lhs.known.is_sign_extended && rhs.known.is_sign_extended;
        let known = match op {
            And => Known { active: left.min(right), is_sign_extended },
            Or | Xor => Known { active: left.max(right), is_sign_extended },
            AShr | SDiv | SRem => Known::SIGN_EXTENDED,
            LShr => Known::active(left.saturating_sub(shift.unwrap_or(0))),
            _ if is_wide => Known::NOTHING,
            Add => Known::active(left.max(right) + 1),
            Mul => Known::active(left + right),
            Shl => Known::active(left + shift.unwrap_or(LIMB_BITS)),
            UDiv | URem => Known::active(left),
            _ => Known::NOTHING,
        };
        Ok(Integer { limbs, known })
    }

    fn resize(&mut self, splitter: &mut Splitter, op: CastOp, operand: Value, ty: Type) -> Integer {
        let source = self.read(splitter, operand, (op != CastOp::Trunc).then_some(op));
        let types = splitter.plan.parts(&ty);
        let builder: &mut Builder = &mut splitter.rewriter;
        let fit = |(&limb, &ty)| builder.fold_resize(extension(op == SExt), limb, ty);
        let limbs = source.limbs.iter().zip(types).map(fit).collect();
        let known = match op {
            SExt => Known::SIGN_EXTENDED,
            _ if types.len() == source.limbs.len() => Known::active(source.known.active),
            _ => Known::NOTHING,
        };
        let mut result = Integer { limbs, known };
        if types.len() > result.limbs.len() {
            let fill = limbs::fill(builder, op == SExt, result.top());
            result.limbs.resize(types.len(), fill);
        }
        result
    }

    fn switch(&mut self, splitter: &mut Splitter, inst: Inst, selector: Value, cases: List<Value>) {
        let selector = self.read(splitter, selector, Some(ZExt)).limbs;
        let mut operands: Values = smallvec![selector[0]];
        if selector.len() > 1 {
            operands[0] = splitter.rewriter.zero(Type::I32);
        }
        for (number, &case) in (1..).zip(&splitter.source[cases]) {
            let case = splitter.parts(case);
            let builder: &mut Builder = &mut splitter.rewriter;
            if let [case] = case[..] {
                operands.push(case);
                continue;
            }
            // Switching on the number of the case that matches leaves the edges as they are.
            let matches = limbs::compare(builder, IntPredicate::Eq, &selector, &case);
            let number = builder.int(Type::I32, number);
            operands[0] = builder.select(matches, number, operands[0]);
            operands.push(number);
        }
        splitter.reissue(inst, Type::VOID, &operands);
    }
}
