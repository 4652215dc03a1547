//! The calls into the compiler, and what keeps them from harming the host.

use std::ffi::{CStr, c_char, c_void};
use std::panic::{self, AssertUnwindSafe};

use spirel::{Error, Options};

use crate::arguments::{slice, string};
use crate::options::SpirelOptions;
use crate::result::SpirelResult;

/// Compiles the `size` bytes of LLVM IR at `input`, text or bitcode, to a SPIR-V module: see
/// spirel_result_words. `name` is what the text of an error calls the input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_compile(
    input: *const c_void,
    size: usize,
    name: *const c_char,
    options: *const SpirelOptions,
) -> *mut SpirelResult {
    unsafe {
        run(input, size, name, options, |input, options| {
            spirel::compile(input, options).map(SpirelResult::of_words)
        })
    }
}

/// Like spirel_compile, and tells what the module needs and where the time went: see
/// spirel_result_requirement and spirel_result_timing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_compile_with_report(
    input: *const c_void,
    size: usize,
    name: *const c_char,
    options: *const SpirelOptions,
) -> *mut SpirelResult {
    unsafe {
        run(input, size, name, options, |input, options| {
            Ok(SpirelResult::of_report(spirel::compile_with_report(input, options)?, input))
        })
    }
}

/// Reads and verifies LLVM IR, and prints it as the newest LLVM would: see spirel_result_text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_print_llvm(
    input: *const c_void,
    size: usize,
    name: *const c_char,
    options: *const SpirelOptions,
) -> *mut SpirelResult {
    unsafe {
        run(input, size, name, options, |input, options| {
            spirel::print_llvm(input, options).map(SpirelResult::of_text)
        })
    }
}

/// Like spirel_print_llvm, once the module has only what the target has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_print_legalized_llvm(
    input: *const c_void,
    size: usize,
    name: *const c_char,
    options: *const SpirelOptions,
) -> *mut SpirelResult {
    unsafe {
        run(input, size, name, options, |input, options| {
            spirel::print_legalized_llvm(input, options).map(SpirelResult::of_text)
        })
    }
}

/// Lists the `count` words of a SPIR-V module as assembly for spirv-as: see spirel_result_text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_disassemble(words: *const u32, count: usize) -> *mut SpirelResult {
    let words = unsafe { slice("the module", words, count) };
    guarded(|| {
        let text = words.map_err(Error::from).and_then(|words| Ok(spirel::disassemble(words)?));
        text.map_or_else(|error| SpirelResult::of_error(&error, None, &[]), SpirelResult::of_text)
    })
}

unsafe fn run(
    input: *const c_void,
    size: usize,
    name: *const c_char,
    options: *const SpirelOptions,
    call: fn(&[u8], &Options) -> Result<SpirelResult, Error>,
) -> *mut SpirelResult {
    let (input, name, options) =
        unsafe { (slice("the input", input.cast(), size), string(name), options.as_ref()) };
    guarded(|| {
        let defaults = SpirelOptions::default();
        let outcome = (options.unwrap_or(&defaults).checked())
            .and_then(|options| call(input.clone()?, options));
        outcome.unwrap_or_else(|error| {
            let name = name.map(CStr::to_string_lossy);
            SpirelResult::of_error(&error, name.as_deref(), input.unwrap_or_default())
        })
    })
}

/// Runs `call` with enough stack, however little the host's thread has, and stops any panic.
fn guarded(call: impl FnOnce() -> SpirelResult) -> *mut SpirelResult {
    // A call changes nothing that outlives it, so a panic leaves nothing broken.
    let call =
        AssertUnwindSafe(|| stacker::maybe_grow(spirel::STACK_SIZE, spirel::STACK_SIZE, call));
    let result = panic::catch_unwind(call).unwrap_or_else(|panic| SpirelResult::of_panic(&*panic));
    Box::into_raw(Box::new(result))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::result::{spirel_result_diagnostic, spirel_result_error, spirel_result_free};

    #[test]
    fn a_panic_becomes_an_error() {
        // The smaller thread has to change stacks.
        for stack in [64 << 10, 4 * spirel::STACK_SIZE] {
            let check = || unsafe {
                let result = guarded(|| panic::resume_unwind(Box::new("out of bounds")));
                let text = CStr::from_ptr(spirel_result_error(result)).to_string_lossy();
                assert!(text.contains("a bug in Spirel: out of bounds"), "{text}");
                assert_eq!(
                    CStr::from_ptr((*spirel_result_diagnostic(result, 0)).kind),
                    c"internal"
                );
                spirel_result_free(result);
            };
            std::thread::Builder::new().stack_size(stack).spawn(check).unwrap().join().unwrap();
        }
    }
}
