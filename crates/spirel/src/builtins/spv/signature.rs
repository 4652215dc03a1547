//! The types that each `llvm.spv.*` intrinsic can be declared with.

use spirel_ir::{Signature, Type, Types};
use spirel_spv::{GlslStd450 as Glsl, Op};

use super::{Derived, ImageAccess, SpvIntrinsic, Wave};
use crate::builtins::signature::Slot::*;
use crate::builtins::signature::{BOOL, Declared, Slot, VOID, WORD};

impl SpvIntrinsic {
    pub fn accepts(self, types: &Types, signature: &Signature) -> bool {
        let declared = Declared { types, signature, is_legal: false };
        self.slots().is_none_or(|(params, result)| declared.is(params, result))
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
