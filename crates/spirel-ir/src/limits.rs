//! Bounds that the readers enforce, so that later code can recurse and allocate freely.

/// How deeply a type or a constant may nest.
pub const MAX_NESTING: u32 = 256;

/// LLVM's own limit on the width of an integer.
pub const MAX_INT_BITS: u32 = 1 << 23;

/// The most lanes in a vector.
pub const MAX_LANES: u32 = 1 << 16;
