//! The types of each instruction's operands and result, which the grammar leaves out.
//!
//! One table serves a function of OpenCL C and the `__spirv_<Op>` that it equals, since it is held
//! against operands and not arguments. An instruction that it lacks is checked as far as the
//! grammar goes, so that of a new extension needs no row.

use spirel_ir::{Class, Type, TypeData, Types};
use spirel_spv::{Enumeration, Extension, Op, OperandKind};

use super::{IMAGE, Overloads, QUEUE, atomic_result, atomic_value, has_atomic_shape};
use crate::builtins::signature::Slot::{self, *};
use crate::builtins::signature::{BOOL, VOID, WORD};
use crate::builtins::{Instruction, Source, is_atomic};

const SAMPLED_IMAGE: Slot = Handle("spirv.SampledImage");
const EVENT: Slot = Handle("spirv.Event");
const DEVICE_EVENT: Slot = Handle("spirv.DeviceEvent");
const PIPE: Slot = Handle("spirv.Pipe");
const RESERVATION: Slot = Handle("spirv.ReserveId");
const MATRIX: Slot = Handle("spirv.CooperativeMatrixKHR");
const BALLOT: Slot = Vector(Type::I32, 4);
const SCOPE: Slot = WORD;

fn is_among(op: Op, first: Op, last: Op) -> bool {
    (first..=last).contains(&op)
}

impl Instruction {
    /// Whether it can stand among the instructions of a block, as a call does. That leaves out what
    /// belongs to the module, and what makes up functions and their control flow.
    pub fn can_be_called(&self) -> bool {
        const OF_MODULE: [&str; 4] = ["Constant", "Decorat", "ExecutionMode", "ModuleProcessed"];
        let op = self.op;
        let name = op.name().unwrap_or_default();
        match op {
            Op::SpecConstant | Op::SpecConstantComposite => true,
            Op::Variable | Op::UntypedVariableKHR | Op::TerminateInvocation => false,
            _ => {
                op.has_result() == op.has_result_type()
                    && !is_among(op, Op::SourceContinued, Op::FunctionCall)
                    && !is_among(op, Op::Phi, Op::Unreachable)
                    && !OF_MODULE.iter().any(|part| name.contains(part))
            }
        }
    }

    /// The types of the operands that `params` give, unless those are too few or too many. `size`
    /// is `size_t`.
    pub(super) fn operand_types(
        &self,
        types: &Types,
        params: &[Type],
        size: Type,
    ) -> Option<Vec<Type>> {
        let (mut operands, mut taken) = (Vec::new(), 0);
        for &source in &self.operands {
            let args = params.get(source.arguments(params.len()))?;
            taken += args.len();
            match (source, args) {
                (Source::Number(_), _) => operands.push(Type::I32),
                (Source::Size(_), _) => operands.push(size),
                (Source::Vector(_), &[lane, _, ..]) => {
                    let is_scalar = types[lane].class == Class::Int && types[lane].lanes == 0;
                    if !is_scalar || args.iter().any(|&other| other != lane) {
                        return None;
                    }
                    operands.push(types.vector(lane, u32::try_from(args.len()).ok()?));
                }
                _ => operands.extend(args),
            }
        }
        (taken == params.len()).then_some(operands)
    }
}

impl Overloads<'_> {
    /// The parameters are the operands of `op`.
    pub(super) fn of_instruction(&self, instruction: &Instruction) -> bool {
        let (op, signature) = (instruction.op, self.declared.signature);
        let is_control = |kind| matches!(kind, OperandKind::ScopeId | OperandKind::SemanticsId);
        let mut operands = op.operands().iter().zip(&signature.params);
        // Clang gives the blocking pipes the result of the others.
        let may_ignore_result =
            matches!(op, Op::ReadPipeBlockingINTEL | Op::WritePipeBlockingINTEL);
        instruction.can_be_called()
            && (op.has_result() == (signature.result != Type::VOID) || may_ignore_result)
            && operands.all(|(form, &ty)| !is_control(form.kind) || ty == Type::I32)
            && (self.is_on_matrices(op) || self.fits_row(op).unwrap_or(true))
    }

    /// `None`, here and in each table, if the instruction has no row.
    fn fits_row(&self, op: Op) -> Option<bool> {
        let moves = [Self::of_conversion, Self::of_memory, Self::of_composite, Self::of_object];
        let computes = [Self::of_arithmetic, Self::of_logic, Self::of_group];
        moves.iter().find_map(|table| table(self, op)).or_else(|| {
            let fits = computes.iter().find_map(|table| table(self, op))?;
            Some(fits && (op == Op::Dot || !self.has_inert_bfloat()))
        })
    }

    /// Arithmetic and conversions also work on each element of a cooperative matrix.
    fn is_on_matrices(&self, op: Op) -> bool {
        let is_elementwise = is_among(op, Op::ConvertFToU, Op::FConvert)
            || is_among(op, Op::SNegate, Op::FMod)
            || matches!(
                op,
                Op::ConvertFToBF16INTEL | Op::ConvertBF16ToFINTEL | Op::RoundFToTF32INTEL
            );
        is_elementwise && self.is(&[MATRIX, Optional, MATRIX], MATRIX)
    }

    /// Like [`Self::is`], where any further operands are the grammar's to check.
    fn starts_with(&self, head: &[Slot], result: Slot) -> bool {
        let further = self.declared.signature.params.len().saturating_sub(head.len());
        self.is(&[head, &vec![Any; further]].concat(), result)
    }

    fn of_conversion(&self, op: Op) -> Option<bool> {
        let (first, result) = (self.param(0), self.result());
        let changes = first.scalar != result.scalar;
        Some(match op {
            Op::ConvertFToU | Op::ConvertFToS => self.is(&[Floats], ShapedInts),
            Op::ConvertSToF | Op::ConvertUToF => self.is(&[Ints], ShapedFloats),
            Op::UConvert | Op::SConvert => self.is(&[Ints], ShapedInts) && changes,
            Op::FConvert => self.is(&[Floats], ShapedFloats) && changes,
            Op::SatConvertSToU | Op::SatConvertUToS => self.is(&[Ints], ShapedInts),
            Op::QuantizeToF16 | Op::RoundFToTF32INTEL => {
                self.is(&[Floats], Floats) && result.scalar == Type::FLOAT
            }
            Op::ConvertFToBF16INTEL => {
                self.is(&[Floats], Shaped(Type::I16)) && first.scalar == Type::FLOAT
            }
            Op::ConvertBF16ToFINTEL => {
                self.is(&[Shaped(Type::I16)], Floats) && result.scalar == Type::FLOAT
            }
            Op::Bitcast if first.scalar_bits > 0 && result.scalar_bits > 0 => {
                let width = |ty: &TypeData| u64::from(ty.scalar_bits) * u64::from(ty.lanes.max(1));
                width(first) == width(result) && first.scalar_bits.min(result.scalar_bits) > 1
            }
            Op::ConvertPtrToU => self.is(&[Pointer], Integer),
            Op::ConvertUToPtr => self.is(&[Integer], Pointer),
            // The storage class that some callers add is that of the result.
            Op::PtrCastToGeneric | Op::GenericCastToPtr => {
                self.is(&[Pointer, Optional, Integer], Pointer)
            }
            Op::GenericCastToPtrExplicit => self.is(&[Pointer, Integer], Pointer),
            _ => return None,
        })
    }

    fn of_arithmetic(&self, op: Op) -> Option<bool> {
        let is_vector = self.param(0).lanes > 0;
        let (operands, result): (&[Slot], _) = match op {
            Op::SNegate | Op::Not | Op::BitReverse => (&[Ints], Ints),
            Op::FNegate => (&[Floats], Floats),
            _ if is_among(op, Op::DPdx, Op::FwidthCoarse) => (&[Floats], Floats),
            Op::FAdd | Op::FSub | Op::FMul | Op::FDiv | Op::FRem | Op::FMod => {
                (&[Floats; 2], Floats)
            }
            _ if is_among(op, Op::IAdd, Op::SMod) => (&[Ints; 2], Ints),
            Op::FmaKHR => (&[Floats; 3], Floats),
            Op::VectorTimesScalar | Op::Dot if !is_vector => return Some(false),
            Op::VectorTimesScalar => (&[Floats, Lane], Floats),
            Op::Dot => (&[Floats; 2], Lane),
            _ if is_among(op, Op::IAddCarry, Op::SMulExtended) => (&[Ints; 2], Pair),
            _ if is_among(op, Op::SDot, Op::SUDotAccSat) => return Some(self.of_integer_dot(op)),
            _ if is_among(op, Op::ShiftRightLogical, Op::ShiftLeftLogical) => {
                (&[Ints, ShapedInts], Ints)
            }
            Op::BitwiseOr | Op::BitwiseXor | Op::BitwiseAnd => (&[Ints; 2], Ints),
            Op::BitFieldInsert => (&[Ints, Ints, Integer, Integer], Ints),
            Op::BitFieldSExtract | Op::BitFieldUExtract => (&[Ints, Integer, Integer], Ints),
            Op::BitCount => (&[Ints], ShapedInts),
            _ => return None,
        };
        Some(self.is(operands, result))
    }

    /// Factors that are packed in a word are followed by their format.
    fn of_integer_dot(&self, op: Op) -> bool {
        let (factor, is_packed) = (self.param(0), self.param_type(0) == Type::I32);
        let mut operands = vec![Ints; 2];
        operands.extend((op >= Op::SDotAccSat).then_some(Just(self.declared.signature.result)));
        operands.extend(is_packed.then_some(Integer));
        self.is(&operands, Integer)
            && (is_packed || factor.lanes > 0 && factor.scalar_bits <= self.result().scalar_bits)
    }

    fn of_logic(&self, op: Op) -> Option<bool> {
        let (operands, result): (&[Slot], _) = match op {
            Op::Any | Op::All if self.param(0).lanes == 0 => return Some(false),
            Op::Any | Op::All => (&[Conditions], Truth),
            Op::LogicalNot => (&[Conditions], Truths),
            _ if is_among(op, Op::LogicalEqual, Op::LogicalAnd) => (&[Conditions, Truths], Truths),
            _ if is_among(op, Op::IsNan, Op::SignBitSet) => (&[Floats], Truths),
            _ if is_among(op, Op::IEqual, Op::SLessThanEqual) => (&[Ints; 2], Truths),
            _ if is_among(op, Op::LessOrGreater, Op::Unordered)
                || is_among(op, Op::FOrdEqual, Op::FUnordGreaterThanEqual) =>
            {
                (&[Floats; 2], Truths)
            }
            _ => return None,
        };
        Some(self.is(operands, result))
    }

    fn of_memory(&self, op: Op) -> Option<bool> {
        let like_first = Just(self.param_type(0));
        Some(match op {
            Op::Load => self.starts_with(&[Pointer], Any),
            Op::Store => self.starts_with(&[Pointer, Any], VOID),
            Op::CopyMemory => self.starts_with(&[Pointer, Pointer], VOID),
            Op::CopyMemorySized => self.starts_with(&[Pointer, Pointer, Integer], VOID),
            Op::AccessChain | Op::InBoundsAccessChain | Op::UntypedAccessChainKHR => {
                let indices = self.declared.signature.params.len().saturating_sub(1);
                self.is(&[vec![Pointer], vec![Integer; indices]].concat(), Pointer)
            }
            Op::PtrEqual | Op::PtrNotEqual => self.is(&[Pointer, like_first], Truth),
            Op::PtrDiff => self.is(&[Pointer, like_first], Integer),
            Op::GenericPtrMemSemantics => self.is(&[Pointer], WORD),
            _ if is_atomic(op) => self.of_atomic_instruction(op),
            _ => return None,
        })
    }

    fn of_atomic_instruction(&self, op: Op) -> bool {
        let value = atomic_value(op);
        let slot = |form: &spirel_spv::Operand| match form.kind {
            OperandKind::Id => value,
            _ => WORD,
        };
        let mut operands = vec![Pointer];
        operands.extend(op.operands().iter().skip(1).map(slot));
        let held = if op == Op::AtomicStore { self.param(3) } else { self.result() };
        self.is(&operands, atomic_result(op, value))
            && has_atomic_shape(held, value)
            && (!self.has_inert_bfloat() || self.target.has(Extension::INTEL_16bit_atomics))
    }

    /// What picks, builds or takes apart a value of any type.
    fn of_composite(&self, op: Op) -> Option<bool> {
        let (types, signature) = (self.declared.types, self.declared.signature);
        let own = Just(signature.result);
        Some(match op {
            // The first joint matrices of SYCL were taken apart like vectors.
            Op::VectorExtractDynamic | Op::VectorInsertDynamic
                if self.param(0).class == Class::Other =>
            {
                return None;
            }
            Op::VectorExtractDynamic => {
                self.is(&[Values, Integer], Lane) && self.param(0).lanes > 0
            }
            Op::VectorInsertDynamic => {
                self.is(&[Values, Lane, Integer], Values) && self.result().lanes > 0
            }
            Op::CopyObject => self.is(&[own], Any),
            Op::Select => self.is(&[Truth, own, own], Any) || self.is(&[Truths, own, own], Values),
            // SYCL gives the default of a boolean as a byte.
            Op::SpecConstant => {
                self.is(&[Integer, Values], Values) && self.result().lanes == 0
                    || self.is(&[Integer, Integer], BOOL)
            }
            Op::CompositeConstruct if self.result().lanes > 0 => {
                let lane = self.result().scalar;
                let lanes = signature.params.iter().map(|&ty| u64::from(types[ty].lanes.max(1)));
                lanes.sum::<u64>() == self.result().lanes.into()
                    && signature.params.len() > 1
                    && signature.params.iter().all(|&ty| types[ty].scalar == lane)
            }
            Op::CompositeConstruct | Op::SpecConstantComposite
                if self.result().class != Class::Other =>
            {
                let mut members = (0..).zip(&signature.params);
                types.member_count(signature.result) == Some(signature.params.len() as u64)
                    && members.all(|(at, &ty)| types.member(signature.result, at) == Some(ty))
            }
            _ => return None,
        })
    }

    /// What works on an image, an event, a queue, a pipe or a matrix.
    fn of_object(&self, op: Op) -> Option<bool> {
        let size = self.size;
        let (operands, result): (&[Slot], _) = match op {
            Op::SampledImage => (&[IMAGE, Handle("spirv.Sampler")], SAMPLED_IMAGE),
            Op::ImageSampleExplicitLod => {
                let is_texel = matches!(self.result().lanes, 0 | 4);
                return Some(self.starts_with(&[SAMPLED_IMAGE], Numbers) && is_texel);
            }
            Op::ImageRead | Op::ImageFetch => return Some(self.starts_with(&[IMAGE], Numbers)),
            Op::ImageWrite => return Some(self.starts_with(&[IMAGE, Any, Numbers], VOID)),
            Op::ImageQuerySize => (&[IMAGE], Ints),
            Op::ImageQuerySizeLod => (&[IMAGE, Integer], Ints),
            Op::ImageQueryFormat
            | Op::ImageQueryOrder
            | Op::ImageQuerySamples
            | Op::ImageQueryLevels => (&[IMAGE], Integer),
            Op::CooperativeMatrixLengthKHR => (&[MATRIX], Integer),
            Op::ReadClockKHR if self.result().lanes == 0 => (&[SCOPE], Just(Type::I64)),
            Op::ReadClockKHR => (&[SCOPE], Vector(Type::I32, 2)),

            Op::GroupAsyncCopy => (&[SCOPE, Pointer, Pointer, size, size, EVENT], EVENT),
            Op::GroupWaitEvents => (&[SCOPE, WORD, Pointer], VOID),
            Op::GetDefaultQueue => (&[], QUEUE),
            Op::EnqueueMarker => (&[QUEUE, WORD, Pointer, Pointer], WORD),
            Op::CreateUserEvent => (&[], DEVICE_EVENT),
            Op::RetainEvent | Op::ReleaseEvent => (&[DEVICE_EVENT], VOID),
            Op::IsValidEvent => (&[DEVICE_EVENT], Truth),
            Op::SetUserEventStatus => (&[DEVICE_EVENT, WORD], VOID),
            Op::CaptureEventProfilingInfo => (&[DEVICE_EVENT, WORD, Pointer], VOID),

            Op::ReadPipe | Op::WritePipe => (&[PIPE, Pointer, WORD, WORD], WORD),
            Op::ReadPipeBlockingINTEL | Op::WritePipeBlockingINTEL => {
                (&[PIPE, Pointer, WORD, WORD], Any)
            }
            Op::ReservedReadPipe | Op::ReservedWritePipe => {
                (&[PIPE, RESERVATION, WORD, Pointer, WORD, WORD], WORD)
            }
            Op::ReserveReadPipePackets | Op::ReserveWritePipePackets => {
                (&[PIPE, WORD, WORD, WORD], RESERVATION)
            }
            Op::GroupReserveReadPipePackets | Op::GroupReserveWritePipePackets => {
                (&[SCOPE, PIPE, WORD, WORD, WORD], RESERVATION)
            }
            Op::CommitReadPipe | Op::CommitWritePipe => (&[PIPE, RESERVATION, WORD, WORD], VOID),
            Op::GroupCommitReadPipe | Op::GroupCommitWritePipe => {
                (&[SCOPE, PIPE, RESERVATION, WORD, WORD], VOID)
            }
            Op::GetNumPipePackets | Op::GetMaxPipePackets => (&[PIPE, WORD, WORD], WORD),
            Op::IsValidReserveId => (&[RESERVATION], Truth),
            _ => return None,
        };
        Some(self.is(operands, result))
    }

    fn of_group(&self, op: Op) -> Option<bool> {
        let (operands, result): (&[Slot], _) = match op {
            Op::GroupNonUniformElect => (&[SCOPE], Truth),
            Op::GroupAll | Op::GroupAny | Op::GroupNonUniformAll | Op::GroupNonUniformAny => {
                (&[SCOPE, Truth], Truth)
            }
            Op::GroupNonUniformAllEqual => (&[SCOPE, Values], Truth),
            Op::GroupNonUniformBroadcastFirst => (&[SCOPE, Values], Values),
            Op::GroupBroadcast => match self.param(2) {
                place if place.class == Class::Int && matches!(place.lanes, 2 | 3) => {
                    (&[SCOPE, Values, Any], Values)
                }
                _ => (&[SCOPE, Values, Integer], Values),
            },
            Op::GroupNonUniformBroadcast
            | Op::GroupNonUniformShuffle
            | Op::GroupNonUniformShuffleXor
            | Op::GroupNonUniformShuffleUp
            | Op::GroupNonUniformShuffleDown
            | Op::GroupNonUniformQuadBroadcast
            | Op::GroupNonUniformQuadSwap => (&[SCOPE, Values, Integer], Values),
            Op::GroupNonUniformRotateKHR => (&[SCOPE, Values, Integer, Optional, Integer], Values),
            Op::GroupNonUniformBallot => (&[SCOPE, Truth], BALLOT),
            Op::GroupNonUniformInverseBallot => (&[SCOPE, BALLOT], Truth),
            Op::GroupNonUniformBallotBitExtract => (&[SCOPE, BALLOT, Integer], Truth),
            Op::GroupNonUniformBallotBitCount => (&[SCOPE, Integer, BALLOT], Integer),
            Op::GroupNonUniformBallotFindLSB | Op::GroupNonUniformBallotFindMSB => {
                (&[SCOPE, BALLOT], Integer)
            }

            Op::SubgroupShuffleINTEL | Op::SubgroupShuffleXorINTEL => (&[Values, Integer], Values),
            Op::SubgroupShuffleDownINTEL | Op::SubgroupShuffleUpINTEL => {
                (&[Values, Values, Integer], Values)
            }
            Op::SubgroupBlockReadINTEL => (&[Pointer], Numbers),
            Op::SubgroupBlockWriteINTEL => (&[Pointer, Numbers], VOID),
            Op::SubgroupImageBlockReadINTEL => (&[IMAGE, Any], Numbers),
            Op::SubgroupImageBlockWriteINTEL => (&[IMAGE, Any, Numbers], VOID),
            Op::SubgroupImageMediaBlockReadINTEL => (&[IMAGE, Any, WORD, WORD], Numbers),
            Op::SubgroupImageMediaBlockWriteINTEL => (&[IMAGE, Any, WORD, WORD, Numbers], VOID),
            _ => return self.of_reduction(op),
        };
        Some(self.is(operands, result))
    }

    /// A reduction or a scan, whose name says what it works on. A cluster's size may follow.
    fn of_reduction(&self, op: Op) -> Option<bool> {
        if op.operands().get(1)?.kind != OperandKind::Enum(Enumeration::GroupOperation) {
            return None;
        }
        let (value, result) =
            match op.name()?.strip_prefix("Group")?.trim_start_matches("NonUniform") {
                name if name.starts_with('F') => (Floats, Floats),
                name if name.starts_with("Logical") => (Conditions, Truths),
                _ => (Ints, Ints),
            };
        Some(self.is(&[SCOPE, Integer, value, Optional, Integer], result))
    }
}
