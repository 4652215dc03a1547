//! Splits the words of a finished instruction into operands, as the grammar describes them.

use std::fmt;

use smallvec::{SmallVec, smallvec};

use crate::grammar::set_bits;
use crate::{Entry, Enumeration, Operand, OperandKind, Quantifier};

/// How an instruction departs from the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Malformed {
    /// It has an opcode, enumerant or mask bit that the grammar lacks.
    UnknownNumber(Enumeration, u32),
    /// It ends too early.
    MissingOperand,
    /// It goes on after its last operand.
    ExtraOperand,
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownNumber(Enumeration::Op, number) => {
                write!(f, "has unknown opcode {number}")
            }
            Self::UnknownNumber(kind, number) => write!(f, "has unknown {} {number}", kind.name()),
            Self::MissingOperand => f.write_str("has too few operands"),
            Self::ExtraOperand => f.write_str("has too many operands"),
        }
    }
}

/// The entry of a number that an instruction holds.
pub(crate) fn look_up(enumeration: Enumeration, number: u32) -> Result<&'static Entry, Malformed> {
    enumeration.entry(number).ok_or(Malformed::UnknownNumber(enumeration, number))
}

/// The bytes of a literal string, without the zero that ends it.
pub(crate) fn string_bytes(words: &[u32]) -> impl Iterator<Item = u8> + '_ {
    words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0)
}

/// One instruction, and the place reached in its operands.
pub(crate) struct Decoder<'a> {
    pub entry: &'static Entry,
    pub result_type: Option<u32>,
    pub result: Option<u32>,
    /// The words of the operands not yet returned.
    pub rest: &'a [u32],
    /// The length of a `LiteralNumber`. It is all that is left unless the caller knows better.
    pub number_words: Option<usize>,
    /// The lists of operands still to come, innermost last: parameters interrupt their instruction.
    expected: SmallVec<[&'static [Operand]; 4]>,
}

impl<'a> Decoder<'a> {
    /// Starts on an instruction, given its opcode and the words after its first.
    pub fn new(op: crate::Op, mut rest: &'a [u32]) -> Result<Self, Malformed> {
        let entry = look_up(Enumeration::Op, op.0.into())?;
        let mut take = || rest.split_off_first().copied().ok_or(Malformed::MissingOperand);
        let result_type = entry.has_result_type().then(&mut take).transpose()?;
        let result = entry.has_result().then(&mut take).transpose()?;
        let expected = smallvec![entry.operands()];
        Ok(Self { entry, result_type, result, rest, number_words: None, expected })
    }

    /// Takes the next operand. A pair comes as its two halves.
    pub fn next_operand(&mut self) -> Result<Option<(OperandKind, &'a [u32])>, Malformed> {
        let Some(kind) = self.next_kind() else {
            return if self.rest.is_empty() { Ok(None) } else { Err(Malformed::ExtraOperand) };
        };
        let kind = self.split_pair(kind);
        let length = match kind {
            OperandKind::LiteralString => string_bytes(self.rest).count() / 4 + 1,
            OperandKind::LiteralNumber => self.number_words.unwrap_or(self.rest.len()).max(1),
            _ => 1,
        };
        let words = self.rest.split_off(..length).ok_or(Malformed::MissingOperand)?;
        match kind {
            OperandKind::Opcode => self.expect_operands_of(Enumeration::Op, words[0])?,
            OperandKind::Enum(enumeration) => self.expect_operands_of(enumeration, words[0])?,
            OperandKind::Mask(enumeration) => {
                for bit in set_bits(words[0]).rev() {
                    self.expect_operands_of(enumeration, bit)?;
                }
            }
            _ => {}
        }
        Ok(Some((kind, words)))
    }

    /// Reads what is left as the operands of this extended instruction.
    pub fn enter_extended(&mut self, instruction: &Entry) {
        self.expected = smallvec![instruction.operands()];
    }

    fn expect_operands_of(&mut self, kind: Enumeration, number: u32) -> Result<(), Malformed> {
        self.expected.push(look_up(kind, number)?.operands());
        Ok(())
    }

    fn next_kind(&mut self) -> Option<OperandKind> {
        loop {
            let list = self.expected.last_mut()?;
            let Some((operand, later)) = list.split_first() else {
                self.expected.pop();
                continue;
            };
            let is_present = operand.quantifier == Quantifier::One || !self.rest.is_empty();
            if !is_present || operand.quantifier != Quantifier::Any {
                *list = later;
            }
            if is_present {
                return Some(operand.kind);
            }
        }
    }

    /// Returns the first half of a pair and expects the second. Other kinds pass unchanged.
    fn split_pair(&mut self, kind: OperandKind) -> OperandKind {
        const ID: &[Operand] = &[Operand::one(OperandKind::Id)];
        const INTEGER: &[Operand] = &[Operand::one(OperandKind::LiteralInteger)];
        let (first, second) = match kind {
            OperandKind::NumberIdPair => (OperandKind::LiteralNumber, ID),
            OperandKind::IdIntegerPair => (OperandKind::Id, INTEGER),
            OperandKind::IdPair => (OperandKind::Id, ID),
            _ => return kind,
        };
        self.expected.push(second);
        first
    }
}
