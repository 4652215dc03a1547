//! Bounds that the readers enforce, so that later code can recurse and allocate freely.

/// How deeply a type or a constant may nest.
pub const MAX_NESTING: u32 = 256;

/// The most bits in an integer type. LLVM allows 2^23, at which each `-1` would take a megabyte.
pub const MAX_INT_BITS: u32 = 1 << 16;

/// The most lanes in a vector.
pub const MAX_LANES: u32 = 1 << 16;

/// The most types that one type is made of, with each repeat counted and an array's element once.
/// Types share their parts, so a few lines can spell one that no walk would get through.
pub const MAX_TYPE_PARTS: u32 = 1 << 18;

/// The most attributes of a function or a call. Each that adds to a group has a copy of the group.
pub const MAX_FUNCTION_ATTRIBUTES: usize = 256;

/// The most attributes of a parameter, an argument or a result, which upgrading a call can copy.
pub const MAX_VALUE_ATTRIBUTES: usize = 64;

/// The longest input. Offsets into a text, and the indices of all entities, have 32 bits.
pub const MAX_INPUT_BYTES: u64 = u32::MAX as u64;

/// The most errors that one run reports.
pub const MAX_ERRORS: usize = 20;
