//! Specialization constants, and the stack slots whose length is one.

use spirel_ir::{Flags, Inst, Op as IrOp, Type, Value};
use spirel_spv::{Decoration, Id, Op, StorageClass, words};

use super::Call;
use crate::builtins::{Builtin, Instruction};
use crate::fault::{Fault, Result};
use crate::lower::emitter::{Operand, Words};
use crate::lower::function::Lowering;

impl Lowering<'_, '_> {
    /// `__spirv_SpecConstant(id, default)`
    pub(in crate::lower) fn spec_constant(&mut self, call: Call) -> Result<Operand> {
        let [Some(number), Some(default)] =
            [call.arg(0)?, call.arg(1)?].map(|arg| self.module.as_bits(arg))
        else {
            return Err(Fault::invalid(
                "a specialization constant needs a constant id and a constant default",
            ));
        };
        let (op, literal) = match call.ty {
            Type::I1 if default == 0 => (Op::SpecConstantFalse, Words::new()),
            Type::I1 => (Op::SpecConstantTrue, Words::new()),
            _ => (Op::SpecConstant, self.out.literal(call.ty, &[default]).collect()),
        };
        let out = &mut *self.out;
        let (ty, decoration) = (out.type_id(call.ty)?, words![Decoration::SpecId, number as u32]);
        let annotations = [(Op::Decorate, &decoration[..])];
        let id =
            out.context.builder.intern_annotated(op, Some(ty), &literal, &annotations, out.origin);
        out.spec_constants.push((number as u32, out.origin, id));
        Ok(Operand { id, ty: call.ty })
    }

    pub(super) fn spec_composite(&mut self, call: Call) -> Result<Operand> {
        let members =
            call.args.iter().map(|&member| self.plain_id(member)).collect::<Result<Vec<_>>>()?;
        if members.iter().any(|member| member.is_local()) {
            return Err(Fault::invalid(
                "the members of a specialization constant must be constants",
            ));
        }
        let members: Words = members.iter().map(Into::into).collect();
        Ok(Operand {
            id: self.out.typed(Op::SpecConstantComposite, call.ty, &members)?,
            ty: call.ty,
        })
    }

    /// A variable of `count` elements, if that is a specialization constant.
    pub(in crate::lower) fn specialized_slot(
        &mut self,
        element: Type,
        count: Value,
    ) -> Result<Option<Id>> {
        let Some((inst, IrOp::Call { callee, args, .. })) =
            count.as_inst().map(|inst: Inst| (inst, self.body[inst].op))
        else {
            return Ok(None);
        };
        let (Some(function), Some(Builtin::Instruction(Instruction { op: Op::SpecConstant, .. }))) =
            (self.module.as_global(callee), self.builtin_at(callee))
        else {
            return Ok(None);
        };
        let (args, ty) = (&self.body[args], self.body[inst].ty);
        let length =
            self.spec_constant(Call { inst, function, args, ty, flags: Flags::empty() })?;
        let element = self.out.type_id(element)?;
        let array = self.out.intern(Op::TypeArray, None, &words![element, length.id]);
        let pointer =
            self.out.intern(Op::TypePointer, None, &words![StorageClass::Function, array]);
        Ok(Some(self.out.code.value(Op::Variable, pointer, words![StorageClass::Function])))
    }
}
