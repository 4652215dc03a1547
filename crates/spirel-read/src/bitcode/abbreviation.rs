//! Abbreviations: the layouts that a stream defines for its own records, compiled for decoding.

use super::cursor::Cursor;
use super::{Result, malformed};

/// Literals take no room in a record, so a longer list would be work that no input pays for.
pub const MAX_FIELDS: usize = 64;

const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Fixed,
    Variable,
    Char6,
}

/// One number of a record. Literals, fixed fields and single chunks all decode alike, to
/// `bits & mask | literal`; a result with the `unfinished` bit needs more work.
#[derive(Clone, Copy)]
pub struct Field {
    literal: u64,
    mask: u32,
    unfinished: u32,
    width: u8,
    encoding: Encoding,
}

impl Field {
    fn new(encoding: Encoding, width: u8) -> Self {
        let mask = u32::MAX.unbounded_shr(32 - u32::from(width));
        let (literal, unfinished) = match encoding {
            Encoding::Fixed => (0, 0),
            Encoding::Variable => (0, mask ^ mask >> 1),
            Encoding::Char6 => (64, 64),
        };
        Self { literal, mask, unfinished, width, encoding }
    }

    #[inline(always)]
    pub fn read(&self, cursor: &mut Cursor) -> u64 {
        let value = cursor.peek() & u64::from(self.mask) | self.literal;
        if value as u32 & self.unfinished == 0 {
            cursor.position += usize::from(self.width);
            value
        } else if self.encoding == Encoding::Variable {
            cursor.variable(self.width)
        } else {
            CHAR6[cursor.fixed(6) as usize].into()
        }
    }

    #[inline(always)]
    pub fn read_many(&self, cursor: &mut Cursor, values: &mut [u64]) {
        match (self.encoding, self.width) {
            (Encoding::Variable, 6) => cursor.variables6(values),
            _ => values.fill_with(|| self.read(cursor)),
        }
    }
}

/// What follows a record's single fields.
#[derive(Clone, Copy)]
pub enum Tail {
    None,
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
        return Some(Operand::Field(Field { literal, ..Field::new(Encoding::Fixed, 0) }));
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
                    // Elements without width would let a few bits claim any length.
                    let Operand::Field(element @ Field { width: 1.., .. }) = read_operand(cursor)?
                    else {
                        return None;
                    };
                    tail = Tail::Array(element);
                    break;
                }
                _ => return None,
            }
        }
        Some(Self { code, fields: fields.into(), tail })
    }
}
