//! The types that each function of OpenCL C's library can be declared with.
//!
//! A mangled name tells the types that the source had, but nothing binds the declaration to them.
//! The tables ask what the instruction needs, which is often less than the language does.

use spirel_ir::{Class, FloatKind, Signature, Type, TypeData, TypeKind, Types};
use spirel_spv::{Extension, Op, OpenClStd as Cl};

use super::signature::Slot::*;
use super::signature::{BOOL, Declared, Slot, VOID, WORD};
use super::{Accurate, Atomic, AtomicForm, Builtin, ImageQuery, Instruction, Source};
use crate::target::Target;

const IMAGE: Slot = Handle("spirv.Image");
const EVENT: Slot = Handle("spirv.Event");
const DEVICE_EVENT: Slot = Handle("spirv.DeviceEvent");
const QUEUE: Slot = Handle("spirv.Queue");
const PIPE: Slot = Handle("spirv.Pipe");
const RESERVATION: Slot = Handle("spirv.ReserveId");
const BALLOT: Slot = Vector(Type::I32, 4);

struct Overloads<'a> {
    declared: Declared<'a>,
    /// `size_t`
    size: Slot,
}

impl Builtin {
    /// Whether a declaration of this legal signature can stand for it.
    pub fn accepts(&self, types: &Types, signature: &Signature, target: &Target) -> bool {
        let declared = Declared { types, signature, is_legal: true };
        let mut all = signature.params.iter().chain([&signature.result]);
        let has_bfloat =
            all.any(|&ty| types[types[ty].scalar].kind == TypeKind::Float(FloatKind::BFloat));
        let takes_bfloat = matches!(
            self,
            Self::Convert { .. }
                | Self::ConvertSmall(_)
                | Self::Instruction(Instruction { op: Op::Dot, .. })
        ) || target.has(Extension::INTEL_bfloat16_arithmetic);
        (takes_bfloat || !has_bfloat)
            && Overloads { declared, size: Just(types.int(target.pointer_bits)) }.of(self)
    }
}

impl<'a> Overloads<'a> {
    fn is(&self, params: &[Slot], result: Slot) -> bool {
        self.declared.is(params, result)
    }

    fn result(&self) -> &'a TypeData {
        &self.declared.types[self.declared.signature.result]
    }

    /// `void` past the last.
    fn param_type(&self, index: usize) -> Type {
        self.declared.signature.params.get(index).copied().unwrap_or(Type::VOID)
    }

    fn param(&self, index: usize) -> &'a TypeData {
        &self.declared.types[self.param_type(index)]
    }

    fn of(&self, builtin: &Builtin) -> bool {
        let (first, result) = (self.param(0), self.result());
        let is_number =
            |ty: &TypeData| matches!(ty.class, Class::Int | Class::Float) && ty.scalar != Type::I1;
        match *builtin {
            Builtin::Instruction(ref instruction) => self.of_instruction(instruction),
            Builtin::Library(function, _) => self.of_library(function),
            Builtin::Variable(..) => {
                self.is(&[Optional, Integer], Integer) || self.is(&[], Ints) && result.lanes <= 4
            }
            Builtin::Convert { .. } => {
                self.is(&[Numbers], Any) && is_number(result) && result.lanes == first.lanes
            }
            Builtin::Accurate(Accurate::Instruction(_)) => self.is(&[Floats; 2], Floats),
            Builtin::Accurate(Accurate::Library(Cl::sincos)) => {
                self.is(&[Floats, Pointer, Pointer], VOID)
            }
            Builtin::Accurate(Accurate::Library(function)) => {
                function < Cl::s_abs && self.of_library(function)
            }
            Builtin::SignTest(_) => self.is(&[Ints], Integer),
            Builtin::Atomic(atomic) => self.of_atomic(atomic),
            Builtin::Barrier { .. } => self.is(&[WORD, Optional, WORD], VOID),
            Builtin::Fence(_) => self.is(&[WORD, Optional, WORD, WORD], VOID),
            Builtin::GetFence => self.is(&[Pointer], WORD),
            // What follows the image depends on its kind, so is for the lowering to check.
            Builtin::ReadImage { is_unsigned } => {
                let texel = if is_unsigned { Ints } else { Numbers };
                self.is(&[IMAGE, Any, Optional, Any, Any, Any], texel)
                    && matches!(result.lanes, 0 | 4)
            }
            Builtin::WriteImage { is_unsigned } => {
                let texel = if is_unsigned { Ints } else { Numbers };
                self.is(&[IMAGE, Any, texel], VOID) || self.is(&[IMAGE, Any, WORD, texel], VOID)
            }
            Builtin::QueryImage(ImageQuery::Dimensions) => {
                self.is(&[IMAGE], Ints) && result.scalar == Type::I32 && result.lanes > 1
            }
            Builtin::QueryImage(_) => self.is(&[IMAGE], Integer),
            Builtin::Sampler => self.is(&[Integer], Any),
            Builtin::NdRange { dimensions } => self.of_range(dimensions),
            Builtin::Enqueue { has_events, .. } => {
                let head: &[Slot] = &[QUEUE, WORD, Any, WORD][..3 + usize::from(has_events)];
                self.is(&[head, &[Optional], &[Any; 7]].concat(), WORD)
            }
            Builtin::QueryKernel(_) => self.is(&[Optional, Any, Any, Any], WORD),
            Builtin::ConvertSmall(_) | Builtin::Motion(_) | Builtin::Spv(_) => true,
        }
    }

    fn of_library(&self, function: Cl) -> bool {
        let (first, result, size) = (self.param(0), self.result(), self.size);
        let count = function.operands().len();
        let is_mask = |ty: &TypeData, bits| ty.class == Class::Int && ty.scalar_bits == bits;
        let is_real = |ty: &TypeData| matches!(ty.scalar, Type::FLOAT | Type::DOUBLE);
        let has_standard_lanes = |ty: &TypeData| matches!(ty.lanes, 0 | 2..=4 | 8 | 16);
        let is_overload = match function {
            Cl::printf => true,
            Cl::fract | Cl::modf | Cl::sincos | Cl::frexp | Cl::lgamma_r => {
                self.is(&[Floats, Pointer], Floats)
            }
            Cl::remquo => self.is(&[Floats, Floats, Pointer], Floats),
            Cl::ilogb => self.is(&[Floats], Shaped(Type::I32)),
            Cl::ldexp | Cl::pown | Cl::rootn => {
                self.is(&[Floats, Shaped(Type::I32)], Floats) || self.is(&[Floats, WORD], Floats)
            }
            Cl::nan => self.is(&[Truths], Floats) && is_mask(first, result.scalar_bits),
            Cl::cross => self.is(&[Point; 2], Point) && result.lanes >= 3,
            Cl::distance | Cl::fast_distance => self.is(&[Point; 2], Lane),
            Cl::length | Cl::fast_length => self.is(&[Point], Lane),
            Cl::normalize | Cl::fast_normalize => self.is(&[Point], Point),
            Cl::s_upsample | Cl::u_upsample => {
                self.is(&[Ints; 2], Truths)
                    && matches!(first.scalar_bits, 8 | 16 | 32)
                    && is_mask(result, 2 * first.scalar_bits)
            }
            Cl::s_mul24 | Cl::u_mul24 | Cl::s_mad24 | Cl::u_mad24 => {
                self.is(&[Spread; 3][..count], Ints) && result.scalar == Type::I32
            }
            Cl::bitselect => self.is(&[Numbers; 3], Numbers),
            Cl::select => {
                self.is(&[Numbers, Numbers, Truths], Numbers)
                    && is_mask(self.param(2), result.scalar_bits)
            }
            Cl::shuffle | Cl::shuffle2 => {
                let source = Just(self.param_type(0));
                self.is(&[source, source, Truths][3 - count..], Numbers)
                    && is_mask(self.param(count - 1), result.scalar_bits)
                    && first.scalar == result.scalar
                    && [first, result].iter().all(|ty| matches!(ty.lanes, 2 | 4 | 8 | 16))
            }
            Cl::vloadn => self.is(&[size, Pointer], Numbers) && result.lanes > 0,
            Cl::vload_half | Cl::vload_halfn | Cl::vloada_halfn => {
                self.is(&[size, Pointer], Floats)
                    && (result.lanes == 0) == (function == Cl::vload_half)
            }
            Cl::vstoren => self.is(&[Numbers, size, Pointer], VOID) && first.lanes > 0,
            _ if (Cl::vstore_half..=Cl::vstorea_halfn_r).contains(&function) => {
                self.is(&[Floats, size, Pointer], VOID)
                    && is_real(first)
                    && (first.lanes == 0) == matches!(function, Cl::vstore_half | Cl::vstore_half_r)
            }
            Cl::prefetch => self.is(&[Pointer, size], VOID),
            // The functions on integers are numbered after those on floats.
            _ => self.is(&[Spread; 3][..count], if function < Cl::s_abs { Floats } else { Ints }),
        };
        is_overload && has_standard_lanes(first) && has_standard_lanes(result)
    }

    fn of_atomic(&self, Atomic { op, values, form }: Atomic) -> bool {
        let value = match op {
            Op::AtomicFAddEXT | Op::AtomicFMinEXT | Op::AtomicFMaxEXT => Floats,
            Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange | Op::AtomicISub => Numbers,
            Op::AtomicCompareExchange if form == AtomicForm::C11 => Numbers,
            _ => Ints,
        };
        let (operands, result) = match op {
            Op::AtomicFlagTestAndSet => ([Any; 2], BOOL),
            Op::AtomicFlagClear | Op::AtomicStore => ([value; 2], VOID),
            Op::AtomicCompareExchange if form == AtomicForm::C11 => ([Pointer, value], BOOL),
            _ => ([value; 2], value),
        };
        let held = if values == 0 { self.result() } else { self.param(values) };
        let is_pair_of_halves = value == Floats && held.scalar == Type::HALF && held.lanes == 2;
        let params = [&[Pointer], &operands[..values], &[Optional, WORD, WORD, WORD]].concat();
        self.is(&params, result) && (held.lanes == 0 || is_pair_of_halves)
    }

    /// Sizes of several dimensions are passed by their address, and so may the result be.
    fn of_range(&self, dimensions: u32) -> bool {
        let size = if dimensions == 1 { self.size } else { Pointer };
        self.is(&[Pointer, size, Optional, size, size], VOID)
            || self.is(&[size, Optional, size, size], Any)
                && self.result().class == Class::Aggregate
    }

    fn of_instruction(&self, instruction: &Instruction) -> bool {
        let (op, first, result) = (instruction.op, self.param(0), self.result());
        let size = self.size;
        let (params, returned): (&[Slot], _) = match op {
            Op::IsNan | Op::IsInf | Op::IsFinite | Op::IsNormal | Op::SignBitSet => {
                (&[Floats], Truths)
            }
            _ if (Op::Ordered..=Op::Unordered).contains(&op)
                || (Op::FOrdEqual..=Op::FOrdGreaterThanEqual).contains(&op) =>
            {
                (&[Floats; 2], Truths)
            }
            Op::BitReverse => (&[Ints], Ints),
            Op::BitFieldInsert => (&[Ints, Ints, Integer, Integer], Ints),
            Op::BitFieldSExtract | Op::BitFieldUExtract => (&[Ints, Integer, Integer], Ints),
            Op::FMul => (&[Floats; 2], Floats),
            Op::Dot if first.lanes > 0 => (&[Floats; 2], Lane),
            Op::Dot => return false,
            _ if (Op::SDot..=Op::SUDotAccSat).contains(&op) => return self.of_dot(instruction),
            Op::ImageQuerySamples | Op::ImageQueryLevels => (&[IMAGE], Integer),
            Op::Store => (&[Pointer, Numbers], VOID),
            Op::GenericCastToPtrExplicit => (&[Pointer], Pointer),
            Op::ReadClockKHR => {
                return self.is(&[], Just(Type::I64)) || self.is(&[], Vector(Type::I32, 2));
            }
            Op::GroupAsyncCopy if instruction.operands.len() > 2 => {
                (&[Pointer, Pointer, size, EVENT], EVENT)
            }
            Op::GroupAsyncCopy => (&[Pointer, Pointer, size, size, EVENT], EVENT),
            Op::GroupWaitEvents => (&[WORD, Pointer], VOID),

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
            Op::ReserveReadPipePackets
            | Op::ReserveWritePipePackets
            | Op::GroupReserveReadPipePackets
            | Op::GroupReserveWritePipePackets => (&[PIPE, WORD, WORD, WORD], RESERVATION),
            Op::CommitReadPipe
            | Op::CommitWritePipe
            | Op::GroupCommitReadPipe
            | Op::GroupCommitWritePipe => (&[PIPE, RESERVATION, WORD, WORD], VOID),
            Op::GetNumPipePackets | Op::GetMaxPipePackets => (&[PIPE, WORD, WORD], WORD),
            Op::IsValidReserveId => (&[RESERVATION], Truth),

            Op::ConvertFToBF16INTEL if first.scalar == Type::FLOAT => {
                (&[Floats], Shaped(Type::I16))
            }
            Op::ConvertBF16ToFINTEL if result.scalar == Type::FLOAT => {
                (&[Shaped(Type::I16)], Floats)
            }
            Op::RoundFToTF32INTEL if result.scalar == Type::FLOAT => (&[Floats], Floats),
            _ => return self.of_group(op),
        };
        self.is(params, returned)
    }

    fn of_dot(&self, instruction: &Instruction) -> bool {
        let (first, result) = (self.param(0), Just(self.declared.signature.result));
        let is_packed = matches!(instruction.operands.last(), Some(Source::Number(_)));
        let count = if instruction.op < Op::SDotAccSat { 2 } else { 3 };
        self.is(&[Ints, Ints, result][..count], Integer)
            && match is_packed {
                true => self.param_type(0) == Type::I32,
                false => first.lanes > 0 && first.scalar_bits <= self.result().scalar_bits,
            }
    }

    fn of_group(&self, op: Op) -> bool {
        let index = Just(self.param_type(1));
        let (params, result): (&[Slot], _) = match op {
            Op::GroupNonUniformElect => (&[], Truth),
            Op::GroupAll | Op::GroupAny | Op::GroupNonUniformAll | Op::GroupNonUniformAny => {
                (&[Truth], Truth)
            }
            Op::GroupNonUniformAllEqual => (&[Values], Truth),
            Op::GroupNonUniformBroadcastFirst => (&[Values], Values),
            Op::GroupBroadcast => (&[Values, Integer, Optional, index, index], Values),
            Op::GroupNonUniformBroadcast
            | Op::GroupNonUniformShuffle
            | Op::GroupNonUniformShuffleXor
            | Op::GroupNonUniformShuffleUp
            | Op::GroupNonUniformShuffleDown
            | Op::SubgroupShuffleINTEL
            | Op::SubgroupShuffleXorINTEL => (&[Values, Integer], Values),
            Op::SubgroupShuffleDownINTEL | Op::SubgroupShuffleUpINTEL => {
                (&[Values, Values, Integer], Values)
            }
            Op::GroupNonUniformRotateKHR => (&[Values, Integer, Optional, Integer], Values),
            Op::GroupNonUniformBallot => (&[Truth], BALLOT),
            Op::GroupNonUniformInverseBallot => (&[BALLOT], Truth),
            Op::GroupNonUniformBallotBitExtract => (&[BALLOT, Integer], Truth),
            Op::GroupNonUniformBallotBitCount
            | Op::GroupNonUniformBallotFindLSB
            | Op::GroupNonUniformBallotFindMSB => (&[BALLOT], Integer),
            Op::SubgroupBlockReadINTEL => (&[Pointer], Numbers),
            Op::SubgroupBlockWriteINTEL => (&[Pointer, Numbers], VOID),
            Op::SubgroupImageBlockReadINTEL => (&[IMAGE, Any], Numbers),
            Op::SubgroupImageBlockWriteINTEL => (&[IMAGE, Any, Numbers], VOID),
            Op::SubgroupImageMediaBlockReadINTEL => (&[Any, WORD, WORD, IMAGE], Numbers),
            Op::SubgroupImageMediaBlockWriteINTEL => (&[Any, WORD, WORD, Numbers, IMAGE], VOID),
            _ => {
                // A reduction or a scan, whose name says what it works on.
                let name = op.name().and_then(|name| name.strip_prefix("Group"));
                let value = match name.map(|name| name.trim_start_matches("NonUniform")) {
                    Some(name) if name.starts_with('F') => Floats,
                    Some(name) if name.starts_with("Logical") => Truth,
                    Some(_) => Ints,
                    None => return false,
                };
                return self.is(&[value, Optional, Integer], value);
            }
        };
        self.is(params, result)
    }
}
