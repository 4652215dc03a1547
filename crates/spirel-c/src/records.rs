//! The structs that C reads. It gets them by pointer, so fields can be added at their ends, except
//! to a location, which lies within the others.

use std::ffi::{CString, c_char};
use std::ptr;
use std::time::Duration;

use spirel::{Diagnostic, Location, Requirement};

/// Where in the input something is. What is not known is null or 0.
#[repr(C)]
pub struct SpirelLocation {
    /// The function or variable, by its name in the IR.
    pub symbol: *const c_char,
    /// The same as its source spells it, if it is a mangled name of C++ or Rust.
    pub demangled: *const c_char,
    /// The instruction, printed as LLVM IR.
    pub instruction: *const c_char,
    /// In a text input, the offset of the first byte.
    pub start: usize,
    /// The offset just past the last.
    pub end: usize,
    /// The line of the first byte, from 1.
    pub line: usize,
    /// Its column in characters, from 1.
    pub column: usize,
    /// The original source, if the input has debug information.
    pub source_file: *const c_char,
    /// The line there.
    pub source_line: u32,
    /// The column there.
    pub source_column: u32,
}

/// One thing that is wrong.
#[repr(C)]
pub struct SpirelDiagnostic {
    /// "invalid-input", "unsupported", "not-enabled", "limit", "options" or "internal".
    pub kind: *const c_char,
    /// What is wrong.
    pub message: *const c_char,
    /// What the user can do about it, or null.
    pub help: *const c_char,
    /// Where it is.
    pub location: SpirelLocation,
}

/// A version, capability or extension that the module needs.
#[repr(C)]
pub struct SpirelRequirement {
    /// Such as "capability Int64".
    pub need: *const c_char,
    /// What first needed it.
    pub construct: *const c_char,
    /// Where the input has that.
    pub location: SpirelLocation,
}

/// How long a stage of the compile took.
#[repr(C)]
pub struct SpirelTiming {
    /// Such as "read".
    pub stage: *const c_char,
    /// Wall time.
    pub seconds: f64,
}

/// Makes records, and owns the strings that they point to.
#[derive(Default)]
pub(crate) struct Strings(Vec<CString>);

impl Strings {
    /// A zero byte would end the string early, so it is spelled as in LLVM text.
    pub fn keep(&mut self, text: impl AsRef<str>) -> *const c_char {
        self.0.push(CString::new(text.as_ref().replace('\0', "\\00")).unwrap_or_default());
        self.0[self.0.len() - 1].as_ptr()
    }

    fn keep_any(&mut self, text: Option<impl AsRef<str>>) -> *const c_char {
        text.map_or(ptr::null(), |text| self.keep(text))
    }

    pub fn diagnostic(
        &mut self,
        kind: &str,
        diagnostic: &Diagnostic,
        input: &[u8],
    ) -> SpirelDiagnostic {
        SpirelDiagnostic {
            kind: self.keep(kind),
            message: self.keep(&diagnostic.message),
            help: self.keep_any(diagnostic.help.as_ref()),
            location: self.location(&diagnostic.location, input),
        }
    }

    pub fn requirement(&mut self, requirement: &Requirement, input: &[u8]) -> SpirelRequirement {
        SpirelRequirement {
            need: self.keep(&requirement.need),
            construct: self.keep(&requirement.construct),
            location: self.location(&requirement.location, input),
        }
    }

    pub fn timing(&mut self, &(stage, time): &(&str, Duration)) -> SpirelTiming {
        SpirelTiming { stage: self.keep(stage), seconds: time.as_secs_f64() }
    }

    fn location(&mut self, location: &Location, input: &[u8]) -> SpirelLocation {
        let (span, source) = (location.span.clone().unwrap_or_default(), location.source.as_ref());
        let (line, column) = location.line_and_column(input).unwrap_or_default();
        SpirelLocation {
            symbol: self.keep_any(location.symbol.as_ref()),
            demangled: self.keep_any(location.demangled()),
            instruction: self.keep_any(location.instruction.as_ref()),
            start: span.start,
            end: span.end,
            line,
            column,
            source_file: self.keep_any(source.map(|source| &source.file)),
            source_line: source.map_or(0, |source| source.line),
            source_column: source.map_or(0, |source| source.column),
        }
    }
}
