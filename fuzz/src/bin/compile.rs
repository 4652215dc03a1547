//! A compile ends, with a module that can be listed or with an error.

#![no_main]

use spirel::Options;

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    spirel_fuzz::mutate(buffer, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    match spirel::compile_with_report(input, &options_for(input)) {
        Ok(report) => drop(spirel::disassemble(&report.words).expect("the output is well formed")),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

fn options_for(input: &[u8]) -> Options {
    let mut options = Options::default();
    for option in spirel_mutate::options_for(input).split(' ') {
        let (name, value) = option.split_once('=').unwrap_or((option, "true"));
        options.set(name.trim_start_matches('-'), value).expect("the option exists");
    }
    options
}
