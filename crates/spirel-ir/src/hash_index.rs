//! Finds entries by their hashes, in a list that is kept elsewhere.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

/// Keys often come in series, as `%v10`, `%v11` or the numbers 3, 5, 7 do. With these hashes a series
/// lies together in a table, which then stays quick when it has outgrown the caches.
#[derive(Clone, Copy)]
pub struct SerialHash(u32);

impl SerialHash {
    /// For a key that belongs to no series.
    #[inline]
    pub fn of(key: impl Hash) -> Self {
        Self(FixedState::default().hash_one(key) as u32)
    }

    #[inline]
    pub fn of_number(rest: impl Hash, number: u64) -> Self {
        Self(Self::of((rest, number / 64)).0.wrapping_add(number as u32 % 64))
    }

    #[inline]
    pub fn of_name(name: &[u8]) -> Self {
        match name {
            [stem @ .., tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => Self(
                Self::of(stem).0.wrapping_add(1 + u32::from((tens - b'0') * 10 + (ones - b'0'))),
            ),
            _ => Self::of(name),
        }
    }
}

/// Holds a position and a hash for each entry. That is small enough to stay in the cache, and
/// neither growing nor a failed search touches the entries.
#[derive(Default)]
pub struct HashIndex(HashTable<(u32, u32)>);

/// hashbrown takes the place from the low end of a hash, and tells neighbours apart by the high end.
fn widen(hash: u32) -> u64 {
    u64::from(hash.wrapping_mul(0x9e37_79b9)) << 32 | u64::from(hash)
}

impl HashIndex {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(HashTable::with_capacity(capacity))
    }

    /// The position of the entry that has this hash and `matches`.
    #[inline]
    pub fn find(
        &self,
        SerialHash(hash): SerialHash,
        matches: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let same = |&(position, other): &(u32, u32)| other == hash && matches(position as usize);
        self.0.find(widen(hash), same).map(|&(position, _)| position as usize)
    }

    /// Notes the hash of the list's next entry, and returns its position.
    #[inline]
    pub fn push(&mut self, SerialHash(hash): SerialHash) -> usize {
        let position = self.0.len();
        self.0.insert_unique(widen(hash), (position as u32, hash), |&(_, hash)| widen(hash));
        position
    }

    /// Keeps the memory for at most `capacity` entries: clearing takes as long as that is large.
    pub fn clear(&mut self, capacity: usize) {
        self.0.clear();
        self.0.shrink_to(capacity, |&(_, hash)| widen(hash));
    }
}
