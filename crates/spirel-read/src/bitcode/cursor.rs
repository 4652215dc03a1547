//! Reads numbers of fixed and variable width from any bit of a buffer.

/// A position in a buffer. Past its end there are only zeros, so reading never fails: whoever
/// knows where a block ends compares that with the position afterwards.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    bytes: &'a [u8],
    /// The next bits, and above them a one that marks their end, so nothing has to count them.
    word: u64,
    /// The position that the mark stands for.
    mark: usize,
}

/// The width of a number or of its chunks: up to 32 bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Width {
    mask: u32,
    top_bit: u32,
    bits: u8,
}

impl Width {
    #[inline(always)]
    pub const fn of(bits: u8) -> Self {
        let mask = ((1u64 << bits) - 1) as u32;
        Self { mask, top_bit: mask ^ mask >> 1, bits }
    }
}

#[cold]
fn last_word(bytes: &[u8], start: usize) -> u64 {
    spirel_ir::little_endian(bytes.get(start..).unwrap_or_default())
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, word: 1, mark: position }
    }

    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// In bits.
    #[inline(always)]
    pub fn position(&self) -> usize {
        self.mark - (self.word | 1).ilog2() as usize
    }

    #[inline(always)]
    pub fn seek(&mut self, position: usize) {
        (self.word, self.mark) = (1, position);
    }

    /// Takes the place of `other`, which is in the same buffer.
    #[inline(always)]
    pub fn follow(&mut self, other: Self) {
        (self.word, self.mark) = (other.word, other.mark);
    }

    /// Loads 56 bits or more. Reading does so when it must; doing so at
    /// the start of a record spares most records that branch, which is hard to predict.
    #[inline(always)]
    pub fn refill(&mut self) {
        let position = self.position();
        let start = position / 8;
        let word = match self.bytes.get(start..start + 8).and_then(<[u8]>::first_chunk) {
            Some(word) => u64::from_le_bytes(*word),
            None => last_word(self.bytes, start),
        };
        (self.word, self.mark) = ((word | 1 << 63) >> (position % 8), start * 8 + 63);
    }

    #[inline(always)]
    pub fn take(&mut self, width: Width) -> u64 {
        if self.word <= width.mask.into() {
            self.refill();
        }
        let value = self.word & u64::from(width.mask);
        self.word >>= width.bits;
        value
    }

    /// The rest of a number in chunks, whose top bits say that another follows. `chunk` is the
    /// first. Bits beyond the 64th are lost.
    #[inline(always)]
    pub fn finish_variable(&mut self, width: Width, mut chunk: u64) -> u64 {
        let more = u64::from(width.top_bit);
        let (mut value, mut weight) = (chunk - more, more);
        loop {
            chunk = self.take(width);
            if chunk < more {
                return value | chunk.wrapping_mul(weight);
            }
            value |= (chunk - more).wrapping_mul(weight);
            weight = weight.wrapping_mul(more);
        }
    }

    #[inline(always)]
    pub fn fixed(&mut self, bits: u8) -> u64 {
        self.take(Width::of(bits))
    }

    #[inline(always)]
    pub fn variable(&mut self, bits: u8) -> u64 {
        let width = Width::of(bits);
        match self.take(width) {
            chunk if chunk < width.top_bit.into() => chunk,
            chunk => self.finish_variable(width, chunk),
        }
    }

    pub fn align_to_word(&mut self) {
        self.seek(self.position().next_multiple_of(32));
    }
}
