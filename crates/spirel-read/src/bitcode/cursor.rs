//! Reads numbers of fixed and variable width from any bit of a buffer.

/// A position in a buffer. Past its end there are only zeros, so reading never fails: whoever
/// knows where a block ends compares that with the position afterwards.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub bytes: &'a [u8],
    /// In bits.
    pub position: usize,
}

/// `group` repeated every `period` bits, over the nine 6-bit chunks that one load is sure to hold.
const fn repeated(group: u64, period: u32) -> u64 {
    let (mut pattern, mut shift) = (0, 0);
    while shift < 54 {
        pattern |= group << shift;
        shift += period;
    }
    pattern & ((1 << 54) - 1)
}

/// The low five bits of each of nine 6-bit chunks, side by side.
#[inline(always)]
fn payloads(word: u64) -> u64 {
    let word = word & const { repeated(31, 12) } | (word & const { repeated(31 << 6, 12) }) >> 1;
    let word =
        word & const { repeated(1023, 24) } | (word & const { repeated(1023 << 12, 24) }) >> 2;
    word & 0xf_ffff | (word >> 4) & 0xf_ffff << 20 | (word >> 8) & 31 << 40
}

#[cold]
fn last_word(bytes: &[u8], start: usize) -> u64 {
    spirel_ir::little_endian(bytes.get(start..).unwrap_or_default())
}

impl Cursor<'_> {
    /// The next 57 bits or more.
    #[inline(always)]
    pub fn peek(&self) -> u64 {
        let start = self.position / 8;
        let word = match self.bytes.get(start..start + 8).and_then(<[u8]>::first_chunk) {
            Some(word) => u64::from_le_bytes(*word),
            None => last_word(self.bytes, start),
        };
        word >> (self.position % 8)
    }

    /// A number of up to 32 bits.
    #[inline(always)]
    pub fn fixed(&mut self, width: u8) -> u64 {
        let value = self.peek() & ((1 << width) - 1);
        self.position += usize::from(width);
        value
    }

    /// A number in chunks of 2 to 32 bits, whose top bit says that another follows. Bits beyond
    /// the 64th are lost.
    #[inline(always)]
    pub fn variable(&mut self, width: u8) -> u64 {
        let more = 1 << (width - 1);
        let mut chunk = self.fixed(width);
        let (mut value, mut shift) = (chunk & (more - 1), 0u32);
        while chunk & more != 0 && shift < 64 {
            chunk = self.fixed(width);
            shift += u32::from(width - 1);
            value |= (chunk & (more - 1)).unbounded_shl(shift);
        }
        value
    }

    /// Fills `values` with numbers in 6-bit chunks. One load gives several, and nothing branches
    /// on their lengths.
    #[inline]
    pub fn variables6(&mut self, values: &mut [u64]) {
        let mut filled = 0;
        while filled < values.len() {
            let word = self.peek();
            let mut last_chunks = !word & const { repeated(32, 6) };
            if last_chunks == 0 {
                values[filled] = self.variable(6);
                filled += 1;
                continue;
            }
            let payloads = payloads(word);
            let (mut start, mut taken) = (0, 0);
            while last_chunks != 0 && filled < values.len() {
                taken = last_chunks.trailing_zeros() + 1;
                // Five sixths, exactly, for the multiples of six up to 54.
                let end = (taken * 107) >> 7;
                values[filled] = (payloads & ((1 << end) - 1)) >> start;
                (start, filled) = (end, filled + 1);
                last_chunks &= last_chunks - 1;
            }
            self.position += taken as usize;
        }
    }

    pub fn align_to_word(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }
}
