//! The types that each `llvm.spv.*` intrinsic can be declared with.

use spirel_ir::{Class, Signature, Type, Types};
use spirel_spv::{GlslStd450 as Glsl, Op};

use self::Slot::*;
use super::{Derived, ImageAccess, SpvIntrinsic, Wave};

/// A place in a signature.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    // The overload: one scalar or vector type, which the first parameter has.
    Floats,
    Ints,
    Numbers,
    /// Numbers or booleans.
    Values,
    /// Floats that make up one vector of geometry, so at most four.
    Point,

    /// The scalar of the overload.
    Lane,
    /// This scalar, in the shape of the overload.
    Shaped(Type),
    Just(Type),
    Vector(Type, u32),
    Integer,
    Pointer,
    /// For the lowering to check.
    Any,
}

const BOOL: Slot = Just(Type::I1);
const WORD: Slot = Just(Type::I32);
const VOID: Slot = Just(Type::VOID);

impl SpvIntrinsic {
    pub fn accepts(self, types: &Types, signature: &Signature) -> bool {
        let Some((params, result)) = self.slots() else { return true };
        let overload = signature.params.first().copied().unwrap_or(Type::VOID);
        let given = signature.params.iter().chain([&signature.result]);
        let mut pairs = params.iter().chain([&result]).zip(given);
        !signature.variadic
            && params.len() == signature.params.len()
            && pairs.all(|(slot, &ty)| slot.accepts(types, overload, ty))
    }

    /// The parameters and the result. The passes on resources check those themselves.
    fn slots(self) -> Option<(&'static [Slot], Slot)> {
        Some(match self {
            Self::Variable(_) => (&[], Integer),
            Self::Coordinate(_) => (&[WORD], Integer),
            Self::Math(function, _) => math_slots(function),
            Self::Derived(Derived::Saturate) | Self::Derivative(_) => (&[Floats], Floats),
            Self::Derived(Derived::Sign) => (&[Numbers], Shaped(Type::I32)),
            Self::Derived(Derived::IntegerDot) => (&[Ints, Ints], Lane),
            Self::Derived(Derived::IsFinite | Derived::IsNormal) | Self::Classify(_) => {
                (&[Floats], Shaped(Type::I1))
            }
            Self::Derived(Derived::AtomicAdd | Derived::AtomicOr) => (&[Pointer, Integer], Integer),
            Self::Abort => (&[Any], VOID),
            Self::Quantify(_) => (&[Values], BOOL),
            Self::Dot => (&[Floats, Floats], Lane),
            Self::PackedDot(_) => (&[WORD; 3], WORD),
            Self::Discard | Self::Barrier { .. } => (&[], VOID),
            Self::Wave(wave) => wave_slots(wave),
            Self::Image(access) => image_slots(access),
            Self::CastFromGeneric => (&[Pointer], Pointer),
            Self::SpecConstant => (&[WORD, BOOL, Any], BOOL),
            Self::Resource(_) => return None,
        })
    }
}

fn math_slots(function: Glsl) -> (&'static [Slot], Slot) {
    match function {
        Glsl::Step => (&[Floats; 2], Floats),
        Glsl::FMix | Glsl::SmoothStep | Glsl::NClamp => (&[Floats; 3], Floats),
        Glsl::SClamp | Glsl::UClamp => (&[Ints; 3], Ints),
        Glsl::FindILsb | Glsl::FindUMsb | Glsl::FindSMsb => (&[Ints], Shaped(Type::I32)),
        Glsl::Length => (&[Point], Lane),
        Glsl::Distance => (&[Point; 2], Lane),
        Glsl::Normalize => (&[Point], Point),
        Glsl::Cross | Glsl::Reflect => (&[Point; 2], Point),
        Glsl::Refract => (&[Point, Point, Lane], Point),
        Glsl::FaceForward => (&[Point; 3], Point),
        Glsl::PackHalf2x16 => (&[Vector(Type::FLOAT, 2)], WORD),
        Glsl::UnpackHalf2x16 => (&[WORD], Vector(Type::FLOAT, 2)),
        _ => (&[Floats], Floats),
    }
}

fn wave_slots(wave: Wave) -> (&'static [Slot], Slot) {
    match wave {
        Wave::Plain(Op::GroupNonUniformElect) => (&[], BOOL),
        Wave::Plain(Op::GroupNonUniformAllEqual) => (&[Values], Shaped(Type::I1)),
        Wave::Plain(Op::GroupNonUniformShuffle) => (&[Values, WORD], Values),
        Wave::Plain(Op::GroupNonUniformBallot) => (&[BOOL], Vector(Type::I32, 4)),
        Wave::Plain(_) => (&[BOOL], BOOL),
        Wave::Combine(_, _, None) => (&[Ints], Ints),
        Wave::Combine(..) => (&[Numbers], Numbers),
        Wave::Count(_) => (&[BOOL], WORD),
        Wave::QuadSwap(_) => (&[Values], Values),
    }
}

fn image_slots(access: ImageAccess) -> (&'static [Slot], Slot) {
    let count = match access {
        ImageAccess::Store => return (&[Any; 3], VOID),
        ImageAccess::Size(Some(Op::ImageQueryLevels)) => return (&[Any, WORD], Any),
        ImageAccess::Size(_) => 1,
        ImageAccess::Load => 2,
        ImageAccess::Level(_) => 3,
        ImageAccess::LoadLevel => 4,
        // The grammar has the image and its sampler as one operand, and one for all image operands.
        ImageAccess::Sample(op, operands) => op.operands().len() + operands.len(),
    };
    (&[Any; 7][..count], Any)
}

impl Slot {
    fn accepts(self, types: &Types, overload: Type, ty: Type) -> bool {
        let data = &types[ty];
        let is_int = matches!(data.scalar, Type::I8 | Type::I16 | Type::I32 | Type::I64);
        let is_float = matches!(data.scalar, Type::HALF | Type::FLOAT | Type::DOUBLE);
        match self {
            Floats => ty == overload && is_float,
            Ints => ty == overload && is_int,
            Numbers => ty == overload && (is_int || is_float),
            Values => ty == overload && (is_int || is_float || data.scalar == Type::I1),
            Point => ty == overload && is_float && data.lanes <= 4,
            Lane => ty == types[overload].scalar,
            Shaped(scalar) => data.scalar == scalar && data.lanes == types[overload].lanes,
            Just(wanted) => ty == wanted,
            Vector(scalar, lanes) => (data.scalar, data.lanes) == (scalar, lanes),
            Integer => is_int && data.lanes == 0,
            Pointer => data.class == Class::Pointer && data.lanes == 0,
            Any => true,
        }
    }
}
