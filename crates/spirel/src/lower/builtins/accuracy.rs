//! `llvm.fpbuiltin.*`: arithmetic whose call says how far the result may be from the true one.

use spirel_ir::Op as IrOp;
use spirel_spv::{Decoration, Id, OpenClStd, words};

use super::Call;
use crate::builtins::Accurate;
use crate::fault::Result;
use crate::lower::emitter::Operand;
use crate::lower::function::Lowering;

impl Lowering<'_, '_> {
    pub(super) fn accurate(&mut self, operation: Accurate, call: Call) -> Result<Operand> {
        let result = match operation {
            Accurate::Instruction(op) => {
                self.forbids_contraction = true;
                self.with_args(op, &[call.arg(0)?, call.arg(1)?], call.ty)?
            }
            // It stores the sine too, where OpenCL's returns it.
            Accurate::Library(OpenClStd::sincos) => {
                let args = [call.arg(0)?, call.arg(2)?];
                let sine =
                    self.library_call(OpenClStd::sincos, &args, self.type_of(args[0]), call.flags)?;
                self.store_through(call.args[1], sine)?;
                sine
            }
            Accurate::Library(function) => {
                self.library_call(function, call.args, call.ty, call.flags)?
            }
        };
        self.bound_error(result.id, call);
        Ok(result)
    }

    /// The bound can be tighter than OpenCL's own, so it is no hint.
    fn bound_error(&mut self, result: Id, call: Call) {
        if let IrOp::Call { site, .. } = self.body[call.inst].op
            && let Some(bound) = self
                .module
                .attributes
                .of_function(self.body[site].attributes)
                .string("fpbuiltin-max-error")
            && let Ok(bound) = String::from_utf8_lossy(bound).parse::<f32>()
        {
            self.decorate(result, words![Decoration::FPMaxErrorDecorationINTEL, bound.to_bits()]);
        }
    }
}
