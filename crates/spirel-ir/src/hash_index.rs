//! Finds entries by their hashes, in a list that is kept elsewhere.

use hashbrown::HashTable;

/// Holds a position and a hash for each entry. That is small enough to stay in the cache, and
/// neither growing nor a failed search touches the entries.
#[derive(Default)]
pub struct HashIndex(HashTable<(u32, u32)>);

/// hashbrown looks at both ends of a 64-bit hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl HashIndex {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(HashTable::with_capacity(capacity))
    }

    /// The position of the entry that has this hash and `matches`.
    #[inline]
    pub fn find(&self, hash: u64, matches: impl Fn(usize) -> bool) -> Option<usize> {
        let hash = hash as u32;
        let same = |&(position, other): &(u32, u32)| other == hash && matches(position as usize);
        self.0.find(widen(hash), same).map(|&(position, _)| position as usize)
    }

    /// Notes the hash of the list's next entry, and returns its position.
    #[inline]
    pub fn push(&mut self, hash: u64) -> usize {
        let (position, hash) = (self.0.len(), hash as u32);
        self.0.insert_unique(widen(hash), (position as u32, hash), |&(_, hash)| widen(hash));
        position
    }

    /// Keeps the memory for at most `capacity` entries: clearing takes as long as that is large.
    pub fn clear(&mut self, capacity: usize) {
        self.0.clear();
        self.0.shrink_to(capacity, |&(_, hash)| widen(hash));
    }
}
