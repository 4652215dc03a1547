//! The container format: nested blocks of records. It knows nothing of what they mean.

use std::ops::Range;

use super::abbreviation::{Abbreviation, Field, Tail};
use super::cursor::{Cursor, Width};
use super::record::{Operands, Record, saturated};
use super::{Result, malformed};

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;

/// A block that has been passed over, and can be opened at any time.
#[derive(Clone, Copy)]
pub struct Span {
    pub id: u32,
    selector_width: Width,
    start: usize,
    end: usize,
}

impl Span {
    pub fn bits(self) -> usize {
        self.end - self.start
    }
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
        let mut cursor = Cursor::new(self.bytes, 32);
        let end = self.bytes.len() * 8;
        std::iter::from_fn(move || {
            (cursor.fixed(2) == ENTER_BLOCK).then(|| pass_block(&mut cursor, end))
        })
    }

    pub fn open(&self, span: Span) -> Stream<'_> {
        let shared = self.shared.get(span.id as usize).map_or(&[][..], Vec::as_slice);
        Stream { shared, ..Stream::new(self.bytes, span) }
    }

    /// The shared abbreviation, if any, that each selector stands for in blocks of this kind.
    pub fn selectors(&self, kind: u32) -> impl Iterator<Item = Option<&Abbreviation>> {
        let built_in = (END_BLOCK..=UNABBREVIATED).map(|_| None);
        built_in.chain(self.shared[kind as usize].iter().map(Some))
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
    let (id, selector_width) = (saturated(cursor.variable(8)), cursor.variable(4));
    cursor.align_to_word();
    let length = (cursor.fixed(32) as usize).saturating_mul(32);
    let start = cursor.position();
    let end = start.saturating_add(length);
    if end > limit {
        return Err(malformed("a block is cut short"));
    }
    if !(1..=32).contains(&selector_width) {
        return Err(malformed("a block has an impossible abbreviation width"));
    }
    cursor.seek(end);
    Ok(Span { id, selector_width: Width::of(selector_width as u8), start, end })
}

/// Reads the length of something whose items take a bit or more each, and checks it against `end`.
/// A short one can do no harm before the end of the block shows that it went too far.
#[inline(always)]
fn length(cursor: &mut Cursor, end: usize) -> Result<usize> {
    match cursor.operand() {
        length @ ..32 => Ok(length as usize),
        length if length <= end.saturating_sub(cursor.position()) as u64 => Ok(length as usize),
        _ => Err(malformed("a record is longer than its block")),
    }
}

fn blob(cursor: &mut Cursor, end: usize) -> Result<Range<usize>> {
    let length = length(cursor, end)?;
    cursor.align_to_word();
    let bytes = cursor.position() / 8..cursor.position() / 8 + length;
    if bytes.end > end / 8 {
        return Err(malformed("a record is longer than its block"));
    }
    cursor.seek(bytes.end * 8);
    cursor.align_to_word();
    Ok(bytes)
}

/// An open block.
pub struct Stream<'a> {
    cursor: Cursor<'a>,
    end: usize,
    selector_width: Width,
    shared: &'a [Abbreviation],
    own: Vec<Abbreviation>,
}

impl<'a> Stream<'a> {
    fn new(bytes: &'a [u8], Span { selector_width, start, end, .. }: Span) -> Self {
        Self {
            cursor: Cursor::new(bytes, start),
            end,
            selector_width,
            shared: &[],
            own: Vec::new(),
        }
    }

    pub fn position(&self) -> usize {
        self.cursor.position()
    }

    pub fn remaining_bits(&self) -> usize {
        self.end.saturating_sub(self.cursor.position())
    }

    pub fn skip(&mut self, bits: u64) -> Result<()> {
        if bits > self.remaining_bits() as u64 {
            return Err(malformed("an offset points outside its block"));
        }
        self.cursor.seek(self.position() + bits as usize);
        Ok(())
    }

    /// The blob of the latest record that had one.
    pub fn blob(&self, record: &Record) -> &'a [u8] {
        &self.cursor.bytes()[record.blob.clone()]
    }

    /// The next record, which goes into `record`, or the next block, which is passed over.
    #[inline(always)]
    pub fn next(&mut self, record: &mut Record) -> Result<Entry> {
        loop {
            record.start = self.position();
            let selector = self.select();
            if let Some(entry) = self.entry(selector, record)? {
                return Ok(entry);
            }
        }
    }

    /// Starts on the next entry, with the number that says how it is written.
    #[inline(always)]
    pub fn select(&mut self) -> u64 {
        // In this order the jump on the selector need not wait for the load.
        let selector = self.cursor.take(self.selector_width);
        self.cursor.refill();
        selector
    }

    /// The rest of an entry; `None` if it only defines an abbreviation.
    #[inline(always)]
    pub fn entry(&mut self, selector: u64, record: &mut Record) -> Result<Option<Entry>> {
        if selector < UNABBREVIATED {
            return self.structure(selector);
        }
        // A copy stays in registers while the operands are stored.
        let mut cursor = self.cursor;
        let code = self.decode(selector, &mut cursor, self.end, record)?;
        self.cursor.follow(cursor);
        Ok(Some(Entry::Record(code)))
    }

    /// The next record's operands, if it has this `code` (below 32), three of them and no
    /// abbreviation.
    #[inline(always)]
    pub fn triple(&mut self, code: u32) -> Option<[u64; 3]> {
        let mut cursor = self.cursor;
        cursor.refill();
        if cursor.take(self.selector_width) != UNABBREVIATED
            || cursor.fixed(12) != u64::from(code | 3 << 6)
        {
            return None;
        }
        let operands = [cursor.operand(), cursor.operand(), cursor.operand()];
        self.cursor.follow(cursor);
        Some(operands)
    }

    /// The single fields of a record whose abbreviation the caller knows. `OPERANDS` has a bit for
    /// each, the first highest, which is set if the field [is an operand](Field::is_operand).
    #[inline(always)]
    pub fn fields<const N: usize, const OPERANDS: u8>(&mut self, fields: &[Field; N]) -> [u64; N] {
        let (mut cursor, mut values) = (self.cursor, [0; N]);
        // Spelled out, since the compiler unrolls no loop with this much in it.
        macro_rules! read {
            ($($index:literal)*) => {$(
                if let (Some(value), Some(field)) = (values.get_mut($index), fields.get($index)) {
                    let is_operand = (u16::from(OPERANDS) << $index) & (1 << N >> 1) != 0;
                    *value = if is_operand { cursor.operand() } else { field.read(&mut cursor) };
                }
            )*};
        }
        const { assert!(N <= 7) };
        read!(0 1 2 3 4 5 6);
        self.cursor.follow(cursor);
        values
    }

    /// What follows those, if it is [`Tail::Operands`].
    #[inline(always)]
    pub fn operands<'r>(&mut self, record: &'r mut Record) -> Result<Operands<'r>> {
        let mut cursor = self.cursor;
        let operands = operands(&mut cursor, self.end, record, 0)?;
        self.cursor.follow(cursor);
        Ok(operands)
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
        let mut cursor = Cursor::new(self.cursor.bytes(), bits.start);
        let selector = cursor.take(self.selector_width);
        self.decode(selector, &mut cursor, bits.end.min(self.end), record)
    }

    /// Like [`Self::record_at`], for the code alone.
    pub fn code_at(&self, position: usize) -> Result<u32> {
        let mut cursor = Cursor::new(self.cursor.bytes(), position);
        Ok(match cursor.take(self.selector_width) {
            UNABBREVIATED => saturated(cursor.operand()),
            selector => self.abbreviation(selector)?.code.read_code(&mut cursor),
        })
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
            END_BLOCK if self.cursor.position().next_multiple_of(32) == self.end => {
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
            let code = saturated(cursor.operand());
            operands(cursor, end, record, 0)?;
            return Ok(code);
        }
        let Abbreviation { code, fields, tail } = self.abbreviation(selector)?;
        let (code, count) = (code.read_code(cursor), fields.len());
        for (value, field) in record.resize(count).iter_mut().zip(fields) {
            *value = field.read(cursor);
        }
        match tail {
            Tail::None => {}
            Tail::Operands => _ = operands(cursor, end, record, count)?,
            Tail::Array(_) | Tail::Blob => {
                cursor.seek(rare_tail(tail, *cursor, end, record, count)?)
            }
        }
        Ok(code)
    }
}

#[inline(always)]
fn operands<'r>(
    cursor: &mut Cursor,
    end: usize,
    record: &'r mut Record,
    fields: usize,
) -> Result<Operands<'r>> {
    let values = array(cursor, end, record, fields)?;
    for value in &mut *values {
        *value = cursor.operand();
    }
    Ok(Operands(values))
}

/// Gives the position after the tail.
#[inline(never)]
fn rare_tail(
    tail: &Tail,
    mut cursor: Cursor,
    end: usize,
    record: &mut Record,
    fields: usize,
) -> Result<usize> {
    match tail {
        Tail::Array(element) => {
            for value in array(&mut cursor, end, record, fields)? {
                *value = element.read(&mut cursor);
            }
        }
        _ => record.blob = blob(&mut cursor, end)?,
    }
    Ok(cursor.position())
}

/// Reads the length of an array, and makes room for it after the record's `fields`.
#[inline(always)]
fn array<'r>(
    cursor: &mut Cursor,
    end: usize,
    record: &'r mut Record,
    fields: usize,
) -> Result<&'r mut [u64]> {
    let length = length(cursor, end)?;
    Ok(&mut record.resize(fields + length)[fields..])
}

#[cfg(test)]
mod tests;
