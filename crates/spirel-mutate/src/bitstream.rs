//! A bitcode file as a tree of records, which can be edited and written back.
//!
//! This shares nothing with the reader that it is there to test. What it writes has no
//! abbreviations and no index of metadata, both of which are optional.

use std::collections::BTreeMap;

pub const MAGIC: &[u8] = b"BC\xc0\xde";

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;
const INFO_BLOCK: u64 = 0;
const METADATA_BLOCK: u64 = 15;
const METADATA_INDEX: [u64; 2] = [38, 39];
const MAX_DEPTH: u32 = 8;
const MAX_FIELDS: u64 = 64;
const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

#[derive(Clone)]
pub enum Item {
    Record { code: u64, operands: Vec<u64>, blob: Option<Vec<u8>> },
    Block { id: u64, items: Vec<Item> },
}

/// Visits the id and the items of each block, the outer ones first.
pub fn for_each_block(items: &mut [Item], visit: &mut impl FnMut(u64, &mut Vec<Item>)) {
    for item in items {
        if let Item::Block { id, items } = item {
            visit(*id, items);
            for_each_block(items, visit);
        }
    }
}

/// The outermost blocks, if the stream is well formed.
pub fn read(input: &[u8]) -> Option<Vec<Item>> {
    let bytes = input.strip_prefix(MAGIC)?;
    let mut reader = Reader { bytes, position: 0, shared: BTreeMap::new() };
    let mut items = Vec::new();
    while reader.fixed(2) == Some(ENTER_BLOCK) {
        items.push(reader.block(0)?);
    }
    Some(items)
}

pub fn write(items: &[Item]) -> Vec<u8> {
    let mut writer = Writer { bytes: MAGIC.to_vec(), position: 8 * MAGIC.len() };
    writer.items(items, 2);
    writer.bytes
}

#[derive(Clone, Copy)]
enum Field {
    Literal(u64),
    Fixed(u64),
    Variable(u64),
    Array,
    Char6,
    Blob,
}

struct Reader<'a> {
    bytes: &'a [u8],
    /// In bits.
    position: usize,
    /// The abbreviations that all blocks with one id have.
    shared: BTreeMap<u64, Vec<Vec<Field>>>,
}

impl Reader<'_> {
    fn fixed(&mut self, width: u64) -> Option<u64> {
        (0..width).try_fold(0, |value, bit| {
            let byte = self.bytes.get(self.position / 8)? >> (self.position % 8);
            self.position += 1;
            Some(value | u64::from(byte & 1).checked_shl(bit as u32)?)
        })
    }

    fn variable(&mut self, width: u64) -> Option<u64> {
        let mut value = 0;
        for shift in (0..64).step_by(width as usize - 1) {
            value |= self.fixed(width - 1)? << shift;
            if self.fixed(1)? == 0 {
                return Some(value);
            }
        }
        None
    }

    fn align(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }

    /// As many numbers as the next one says.
    fn array(&mut self, element: Field) -> Option<Vec<u64>> {
        let length = self.variable(6).filter(|&length| length < 8 * self.bytes.len() as u64)?;
        (0..length).map(|_| self.scalar(element)).collect()
    }

    fn scalar(&mut self, field: Field) -> Option<u64> {
        match field {
            Field::Literal(value) => Some(value),
            Field::Fixed(width) => self.fixed(width),
            Field::Variable(width @ 2..=32) => self.variable(width),
            Field::Char6 => Some(CHAR6[self.fixed(6)? as usize].into()),
            _ => None,
        }
    }

    fn field(&mut self) -> Option<Field> {
        if self.fixed(1)? == 1 {
            return self.variable(8).map(Field::Literal);
        }
        Some(match self.fixed(3)? {
            1 => Field::Fixed(self.variable(5)?),
            2 => Field::Variable(self.variable(5)?),
            3 => Field::Array,
            4 => Field::Char6,
            _ => Field::Blob,
        })
    }

    fn record(&mut self, abbreviation: &[Field]) -> Option<Item> {
        let mut fields = abbreviation.iter().copied();
        let (code, mut operands, mut blob) = (self.scalar(fields.next()?)?, Vec::new(), None);
        while let Some(field) = fields.next() {
            match field {
                Field::Array => operands.extend(self.array(fields.next()?)?),
                Field::Blob => {
                    let length = self.variable(6)? as usize;
                    self.align();
                    blob = Some(self.bytes.get(self.position / 8..)?.get(..length)?.to_vec());
                    self.position += 8 * length;
                    self.align();
                }
                _ => operands.push(self.scalar(field)?),
            }
        }
        Some(Item::Record { code, operands, blob })
    }

    fn block(&mut self, depth: u32) -> Option<Item> {
        let (id, width) = (self.variable(8)?, self.variable(4)?);
        self.align();
        self.fixed(32).filter(|_| depth < MAX_DEPTH)?;
        let mut abbreviations = self.shared.get(&id).cloned().unwrap_or_default();
        let mut items = Vec::new();
        loop {
            match self.fixed(width)? {
                END_BLOCK => break,
                ENTER_BLOCK => items.push(self.block(depth + 1)?),
                DEFINE_ABBREVIATION => {
                    let count = self.variable(5).filter(|&count| count <= MAX_FIELDS)?;
                    let fields = (0..count).map(|_| self.field()).collect::<Option<_>>()?;
                    match items.last() {
                        Some(Item::Record { operands, .. }) if id == INFO_BLOCK => {
                            self.shared.entry(*operands.first()?).or_default().push(fields);
                        }
                        _ => abbreviations.push(fields),
                    }
                }
                UNABBREVIATED => {
                    let operand = Field::Variable(6);
                    items.push(self.record(&[operand, Field::Array, operand])?);
                }
                selector => items.push(self.record(abbreviations.get(selector as usize - 4)?)?),
            }
        }
        self.align();
        items.retain(|item| match item {
            Item::Record { code, .. } => id != METADATA_BLOCK || !METADATA_INDEX.contains(code),
            Item::Block { id, .. } => *id != INFO_BLOCK,
        });
        Some(Item::Block { id, items })
    }
}

struct Writer {
    bytes: Vec<u8>,
    /// In bits.
    position: usize,
}

impl Writer {
    /// Wide enough to select an abbreviation for each of a few blobs.
    const SELECTOR_WIDTH: u64 = 4;

    fn fixed(&mut self, value: u64, width: u64) -> &mut Self {
        self.bytes.resize((self.position + width as usize).div_ceil(8), 0);
        for bit in 0..width {
            self.bytes[self.position / 8] |= u8::from(value >> bit & 1 == 1) << (self.position % 8);
            self.position += 1;
        }
        self
    }

    fn variable(&mut self, value: u64, width: u64) -> &mut Self {
        match value >> (width - 1) {
            0 => self.fixed(value, width),
            rest => self.fixed(value, width - 1).fixed(1, 1).variable(rest, width),
        }
    }

    fn align(&mut self) -> &mut Self {
        self.fixed(0, (self.position.next_multiple_of(32) - self.position) as u64)
    }

    fn items(&mut self, items: &[Item], width: u64) {
        let mut selector = UNABBREVIATED;
        for item in items {
            match item {
                Item::Record { code, operands, blob: None } => {
                    self.fixed(UNABBREVIATED, width).variable(*code, 6);
                    self.variable(operands.len() as u64, 6);
                    operands.iter().for_each(|&operand| _ = self.variable(operand, 6));
                }
                // Only an abbreviation can have a blob. This one has all else as literals.
                Item::Record { code, operands, blob: Some(blob) } => {
                    self.fixed(DEFINE_ABBREVIATION, width).variable(operands.len() as u64 + 2, 5);
                    for &literal in std::iter::once(code).chain(operands) {
                        self.fixed(1, 1).variable(literal, 8);
                    }
                    selector += 1;
                    self.fixed(0, 1).fixed(5, 3).fixed(selector, width);
                    self.variable(blob.len() as u64, 6).align();
                    blob.iter().for_each(|&byte| _ = self.fixed(byte.into(), 8));
                    self.align();
                }
                Item::Block { id, items } => {
                    self.fixed(ENTER_BLOCK, width).variable(*id, 8);
                    self.variable(Self::SELECTOR_WIDTH, 4).align().fixed(0, 32);
                    let start = self.bytes.len();
                    self.items(items, Self::SELECTOR_WIDTH);
                    self.fixed(END_BLOCK, Self::SELECTOR_WIDTH).align();
                    let words = (self.bytes.len() - start) as u32 / 4;
                    self.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
                }
            }
        }
    }
}
