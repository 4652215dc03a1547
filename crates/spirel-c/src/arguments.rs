//! C's pointers as Rust's slices and strings.

use std::ffi::{CStr, c_char};

use spirel::{Diagnostic, ErrorKind};

fn mistake(what: &str, problem: &str) -> Diagnostic {
    Diagnostic::new(ErrorKind::Options, format!("{what} is {problem}"))
}

/// # Safety
/// `start` is null, or leads to `length` elements that last for `'a`.
pub unsafe fn slice<'a, T>(
    what: &str,
    start: *const T,
    length: usize,
) -> Result<&'a [T], Diagnostic> {
    match length {
        0 => Ok(&[]),
        _ if start.is_null() => Err(mistake(what, "null")),
        _ if !start.is_aligned() => Err(mistake(what, "not aligned")),
        // A failed `ftell` or `read` gives such a size.
        _ if length > isize::MAX as usize / size_of::<T>() => {
            Err(mistake(what, "of negative size"))
        }
        _ => Ok(unsafe { std::slice::from_raw_parts(start, length) }),
    }
}

/// # Safety
/// `text` is null, or leads to a string that lasts for `'a`.
pub unsafe fn string<'a>(text: *const c_char) -> Option<&'a CStr> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

pub fn utf8<'a>(what: &str, text: Option<&'a CStr>) -> Result<&'a str, Diagnostic> {
    text.ok_or_else(|| mistake(what, "null"))?.to_str().map_err(|_| mistake(what, "not UTF-8"))
}
