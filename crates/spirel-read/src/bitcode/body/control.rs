//! The instructions that name blocks: terminators, phis, and those for exceptions.

use spirel_ir::*;

use super::{BodyReader, Instruction};
use crate::bitcode::codes::function as code;
use crate::bitcode::constants::constant;
use crate::bitcode::record::{Operands, missing};
use crate::bitcode::{Result, operators, unknown};

impl BodyReader<'_> {
    #[inline(always)]
    pub(super) fn block(&self, operands: &mut Operands) -> Result<Block> {
        match operands.number()? {
            number if number < self.block_count.into() => Ok(Block::new(number as usize)),
            number => Err(missing("block", number)),
        }
    }

    /// Adds all of `operands` to the targets of the instruction being read.
    pub(super) fn take_targets(&mut self, mut operands: Operands) -> Result<()> {
        while !operands.is_empty() {
            self.targets.push(self.block(&mut operands)?);
        }
        Ok(())
    }

    pub(super) fn add_targets(&mut self) -> List<Block> {
        self.body.add_blocks(self.targets.iter().copied())
    }

    #[inline(always)]
    pub(super) fn branch(&mut self, operands: &mut Operands) -> Instruction {
        self.block_has_ended = true;
        let then = self.block(operands)?;
        if operands.is_empty() {
            return Ok((Op::Jump { target: then }, Type::VOID));
        }
        let (otherwise, condition) = (self.block(operands)?, self.values.take(operands, Type::I1)?);
        Ok((Op::Branch { condition, then, otherwise }, Type::VOID))
    }

    pub(super) fn phi(&mut self, operands: &mut Operands) -> Instruction {
        let ty = self.ty(operands)?;
        self.list.clear();
        self.targets.clear();
        while operands.0.len() >= 2 {
            self.list.push(self.values.take_incoming(operands, ty)?);
            self.targets.push(self.block(operands)?);
        }
        let flags = operators::fast_math(operands.optional());
        Ok((Op::Phi { flags, values: self.add_list(), blocks: self.add_targets() }, ty))
    }

    pub(super) fn control(&mut self, code: u32, operands: &mut Operands) -> Instruction {
        self.list.clear();
        self.targets.clear();
        let (op, ty) = match code {
            code::RET if operands.is_empty() => (Op::Ret { value: None }, Type::VOID),
            code::RET => (Op::Ret { value: Some(self.typed(operands)?.value) }, Type::VOID),
            code::UNREACHABLE => (Op::Unreachable, Type::VOID),
            code::SWITCH => (self.switch(operands)?, Type::VOID),
            _ => {
                let (op, ty) = self.host(code, operands)?;
                (Op::Host { op, operands: self.add_list(), targets: self.add_targets() }, ty)
            }
        };
        self.block_has_ended = op.is_terminator();
        Ok((op, ty))
    }

    fn switch(&mut self, operands: &mut Operands) -> Result<Op> {
        let ty = self.ty(operands)?;
        let selector = self.values.take(operands, ty)?;
        self.targets.push(self.block(operands)?);
        while !operands.is_empty() {
            self.list.push(constant(&self.values.slots, operands.number()?)?.into());
            self.targets.push(self.block(operands)?);
        }
        Ok(Op::Switch { selector, cases: self.add_list(), targets: self.add_targets() })
    }

    /// Fills the lists of an [`Op::Host`].
    fn host(&mut self, code: u32, operands: &mut Operands) -> Result<(HostOp, Type)> {
        if matches!(code, code::CLEANUP_RET..=code::CATCH_SWITCH) {
            self.list.push(self.values.take(operands, Type::TOKEN)?);
        }
        Ok(match code {
            code::INDIRECT_BR => {
                let ty = self.ty(operands)?;
                self.list.push(self.values.take(operands, ty)?);
                self.take_targets(*operands)?;
                (HostOp::IndirectBr, Type::VOID)
            }
            code::RESUME => {
                self.take_typed_values(1, operands).map(|()| (HostOp::Resume, Type::VOID))?
            }
            code::LANDING_PAD => {
                let ty = self.ty(operands)?;
                let [is_cleanup, clauses] = operands.numbers()?;
                for _ in 0..clauses {
                    // Whether the clause is a filter, which its type says too.
                    operands.number()?;
                    self.take_typed_values(1, operands)?;
                }
                (if is_cleanup == 0 { HostOp::LandingPad } else { HostOp::CleanupLandingPad }, ty)
            }
            code::CLEANUP_RET => {
                self.take_targets(operands.take(u64::from(!operands.is_empty()))?)?;
                (HostOp::CleanupRet, Type::VOID)
            }
            code::CATCH_RET => {
                self.take_targets(operands.take(1)?).map(|()| (HostOp::CatchRet, Type::VOID))?
            }
            code::CATCH_PAD | code::CLEANUP_PAD => {
                self.take_typed_values(operands.number()?, operands)?;
                (
                    if code == code::CATCH_PAD { HostOp::CatchPad } else { HostOp::CleanupPad },
                    Type::TOKEN,
                )
            }
            code::CATCH_SWITCH => {
                self.take_targets(operands.counted()?)?;
                if operands.is_empty() {
                    return Ok((HostOp::CatchSwitch, Type::TOKEN));
                }
                self.targets.push(self.block(operands)?);
                (HostOp::UnwindingCatchSwitch, Type::TOKEN)
            }
            _ => return Err(unknown("instruction", code.into())),
        })
    }

    pub(super) fn take_typed_values(&mut self, count: u64, operands: &mut Operands) -> Result<()> {
        for _ in 0..count {
            let value = self.typed(operands)?.value;
            self.list.push(value);
        }
        Ok(())
    }
}
