//! The Khronos grammars as data.
//!
//! Opcodes, extended instructions and the values of enum operands are all named numbers, each with
//! operands that follow it and requirements of its own. An [`Enumeration`] is one family of such
//! numbers and an [`Entry`] describes one of them. Each family also has a type, such as [`Op`] or
//! [`StorageClass`], that wraps any number, since numbers also come from a program's metadata.
//!
//! ```
//! use spirel_spv::{Capability, Op, OperandKind};
//!
//! let op = Op::from_name("GroupIAdd").unwrap();
//! assert_eq!(op.operands()[0].kind, OperandKind::ScopeId);
//! assert_eq!(op.entry().unwrap().capabilities(), [Capability::Groups]);
//! ```

mod extension;
mod macros;
mod rows;
mod version;

#[rustfmt::skip]
mod generated {
    pub mod constants;
    pub mod tables;
}

use std::fmt;

pub use extension::{Extension, Extensions};
pub use generated::constants::*;
use generated::tables::{CAPABILITIES, ENTRIES, ENUMERATIONS, EXTENSIONS, NAMES, OPERANDS};
use rows::{Group, Run, Text, run, text};
pub use version::{ParseVersionError, Version};

/// Opcodes from this one on come from extensions.
pub(crate) const CORE_OPCODES: usize = 512;

/// Where each core opcode is among the entries; past their end for a number that is none.
static CORE_POSITIONS: [u16; CORE_OPCODES] = {
    let (mut positions, entries, mut position) =
        ([u16::MAX; CORE_OPCODES], Enumeration::Op.entries(), 0);
    while (entries[position].number as usize) < CORE_OPCODES {
        positions[entries[position].number as usize] = position as u16;
        position += 1;
    }
    positions
};

/// A family of named numbers: the opcodes, an extended instruction set, or an operand enum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Enumeration(u8);

impl Enumeration {
    const fn group(self) -> &'static Group {
        &ENUMERATIONS[self.0 as usize]
    }

    /// The name of the family's type, such as `StorageClass`.
    pub fn name(self) -> &'static str {
        text(self.group().name)
    }

    /// Every entry, in order of number.
    pub const fn entries(self) -> &'static [Entry] {
        run(&ENTRIES, self.group().entries)
    }

    /// The entry with this number. For a mask, that is a single bit.
    pub fn entry(self, number: u32) -> Option<&'static Entry> {
        let entries = self.entries();
        if self == Self::Op
            && let Some(&position) = CORE_POSITIONS.get(number as usize)
        {
            return entries.get(usize::from(position));
        }
        entries.binary_search_by_key(&number, Entry::number).ok().map(|index| &entries[index])
    }

    /// The entry with this name or alias.
    pub fn find(self, name: &str) -> Option<&'static Entry> {
        let names = run(&NAMES, self.group().names);
        let index = names.binary_search_by_key(&name, |&(name, _)| text(name)).ok()?;
        Some(&ENTRIES[usize::from(names[index].1)])
    }

    /// Writes the name of a number, or the number if it has none.
    pub(crate) fn write_value(self, out: &mut impl fmt::Write, number: u32) -> fmt::Result {
        match self.entry(number) {
            Some(entry) => out.write_str(entry.name()),
            None => write!(out, "{number}"),
        }
    }

    /// Writes the names of a mask's bits, joined by `|`.
    pub(crate) fn write_mask(self, out: &mut impl fmt::Write, mask: u32) -> fmt::Result {
        if mask == 0 {
            return self.write_value(out, 0);
        }
        for (index, bit) in set_bits(mask).enumerate() {
            out.write_str(if index == 0 { "" } else { "|" })?;
            self.write_value(out, bit)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Enumeration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The bits of a mask, each alone, from the lowest. Their parameters come in this order.
pub fn set_bits(mask: u32) -> impl DoubleEndedIterator<Item = u32> {
    (0..u32::BITS - mask.leading_zeros()).map(|index| 1 << index).filter(move |bit| mask & bit != 0)
}

/// What the grammar says of one opcode, extended instruction, enumerant or mask bit.
#[derive(Debug)]
pub struct Entry {
    number: u32,
    name: Text,
    /// How many of the result type and the result there are.
    results: u8,
    operands: Run,
    capabilities: Run,
    extensions: Run,
    version: Option<Version>,
    last_version: Version,
}

impl Entry {
    /// The number that stands for it in a module.
    pub const fn number(&self) -> u32 {
        self.number
    }

    /// Its name. An opcode's lacks the `Op`.
    pub fn name(&self) -> &'static str {
        text(self.name)
    }

    /// Whether it is an opcode that defines an id.
    pub const fn has_result(&self) -> bool {
        self.results > 0
    }

    /// Whether it is an opcode whose result has a type.
    pub const fn has_result_type(&self) -> bool {
        self.results > 1
    }

    /// The operands that follow it, apart from an opcode's result type and result.
    pub const fn operands(&self) -> &'static [Operand] {
        run(&OPERANDS, self.operands)
    }

    /// The capabilities of which it needs one. For a capability, those that it implies.
    pub const fn capabilities(&self) -> &'static [Capability] {
        run(&CAPABILITIES, self.capabilities)
    }

    /// The extensions that offer it.
    pub const fn extensions(&self) -> &'static [Extension] {
        run(&EXTENSIONS, self.extensions)
    }

    /// The first version that has it without an extension.
    pub const fn version(&self) -> Option<Version> {
        self.version
    }

    /// The last version that has it.
    pub const fn last_version(&self) -> Version {
        self.last_version
    }

    /// Whether every module may use it.
    pub(crate) const fn is_universal(&self) -> bool {
        let in_every_version = match self.version {
            Some(version) => {
                matches!((version, self.last_version), (Version::V1_0, Version::LATEST))
            }
            None => self.extensions().is_empty(),
        };
        in_every_version && self.capabilities().is_empty()
    }
}

/// One operand of an instruction, or one parameter of an enumerant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    /// What it is.
    pub kind: OperandKind,
    /// How often it appears.
    pub quantifier: Quantifier,
}

impl Operand {
    /// An operand that appears exactly once.
    pub(crate) const fn one(kind: OperandKind) -> Self {
        rows::one(kind)
    }
}

/// How often an operand appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    /// Exactly once.
    One,
    /// At most once.
    Optional,
    /// Any number of times, to the end of the instruction.
    Any,
}

/// What an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandKind {
    /// Any id.
    Id,
    /// The id of an integer that holds a [`Scope`].
    ScopeId,
    /// The id of an integer that holds [`MemorySemantics`].
    SemanticsId,
    /// An integer of one word.
    LiteralInteger,
    /// A string that ends with a zero byte.
    LiteralString,
    /// A 32-bit floating-point number.
    LiteralFloat,
    /// A number as wide as a type that the instruction refers to.
    LiteralNumber,
    /// The number of an instruction in an extended set.
    ExtendedInstruction,
    /// The opcode in an `OpSpecConstantOp`; its own operands follow.
    Opcode,
    /// A [`LiteralNumber`](Self::LiteralNumber) and an id: a case of a switch.
    NumberIdPair,
    /// An id and a literal integer.
    IdIntegerPair,
    /// Two ids.
    IdPair,
    /// One value of an enumeration; its parameters follow.
    Enum(Enumeration),
    /// Bits of an enumeration; the parameters of each follow, from the lowest bit.
    Mask(Enumeration),
}

impl OperandKind {
    /// Whether the operand is a single id.
    pub fn is_id(self) -> bool {
        matches!(self, Self::Id | Self::ScopeId | Self::SemanticsId)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_found_by_name_and_by_number() {
        for enumeration in (0..ENUMERATIONS.len() as u8).map(Enumeration) {
            for entry in enumeration.entries() {
                assert_eq!(enumeration.find(entry.name()).map(Entry::number), Some(entry.number));
                assert_eq!(enumeration.entry(entry.number).map(Entry::name), Some(entry.name()));
            }
        }
    }

    #[test]
    fn an_alias_finds_the_entry_it_stands_for() {
        assert_eq!(Op::from_name("SDotKHR"), Some(Op::SDot));
        assert_eq!(Op::SDotKHR.name(), Some("SDot"));
        assert_eq!(Op::from_name("OpSDot"), None);
    }

    #[test]
    fn results_are_not_among_the_operands() {
        assert!(Op::IAdd.has_result() && Op::IAdd.has_result_type());
        assert!(Op::Label.has_result() && !Op::Label.has_result_type());
        assert!(!Op::Store.has_result());
        assert_eq!(Op::IAdd.operands(), [Operand::one(OperandKind::Id); 2]);
    }

    #[test]
    fn enumerants_have_parameters() {
        let kinds = [OperandKind::LiteralString, OperandKind::Enum(Enumeration::LinkageType)];
        assert_eq!(Decoration::LinkageAttributes.parameters(), kinds.map(Operand::one));
        assert_eq!(MemoryAccess::Aligned.parameters(), [Operand::one(OperandKind::LiteralInteger)]);
    }

    #[test]
    fn numbers_print_by_name() {
        assert_eq!(Op::IAdd.to_string(), "OpIAdd");
        assert_eq!(Dim::Dim2D.to_string(), "2D");
        assert_eq!(StorageClass(1000).to_string(), "1000");
        assert_eq!(
            (MemoryAccess::Aligned | MemoryAccess::Volatile).to_string(),
            "Volatile|Aligned"
        );
    }
}
