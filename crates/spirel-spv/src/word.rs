//! Symbolic ids, and buffers of words that tell them from literals.
//!
//! A buffer spends four bytes on a word, as the final module does, and numbering needs no grammar:
//! the top three bits of a stored word say what it is.
//!
//! ```text
//! 0..  a literal below 2^31, as it is
//! 100  the index of a function's own id
//! 101  the index of a module-level id
//! 110  the index of a module-level id that may be defined after this use
//! 111  the index of a larger literal in a list beside the buffer
//! ```

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::ops::Range;
use std::str::Utf8Chunk;

use crate::Op;

const INDEX_BITS: u32 = 29;
/// The largest index that a stored word can hold.
pub(crate) const MAX_INDEX: u32 = (1 << INDEX_BITS) - 1;

pub(crate) const LOCAL: NonZeroU32 = NonZeroU32::new(0b100 << INDEX_BITS).unwrap();
pub(crate) const MODULE: NonZeroU32 = NonZeroU32::new(0b101 << INDEX_BITS).unwrap();
const FORWARD: u32 = 0b110 << INDEX_BITS;
const LARGE: u32 = 0b111 << INDEX_BITS;

/// An id that has no number yet. One from a [`Code`](crate::Code) means something only in the
/// function that it was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(NonZeroU32);

impl Id {
    /// Stands for the result of an instruction that has none. Annotating it has no effect.
    pub const NOTHING: Self = Self(NonZeroU32::new(LOCAL.get() | MAX_INDEX).unwrap());

    // An index too large to hold wraps here; `finish` refuses a module that has made so many ids.
    pub(crate) fn module(index: usize) -> Self {
        Self(MODULE | index as u32 & MAX_INDEX)
    }

    #[inline]
    pub(crate) fn local(index: usize) -> Self {
        Self(LOCAL | index as u32 & MAX_INDEX)
    }

    /// The id's place among those of its builder, unless it is a function's own.
    pub(crate) fn module_index(self) -> Option<usize> {
        (!self.is_local()).then_some((self.0.get() & MAX_INDEX) as usize)
    }

    /// Whether a [`Code`](crate::Code) made the id.
    #[inline]
    pub fn is_local(self) -> bool {
        self.0 < MODULE
    }
}

/// Consecutive ids of one function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IdRange {
    pub(crate) start: usize,
    pub(crate) length: usize,
}

impl IdRange {
    /// The id at `index`, which must be less than the length.
    #[inline]
    pub fn get(self, index: usize) -> Id {
        debug_assert!(index < self.length);
        Id::local(self.start + index)
    }

    /// How many ids there are.
    pub fn len(self) -> usize {
        self.length
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.length == 0
    }

    /// The ids in order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Id> {
        (0..self.length).map(move |index| self.get(index))
    }
}

/// One word of an operand: a literal or an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    bits: u32,
    is_id: bool,
}

impl Word {
    /// A literal with any value.
    #[inline]
    pub const fn literal(value: u32) -> Self {
        Self { bits: value, is_id: false }
    }

    /// A use of a definition that need not come first. This is how debug information refers to
    /// itself in a cycle.
    pub fn forward(id: Id) -> Self {
        match id.module_index() {
            Some(index) => Self { bits: FORWARD | index as u32, is_id: true },
            None => id.into(),
        }
    }

    /// The value, if the word is a literal.
    pub fn as_literal(self) -> Option<u32> {
        (!self.is_id).then_some(self.bits)
    }

    /// The literal, or the stored form of the id.
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.bits
    }

    /// The word as a buffer holds it, with `large` as the list beside that buffer.
    #[inline]
    fn store(self, large: &mut Vec<u32>) -> u32 {
        #[cold]
        fn escape(value: u32, large: &mut Vec<u32>) -> u32 {
            large.push(value);
            LARGE | (large.len() - 1) as u32 & MAX_INDEX
        }
        if self.is_id || is_plain_literal(self.bits) { self.bits } else { escape(self.bits, large) }
    }

    /// The reverse of `store`.
    #[inline]
    pub(crate) fn load(stored: u32, large: &[u32]) -> Self {
        if stored >= LARGE {
            Self::literal(large[(stored & MAX_INDEX) as usize])
        } else {
            Self { bits: stored, is_id: !is_plain_literal(stored) }
        }
    }

    #[inline]
    pub(crate) fn meaning(self) -> Meaning {
        let index = (self.bits & MAX_INDEX) as usize;
        match self.bits {
            value if !self.is_id => Meaning::Literal(value),
            FORWARD.. => Meaning::Forward(index),
            bits if bits >= MODULE.get() => Meaning::Module(index),
            _ => Meaning::Local(index),
        }
    }
}

/// A [`Word`] taken apart.
#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Literal(u32),
    Module(usize),
    Local(usize),
    Forward(usize),
}

impl From<Id> for Word {
    #[inline]
    fn from(id: Id) -> Self {
        Self { bits: id.0.get(), is_id: true }
    }
}

impl From<u32> for Word {
    #[inline]
    fn from(value: u32) -> Self {
        Self::literal(value)
    }
}

impl<T: Copy + Into<Word>> From<&T> for Word {
    #[inline]
    fn from(value: &T) -> Self {
        (*value).into()
    }
}

/// Makes an array of [`Word`]s from ids, `u32` literals and enumerants.
#[macro_export]
macro_rules! words {
    () => { [$crate::Word::literal(0); 0] };
    ($($word:expr),+ $(,)?) => { [$(::core::convert::Into::<$crate::Word>::into($word)),+] };
}

/// The text that stands for a name. SPIR-V's strings are UTF-8, and LLVM's are any bytes: those
/// outside UTF-8 are spelled as in LLVM text, `\FF`, so that names that differ in them stay apart.
pub fn string_text(bytes: &[u8]) -> Cow<'_, str> {
    let spell = |chunk: Utf8Chunk| {
        let escapes = chunk.invalid().iter().map(|byte| format!("\\{byte:02X}"));
        chunk.valid().to_owned() + &String::from_iter(escapes)
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.utf8_chunks().map(spell).collect(), Cow::Borrowed)
}

/// The words of a literal string. SPIR-V ends a string at a zero byte, so any that follow one are
/// left out.
pub fn string_words(bytes: &[u8]) -> impl Iterator<Item = Word> + Clone + '_ {
    packed_string(bytes).map(Word::literal)
}

pub(crate) fn packed_string(bytes: &[u8]) -> impl Iterator<Item = u32> + Clone + '_ {
    let end = bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len());
    let text = string_text(&bytes[..end]);
    let (whole, rest) = text.as_bytes().as_chunks::<4>();
    let last = rest.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
    (0..whole.len() + 1).map(move |index| {
        text.as_bytes().as_chunks().0.get(index).map_or(last, |&chunk| u32::from_le_bytes(chunk))
    })
}

/// The first word of an instruction of `length` words.
#[inline]
pub(crate) fn first_word(op: Op, length: usize) -> u32 {
    (length as u32) << 16 | u32::from(op.0)
}

/// The opcode and the length in an instruction's first word.
#[inline]
pub(crate) fn split_first_word(word: u32) -> (Op, usize) {
    (Op(word as u16), (word >> 16) as usize)
}

/// Whether a stored word is a literal that stands for itself.
#[inline]
fn is_plain_literal(stored: u32) -> bool {
    stored < LOCAL.get()
}

/// A sequence of words in their stored form.
#[derive(Default)]
pub(crate) struct Buffer {
    pub stored: Vec<u32>,
    pub large: Vec<u32>,
}

impl Buffer {
    #[inline]
    pub fn len(&self) -> usize {
        self.stored.len()
    }

    /// Whether there are more words, or more large literals, than can be indexed.
    pub fn has_overflowed(&self) -> bool {
        self.large.len() > MAX_INDEX as usize || u32::try_from(self.stored.len()).is_err()
    }

    #[inline(always)]
    pub fn extend(&mut self, words: impl Iterator<Item = Word>) {
        self.stored.extend(words.map(|word| word.store(&mut self.large)));
    }

    /// Appends `head`, then `tail`, with one check of the capacity.
    #[inline(always)]
    pub fn push_arrays<const H: usize, const T: usize>(
        &mut self,
        head: [Word; H],
        tail: [Word; T],
    ) {
        let (head, tail) = (
            head.map(|word| word.store(&mut self.large)),
            tail.map(|word| word.store(&mut self.large)),
        );
        self.stored
            .extend((0..H + T).map(|index| if index < H { head[index] } else { tail[index - H] }));
    }

    #[inline]
    pub fn set(&mut self, index: usize, word: Word) {
        self.stored[index] = word.store(&mut self.large);
    }

    pub fn words(&self, range: Range<usize>) -> impl Iterator<Item = Word> + Clone + use<'_> {
        self.stored[range].iter().map(|&stored| Word::load(stored, &self.large))
    }
}
