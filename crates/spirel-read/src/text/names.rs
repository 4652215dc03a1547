//! Names and numbers as the text spells them, and a table keyed by either.

use std::borrow::Cow;

use spirel_ir::{HashIndex, Name, SerialHash};

/// What follows the sigil in `%x`, `@"a b"` or `!7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Id<'a> {
    Number(u32),
    Name(Cow<'a, [u8]>),
}

impl<'a> Id<'a> {
    #[inline(always)]
    pub(super) fn new(text: &'a [u8]) -> Self {
        match (decimal(text).map(u32::try_from), text) {
            (Some(Ok(number)), _) => Self::Number(number),
            (_, [b'"', quoted @ .., b'"']) => Self::Name(unescape(quoted)),
            _ => Self::Name(text.into()),
        }
    }

    /// Empty for a number.
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Number(_) => &[],
            Self::Name(name) => name,
        }
    }

    #[inline]
    fn hash(&self) -> SerialHash {
        match self {
            &Self::Number(number) => SerialHash::of_number((), number.into()),
            Self::Name(name) => SerialHash::of_name(name),
        }
    }

    pub(super) fn to_name(&self) -> Name {
        Name::copy_from_slice(self.bytes())
    }
}

/// The value of `digits`, if that is all they are and it fits.
#[inline]
pub(super) fn decimal(digits: &[u8]) -> Option<u64> {
    // Nineteen digits cannot overflow.
    if digits.len() > 19 {
        return str::from_utf8(digits).ok()?.parse().ok();
    }
    digits.iter().try_fold(0, |number, &byte| {
        byte.is_ascii_digit().then(|| number * 10 + u64::from(byte - b'0'))
    })
}

/// Decodes `\\` and `\7F`. Any other backslash stands for itself.
pub(super) fn unescape(mut text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\\') {
        return text.into();
    }
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::with_capacity(text.len());
    loop {
        let (byte, rest) = match text {
            [b'\\', high, low, rest @ ..]
                if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() =>
            {
                (digit(*high) << 4 | digit(*low), rest)
            }
            [b'\\', byte @ b'\\', rest @ ..] | [byte, rest @ ..] => (*byte, rest),
            [] => return bytes.into(),
        };
        bytes.push(byte);
        text = rest;
    }
}

/// Numbers index a vector, unless they are too large for the text to have come by them in order.
pub(super) struct IdMap<'a, T> {
    dense: Vec<Option<T>>,
    dense_limit: u32,
    /// In the order of first mention, which keeps the names in use close together.
    sparse: Vec<(Id<'a>, Option<T>)>,
    index: HashIndex,
}

impl<T: Copy> Default for IdMap<'_, T> {
    fn default() -> Self {
        Self::new(0)
    }
}

/// No definition is shorter than this.
const BYTES_PER_NUMBER: usize = 8;

impl<'a, T: Copy> IdMap<'a, T> {
    /// A table for the names in a text of this many bytes.
    pub(super) fn new(text_length: usize) -> Self {
        let dense_limit = (text_length / BYTES_PER_NUMBER) as u32;
        Self { dense: Vec::new(), dense_limit, sparse: Vec::new(), index: HashIndex::default() }
    }

    /// Like [`Self::new`], keeping the memory.
    pub(super) fn reset(&mut self, text_length: usize) {
        self.dense.clear();
        self.dense_limit = (text_length / BYTES_PER_NUMBER) as u32;
        self.sparse.clear();
        self.index.clear(text_length.max(1 << 10));
    }

    #[inline]
    pub(super) fn get(&self, id: &Id<'a>) -> Option<T> {
        match *id {
            Id::Number(number) if number < self.dense_limit => *self.dense.get(number as usize)?,
            _ => self.sparse[self.position(id, id.hash())?].1,
        }
    }

    /// The error is what to say of the name.
    pub(super) fn define(&mut self, id: Id<'a>, value: T) -> Result<(), &'static str> {
        self.entry(id).replace(value).map_or(Ok(()), |_| Err("is defined twice"))
    }

    #[inline(always)]
    pub(super) fn entry(&mut self, id: Id<'a>) -> &mut Option<T> {
        match id {
            Id::Number(number) if number < self.dense_limit => {
                if self.dense.len() <= number as usize {
                    self.dense.resize(number as usize + 32, None);
                }
                &mut self.dense[number as usize]
            }
            _ => self.sparse_entry(id),
        }
    }

    #[inline(never)]
    fn sparse_entry(&mut self, id: Id<'a>) -> &mut Option<T> {
        let hash = id.hash();
        let position = self.position(&id, hash).unwrap_or_else(|| {
            self.sparse.push((id, None));
            self.index.push(hash)
        });
        &mut self.sparse[position].1
    }

    #[inline]
    fn position(&self, id: &Id<'a>, hash: SerialHash) -> Option<usize> {
        self.index.find(hash, |position| self.sparse[position].0 == *id)
    }
}
