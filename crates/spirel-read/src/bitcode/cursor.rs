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
    bits: u8,
}

impl Width {
    #[inline(always)]
    pub const fn of(bits: u8) -> Self {
        Self { mask: ((1u64 << bits) - 1) as u32, bits }
    }
}

#[cold]
#[inline(never)]
fn last_word(bytes: &[u8], start: usize) -> u64 {
    spirel_ir::little_endian(bytes.get(start..).unwrap_or_default())
}

/// The word and the mark of a cursor at `position`.
#[inline(always)]
fn load(bytes: &[u8], position: usize) -> (u64, usize) {
    let start = position / 8;
    let word = match bytes.get(start..start + 8).and_then(<[u8]>::first_chunk) {
        Some(word) => u64::from_le_bytes(*word),
        None => last_word(bytes, start),
    };
    ((word | 1 << 63) >> (position % 8), start * 8 + 63)
}

#[cold]
#[inline(never)]
fn load_rarely(bytes: &[u8], position: usize) -> (u64, usize) {
    load(bytes, position)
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

    /// Loads 56 bits or more. Reading does so when it must; doing so at the start of a record
    /// spares most records that branch, which is hard to predict.
    #[inline(always)]
    pub fn refill(&mut self) {
        (self.word, self.mark) = load(self.bytes, self.position());
    }

    /// Runs a rare path on a copy, so that the cursor itself can stay in registers.
    #[inline(always)]
    pub fn aside<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut copy = *self;
        let result = read(&mut copy);
        self.follow(copy);
        result
    }

    /// Takes the place of `other`, which is in the same buffer.
    #[inline(always)]
    pub fn follow(&mut self, other: Self) {
        (self.word, self.mark) = (other.word, other.mark);
    }

    #[inline(always)]
    pub fn take(&mut self, width: Width) -> u64 {
        if self.word <= width.mask.into() {
            (self.word, self.mark) = load_rarely(self.bytes, self.position());
        }
        let value = self.word & u64::from(width.mask);
        self.word >>= width.bits;
        value
    }

    #[inline(always)]
    pub fn fixed(&mut self, bits: u8) -> u64 {
        self.take(Width::of(bits))
    }

    /// A number in chunks, whose top bits say that another follows.
    #[inline(never)]
    pub fn variable(&mut self, bits: u8) -> u64 {
        let first = self.fixed(bits);
        self.finish_variable(Width::of(bits), first)
    }

    /// The same, when the first `chunk` has been taken.
    #[inline]
    pub fn finish_variable(&mut self, width: Width, mut chunk: u64) -> u64 {
        let more = u64::from(width.mask / 2 + 1);
        let (mut value, mut weight) = (0, 1u64);
        while chunk >= more && weight != 0 {
            value |= (chunk - more).wrapping_mul(weight);
            weight = weight.wrapping_mul(more);
            chunk = self.take(width);
        }
        match chunk.checked_mul(weight) {
            Some(top) if weight != 0 => value | top,
            _ => self.overflow(),
        }
    }

    /// Goes past the end, so that the block with a number of more than 64 bits is refused.
    #[cold]
    fn overflow(&mut self) -> u64 {
        self.seek(self.position().max(self.bytes.len() * 8) + 64);
        u64::MAX
    }

    /// A number in 6-bit chunks, as most operands are.
    #[inline(always)]
    pub fn operand(&mut self) -> u64 {
        const CHUNKS: u32 = 4;
        if self.word < 1 << (6 * CHUNKS) {
            self.refill();
        }
        let mut value = 0;
        for chunk in 0..CHUNKS {
            value |= self.word >> chunk & 31 << (5 * chunk);
            if self.word & 32 << (6 * chunk) == 0 {
                self.word >>= 6 * (chunk + 1);
                return value;
            }
        }
        self.aside(Self::long_operand)
    }

    /// Takes up to eight chunks at a time, as the numbers in a table have seven or thirteen.
    #[inline(never)]
    fn long_operand(&mut self) -> u64 {
        const MORE: u64 = 0x8208_2082_0820;
        let mut value = 0;
        for (shift, most) in [(0, 8), (40, 5)] {
            self.refill();
            let ends = !self.word & MORE | 32 << (6 * (most - 1));
            let length = ends.trailing_zeros() + 1;
            let chunks = self.word & ((1 << length) - 1);
            self.word >>= length;
            // Closes the gaps between chunks, then between pairs, then between fours.
            let pairs = chunks & 0x01f0_1f01_f01f | (chunks & 0x7c07_c07c_07c0) >> 1;
            let fours = pairs & 0x0003_ff00_03ff | (pairs & 0x3ff0_003f_f000) >> 2;
            let bits = fours & 0xf_ffff | (fours >> 24) << 20;
            value |= bits << shift;
            if chunks >> (length - 1) == 0 && bits.leading_zeros() >= shift {
                return value;
            }
        }
        self.overflow()
    }

    pub fn align_to_word(&mut self) {
        self.seek(self.position().next_multiple_of(32));
    }
}
