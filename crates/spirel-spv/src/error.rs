//! Why a module could not be finished, and where.

use std::fmt;

use crate::limits::{MAX_GLOBAL_VARIABLES, MAX_STRING_BYTES};
use crate::{Construct, Environment, Extension, MAX_ID_BOUND, MAX_INSTRUCTION_WORDS};
use crate::{Malformed, Op, Version};

/// The caller's token for the construct being compiled. Requirements and errors hand it back.
///
/// A definition that is interned from several places keeps the least of their origins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Origin(pub u64);

/// Why a module could not be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The construct at fault.
    pub origin: Origin,
    /// What is wrong with it.
    pub kind: ErrorKind,
}

/// What is wrong with a construct.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The settings do not allow it.
    Unavailable {
        /// What was used.
        construct: Construct,
        /// Enabling any one of these would allow it.
        extensions: Vec<Extension>,
        /// So would allowing this version.
        version: Option<Version>,
    },
    /// The module's version no longer has it.
    Removed {
        /// What was used.
        construct: Construct,
        /// The last version that has it.
        last_version: Version,
    },
    /// Only the other environment has it.
    WrongEnvironment {
        /// What was used.
        construct: Construct,
        /// The module's environment.
        environment: Environment,
    },
    /// An instruction has more words than its first word can count.
    InstructionTooLong {
        /// Its opcode.
        op: Op,
        /// Its length in words.
        words: usize,
    },
    /// The module has more ids than consumers must accept.
    TooManyIds,
    /// The module has more global variables than consumers must accept.
    TooManyVariables,
    /// A string is longer than consumers must accept.
    StringTooLong(Op),
    /// A definition depends on itself.
    Cycle,
    /// An id is used but not defined, or not in the function that uses it.
    UndefinedId,
    /// An id is defined twice, or a function's own id is defined in the module.
    InvalidDefinition,
    /// An instruction does not follow the grammar.
    Malformed(Op, Malformed),
}

impl ErrorKind {
    pub(crate) fn at(self, origin: Origin) -> Error {
        Error { origin, kind: self }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unavailable { construct, extensions, version } => {
                let extensions = extensions.iter().map(|name| format!("extension {name}"));
                let version = version.map(|version| format!("SPIR-V {version}"));
                let remedies: Vec<_> = extensions.chain(version).collect();
                write!(f, "{construct} needs {}", remedies.join(" or "))
            }
            Self::Removed { construct, last_version } => {
                write!(f, "{construct} does not exist after SPIR-V {last_version}")
            }
            Self::WrongEnvironment { construct, environment } => {
                write!(f, "{construct} cannot be used in a {environment} module")
            }
            Self::InstructionTooLong { op, words } => {
                write!(
                    f,
                    "{op} would have {words} words, over the limit of {MAX_INSTRUCTION_WORDS}"
                )
            }
            Self::TooManyIds => write!(f, "the module's ids exceed the limit of {MAX_ID_BOUND}"),
            Self::TooManyVariables => {
                write!(f, "the module's variables exceed the limit of {MAX_GLOBAL_VARIABLES}")
            }
            Self::StringTooLong(op) => {
                write!(f, "{op} would have a string over the limit of {MAX_STRING_BYTES} bytes")
            }
            Self::Cycle => f.write_str("a definition depends on itself"),
            Self::UndefinedId => f.write_str("an id is used but never defined"),
            Self::InvalidDefinition => f.write_str("an id is defined twice or out of place"),
            Self::Malformed(op, problem) => write!(f, "{op} {problem}"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.kind.fmt(f)
    }
}

impl std::error::Error for Error {}
