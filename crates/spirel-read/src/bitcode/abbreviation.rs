//! Abbreviations: the layouts that a stream defines for its own records, compiled for decoding.

use super::cursor::{Cursor, Width};
use super::record::saturated;
use super::{Result, malformed};

/// Literals take no room in a record, so a longer list would be work that no input pays for.
const MAX_FIELDS: usize = 64;

const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Fixed,
    Variable,
    Char6,
    Literal,
}

/// One number of a record.
#[derive(Clone, Copy)]
pub struct Field {
    width: Width,
    encoding: Encoding,
    /// Bits below this are the number as they stand, which is the usual case.
    plain_below: u64,
    literal: u64,
}

impl Field {
    fn new(encoding: Encoding, bits: u8) -> Self {
        let plain_below = match encoding {
            Encoding::Variable if bits > 0 => 1 << (bits - 1),
            Encoding::Fixed | Encoding::Variable => u64::MAX,
            Encoding::Char6 | Encoding::Literal => 0,
        };
        Self { width: Width::of(bits), encoding, plain_below, literal: 0 }
    }

    #[inline(always)]
    pub fn read(&self, cursor: &mut Cursor) -> u64 {
        match cursor.take(self.width) {
            bits if bits < self.plain_below => bits,
            bits => cursor.aside(|cursor| self.finish(cursor, bits)),
        }
    }

    #[inline(never)]
    fn finish(&self, cursor: &mut Cursor, bits: u64) -> u64 {
        match self.encoding {
            Encoding::Char6 => CHAR6[bits as usize].into(),
            Encoding::Literal => self.literal,
            _ => cursor.finish_variable(self.width, bits),
        }
    }

    /// Whether [`Cursor::operand`] reads it.
    pub fn is_operand(&self) -> bool {
        self.encoding == Encoding::Variable && self.width == Width::of(6)
    }

    /// The number, if it is the same in every record, as codes nearly always are.
    #[inline(always)]
    pub fn literal(&self) -> Option<u32> {
        (self.encoding == Encoding::Literal).then_some(saturated(self.literal))
    }

    #[inline(always)]
    pub fn read_code(&self, cursor: &mut Cursor) -> u32 {
        match self.literal() {
            Some(code) => code,
            None => saturated(self.read(cursor)),
        }
    }
}

/// What follows a record's single fields.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Tail {
    None,
    /// An array in 6-bit chunks, as the operands of a record without an abbreviation are.
    Operands,
    Array(Field),
    Blob,
}

pub struct Abbreviation {
    pub code: Field,
    pub fields: Box<[Field]>,
    pub tail: Tail,
}

enum Operand {
    Field(Field),
    Array,
    Blob,
}

fn read_operand(cursor: &mut Cursor) -> Option<Operand> {
    if cursor.fixed(1) == 1 {
        let literal = cursor.variable(8);
        return Some(Operand::Field(Field { literal, ..Field::new(Encoding::Literal, 0) }));
    }
    let (encoding, width) = match cursor.fixed(3) {
        1 => (Encoding::Fixed, cursor.variable(5)),
        2 => (Encoding::Variable, cursor.variable(5)),
        3 => return Some(Operand::Array),
        4 => (Encoding::Char6, 6),
        5 => return Some(Operand::Blob),
        _ => return None,
    };
    let is_possible = width <= 32 && (encoding, width) != (Encoding::Variable, 1);
    is_possible.then(|| Operand::Field(Field::new(encoding, width as u8)))
}

impl Abbreviation {
    pub fn read(cursor: &mut Cursor) -> Result<Self> {
        Self::try_read(cursor).ok_or_else(|| malformed("an abbreviation is not well formed"))
    }

    fn try_read(cursor: &mut Cursor) -> Option<Self> {
        let count =
            cursor.variable(5).checked_sub(1).filter(|&count| count <= MAX_FIELDS as u64)?;
        let Operand::Field(code) = read_operand(cursor)? else { return None };
        let mut fields = Vec::with_capacity(count as usize);
        let mut tail = Tail::None;
        for later in (0..count).rev() {
            match (read_operand(cursor)?, later) {
                (Operand::Field(field), _) => fields.push(field),
                (Operand::Blob, 0) => tail = Tail::Blob,
                (Operand::Array, 1) => {
                    let Operand::Field(element) = read_operand(cursor)? else { return None };
                    // Elements without width would let a few bits claim any length.
                    if element.width == Width::of(0) {
                        return None;
                    }
                    tail = if element.is_operand() { Tail::Operands } else { Tail::Array(element) };
                    break;
                }
                _ => return None,
            }
        }
        Some(Self { code, fields: fields.into(), tail })
    }
}
