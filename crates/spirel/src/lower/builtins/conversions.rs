//! `convert_*`, and `any` and `all`.

use spirel_ir::{Class, Type};
use spirel_spv::{Op, words};

use super::Call;
use crate::builtins::Modifiers;
use crate::fault::Result;
use crate::lower::emitter::Operand;
use crate::lower::function::Lowering;

impl Lowering<'_, '_> {
    pub(super) fn convert(
        &mut self,
        from_signed: bool,
        to_signed: bool,
        mut modifiers: Modifiers,
        call: Call,
    ) -> Result<Operand> {
        let value = self.operand(call.arg(0)?)?;
        let [from_float, to_float] =
            [value.ty, call.ty].map(|ty| self.module.types[ty].class == Class::Float);
        let changes_sign = modifiers.saturates && from_signed != to_signed;
        let op = match (from_float, to_float) {
            (true, false) if to_signed => Op::ConvertFToS,
            (true, false) => Op::ConvertFToU,
            (false, true) if from_signed => Op::ConvertSToF,
            (false, true) => Op::ConvertUToF,
            (false, false) if changes_sign && from_signed => Op::SatConvertSToU,
            (false, false) if changes_sign => Op::SatConvertUToS,
            _ if value.ty == call.ty => return Ok(value),
            (true, true) => Op::FConvert,
            (false, false) if from_signed => Op::SConvert,
            (false, false) => Op::UConvert,
        };
        modifiers.saturates &= !to_float && (from_float || !changes_sign);
        modifiers.rounding = modifiers.rounding.filter(|_| from_float || to_float);
        let result = self.out.op(op, call.ty, words![value.id])?;
        self.apply_modifiers(result, modifiers);
        Ok(result)
    }

    pub(super) fn sign_test(&mut self, op: Op, call: Call) -> Result<Operand> {
        let types = &self.module.types;
        let value = self.operand(call.arg(0)?)?;
        let zero = self.out.number(value.ty, 0)?;
        let mut is_negative = self.out.op(
            Op::SLessThan,
            types.shaped_like(value.ty, Type::I1),
            words![value.id, zero],
        )?;
        if types[value.ty].lanes > 0 {
            is_negative = self.out.op(op, Type::I1, words![is_negative.id])?;
        }
        self.out.widen_bool(is_negative.id, call.ty, false)
    }
}
