//! Derives a module's capabilities, extensions and version from the instructions that it has.
//!
//! `screen` picks out, as they are written, the few instructions that may need something.
//! `collect` reads those that reach the module and lists their conditions, from the grammar and
//! from `rules`. `resolve` then meets all the conditions at once, so that a choice among
//! alternatives knows what the rest of the module needs anyway.

mod collect;
mod resolve;
mod rules;
mod screen;

use std::fmt;

pub(crate) use collect::Collector;
pub(crate) use screen::Screen;

use crate::{Capability, Enumeration, Extension, Op, Origin, Version};

/// What a module asks of its consumer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requirements {
    /// The version in the header.
    pub version: Version,
    /// What raised the version above the minimum, if anything did.
    pub version_cause: Option<Requirement>,
    /// The capabilities that are needed, by number. The module leaves out those that others imply.
    pub capabilities: Vec<(Capability, Requirement)>,
    /// The extensions that the module declares, by name.
    pub extensions: Vec<(Extension, Requirement)>,
}

/// The first thing in a module that needed a capability, an extension or a version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Requirement {
    /// What it is in SPIR-V.
    pub construct: Construct,
    /// What it was written for.
    pub origin: Origin,
}

/// Something that a module uses and that not every module may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Construct {
    /// An opcode.
    Instruction(Op),
    /// An enumerant, a mask bit, a capability or an extended instruction.
    Enumerant(Enumeration, u32),
    /// An integer type of this width.
    IntegerType(u32),
    /// A floating-point type of this width.
    FloatType(u32),
    /// A vector type of this length.
    VectorType(u32),
    /// Anything else, as a phrase.
    Other(&'static str),
}

impl fmt::Display for Construct {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Instruction(op) => op.fmt(f),
            Self::Enumerant(enumeration, number) => {
                write!(f, "{} ", lower_case_words(enumeration.name()))?;
                enumeration.write_value(f, number)
            }
            Self::IntegerType(width) => write!(f, "the {width}-bit integer type"),
            Self::FloatType(width) => write!(f, "the {width}-bit floating-point type"),
            Self::VectorType(length) => write!(f, "a vector of length {length}"),
            Self::Other(phrase) => f.write_str(phrase),
        }
    }
}

/// `FPRoundingMode` as `FP rounding mode`.
fn lower_case_words(name: &str) -> String {
    let mut words = String::new();
    let mut letters = name.chars().peekable();
    while let Some(letter) = letters.next() {
        let starts_word = letter.is_uppercase() && letters.peek().is_some_and(|c| c.is_lowercase());
        if starts_word && !words.is_empty() {
            words.push(' ');
        }
        words.push(if starts_word { letter.to_ascii_lowercase() } else { letter });
    }
    words
}

/// A requirement that the compiler states, because the words do not show it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Demand {
    Capability(Capability),
    Extension(Extension),
    Version(Version, &'static str),
}

/// Something that must hold for a construct to be used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Condition {
    /// The module has one of these, and it suits the environment.
    AnyCapability(&'static [Capability]),
    /// The module has this, whatever the environment.
    Capability(Capability),
    /// The module has this version or a later one, or else one of these extensions.
    Offered(Option<Version>, &'static [Extension]),
    /// The module has this extension.
    Extension(Extension),
    /// The module has one of these extensions, if any is enabled.
    ExtensionIfEnabled(&'static [Extension]),
    /// The module's version is no later than this.
    LastVersion(Version),
}
