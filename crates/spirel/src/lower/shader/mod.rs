//! What only shaders have, and the `llvm.spv.*` intrinsics, whose table is in `builtins/spv.rs`.

pub(super) mod entry_points;

use spirel_spv::{Scope, words};

use super::builtins::Call;
use super::emitter::{Operand, Words};
use super::function::Lowering;
use crate::builtins::spv::SpvIntrinsic;
use crate::fault::{Fault, Result};

impl Lowering<'_, '_> {
    pub(super) fn spv_intrinsic(&mut self, intrinsic: SpvIntrinsic, call: Call) -> Result<Operand> {
        match intrinsic {
            SpvIntrinsic::Variable(variable) => self.read_variable(variable, None, call),
            SpvIntrinsic::Plain(op) => self.with_args(op, call.args, call.ty),
            SpvIntrinsic::Subgroup(op) => {
                let mut operands = Words::from_slice(&words![self.out.word(Scope::Subgroup.0)?]);
                for &arg in call.args {
                    operands.push(self.id(arg)?.into());
                }
                self.out.op_list(op, call.ty, &operands)
            }
            SpvIntrinsic::Resource(_) => Err(Fault::unsupported("only shaders have resources")),
        }
    }
}
