//! The limits of the binary format.

/// The most words in one instruction, its first word included.
pub const MAX_INSTRUCTION_WORDS: usize = 65_535;

/// The largest id bound that every consumer must accept.
pub const MAX_ID_BOUND: u32 = 4_194_303;
