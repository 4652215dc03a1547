//! Seeded changes to LLVM IR, for the mutation tests and the fuzz targets.
//!
//! A flipped bit seldom gets past a reader, so these change whole words of text and whole operands
//! of bitcode, and often leave a valid module.

mod bitcode;
pub mod bitstream;
mod random;
mod text;

pub use random::Random;

/// Whether the input starts as a bitcode file does, with or without Apple's wrapper.
pub fn is_bitcode(input: &[u8]) -> bool {
    input.starts_with(bitstream::MAGIC) || input.starts_with(b"\xde\xc0\x17\x0b")
}

/// Text or bitcode with a few changes, or else cut short, or with one bit flipped.
pub fn mutate(input: &[u8], random: &Random) -> Vec<u8> {
    let at = random.index(input.len());
    let changed = match random.below(16) {
        0 => return input[..at].to_vec(),
        1 => None,
        _ if is_bitcode(input) => bitcode::mutate(input, random),
        _ => str::from_utf8(input).ok().map(|text| text::mutate(text, random).into_bytes()),
    };
    changed.unwrap_or_else(|| {
        let mut bytes = input.to_vec();
        if let Some(byte) = bytes.get_mut(at) {
            *byte ^= 1 << random.below(8);
        }
        bytes
    })
}
