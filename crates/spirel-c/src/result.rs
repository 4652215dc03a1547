//! What a call returns, and the functions that read it.

use std::any::Any;
use std::ffi::c_char;
use std::ptr;

use spirel::{Diagnostic, Error, ErrorKind, Report};

use crate::records::{SpirelDiagnostic, SpirelRequirement, SpirelTiming, Strings};

/// What a call has made, or why it failed.
#[derive(Default)]
pub struct SpirelResult {
    words: Vec<u32>,
    text: *const c_char,
    error: *const c_char,
    diagnostics: Vec<SpirelDiagnostic>,
    requirements: Vec<SpirelRequirement>,
    timings: Vec<SpirelTiming>,
    _strings: Strings,
}

impl SpirelResult {
    pub(crate) fn of_words(words: Vec<u32>) -> Self {
        Self { words, ..Self::default() }
    }

    pub(crate) fn of_text(text: String) -> Self {
        let mut strings = Strings::default();
        Self { text: strings.keep(text), _strings: strings, ..Self::default() }
    }

    pub(crate) fn of_report(report: Report, input: &[u8]) -> Self {
        let mut strings = Strings::default();
        Self {
            requirements: (report.requirements.iter())
                .map(|requirement| strings.requirement(requirement, input))
                .collect(),
            timings: report.timings.iter().map(|timing| strings.timing(timing)).collect(),
            _strings: strings,
            ..Self::of_words(report.words)
        }
    }

    pub(crate) fn of_error(error: &Error, name: Option<&str>, input: &[u8]) -> Self {
        let mut strings = Strings::default();
        Self {
            error: strings.keep(error.render(name, input)),
            diagnostics: (error.diagnostics.iter())
                .map(|diagnostic| strings.diagnostic(diagnostic.kind.name(), diagnostic, input))
                .collect(),
            _strings: strings,
            ..Self::default()
        }
    }

    /// This renders nothing, since the renderer may be what has panicked.
    pub(crate) fn of_panic(panic: &dyn Any) -> Self {
        let cause = (panic.downcast_ref::<&str>().copied())
            .or(panic.downcast_ref::<String>().map(String::as_str));
        let message = format!("a bug in Spirel: {}", cause.unwrap_or("a panic"));
        let (mut strings, diagnostic) =
            (Strings::default(), Diagnostic::new(ErrorKind::Unsupported, message));
        Self {
            error: strings.keep(format!("error: {diagnostic}")),
            diagnostics: vec![strings.diagnostic("internal", &diagnostic, &[])],
            _strings: strings,
            ..Self::default()
        }
    }
}

/// Null if the call succeeded. Otherwise every diagnostic, as the command line shows them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_result_error(result: *const SpirelResult) -> *const c_char {
    unsafe { result.as_ref() }.map_or(c"error: the result is null".as_ptr(), |result| result.error)
}

/// The module that a compile has made, or null. Stores the number of its words in `count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_result_words(
    result: *const SpirelResult,
    count: *mut usize,
) -> *const u32 {
    let words = unsafe { result.as_ref() }.map_or(&[][..], |result| &result.words);
    if !count.is_null() {
        unsafe { count.write(words.len()) };
    }
    if words.is_empty() { ptr::null() } else { words.as_ptr() }
}

/// The text that a call has printed or listed, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_result_text(result: *const SpirelResult) -> *const c_char {
    unsafe { result.as_ref() }.map_or(ptr::null(), |result| result.text)
}

/// The diagnostic at `index`, or null past the last. A call that failed has at least one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_result_diagnostic(
    result: *const SpirelResult,
    index: usize,
) -> *const SpirelDiagnostic {
    pointer(unsafe { result.as_ref() }.and_then(|result| result.diagnostics.get(index)))
}

/// The requirement of a report at `index`, or null past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_result_requirement(
    result: *const SpirelResult,
    index: usize,
) -> *const SpirelRequirement {
    pointer(unsafe { result.as_ref() }.and_then(|result| result.requirements.get(index)))
}

/// The timing of a report at `index`, or null past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_result_timing(
    result: *const SpirelResult,
    index: usize,
) -> *const SpirelTiming {
    pointer(unsafe { result.as_ref() }.and_then(|result| result.timings.get(index)))
}

/// Frees a result, and all that it has handed out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_result_free(result: *mut SpirelResult) {
    if !result.is_null() {
        drop(unsafe { Box::from_raw(result) });
    }
}

fn pointer<T>(record: Option<&T>) -> *const T {
    record.map_or(ptr::null(), ptr::from_ref)
}
