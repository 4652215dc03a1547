//! Makes the arguments of a call into the operands of its instruction. The grammar has no types,
//! so this says what each pointer must point to.

use smallvec::SmallVec;
use spirel_ir::{Class, Type, Value};
use spirel_spv::{Op, words};

use super::booleans::is_boolean_operand;
use super::matrices::layout_position;
use super::{Call, spaces};
use crate::builtins::{Instruction, Source, indirect_integer};
use crate::fault::Result;
use crate::lower::emitter::{Operand, Words};
use crate::lower::function::Lowering;
use crate::lower::operands::Input;
use crate::pointee::pointee;

pub(super) type Inputs<'a> = SmallVec<[Input<'a>; 8]>;

impl<'a> Lowering<'_, 'a> {
    pub(super) fn gather(&mut self, instruction: &Instruction, call: Call) -> Result<Inputs<'a>> {
        let mut inputs = Inputs::new();
        for &source in &instruction.operands {
            let args = source.arguments(call.args.len());
            match source {
                Source::Number(number) => inputs.push(Input::Number(number)),
                Source::Size(size) => {
                    inputs.push(Input::Value(self.out.number(self.out.size_type(), size.into())?));
                }
                Source::Vector(_) if args.len() > 1 => {
                    inputs.push(self.vector_of(&call.args[args])?.into());
                }
                _ => {
                    for index in args {
                        inputs.push(self.argument(instruction.op, inputs.len(), index, call)?);
                    }
                }
            }
        }
        Ok(inputs)
    }

    /// An argument that may be needed as a literal.
    pub(super) fn input(&mut self, arg: Value) -> Result<Input<'a>> {
        match arg.as_const() {
            Some(constant) => Ok(Input::Const(constant)),
            None => self.operand(arg).map(Input::from),
        }
    }

    fn vector_of(&mut self, lanes: &[Value]) -> Result<Operand> {
        let ty = self.module.types.vector(self.type_of(lanes[0]), lanes.len() as u32);
        let lanes =
            lanes.iter().map(|&lane| self.id(lane).map(Into::into)).collect::<Result<Words>>()?;
        self.out.op_list(Op::CompositeConstruct, ty, &lanes)
    }

    /// Argument `index`, as operand `position` of `op`.
    fn argument(&mut self, op: Op, position: usize, index: usize, call: Call) -> Result<Input<'a>> {
        let arg = call.arg(index)?;
        let is_id = || op.operands().get(position).is_none_or(|operand| operand.kind.is_id());
        match self.module.types[self.type_of(arg)].class {
            Class::Pointer if (op, position) == (Op::TaskSequenceCreateALTERA, 0) => {
                self.block_kernel(arg).map(Input::Value)
            }
            Class::Pointer if is_id() => self.pointer(op, position, index, call).map(Input::from),
            Class::Int if is_boolean_operand(op, position) => self.truth(arg).map(Input::from),
            _ => self.input(arg),
        }
    }

    /// The same for a pointer, which gets the pointee and the address space that the operand needs.
    fn pointer(&mut self, op: Op, position: usize, index: usize, call: Call) -> Result<Operand> {
        let arg = call.args[index];
        if let Some(ty) =
            indirect_integer(self.module, call.function, self.param_index(call, index))
        {
            let (pointer, _) = self.accessed(arg, ty)?;
            return self.out.op(Op::Load, ty, words![pointer]);
        }
        let wanted = self.needed_pointee(op, position, index, call)?;
        let space = self.out.pointer_parts(self.type_of(arg))?.0;
        // These say what they move by their pointer's type, so it must have one.
        let needs_type =
            op == Op::GroupAsyncCopy || (Op::ReadPipe..=Op::ReservedWritePipe).contains(&op);
        let ty = match needs_type {
            true => self.out.typed_pointer(space, wanted),
            false => self.out.pointers.to(space, wanted),
        };
        let spaces = match (op, position) {
            (Op::GroupAsyncCopy, 1 | 2) => {
                let other = call.arg(if position == 1 { index + 1 } else { index - 1 })?;
                spaces::of_copy(space, self.out.pointer_parts(self.type_of(other))?.0)
            }
            (Op::Store, 0) => self.ensure_writable(arg).map(|()| &[][..])?,
            _ => spaces::of_operand(op, position),
        };
        let pointer = Operand { id: self.id_as(arg, ty)?, ty };
        self.out.within(pointer, spaces)
    }

    fn needed_pointee(&self, op: Op, position: usize, index: usize, call: Call) -> Result<Type> {
        let module = self.module;
        Ok(match (op, position) {
            (_, 0) if layout_position(op).is_some() => self.matrix_unit(call),
            (Op::Load | Op::PredicatedLoadINTEL, 0) => call.ty,
            (Op::Store | Op::PredicatedStoreINTEL, 0) => self.type_of(call.arg(1)?),
            (Op::SubgroupBlockReadINTEL, 0) => module.types[call.ty].scalar,
            (Op::SubgroupBlockWriteINTEL, 0) => module.types[self.type_of(call.arg(1)?)].scalar,
            (Op::GroupWaitEvents, _) => self.out.opaque_type("spirv.Event"),
            (Op::EnqueueMarker, _) => self.out.opaque_type("spirv.DeviceEvent"),
            // The second of two pointers is like the first.
            (Op::GroupAsyncCopy, 2) | (Op::PtrDiff, 1) => self.declared_pointee(call, index - 1),
            // A pointer among these must be like another operand, or like the result.
            (
                Op::Store | Op::Select | Op::CompositeConstruct | Op::PtrEqual | Op::PtrNotEqual,
                _,
            ) => Type::I8,
            _ if module.types[call.ty].class == Class::Pointer => Type::I8,
            _ => self.declared_pointee(call, index),
        })
    }

    /// What the declaration says that argument `index` points to.
    pub(super) fn declared_pointee(&self, call: Call, index: usize) -> Type {
        let params = &self.out.context.signatures.of(call.function)[1..];
        params
            .get(self.param_index(call, index))
            .map_or(Type::I8, |&param| pointee(self.module, param))
    }

    /// The parameter that takes argument `index`. The arguments lack the address of a stored result.
    fn param_index(&self, call: Call, index: usize) -> usize {
        index + self.module.signature_of(call.function).params.len().saturating_sub(call.args.len())
    }
}
