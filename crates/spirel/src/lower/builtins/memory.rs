//! The instructions on pointers and memory that take more than their arguments as they stand.

use smallvec::SmallVec;
use spirel_ir::{Type, Value};
use spirel_spv::{MemorySemantics, Op, StorageClass, words};

use super::Call;
use super::arguments::Inputs;
use crate::builtins::Instruction;
use crate::fault::{Fault, Result};
use crate::lower::emitter::{Operand, Words};
use crate::lower::function::{AtomicAccess, Lowering};
use crate::target::space;

impl Lowering<'_, '_> {
    pub(super) fn store_through(&mut self, pointer: Value, value: Operand) -> Result<Operand> {
        self.ensure_writable(pointer)?;
        let (pointer, ty) = self.accessed(pointer, value.ty)?;
        let value = self.out.coerce(value, ty)?;
        self.out.any_op(Op::Store, Type::VOID, &words![pointer, value])
    }

    /// To or from Generic. The result's type says where to, whatever else the call does.
    pub(super) fn cast_pointer(&mut self, call: Call) -> Result<Operand> {
        let pointer = self.operand(call.arg(0)?)?;
        self.out.cast_space(pointer, self.out.pointer_parts(call.ty)?.0)
    }

    /// `OpGenericCastToPtrExplicit`. In flat mode, the pointer that it finds is then generic again.
    pub(super) fn try_cast_pointer(
        &mut self,
        instruction: &Instruction,
        call: Call,
    ) -> Result<Operand> {
        let (op, inputs) = (instruction.op, self.gather(instruction, call)?);
        let operands = self.out.fit(&op, op.operands(), &inputs)?;
        let class = self.out.input_number(inputs[1]).map(StorageClass);
        let space = [space::PRIVATE, space::GLOBAL, space::LOCAL]
            .into_iter()
            .find(|&space| self.out.storage_class(space).ok() == class)
            .ok_or_else(|| {
                Fault::invalid(format!("{op} casts to private, global or local memory"))
            })?;
        let found = self.out.op_list(op, self.module.types.pointer(space), &operands)?;
        self.out.cast_space(found, self.out.pointer_parts(call.ty)?.0)
    }

    /// `__spirv_AtomicIAdd(pointer, scope, semantics, value)` and its kin.
    pub(super) fn atomic_instruction(&mut self, op: Op, call: Call) -> Result<Operand> {
        let is_exchange = op == Op::AtomicCompareExchange || op == Op::AtomicCompareExchangeWeak;
        let (scope, semantics) = (self.id(call.args[1])?, self.id(call.args[2])?);
        let mut access = AtomicAccess { pointer: call.args[0], scope, semantics, failure: None };
        if is_exchange {
            access.failure = Some(self.id(call.args[3])?);
            if let [Some(success), Some(failure)] =
                [2, 3].map(|index| self.module.as_bits(call.args[index]))
            {
                let [success, failure] = AtomicAccess::repair(
                    [success, failure].map(|bits| MemorySemantics(bits as u32)),
                );
                (access.semantics, access.failure) =
                    (self.out.word(success.0)?, Some(self.out.word(failure.0)?));
            }
        }
        let values = &call.args[3 + usize::from(is_exchange)..];
        let ty = match op {
            Op::AtomicFlagTestAndSet | Op::AtomicFlagClear => Type::I32,
            _ => values.first().map_or(call.ty, |&value| self.type_of(value)),
        };
        let values =
            values.iter().map(|&value| self.id(value)).collect::<Result<SmallVec<[_; 2]>>>()?;
        // The weak form means the same, and is gone from SPIR-V 1.4.
        let op = if is_exchange { Op::AtomicCompareExchange } else { op };
        self.atomic(op, access, ty, &values, call.ty)
    }

    /// The legalizer passes a vector of pointers as its lanes.
    pub(super) fn masked_access(&mut self, op: Op, call: Call) -> Result<Operand> {
        let types = &self.module.types;
        let (first, data) = if op == Op::MaskedGatherINTEL {
            (0, call.ty)
        } else {
            (1, self.type_of(call.arg(0)?))
        };
        let lanes = Some(types[data].lanes).filter(|&lanes| lanes > 0);
        let lanes = lanes.ok_or_else(|| Fault::invalid(format!("{op} works on vectors")))?;
        let space = self.out.pointer_parts(self.type_of(call.arg(first)?))?.0;
        let pointer = self.out.typed_pointer(space, types[data].scalar);
        let mut pointers = Words::new();
        for index in first..first + lanes as usize {
            pointers.push(self.id_as(call.arg(index)?, pointer)?.into());
        }
        let mut inputs = Inputs::new();
        for &arg in call.args[..first].iter().chain(&call.args[first + pointers.len()..]) {
            inputs.push(self.input(arg)?);
        }
        inputs.insert(
            first,
            self.out
                .op_list(Op::CompositeConstruct, types.vector(pointer, lanes), &pointers)?
                .into(),
        );
        let operands = self.out.fit(&op, op.operands(), &inputs)?;
        self.out.any_op(op, call.ty, &operands)
    }
}
