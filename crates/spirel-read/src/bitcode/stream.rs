//! The container format: nested blocks of records. It knows nothing of what they mean.

use std::ops::Range;

use super::abbreviation::{Abbreviation, Tail};
use super::cursor::Cursor;
use super::record::Record;
use super::{Result, malformed};

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;

/// A block that has been passed over, and can be opened at any time.
#[derive(Clone, Copy)]
pub struct Span {
    pub id: u32,
    selector_width: u8,
    start: usize,
    end: usize,
}

#[derive(Clone, Copy)]
pub enum Entry {
    /// A record with this code.
    Record(u32),
    Block(Span),
    End,
}

/// The bytes of a stream, with the abbreviations that all blocks of one kind share.
pub struct Container<'a> {
    bytes: &'a [u8],
    shared: [Vec<Abbreviation>; 32],
}

impl<'a> Container<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, shared: Default::default() }
    }

    /// The outermost blocks. They end at the first thing that is no block, such as padding.
    pub fn blocks(&self) -> impl Iterator<Item = Result<Span>> + use<'a> {
        let mut cursor = Cursor { bytes: self.bytes, position: 32 };
        let end = self.bytes.len() * 8;
        std::iter::from_fn(move || {
            (cursor.fixed(2) == ENTER_BLOCK).then(|| pass_block(&mut cursor, end))
        })
    }

    pub fn open(&self, span: Span) -> Stream<'_> {
        let shared = self.shared.get(span.id as usize).map_or(&[][..], Vec::as_slice);
        Stream { shared, ..Stream::new(self.bytes, span) }
    }

    /// Opens one of [`Self::blocks`], ahead of which nothing can have been shared.
    pub fn open_outermost(&self, span: Span) -> Stream<'a> {
        Stream::new(self.bytes, span)
    }

    /// Takes in a `BLOCKINFO` block, whose abbreviations are for the kind that it named last.
    pub fn read_shared(&mut self, span: Span, record: &mut Record) -> Result<()> {
        const SET_KIND: u32 = 1;
        let mut stream = Stream::new(self.bytes, span);
        let mut kind = usize::MAX;
        loop {
            let entry = stream.next(record)?;
            if let Some(shared) = self.shared.get_mut(kind) {
                shared.append(&mut stream.own);
            }
            stream.own.clear();
            match entry {
                Entry::Record(SET_KIND) => kind = record.operands().number()? as usize,
                Entry::End => return Ok(()),
                _ => {}
            }
        }
    }
}

fn pass_block(cursor: &mut Cursor, limit: usize) -> Result<Span> {
    let (id, selector_width) = (cursor.variable(8) as u32, cursor.variable(4));
    cursor.align_to_word();
    let length = (cursor.fixed(32) as usize).saturating_mul(32);
    let start = cursor.position;
    let end = start.saturating_add(length);
    if end > limit {
        return Err(malformed("a block is cut short"));
    }
    if !(1..=32).contains(&selector_width) {
        return Err(malformed("a block has an impossible abbreviation width"));
    }
    cursor.position = end;
    Ok(Span { id, selector_width: selector_width as u8, start, end })
}

/// Reads the length of something whose items take a bit or more each, and checks it against `end`.
#[inline(always)]
fn length(cursor: &mut Cursor, end: usize) -> Result<usize> {
    match cursor.variable(6) {
        length if length <= end.saturating_sub(cursor.position) as u64 => Ok(length as usize),
        _ => Err(malformed("a record is longer than its block")),
    }
}

fn blob(cursor: &mut Cursor, end: usize) -> Result<Range<usize>> {
    let length = length(cursor, end)?;
    cursor.align_to_word();
    let bytes = cursor.position / 8..cursor.position / 8 + length;
    if bytes.end > end / 8 {
        return Err(malformed("a record is longer than its block"));
    }
    cursor.position = bytes.end * 8;
    cursor.align_to_word();
    Ok(bytes)
}

/// An open block.
pub struct Stream<'a> {
    cursor: Cursor<'a>,
    end: usize,
    selector_width: u8,
    shared: &'a [Abbreviation],
    own: Vec<Abbreviation>,
}

impl<'a> Stream<'a> {
    fn new(bytes: &'a [u8], Span { selector_width, start, end, .. }: Span) -> Self {
        Self {
            cursor: Cursor { bytes, position: start },
            end,
            selector_width,
            shared: &[],
            own: Vec::new(),
        }
    }

    pub fn position(&self) -> usize {
        self.cursor.position
    }

    pub fn remaining_bits(&self) -> usize {
        self.end.saturating_sub(self.cursor.position)
    }

    pub fn skip(&mut self, bits: u64) -> Result<()> {
        if bits > self.remaining_bits() as u64 {
            return Err(malformed("an offset points outside its block"));
        }
        self.cursor.position += bits as usize;
        Ok(())
    }

    /// The blob of the latest record that had one.
    pub fn blob(&self, record: &Record) -> &'a [u8] {
        &self.cursor.bytes[record.blob.clone()]
    }

    /// The next record, which goes into `record`, or the next block, which is passed over.
    #[inline(always)]
    pub fn next(&mut self, record: &mut Record) -> Result<Entry> {
        loop {
            // A copy stays in registers while the operands are stored.
            let mut cursor = self.cursor;
            let selector = cursor.fixed(self.selector_width);
            if selector >= UNABBREVIATED {
                record.start = self.cursor.position;
                let code = self.decode(selector, &mut cursor, self.end, record)?;
                self.cursor.position = cursor.position;
                return Ok(Entry::Record(code));
            }
            self.cursor.position = cursor.position;
            if let Some(entry) = self.structure(selector)? {
                return Ok(entry);
            }
        }
    }

    /// The code of the next record, whatever blocks lie before it.
    #[inline(never)]
    pub fn next_record(&mut self, record: &mut Record) -> Result<Option<u32>> {
        loop {
            match self.next(record)? {
                Entry::Record(code) => return Ok(Some(code)),
                Entry::Block(_) => {}
                Entry::End => return Ok(None),
            }
        }
    }

    /// Decodes the record at the start of `bits`, in a block that has been read to its end.
    pub fn record_at(&self, bits: Range<usize>, record: &mut Record) -> Result<u32> {
        let mut cursor = Cursor { position: bits.start, ..self.cursor };
        let selector = cursor.fixed(self.selector_width);
        self.decode(selector, &mut cursor, bits.end.min(self.end), record)
    }

    /// Like [`Self::record_at`], for the code alone.
    pub fn code_at(&self, position: usize) -> Result<u32> {
        let mut cursor = Cursor { position, ..self.cursor };
        Ok(match cursor.fixed(self.selector_width) {
            UNABBREVIATED => cursor.variable(6),
            selector => self.abbreviation(selector)?.code.read(&mut cursor),
        } as u32)
    }

    #[inline(always)]
    fn abbreviation(&self, selector: u64) -> Result<&Abbreviation> {
        let index = selector.wrapping_sub(UNABBREVIATED + 1) as usize;
        let found = self.shared.get(index).or_else(|| self.own.get(index - self.shared.len()));
        found.ok_or_else(|| malformed("a record uses an abbreviation that is not defined"))
    }

    #[inline(never)]
    fn structure(&mut self, selector: u64) -> Result<Option<Entry>> {
        match selector {
            ENTER_BLOCK => Ok(Some(Entry::Block(pass_block(&mut self.cursor, self.end)?))),
            DEFINE_ABBREVIATION => {
                self.own.push(Abbreviation::read(&mut self.cursor)?);
                Ok(None)
            }
            END_BLOCK if self.cursor.position.next_multiple_of(32) == self.end => {
                Ok(Some(Entry::End))
            }
            _ => Err(malformed("a block does not end where it says")),
        }
    }

    #[inline(always)]
    fn decode(
        &self,
        selector: u64,
        cursor: &mut Cursor,
        end: usize,
        record: &mut Record,
    ) -> Result<u32> {
        if selector == UNABBREVIATED {
            let code = cursor.variable(6);
            let length = length(cursor, end)?;
            cursor.variables6(record.resize(length));
            return Ok(code as u32);
        }
        let abbreviation = self.abbreviation(selector)?;
        let code = abbreviation.code.read(cursor);
        let fields = &abbreviation.fields;
        for (value, field) in record.resize(fields.len()).iter_mut().zip(fields) {
            *value = field.read(cursor);
        }
        match &abbreviation.tail {
            Tail::None => {}
            Tail::Array(element) => {
                let length = length(cursor, end)?;
                element
                    .read_many(cursor, &mut record.resize(fields.len() + length)[fields.len()..]);
            }
            Tail::Blob => {
                let mut rest = *cursor;
                record.blob = blob(&mut rest, end)?;
                cursor.position = rest.position;
            }
        }
        Ok(code as u32)
    }
}

#[cfg(test)]
mod tests;
