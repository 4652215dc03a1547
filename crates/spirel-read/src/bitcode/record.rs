//! The operands of one record, and ways to take them in order.

use std::ops::Range;

use super::{Result, malformed};

/// A buffer that one record after another is decoded into.
#[derive(Default)]
pub struct Record {
    buffer: Vec<u64>,
    length: usize,
    /// The bit at which the record starts.
    pub start: usize,
    /// The bytes of the latest blob.
    pub blob: Range<usize>,
}

impl Record {
    /// Sets the number of operands, keeping those that are there.
    #[inline(always)]
    pub fn resize(&mut self, length: usize) -> &mut [u64] {
        if length > self.buffer.len() {
            self.grow(length);
        }
        self.length = length;
        &mut self.buffer[..length]
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        self.buffer.resize(length.max(64), 0);
    }

    #[inline(always)]
    pub fn operands(&self) -> Operands<'_> {
        Operands(&self.buffer[..self.length])
    }
}

/// The operands that have not been taken yet.
#[derive(Clone, Copy)]
pub struct Operands<'a>(pub &'a [u64]);

#[cold]
fn too_few() -> Box<crate::Error> {
    malformed("a record has too few operands")
}

impl<'a> Operands<'a> {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub fn number(&mut self) -> Result<u64> {
        self.0.split_off_first().copied().ok_or_else(too_few)
    }

    /// An operand that older writers lack, or that a writer leaves out when it is zero.
    #[inline(always)]
    pub fn optional(&mut self) -> u64 {
        self.number_or(0)
    }

    #[inline(always)]
    pub fn number_or(&mut self, default: u64) -> u64 {
        self.0.split_off_first().copied().unwrap_or(default)
    }

    #[inline(always)]
    pub fn numbers<const N: usize>(&mut self) -> Result<[u64; N]> {
        let (first, rest) = self.0.split_first_chunk().ok_or_else(too_few)?;
        self.0 = rest;
        Ok(*first)
    }

    pub fn optionals<const N: usize>(&mut self) -> [u64; N] {
        std::array::from_fn(|_| self.optional())
    }

    /// The next `count` operands.
    pub fn take(&mut self, count: u64) -> Result<Self> {
        self.0.split_off(..count as usize).map(Self).ok_or_else(too_few)
    }

    /// As many operands as the next one says.
    pub fn counted(&mut self) -> Result<Self> {
        let count = self.number()?;
        self.take(count)
    }

    /// The operands up to the next zero.
    pub fn terminated(&mut self) -> Result<Self> {
        let text = self.take(self.0.iter().take_while(|&&byte| byte != 0).count() as u64)?;
        self.number().map(|_| text)
    }

    /// LLVM writes a `char` sign-extended, so the higher bits mean nothing.
    pub fn bytes(self) -> impl ExactSizeIterator<Item = u8> + 'a {
        self.0.iter().map(|&byte| byte as u8)
    }

    pub fn text<T: From<Vec<u8>>>(self) -> T {
        Vec::from_iter(self.bytes()).into()
    }

    /// The words of a wide integer, each stored as a signed number.
    pub fn words(self) -> Vec<u64> {
        self.0.iter().map(|&word| signed(word) as u64).collect()
    }

    /// The two bounds of a range of integers that are `bits` wide.
    pub fn range(&mut self, bits: u64) -> Result<[Vec<u64>; 2]> {
        let lengths = if bits > 64 { self.number()? } else { 1 << 32 | 1 };
        Ok([self.take(lengths & 0xffff_ffff)?.words(), self.take(lengths >> 32)?.words()])
    }

    /// Like [`Self::range`], for offsets, which fit in 64 bits.
    pub fn offsets(&mut self, bits: u64) -> Result<(i64, i64)> {
        let [low, high] = self.range(bits)?.map(|words| Operands(&words).optional() as i64);
        Ok((low, high))
    }
}

/// An operand that has to fit in 32 bits.
#[inline(always)]
pub fn word(operand: u64) -> Result<u32> {
    u32::try_from(operand).map_err(|_| malformed("a number takes more than 32 bits"))
}

/// A code or a value's number. One that is too large stays so, and names nothing.
#[inline(always)]
pub fn saturated(operand: u64) -> u32 {
    u32::try_from(operand).unwrap_or(u32::MAX)
}

/// A number with its sign in the lowest bit. Minus zero stands for the least number.
#[inline(always)]
pub fn signed(stored: u64) -> i64 {
    match stored {
        1 => i64::MIN,
        _ if stored & 1 == 1 => -((stored >> 1) as i64),
        _ => (stored >> 1) as i64,
    }
}

/// The entry of `table` that an operand names; `what` is for the error if there is none.
#[inline(always)]
pub fn entry<'t, T>(table: &'t [T], index: u64, what: &str) -> Result<&'t T> {
    match usize::try_from(index).ok().and_then(|index| table.get(index)) {
        Some(entry) => Ok(entry),
        None => Err(missing(what, index)),
    }
}

/// Like [`entry`], where operands count from one and zero means none.
pub fn optional_entry<'t, T>(table: &'t [T], operand: u64, what: &str) -> Result<Option<&'t T>> {
    operand.checked_sub(1).map(|index| entry(table, index, what)).transpose()
}

#[cold]
pub fn missing(what: &str, index: u64) -> Box<crate::Error> {
    malformed(&format!("there is no {what} {index}"))
}

/// Gathers what operands stand for in one allocation; `Iterator::collect` would grow it in steps.
#[inline]
pub fn collect<T>(items: impl ExactSizeIterator<Item = Result<T>>) -> Result<Box<[T]>> {
    let mut all = Vec::with_capacity(items.len());
    for item in items {
        all.push(item?);
    }
    Ok(all.into())
}
