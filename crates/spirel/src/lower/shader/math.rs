//! Arithmetic as shaders have it: GLSL.std.450, and what Vulkan lacks or leaves undefined.

use spirel_ir::{Flags, Type, Value};
use spirel_spv::{Capability, GlslStd450 as Glsl, Id, Op, PackedVectorFormat, words};

use crate::Contraction;
use crate::fault::{Fault, Result};
use crate::lower::builtins::Call;
use crate::lower::emitter::{Emitter, Operand, Words};
use crate::lower::function::Lowering;

impl Lowering<'_, '_> {
    pub(in crate::lower) fn glsl_call(
        &mut self,
        function: Glsl,
        args: &[Value],
        ty: Type,
    ) -> Result<Operand> {
        let data = &self.module.types[ty];
        if data.scalar == Type::DOUBLE && (Glsl::Sin..=Glsl::Log2).contains(&function) {
            return Err(Fault::unsupported(format!("Vulkan has no `{function}` for `double`"))
                .help("compute it in `float`"));
        } else if function == Glsl::Cross && data.lanes != 3 {
            return Err(Fault::invalid("a cross product takes vectors of three lanes"));
        }
        let mut operands = Words::from_slice(&words![self.out.library(), function]);
        for &arg in args {
            operands.push(self.id(arg)?.into());
        }
        self.out.op_list(Op::ExtInst, ty, &operands)
    }

    /// `(sum, a, b)`
    pub(super) fn packed_dot(&mut self, op: Op, call: Call) -> Result<Operand> {
        self.out.code.require(Capability::DotProductInput4x8BitPacked);
        let [sum, a, b] = [0, 1, 2].map(|index| self.id(call.args[index]));
        let format = PackedVectorFormat::PackedVectorFormat4x8Bit;
        let product = self.out.op(op, call.ty, words![a?, b?, format])?;
        self.out.op(Op::IAdd, call.ty, words![sum?, product.id])
    }

    /// A Vulkan driver may fuse and reorder any arithmetic that is not marked, and the mark
    /// forbids both.
    pub(in crate::lower) fn forbid_contraction(&mut self, result: Id, flags: Flags) {
        let is_forbidden = match self.out.target.options.contraction {
            Contraction::On => !flags.intersects(Flags::CONTRACT | Flags::REASSOC),
            Contraction::Off => true,
            Contraction::Fast => false,
        };
        if is_forbidden {
            self.decorate(result, words![spirel_spv::Decoration::NoContraction]);
        }
    }
}

impl Emitter<'_> {
    /// Vulkan leaves `OpSRem` undefined for negative operands.
    pub(in crate::lower) fn remainder_by_division(
        &mut self,
        lhs: Operand,
        rhs: Operand,
    ) -> Result<Operand> {
        let quotient = self.op(Op::SDiv, lhs.ty, words![lhs.id, rhs.id])?;
        let multiple = self.op(Op::IMul, lhs.ty, words![quotient.id, rhs.id])?;
        self.op(Op::ISub, lhs.ty, words![lhs.id, multiple.id])
    }

    /// `OpOrdered` and `OpUnordered` are for kernels alone.
    pub(in crate::lower) fn test_for_nan(
        &mut self,
        operands: [Id; 2],
        ty: Type,
        wants_none: bool,
    ) -> Result<Operand> {
        let [lhs, rhs] = operands.map(|operand| self.op(Op::IsNan, ty, words![operand]));
        let either = self.op(Op::LogicalOr, ty, words![lhs?.id, rhs?.id])?;
        if wants_none { self.op(Op::LogicalNot, ty, words![either.id]) } else { Ok(either) }
    }
}
