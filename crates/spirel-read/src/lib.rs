//! Readers for LLVM IR from release 15 to 23, as text and as bitcode.
//!
//! Old spellings are upgraded here, so nothing downstream knows the input's format or age. What a
//! reader returns is well formed enough to index and to print; the verifier checks the rest.

mod bitcode;
mod detail;
mod foreign;
mod text;
mod upgrade;

use spirel_ir::{Name, Program, Threads};

/// How much metadata to keep. Leaving out what nothing will ask for saves decoding it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// What affects code, and source lines: locations with their scopes and files. No debug
    /// records, types or variables, and no optimizer hints such as `!tbaa`.
    Lines,
    /// The same, with all debug information.
    DebugInfo,
    #[default]
    Everything,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub detail: Detail,
    /// Those that may decode function bodies.
    pub threads: Threads,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    /// Whether the input may well be valid, but is past one of the [limits](spirel_ir::limits).
    pub is_past_limit: bool,
    /// The bytes at fault, in a text input.
    pub span: Option<std::ops::Range<usize>>,
    /// The function being read.
    pub function: Option<Name>,
    /// What the user can do.
    pub help: Option<&'static str>,
    /// The first mistake in each later function of a text.
    pub others: Box<[Error]>,
}

impl Error {
    fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    fn limit(message: impl Into<String>) -> Self {
        Self { is_past_limit: true, ..Self::new(message) }
    }
}

/// Reads text or bitcode, told apart by content.
pub fn read(input: &[u8], options: &Options) -> Result<Program, Error> {
    if input.len() as u64 > spirel_ir::limits::MAX_INPUT_BYTES {
        return Err(Error::limit("the input has 4 GiB or more"));
    }
    if bitcode::is_bitcode(input) {
        return bitcode::read(input, options);
    }
    if input.trim_ascii().is_empty() {
        return Err(Error { help: Some(foreign::MAKE_IR), ..Error::new("the input is empty") });
    }
    text::read(input, options).map_err(|error| match foreign::identify(input) {
        Some(foreign::Foreign { name, help }) => {
            Error { help: Some(help), ..Error::new(format!("the input is {name}, not LLVM IR")) }
        }
        None => error,
    })
}
