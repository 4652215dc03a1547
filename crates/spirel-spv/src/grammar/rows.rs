//! The forms that the generated tables are written in.
//!
//! A row refers to a name or a list by start and length. Pointers would have to be relocated, some
//! thousands of them, each time a program starts.

use super::generated::tables::TEXT;
use super::{Entry, Operand, OperandKind, Quantifier, Version};

/// The start and length of a name in `TEXT`.
pub type Text = (u32, u8);

/// The start and length of a list in one of the tables.
pub type Run = (u16, u16);

/// Where the rows of one enumeration are.
pub struct Group {
    pub name: Text,
    /// In `ENTRIES`, by number.
    pub entries: Run,
    /// In `NAMES`, by name.
    pub names: Run,
}

pub fn text((start, length): Text) -> &'static str {
    &TEXT[start as usize..][..usize::from(length)]
}

pub const fn run<T>(table: &[T], (start, length): Run) -> &[T] {
    table.split_at(start as usize).1.split_at(length as usize).0
}

pub const fn group(name: Text, entries: Run, names: Run) -> Group {
    Group { name, entries, names }
}

pub const fn entry(
    number: u32,
    name: Text,
    results: u8,
    operands: Run,
    capabilities: Run,
    extensions: Run,
    (version, last_version): (Option<Version>, Version),
) -> Entry {
    Entry { number, name, results, operands, capabilities, extensions, version, last_version }
}

pub const fn one(kind: OperandKind) -> Operand {
    Operand { kind, quantifier: Quantifier::One }
}

pub const fn optional(kind: OperandKind) -> Operand {
    Operand { kind, quantifier: Quantifier::Optional }
}

pub const fn any(kind: OperandKind) -> Operand {
    Operand { kind, quantifier: Quantifier::Any }
}
