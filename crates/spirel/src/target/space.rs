//! LLVM's address spaces for SPIR-V.

use super::Target;
use crate::Environment;

pub const PRIVATE: u32 = 0;
pub const GLOBAL: u32 = 1;
pub const CONSTANT: u32 = 2;
pub const LOCAL: u32 = 3;
pub const GENERIC: u32 = 4;
pub const DEVICE_ONLY: u32 = 5;
pub const HOST_ONLY: u32 = 6;
pub const INPUT: u32 = 7;
pub const OUTPUT: u32 = 8;
pub const CODE: u32 = 9;
/// Module-level variables of which each invocation has its own.
pub const STATIC: u32 = 10;
pub const STORAGE_BUFFER: u32 = 11;
pub const UNIFORM: u32 = 12;
pub const PUSH_CONSTANT: u32 = 13;
/// Texels, and those of signed integers. No input has these two: they serve atomics on images.
pub const IMAGE: u32 = 1 << 24;
pub const SIGNED_IMAGE: u32 = IMAGE + 1;

/// Whether a generic pointer can point into this space.
pub fn is_within_generic(space: u32) -> bool {
    matches!(space, PRIVATE | GLOBAL | LOCAL | GENERIC | DEVICE_ONLY | HOST_ONLY | CODE)
}

impl Target<'_> {
    /// Whether pointers into two different spaces may lead to the same memory. If so, both can
    /// be cast to Generic.
    pub fn spaces_may_overlap(&self, first: u32, second: u32) -> bool {
        // Address space 0 may yet turn out to be flat, wherever there are generic pointers.
        let may_be_flat = self.options.environment != Some(Environment::OpenCl1_2);
        let is_generic = |space| space == GENERIC || space == PRIVATE && may_be_flat;
        let is_global = |space| matches!(space, GLOBAL | DEVICE_ONLY | HOST_ONLY);
        is_generic(first) && is_within_generic(second)
            || is_generic(second) && is_within_generic(first)
            || is_global(first) && is_global(second)
    }
}
