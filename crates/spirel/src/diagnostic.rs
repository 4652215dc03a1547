//! Errors as plain data, in the terms of the input.

use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not valid LLVM IR.
    InvalidInput,
    /// SPIR-V cannot express the input.
    Unsupported,
    /// The input needs an extension or a version that the options do not allow.
    NotEnabled,
    /// The input is past a documented limit.
    Limit,
    /// The options are wrong, or do not fit the module.
    Options,
}

/// Where in the input something is, as far as the input's format tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The function or variable, by its name in the IR.
    pub symbol: Option<String>,
    /// The instruction, printed as LLVM IR.
    pub instruction: Option<String>,
    /// The bytes of a text input.
    pub span: Option<Range<usize>>,
    /// The place in the original source, if the input has debug information.
    pub source: Option<SourcePosition>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourcePosition {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    pub kind: ErrorKind,
    pub message: String,
    /// What the user can do about it.
    pub help: Option<String>,
    pub location: Box<Location>,
}

impl Diagnostic {
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, help: None, location: Box::default() }
    }
}

/// Why a compile failed: at least one diagnostic, in the order of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    pub diagnostics: Vec<Diagnostic>,
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic] }
    }
}

impl fmt::Display for SourcePosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            self.symbol.as_ref().map(|symbol| format!("in `{symbol}`")),
            self.instruction.as_ref().map(|instruction| format!("at `{instruction}`")),
            self.source.as_ref().map(|source| format!("from {source}")),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        if self.location.symbol.is_some() {
            write!(f, " ({})", self.location)?;
        }
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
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
