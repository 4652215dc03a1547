//! Motion estimation. Its instructions take each image together with the sampler.

use spirel_ir::{Type, TypeKind};
use spirel_spv::{Op, words};

use super::Call;
use crate::builtins::Motion;
use crate::fault::Result;
use crate::lower::emitter::{Image, Operand};
use crate::lower::function::Lowering;
use crate::lower::operands::Input;

impl Lowering<'_, '_> {
    pub(super) fn estimate_motion(
        &mut self,
        Motion { op, conversions }: Motion,
        call: Call,
    ) -> Result<Operand> {
        let module = self.module;
        let is = |ty: Type, ending: &str| match &module.types[ty].kind {
            TypeKind::Target(parts) => parts.name.ends_with(ending.as_bytes()),
            _ => false,
        };
        let [payload, result] = ["spirv.AvcMcePayloadINTEL", "spirv.AvcMceResultINTEL"]
            .map(|name| self.out.opaque_type(name));
        let mut values =
            call.args.iter().map(|&arg| self.operand(arg)).collect::<Result<Vec<_>>>()?;
        let sampler =
            values.iter().position(|value| is(value.ty, "Sampler")).map(|at| values.remove(at));
        for value in &mut values {
            *value = match (sampler, Image::of(module, value.ty), conversions) {
                (Some(sampler), Ok(image), _) => self.out.op(
                    Op::VmeImageINTEL,
                    image.motion_type(module),
                    words![value.id, sampler.id],
                )?,
                (.., Some(to)) if is(value.ty, "PayloadINTEL") => {
                    self.out.op(to.payload, payload, words![value.id])?
                }
                (.., Some(to)) if is(value.ty, "ResultINTEL") => {
                    self.out.op(to.result, result, words![value.id])?
                }
                _ => *value,
            };
        }
        let inputs: Vec<Input> = values.into_iter().map(Input::from).collect();
        let operands = self.out.fit(&op, op.operands(), &inputs)?;
        match conversions.filter(|_| is(call.ty, "PayloadINTEL")) {
            Some(conversions) => {
                let common = self.out.op_list(op, payload, &operands)?;
                self.out.op(conversions.back, call.ty, words![common.id])
            }
            None => self.out.op_list(op, call.ty, &operands),
        }
    }
}
