//! Writes the instructions for a call to a [`Builtin`].

mod accuracy;
mod arguments;
mod booleans;
mod conversions;
mod enqueue;
mod images;
mod instruction;
mod library;
mod matrices;
mod memory;
mod motion;
mod small_floats;
pub(super) mod spaces;
mod specialization;
mod synchronization;
mod variables;

use spirel_ir::{Flags, Global, Inst, Type, Value, print};

use super::emitter::Operand;
use super::function::Lowering;
use crate::builtins::Builtin;
use crate::fault::{Fault, Result};

#[derive(Clone, Copy)]
pub struct Call<'c> {
    pub inst: Inst,
    pub function: Global,
    pub args: &'c [Value],
    /// The type of the result.
    pub ty: Type,
    pub flags: Flags,
}

impl Call<'_> {
    pub fn arg(&self, index: usize) -> Result<Value> {
        self.args
            .get(index)
            .copied()
            .ok_or_else(|| Fault::invalid("the built-in function is given too few arguments"))
    }
}

impl Lowering<'_, '_> {
    pub(super) fn builtin(&mut self, builtin: &Builtin, call: Call) -> Result<Operand> {
        let name = || print::symbol(self.module, call.function);
        if self.out.target.is_shader && !builtin.suits_shaders() {
            return Err(Fault::unsupported(format!("a shader cannot call OpenCL's `{}`", name())));
        } else if self.out.context.symbol(call.function).is_misdeclared {
            return Err(Fault::invalid(match builtin {
                Builtin::Instruction(instruction) if !instruction.can_be_called() => {
                    format!("a call cannot stand for {}", instruction.op)
                }
                _ => format!("the built-in `{}` has no overload of these types", name()),
            }));
        }
        let result = match builtin.stored_result(self.module, call.function) {
            Some(ty) => {
                let destination = call.arg(0)?;
                let value =
                    self.write_builtin(builtin, Call { args: &call.args[1..], ty, ..call })?;
                self.store_through(destination, value)?
            }
            None => self.write_builtin(builtin, call)?,
        };
        let types = &self.module.types;
        let is_same_pointer = types.address_space(call.ty).is_some()
            && types.address_space(result.ty) == types.address_space(call.ty);
        if result.ty != call.ty && call.ty != Type::VOID && !is_same_pointer {
            let [found, declared] = [result.ty, call.ty].map(|ty| print::ty(self.module, ty));
            return Err(Fault::invalid(format!(
                "the built-in function gives `{found}`, but is declared to give `{declared}`"
            )));
        }
        Ok(result)
    }

    fn write_builtin(&mut self, builtin: &Builtin, call: Call) -> Result<Operand> {
        match *builtin {
            Builtin::Instruction(ref instruction) => self.instruction_call(instruction, call),
            Builtin::Library(function, rounding) => self.library_builtin(function, rounding, call),
            Builtin::Variable(variable, lane) => self.read_variable(variable, lane, call),
            Builtin::Convert { from_signed, to_signed, modifiers } => {
                self.convert(from_signed, to_signed, modifiers, call)
            }
            Builtin::ConvertSmall(conversion) => self.convert_small(conversion, call),
            Builtin::Accurate(operation) => self.accurate(operation, call),
            Builtin::Motion(motion) => self.estimate_motion(motion, call),
            Builtin::SignTest(op) => self.sign_test(op, call),
            Builtin::Atomic(atomic) => self.opencl_atomic(atomic, call),
            Builtin::Barrier { op, execution, order } => self.barrier(op, execution, order, call),
            Builtin::Fence(order) => self.opencl_fence(order, call),
            Builtin::GetFence => self.get_fence(call),
            Builtin::ReadImage { is_unsigned } => self.read_image(is_unsigned, call),
            Builtin::WriteImage { is_unsigned } => self.write_image(is_unsigned, call),
            Builtin::QueryImage(query) => self.query_image(query, call),
            Builtin::Sampler => self.sampler(call.arg(0)?),
            Builtin::NdRange { dimensions } => self.build_range(dimensions, call),
            Builtin::Enqueue { has_events, has_local_sizes } => {
                self.enqueue(has_events, has_local_sizes, call)
            }
            Builtin::QueryKernel(op) => self.query_kernel(op, call),
            Builtin::Spv(intrinsic) => self.spv_intrinsic(intrinsic, call),
        }
    }
}
