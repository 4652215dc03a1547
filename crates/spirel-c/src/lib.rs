//! The C API. `include/spirel.h` is made from this crate, and docs/c.md is its manual.

#![expect(unsafe_code, reason = "C passes raw pointers")]

#[cfg(panic = "abort")]
compile_error!("a panic would abort the host; build this library with `panic = \"unwind\"`");

mod arguments;
mod calls;
mod options;
mod records;
mod result;

use std::ffi::c_char;

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn spirel_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
