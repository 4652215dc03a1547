//! What only shaders have, and the `llvm.spv.*` intrinsics, whose table is in `builtins/spv.rs`.

pub(super) mod entry_points;
mod images;
mod math;
mod memory;
mod synchronization;
pub(super) mod variables;

use spirel_spv::{ExecutionModel, Extension, Op, words};

use super::builtins::Call;
use super::emitter::{Emitter, Operand};
use super::function::Lowering;
use crate::builtins::spv::{self, ImageAccess, SpvIntrinsic};
use crate::fault::{Fault, Result};

impl Lowering<'_, '_> {
    /// The legalizer has checked the types of `call`, and left only overloads that the target has.
    pub(super) fn spv_intrinsic(&mut self, intrinsic: SpvIntrinsic, call: Call) -> Result<Operand> {
        use SpvIntrinsic::*;
        if intrinsic.takes_derivatives() {
            self.out.require_quads(intrinsic)?;
        }
        match intrinsic {
            Variable(builtin) | Coordinate(builtin) => self.invocation_number(builtin, call),
            Math(function, _) if self.out.target.is_shader => {
                self.glsl_call(function, call.args, call.ty)
            }
            Math(_, Some(function)) => self.library_call(function, call.args, call.ty, call.flags),
            Classify(op) | Quantify(op) | Derivative(op) => self.with_args(op, call.args, call.ty),
            Dot => self.with_args(Op::Dot, call.args, call.ty),
            PackedDot(op) => self.packed_dot(op, call),
            Discard => {
                self.out.require_stage(ExecutionModel::Fragment, &"`discard`")?;
                self.with_args(Op::DemoteToHelperInvocation, &[], call.ty)
            }
            Barrier { scope, storage, waits } => self.memory_barrier(scope, storage, waits),
            Wave(wave) => self.wave(wave, call),
            Image(ImageAccess::Size(None))
                if self.out.target.is_shader
                    && self.module.types.address_space(self.type_of(call.args[0])).is_some() =>
            {
                self.buffer_length(call)
            }
            Resource(spv::Resource::Pointer) if self.out.target.is_shader => {
                self.texel_pointer(call)
            }
            Image(access) => self.access_image(access, call),
            Abort => self.abort(call.inst, Some(call.args[0])),
            CastFromGeneric => self.cast_from_generic(call),
            SpecConstant => self.spec_constant(call),
            Resource(_) => Err(Fault::unsupported("only shaders have resources")),
            Math(..) | Derived(_) => Err(Fault::unsupported(format!(
                "OpenCL has nothing like `llvm.spv.{}`",
                intrinsic.name()
            ))),
        }
    }

    /// Gives null for a pointer into other memory.
    fn cast_from_generic(&mut self, call: Call) -> Result<Operand> {
        let class = self.out.storage_class(self.out.pointer_parts(call.ty)?.0)?;
        let operands = words![self.plain_id(call.args[0])?, class];
        self.out.op(Op::GenericCastToPtrExplicit, call.ty, operands)
    }
}

impl Emitter<'_> {
    /// Pixels come in quads, and with an extension so do the invocations of a compute shader.
    fn require_quads(&self, intrinsic: SpvIntrinsic) -> Result<()> {
        const EXTENSION: Extension = Extension::KHR_compute_shader_derivatives;
        let name = intrinsic.name();
        match self.stage {
            Some(ExecutionModel::GLCompute) if self.target.has(EXTENSION) => Ok(()),
            Some(ExecutionModel::GLCompute) => Err(Fault::needs_extension(
                &format!("`llvm.spv.{name}` in a compute shader"),
                EXTENSION,
            )),
            _ => self.require_stage(ExecutionModel::Fragment, &format_args!("`llvm.spv.{name}`")),
        }
    }

    /// A function of a library has no stage until it is linked, so may hold anything.
    fn require_stage(&self, wanted: ExecutionModel, subject: &dyn std::fmt::Display) -> Result<()> {
        match self.stage {
            Some(stage) if stage != wanted => {
                let name = crate::target::stage_name(wanted);
                Err(Fault::unsupported(format!("{subject} can be used only in a {name} shader")))
            }
            _ => Ok(()),
        }
    }
}
