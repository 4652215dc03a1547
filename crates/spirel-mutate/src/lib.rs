//! Seeded changes to LLVM IR, for the mutation tests and the fuzz targets.
//!
//! A flipped bit seldom gets past a reader, so these change whole words of text and whole operands
//! of bitcode, and often leave a valid module.

mod bitcode;
pub mod bitstream;
mod random;
mod text;

pub use random::Random;

/// Command lines to compile with. Their number is odd, since the length of bitcode is even.
pub const OPTIONS: [&str; 13] = [
    "--jobs=1",
    "--ext=all",
    "--flat",
    "--max-version=1.6 --ext=all",
    "--max-version=1.0",
    "--debug-info=nonsemantic-100",
    "--debug-info=opencl-100",
    "--target=spirv32",
    "--target=spirv64 --ext=all,SPV_KHR_untyped_pointers",
    "--target=spirv64-amd-amdhsa",
    "--target=spirv1.6-vulkan1.3-compute --ext=all",
    "--target=spirv-vulkan-library",
    "--ext=all,SPV_EXT_long_vector,SPV_INTEL_16bit_atomics,SPV_INTEL_bfloat16_arithmetic,SPV_KHR_poison_freeze,SPV_KHR_fma,SPV_KHR_float_controls2",
];

/// An input's length picks its options, so that a plain file of IR is a whole test case.
pub fn options_for(input: &[u8]) -> &'static str {
    OPTIONS[input.len() % OPTIONS.len()]
}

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
