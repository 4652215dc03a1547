//! The limits of the binary format, and the universal limits that a valid module stays within.

/// The most words in one instruction, its first word included.
pub const MAX_INSTRUCTION_WORDS: usize = 65_535;

/// The largest id bound that every consumer must accept.
pub const MAX_ID_BOUND: u32 = 4_194_303;

/// The most bytes in a literal string.
pub const MAX_STRING_BYTES: usize = 65_535;

/// The most variables outside the `Function` storage class.
pub const MAX_GLOBAL_VARIABLES: usize = 65_535;

/// The most variables in that storage class, in all functions together.
pub const MAX_LOCAL_VARIABLES: usize = 524_287;

/// The most members of a struct, without SPV_INTEL_long_composites.
pub const MAX_MEMBERS: usize = 16_383;

/// How deeply structs may nest, and how many indices may lead into a composite.
pub const MAX_TYPE_DEPTH: usize = 255;

/// The most parameters of a function.
pub const MAX_PARAMETERS: usize = 255;

/// The most cases of a switch.
pub const MAX_CASES: usize = 16_383;
