//! The types of the functions in OpenCL.std.

use spirel_ir::{Class, Type, TypeData};
use spirel_spv::OpenClStd as Cl;

use super::Overloads;
use crate::builtins::signature::Slot::*;
use crate::builtins::signature::{VOID, WORD};

impl Overloads<'_> {
    /// `has_rounding` says whether the name gives a rounding mode, which an argument can too.
    pub(super) fn of_library(&self, function: Cl, has_rounding: bool) -> bool {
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
            // A count of lanes may follow, and repeats what the result says.
            Cl::vloadn => self.is(&[size, Pointer, Optional, Integer], Numbers) && result.lanes > 0,
            Cl::vload_half | Cl::vload_halfn | Cl::vloada_halfn => {
                self.is(&[size, Pointer, Optional, Integer], Floats)
                    && (result.lanes == 0) == (function == Cl::vload_half)
            }
            Cl::vstoren => self.is(&[Numbers, size, Pointer], VOID) && first.lanes > 0,
            _ if (Cl::vstore_half..=Cl::vstorea_halfn_r).contains(&function) => {
                self.is(
                    &[Floats, size, Pointer, Integer][..count - usize::from(has_rounding)],
                    VOID,
                ) && is_real(first)
                    && (first.lanes == 0) == matches!(function, Cl::vstore_half | Cl::vstore_half_r)
            }
            Cl::prefetch => self.is(&[Pointer, size], VOID),
            // The functions on integers are numbered after those on floats.
            _ => self.is(&[Spread; 3][..count], if function < Cl::s_abs { Floats } else { Ints }),
        };
        is_overload && has_standard_lanes(first) && has_standard_lanes(result)
    }
}
