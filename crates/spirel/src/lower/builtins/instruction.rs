//! A call that stands for one instruction, whose operands the grammar gives the form of.

use spirel_ir::Type;
use spirel_spv::{Capability, Decoration, GroupOperation, Op, Version, words};

use super::Call;
use super::booleans::has_boolean_result;
use crate::builtins::{Instruction, Modifiers, is_atomic, is_bfloat};
use crate::fault::{Fault, Result};
use crate::lower::emitter::Operand;
use crate::lower::function::Lowering;
use crate::lower::operands::Input;

impl Lowering<'_, '_> {
    pub(super) fn instruction_call(
        &mut self,
        instruction: &Instruction,
        call: Call,
    ) -> Result<Operand> {
        let Instruction { op, modifiers, .. } = *instruction;
        match op {
            Op::SpecConstant => return self.spec_constant(call),
            Op::SpecConstantComposite => return self.spec_composite(call),
            Op::AbortKHR => return self.abort(call.inst, Some(call.arg(0)?)),
            Op::CooperativeMatrixLengthKHR => return self.matrix_length(call),
            Op::AccessChain | Op::InBoundsAccessChain | Op::UntypedAccessChainKHR => {
                return self.access_chain(call);
            }
            Op::MaskedGatherINTEL | Op::MaskedScatterINTEL => return self.masked_access(op, call),
            Op::PtrCastToGeneric | Op::GenericCastToPtr => return self.cast_pointer(call),
            Op::GenericCastToPtrExplicit => return self.try_cast_pointer(instruction, call),
            _ if is_atomic(op) => return self.atomic_instruction(op, call),
            _ => {}
        }
        let mut inputs = self.gather(instruction, call)?;
        if modifiers.is_unsigned {
            self.mark_unsigned_texels(op, &mut inputs);
        }
        let op = self.fitting_op(op, &inputs)?;
        let operands = self.out.fit(&op, op.operands(), &inputs)?;
        self.require_for_operands(op, modifiers, call);

        let types = &self.module.types;
        if has_boolean_result(op) && !self.out.is_bool(call.ty) {
            let truth = self.out.op_list(op, types.shaped_like(call.ty, Type::I1), &operands)?;
            return self.out.widen_bool(truth.id, call.ty, types[call.ty].lanes > 0);
        } else if op == Op::ImageSampleExplicitLod {
            return self.sample(&operands, call.ty);
        }
        let result = self.out.any_op(op, call.ty, &operands)?;
        self.apply_modifiers(result, modifiers);
        Ok(result)
    }

    /// `op`, or its equal where SPIR-V does not have `op` for these operands.
    fn fitting_op(&self, op: Op, inputs: &[Input]) -> Result<Op> {
        let is_variable = |position: usize| matches!(inputs.get(position), Some(Input::Value(_)));
        let has_clusters = op == Op::GroupNonUniformRotateKHR
            || (Op::GroupNonUniformIAdd..=Op::GroupNonUniformLogicalXor).contains(&op);
        let operation = inputs.get(1).and_then(|&operation| self.out.input_number(operation));
        let lacks_cluster = op != Op::GroupNonUniformRotateKHR
            && operation == Some(GroupOperation::ClusteredReduce.0)
            && inputs.len() < 4;
        Ok(match op {
            // The same instruction is gone from SPIR-V 1.6.
            Op::LessOrGreater => Op::FOrdNotEqual,
            // Before SPIR-V 1.5, the lane of a broadcast is a constant.
            Op::GroupNonUniformBroadcast
                if is_variable(2) && self.out.target.min_version < Version::V1_5 =>
            {
                Op::GroupNonUniformShuffle
            }
            _ if has_clusters && (lacks_cluster || is_variable(3)) => {
                return Err(Fault::invalid("the size of a cluster must be a constant"));
            }
            _ => op,
        })
    }

    pub(super) fn apply_modifiers(&mut self, result: Operand, modifiers: Modifiers) {
        if modifiers.saturates {
            self.decorate(result.id, words![Decoration::SaturatedConversion]);
        }
        if let Some(rounding) = modifiers.rounding {
            self.decorate(result.id, words![Decoration::FPRoundingMode, rounding]);
        }
    }

    /// The capabilities that depend on the types or the values of operands.
    fn require_for_operands(&mut self, op: Op, modifiers: Modifiers, call: Call) {
        self.require_packed_layout(op, call);
        if op == Op::FDiv && modifiers.rounding.is_some() {
            self.out.code.require(Capability::RoundedDivideSqrtINTEL);
        } else if op == Op::Dot && is_bfloat(&self.module.types, call.ty) {
            self.out.code.require(Capability::BFloat16DotProductKHR);
        } else if (Op::SDot..=Op::SUDotAccSat).contains(&op) {
            let factor = &self.module.types[self.type_of(call.args[0])];
            self.out.code.require(match (factor.lanes, factor.scalar) {
                (0, _) => Capability::DotProductInput4x8BitPacked,
                (4, Type::I8) => Capability::DotProductInput4x8Bit,
                _ => Capability::DotProductInputAll,
            });
        }
    }
}
