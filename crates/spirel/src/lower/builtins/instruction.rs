//! A call that stands for one instruction. The grammar gives the form of the operands; this file
//! adds what it leaves out, which is their types.

use smallvec::SmallVec;
use spirel_ir::{AttrKind, Class, FloatKind, Type, TypeKind, Value};
use spirel_spv::{
    Capability, Decoration, ImageOperands, MemorySemantics, Op, StorageClass, Version, words,
};

use super::matrices::layout_position;
use super::{Call, spaces};
use crate::builtins::{Instruction, Modifiers, Source, is_atomic};
use crate::fault::{Fault, Result};
use crate::lower::emitter::{Operand, Words};
use crate::lower::function::{AtomicAccess, Lowering};
use crate::lower::operands::Input;
use crate::pointee::pointee;
use crate::target::space;

type Inputs<'a> = SmallVec<[Input<'a>; 8]>;

fn is_among(op: Op, first: Op, last: Op) -> bool {
    (first..=last).contains(&op)
}

/// OpenCL C and C++ have integers where these instructions have booleans.
fn has_boolean_operands(op: Op) -> bool {
    matches!(
        op,
        Op::Any
            | Op::All
            | Op::GroupAll
            | Op::GroupAny
            | Op::GroupNonUniformAll
            | Op::GroupNonUniformAny
    ) || is_among(op, Op::LogicalEqual, Op::LogicalNot)
        || is_among(op, Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalXor)
        || is_among(op, Op::GroupLogicalAndKHR, Op::GroupLogicalXorKHR)
}

fn has_boolean_result(op: Op) -> bool {
    has_boolean_operands(op)
        || is_among(op, Op::IsNan, Op::Unordered)
        || is_among(op, Op::IEqual, Op::FUnordGreaterThanEqual)
        || matches!(
            op,
            Op::PtrEqual
                | Op::PtrNotEqual
                | Op::IsValidEvent
                | Op::IsValidReserveId
                | Op::GroupNonUniformElect
        )
        || matches!(
            op,
            Op::GroupNonUniformAllEqual
                | Op::GroupNonUniformInverseBallot
                | Op::GroupNonUniformBallotBitExtract
        )
}

/// Which operand is a boolean; for an instruction of two, the last and the one before.
fn is_boolean_operand(op: Op, position: usize, count: usize) -> bool {
    match op {
        Op::Select => position == 0,
        Op::GroupNonUniformBallot => position == 1,
        _ if is_among(op, Op::GroupNonUniformLogicalAnd, Op::GroupLogicalXorKHR) => {
            has_boolean_operands(op) && position == 2
        }
        _ => has_boolean_operands(op) && (position + 1 == count || op < Op::Select),
    }
}

impl<'a> Lowering<'_, 'a> {
    pub(super) fn instruction_call(
        &mut self,
        instruction: &Instruction,
        mut call: Call,
    ) -> Result<Operand> {
        let attributes =
            self.module.attributes.of_param(self.module.globals[call.function].attributes, 0);
        let Some(ty) = attributes.ty(AttrKind::StructRet).filter(|_| instruction.op.has_result())
        else {
            return self.write_instruction(instruction, call);
        };
        let destination = call.arg(0)?;
        (call.args, call.ty) = (&call.args[1..], ty);
        let result = self.write_instruction(instruction, call)?;
        self.store_through(destination, result)
    }

    pub(super) fn store_through(&mut self, pointer: Value, value: Operand) -> Result<Operand> {
        self.ensure_writable(pointer)?;
        let (pointer, ty) = self.accessed(pointer, value.ty)?;
        let value = self.out.coerce(value, ty)?;
        self.out.any_op(Op::Store, Type::VOID, &words![pointer, value])
    }

    fn write_instruction(&mut self, instruction: &Instruction, call: Call) -> Result<Operand> {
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
            _ if is_atomic(op) => return self.friendly_atomic(op, call),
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
        } else if op.has_result() != op.has_result_type()
            || op.has_result() && call.ty == Type::VOID
        {
            return Err(Fault::invalid(format!("a call of this type cannot stand for {op}")));
        }
        // In flat mode, the pointer that is asked for is then generic again.
        if op == Op::GenericCastToPtrExplicit
            && let Some(wanted) = types.address_space(call.ty)
        {
            let class = self.out.input_number(inputs[1]).map(StorageClass);
            let mut spaces = [wanted, space::PRIVATE, space::GLOBAL, space::LOCAL].into_iter();
            let found = spaces.find(|&space| self.out.storage_class(space).ok() == class);
            let found = self.out.op_list(op, types.pointer(found.unwrap_or(wanted)), &operands)?;
            return self.out.cast_space(found, wanted);
        }
        let result = self.out.any_op(op, call.ty, &operands)?;
        self.apply_modifiers(result, modifiers);
        Ok(result)
    }

    /// `op`, or its equal where SPIR-V does not have `op` for these operands.
    fn fitting_op(&mut self, op: Op, inputs: &[Input]) -> Result<Op> {
        let is_variable = |position: usize| matches!(inputs.get(position), Some(Input::Value(_)));
        let has_clusters = op == Op::GroupNonUniformRotateKHR
            || is_among(op, Op::GroupNonUniformIAdd, Op::GroupNonUniformLogicalXor);
        Ok(match op {
            // The same instruction is gone from SPIR-V 1.6.
            Op::LessOrGreater => Op::FOrdNotEqual,
            // Before SPIR-V 1.5, the lane of a broadcast is a constant.
            Op::GroupNonUniformBroadcast
                if is_variable(2) && self.out.target.min_version < Version::V1_5 =>
            {
                Op::GroupNonUniformShuffle
            }
            _ if has_clusters && is_variable(3) => {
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

    fn gather(&mut self, instruction: &Instruction, call: Call) -> Result<Inputs<'a>> {
        let width = |source: &Source| {
            if let Source::Args(first) = source {
                call.args.len().saturating_sub(*first)
            } else {
                1
            }
        };
        let count = instruction.operands.iter().map(width).sum();
        let mut inputs = Inputs::new();
        for &source in &instruction.operands {
            let args = match source {
                Source::Arg(index) => index..index + 1,
                Source::Args(first) => first..call.args.len(),
                Source::Vector(first) if call.args.len() <= first + 1 => first..first + 1,
                Source::Vector(first) => {
                    inputs.push(self.vector_of(&call.args[first..])?.into());
                    continue;
                }
                Source::Number(number) => {
                    inputs.push(Input::Number(number));
                    continue;
                }
                Source::Size(size) => {
                    inputs.push(Input::Value(self.out.number(self.out.size_type(), size.into())?));
                    continue;
                }
            };
            for index in args {
                let arg = call.arg(index)?;
                let input = match self.module.types[self.type_of(arg)].class {
                    Class::Pointer => {
                        self.pointer_input(instruction.op, inputs.len(), index, call)?
                    }
                    Class::Int if is_boolean_operand(instruction.op, inputs.len(), count) => {
                        self.truth(arg)?.into()
                    }
                    _ => self.input(arg)?,
                };
                inputs.push(input);
            }
        }
        Ok(inputs)
    }

    fn vector_of(&mut self, lanes: &[Value]) -> Result<Operand> {
        let ty = self.module.types.vector(self.type_of(lanes[0]), lanes.len() as u32);
        let lanes =
            lanes.iter().map(|&lane| self.id(lane).map(Into::into)).collect::<Result<Words>>()?;
        self.out.op_list(Op::CompositeConstruct, ty, &lanes)
    }

    fn truth(&mut self, value: Value) -> Result<Operand> {
        let value = self.operand(value)?;
        if self.out.is_bool(value.ty) {
            return Ok(value);
        }
        let zero = self.out.number(value.ty, 0)?;
        self.out.op(
            Op::INotEqual,
            self.module.types.shaped_like(value.ty, Type::I1),
            words![value.id, zero],
        )
    }

    /// Argument `index`, with the pointee that operand `position` of `op` must have.
    fn pointer_input(
        &mut self,
        op: Op,
        position: usize,
        index: usize,
        call: Call,
    ) -> Result<Input<'a>> {
        let (module, arg) = (self.module, call.args[index]);
        if op.operands().get(position).is_some_and(|operand| !operand.kind.is_id()) {
            return self.input(arg);
        }
        let signature = self.out.context.signatures.of(call.function);
        let skipped = signature.len().saturating_sub(call.args.len());
        let declared = |index: usize| {
            signature.get(skipped + index).map_or(Type::I8, |&param| pointee(module, param))
        };
        // An integer too wide for a register is passed as its address.
        let attributes = module.globals[call.function].attributes;
        let by_value = module
            .attributes
            .of_param(attributes, (skipped + index).saturating_sub(1))
            .ty(AttrKind::ByVal);
        if let Some(ty) = by_value.filter(|&ty| module.types[ty].class == Class::Int) {
            let (pointer, _) = self.accessed(arg, ty)?;
            return Ok(self.out.op(Op::Load, ty, words![pointer])?.into());
        }
        let wanted = match (op, position) {
            (Op::TaskSequenceCreateALTERA, 0) => return self.block_kernel(arg).map(Input::Value),
            (_, 0) if layout_position(op).is_some() => self.matrix_unit(call),
            (Op::Load | Op::PredicatedLoadINTEL, 0) => call.ty,
            (Op::Store | Op::PredicatedStoreINTEL, 0) => self.type_of(call.arg(1)?),
            (Op::SubgroupBlockReadINTEL, 0) => module.types[call.ty].scalar,
            (Op::SubgroupBlockWriteINTEL, 0) => module.types[self.type_of(call.arg(1)?)].scalar,
            (Op::GroupWaitEvents, _) => self.out.opaque_type("spirv.Event"),
            (Op::EnqueueMarker, _) => self.out.opaque_type("spirv.DeviceEvent"),
            (Op::GroupAsyncCopy, 2) => declared(index.saturating_sub(1)),
            // A pointer among these must be like another operand, or like the result.
            (
                Op::Store | Op::Select | Op::CompositeConstruct | Op::PtrEqual | Op::PtrNotEqual,
                _,
            ) => Type::I8,
            _ if module.types[call.ty].class == Class::Pointer => Type::I8,
            _ => declared(index),
        };
        let space = self.out.pointer_parts(self.type_of(arg))?.0;
        let ty = match op {
            Op::GroupAsyncCopy => self.out.typed_pointer(space, wanted),
            _ if is_among(op, Op::ReadPipe, Op::ReservedWritePipe) => {
                self.out.typed_pointer(space, wanted)
            }
            _ => self.out.pointers.to(space, wanted),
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
        Ok(self.out.within(pointer, spaces)?.into())
    }

    /// `__spirv_AtomicIAdd(pointer, scope, semantics, value)` and its kin.
    fn friendly_atomic(&mut self, op: Op, call: Call) -> Result<Operand> {
        if call.args.len() != op.operands().len() {
            return Err(Fault::invalid(format!("{op} takes {} operands", op.operands().len())));
        }
        let is_exchange = op == Op::AtomicCompareExchange || op == Op::AtomicCompareExchangeWeak;
        let (scope, semantics) = (self.id(call.args[1])?, self.id(call.args[2])?);
        let mut access = AtomicAccess { pointer: call.args[0], scope, semantics, failure: None };
        let values = &call.args[3 + usize::from(is_exchange)..];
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
        let ty = match op {
            Op::AtomicFlagTestAndSet | Op::AtomicFlagClear => Type::I32,
            _ => values.first().map_or(call.ty, |&value| self.type_of(value)),
        };
        let values = values
            .iter()
            .map(|&value| self.plain_id(value))
            .collect::<Result<SmallVec<[_; 2]>>>()?;
        self.atomic(
            if is_exchange { Op::AtomicCompareExchange } else { op },
            access,
            ty,
            &values,
            call.ty,
        )
    }

    fn mark_unsigned_texels(&mut self, op: Op, inputs: &mut Inputs) {
        if !matches!(op, Op::ImageRead | Op::ImageWrite | Op::ImageSampleExplicitLod) {
            return;
        }
        let position = op.operands().len() - 1;
        let given = inputs.get(position).map_or(Some(0), |&mask| self.out.input_number(mask));
        let mask =
            given.map(ImageOperands).filter(|mask| !mask.contains(ImageOperands::SignExtend));
        match (mask.map(|mask| Input::Number((mask | self.texel_sign(true)).0)), inputs.len()) {
            (Some(mask), count) if count == position => inputs.push(mask),
            (Some(mask), count) if count > position => inputs[position] = mask,
            _ => {}
        }
    }

    /// The capabilities that depend on the types or the values of operands.
    fn require_for_operands(&mut self, op: Op, modifiers: Modifiers, call: Call) {
        self.require_packed_layout(op, call);
        if op == Op::FDiv && modifiers.rounding.is_some() {
            self.out.code.require(Capability::RoundedDivideSqrtINTEL);
        } else if op == Op::Dot
            && self.module.types[call.ty].kind == TypeKind::Float(FloatKind::BFloat)
        {
            self.out.code.require(Capability::BFloat16DotProductKHR);
        } else if is_among(op, Op::SDot, Op::SUDotAccSat) {
            let factor = &self.module.types[self.type_of(call.args[0])];
            self.out.code.require(match (factor.lanes, factor.scalar) {
                (0, _) => Capability::DotProductInput4x8BitPacked,
                (4, Type::I8) => Capability::DotProductInput4x8Bit,
                _ => Capability::DotProductInputAll,
            });
        }
    }

    /// The legalizer passes a vector of pointers as its lanes.
    fn masked_access(&mut self, op: Op, call: Call) -> Result<Operand> {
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
