//! Which types and operations the target has. The legalizer rewrites the rest in terms of these.

use std::ops::RangeInclusive;

use spirel_ir::{AtomicOp, FloatKind, Intrinsic, Type, TypeKind, Types};
use spirel_spv::{Extension, Version};

use super::{Target, Vendor};

impl Target<'_> {
    /// Whether a register can hold such an integer. In memory, only whole powers of two are native.
    #[inline]
    pub fn has_int(&self, bits: u32) -> bool {
        matches!(bits, 1 | 8 | 16 | 32 | 64)
            || self.has(Extension::INTEL_arbitrary_precision_integers)
            || self.has(Extension::ALTERA_arbitrary_precision_integers)
            || bits == 4 && self.has(Extension::INTEL_int4)
    }

    pub fn has_float(&self, kind: FloatKind) -> bool {
        match kind {
            FloatKind::Half | FloatKind::Float | FloatKind::Double => true,
            FloatKind::BFloat => self.has(Extension::KHR_bfloat16),
            FloatKind::X87 | FloatKind::Quad | FloatKind::DoubleDouble => false,
        }
    }

    pub fn has_vector(&self, lanes: u32) -> bool {
        lanes > 0 && self.has_library_vector(lanes)
            || lanes > 4 && !self.is_shader && self.has(Extension::EXT_long_vector)
    }

    /// Whether the math library takes vectors of this length; a scalar has none.
    #[inline]
    pub fn has_library_vector(&self, lanes: u32) -> bool {
        matches!(lanes, 0 | 2..=4)
            || !self.is_shader && (matches!(lanes, 8 | 16) || self.passes_any_vector)
    }

    /// Whether the target has vectors of this length, but its math library does not.
    #[inline]
    pub fn is_past_library(&self, lanes: u32) -> bool {
        !self.has_library_vector(lanes) && self.has_vector(lanes)
    }

    pub fn has_masked_gather(&self) -> bool {
        self.has_addresses() && self.has(Extension::INTEL_masked_gather_scatter)
    }

    /// Whether the math library, and the instructions on bits, take this scalar.
    #[inline]
    pub fn has_library_type(&self, ty: Type) -> bool {
        matches!(
            ty,
            Type::I8 | Type::I16 | Type::I32 | Type::I64 | Type::HALF | Type::FLOAT | Type::DOUBLE
        )
    }

    /// The narrowest and the widest integer whose bits can be counted and reversed.
    pub fn bit_operand_widths(&self) -> RangeInclusive<u32> {
        if self.is_shader { 32..=32 } else { 8..=64 }
    }

    /// Whether one conversion can state its own rounding mode.
    pub fn has_rounded_operations(&self) -> bool {
        !self.is_shader
    }

    pub fn has_bit_reverse(&self) -> bool {
        self.is_shader || self.has(Extension::KHR_bit_instructions)
    }

    /// Every Vulkan device that takes SPIR-V 1.6 has it.
    pub fn has_packed_dot_product(&self) -> bool {
        self.is_shader && self.min_version >= Version::V1_6
            || self.has(Extension::KHR_integer_dot_product)
    }

    #[inline]
    pub fn has_aggregate_select(&self) -> bool {
        self.min_version >= Version::V1_4
    }

    /// Whether `atomicrmw` has an instruction of its own. Loads, stores and `cmpxchg` go with `xchg`.
    pub fn has_atomic(&self, types: &Types, op: AtomicOp, ty: Type) -> bool {
        use AtomicOp::*;
        let is_on_integers =
            matches!(op, Xchg | Add | Sub | And | Or | Xor | Max | Min | UMax | UMin);
        match (op, ty) {
            (_, Type::I32 | Type::I64) => is_on_integers,
            (_, Type::I16) => is_on_integers && self.has(Extension::INTEL_16bit_atomics),
            (Xchg, Type::FLOAT | Type::DOUBLE) => true,
            (FAdd | FSub, Type::FLOAT | Type::DOUBLE) => {
                self.has(Extension::EXT_shader_atomic_float_add)
            }
            (FAdd | FSub, Type::HALF) => self.has(Extension::EXT_shader_atomic_float16_add),
            (FMin | FMax, Type::HALF | Type::FLOAT | Type::DOUBLE) => {
                self.has(Extension::EXT_shader_atomic_float_min_max)
            }
            (Xchg | FAdd | FSub | FMin | FMax, _) => match types[ty].kind {
                TypeKind::Float(FloatKind::BFloat) => {
                    let has_instruction = match op {
                        Xchg => true,
                        FAdd | FSub => self.has(Extension::EXT_shader_atomic_float_add),
                        _ => self.has(Extension::EXT_shader_atomic_float_min_max),
                    };
                    has_instruction
                        && self.has(Extension::INTEL_16bit_atomics)
                        && self.has(Extension::KHR_bfloat16)
                }
                TypeKind::Vector { element: Type::HALF, lanes: 2 | 4 } => {
                    op != Xchg && self.has(Extension::NV_shader_atomic_fp16_vector)
                }
                _ => false,
            },
            _ => false,
        }
    }

    #[inline]
    pub fn imports_intrinsics(&self) -> bool {
        self.vendor == Vendor::Amd
    }

    /// Whether a call stays a call, to the import `spirv.llvm_...`, for a consumer that turns it
    /// back into the intrinsic.
    #[inline]
    pub fn imports_intrinsic(&self, intrinsic: Intrinsic) -> bool {
        use Intrinsic::*;
        self.imports_intrinsics()
            && (self.library_function(intrinsic).is_some()
                || matches!(
                    intrinsic,
                    BitReverse
                        | SAddWithOverflow
                        | UAddWithOverflow
                        | SSubWithOverflow
                        | USubWithOverflow
                        | SMulWithOverflow
                        | UMulWithOverflow
                        | PowI
                        | Ldexp
                        | Frexp
                        | Modf
                        | SinCos
                        | Minimum
                        | Maximum
                        | MinimumNum
                        | MaximumNum
                        | LRound
                        | LLRound
                        | LRint
                        | LLRint
                        | FpToSiSat
                        | FpToUiSat
                        | Canonicalize
                        | IsFpClass
                        | PtrMask
                        | MemCpy
                        | Trap
                        | UbsanTrap
                ))
    }
}
