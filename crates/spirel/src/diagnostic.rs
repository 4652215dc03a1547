//! Errors as plain data, in the terms of the input.

use std::fmt;
use std::ops::Range;

use crate::demangle::demangle;
use crate::{DisassemblyError, printable};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Whose mistake an error is, and so what can mend it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not valid LLVM IR, or is past a limit of the readers.
    InvalidInput,
    /// SPIR-V cannot express the input.
    Unsupported,
    /// The input needs an extension or a version that the options do not allow.
    NotEnabled,
    /// The input is past a documented limit of the compile, or of SPIR-V.
    Limit,
    /// The options are wrong, or do not fit the module.
    Options,
}

impl ErrorKind {
    /// What JSON messages, C and Python call this kind, such as `invalid-input`.
    pub fn name(self) -> &'static str {
        match self {
            Self::InvalidInput => "invalid-input",
            Self::Unsupported => "unsupported",
            Self::NotEnabled => "not-enabled",
            Self::Limit => "limit",
            Self::Options => "options",
        }
    }
}

/// Where in the input something is, as far as the input's format tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The function or variable, by its name in the IR, with bytes outside UTF-8 spelled `\FF`.
    pub symbol: Option<String>,
    /// The instruction, printed as LLVM IR.
    pub instruction: Option<String>,
    /// The bytes of a text input.
    pub span: Option<Range<usize>>,
    /// The place in the original source, if the input has debug information.
    pub source: Option<SourcePosition>,
}

impl Location {
    /// The symbol as its source spells it, if it is a mangled name of C++ or Rust.
    pub fn demangled(&self) -> Option<String> {
        demangle(self.symbol.as_ref()?)
    }

    /// Where the span starts in `input`. Both count from 1, and the column counts characters.
    pub fn line_and_column(&self, input: &[u8]) -> Option<(usize, usize)> {
        let (line, head) = self.line_and_head(input)?;
        Some((line, 1 + String::from_utf8_lossy(head).chars().count()))
    }

    /// The number of the line on which the span starts, and what an editor shows before it there.
    pub(crate) fn line_and_head<'a>(&self, input: &'a [u8]) -> Option<(usize, &'a [u8])> {
        let before = input.get(..self.span.as_ref()?.start)?;
        let before = before.strip_prefix(BYTE_ORDER_MARK).unwrap_or(before);
        (1..).zip(before.split(|&byte| byte == b'\n')).last()
    }
}

/// A place in the source that the IR was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourcePosition {
    /// The file, as the debug information names it.
    pub file: String,
    /// From 1, or 0 for code that belongs to no line.
    pub line: u32,
    /// From 1, or 0 if it is not known.
    pub column: u32,
}

/// One thing that is wrong. It prints as a line, and [`Diagnostic::render`] shows it in full.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whose mistake it is.
    pub kind: ErrorKind,
    /// What is wrong. The wording may change in any release.
    pub message: String,
    /// What the user can do about it.
    pub help: Option<String>,
    /// Where it is.
    pub location: Box<Location>,
}

impl Diagnostic {
    /// A diagnostic with no help and no location.
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, help: None, location: Box::default() }
    }
}

/// Why a compile failed: at least one diagnostic, in the order of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub diagnostics: Vec<Diagnostic>,
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic] }
    }
}

impl From<DisassemblyError> for Error {
    fn from(error: DisassemblyError) -> Self {
        Diagnostic::new(ErrorKind::InvalidInput, error.to_string()).into()
    }
}

impl fmt::Display for SourcePosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", printable(&self.file), self.line, self.column)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            self.demangled().as_ref().or(self.symbol.as_ref()).map(|name| format!("in `{name}`")),
            self.instruction.as_ref().map(|instruction| format!("at `{instruction}`")),
            self.source.as_ref().map(|source| format!("from {source}")),
        ];
        f.write_str(&printable(&parts.into_iter().flatten().collect::<Vec<_>>().join(", ")))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.message))?;
        if self.location.symbol.is_some() {
            write!(f, " ({})", self.location)?;
        }
        self.help.iter().try_for_each(|help| write!(f, "; {}", printable(help)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self.diagnostics.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"),
        )
    }
}

impl std::error::Error for Diagnostic {}
impl std::error::Error for Error {}
