//! Bitcode survives being read, verified and printed.

#![no_main]

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    spirel_fuzz::mutate(buffer, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if spirel_mutate::is_bitcode(input) {
        spirel_fuzz::check_round_trip(input);
    }
});
