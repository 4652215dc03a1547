//! A compile ends, with a module that can be listed or with an error.

#![no_main]

use spirel::{DebugInfo, Options, VersionChoice};

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    spirel_fuzz::mutate(buffer, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    match spirel::compile_with_report(input, &options_for(input)) {
        Ok(report) => drop(spirel::disassemble(&report.words).expect("the output is well formed")),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

/// The input's length picks a line of `options.txt`, so that each input is a plain file of IR.
fn options_for(input: &[u8]) -> Options {
    let lines = Vec::from_iter(include_str!("../../options.txt").lines());
    let mut options = Options::default();
    for option in lines[input.len() % lines.len()].split(' ') {
        match option.split_once('=').unwrap_or((option, "")) {
            ("--jobs", count) => options.threads = count.parse().unwrap(),
            ("--flat", _) => options.flat = true,
            ("--target", triple) => options.target = Some(triple.into()),
            ("--ext", list) => spirel::apply_extension_list(&mut options.extensions, list).unwrap(),
            ("--max-version", last) => {
                options.version = VersionChoice::AtMost(last.parse().unwrap())
            }
            ("--debug-info", "opencl-100") => options.debug_info = DebugInfo::OpenCl100,
            ("--debug-info", "nonsemantic-100") => options.debug_info = DebugInfo::NonSemantic100,
            _ => panic!("options.txt has {option}, which this target does not know"),
        }
    }
    options
}
