//! Tables that several threads can read and extend at once.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::{Mutex, PoisonError};

use cranelift_entity::EntityRef;

use crate::{HashIndex, SerialHash};

/// An append-only table in which a reference to an entry outlives later pushes.
pub struct Table<K, V> {
    /// The oldest entries, which are quicker to reach than the `recent` ones.
    settled: Vec<V>,
    recent: boxcar::Vec<V>,
    key: PhantomData<K>,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { settled: Vec::new(), recent: boxcar::Vec::new(), key: PhantomData }
    }
}

impl<K: EntityRef, V> Table<K, V> {
    #[inline]
    pub fn push(&self, value: V) -> K {
        K::new(self.settled.len() + self.recent.push(value))
    }

    /// Out of line, which keeps every look-up small.
    #[inline(never)]
    fn recent(&self, key: K) -> &V {
        &self.recent[key.index() - self.settled.len()]
    }

    pub fn settle(&mut self) {
        self.settled.reserve_exact(self.recent.count());
        self.settled.extend(std::mem::take(&mut self.recent));
    }

    pub fn len(&self) -> usize {
        self.settled.len() + self.recent.count()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The keys that exist now; entries pushed during the walk are left out.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = K> + use<K, V> {
        (0..self.len()).map(K::new)
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.keys().map(|key| (key, &self[key]))
    }
}

impl<K: EntityRef, V> Index<K> for Table<K, V> {
    type Output = V;

    #[inline(always)]
    fn index(&self, key: K) -> &V {
        match self.settled.get(key.index()) {
            Some(entry) => entry,
            None => self.recent(key),
        }
    }
}

impl<K: EntityRef, V> IndexMut<K> for Table<K, V> {
    fn index_mut(&mut self, key: K) -> &mut V {
        match key.index().checked_sub(self.settled.len()) {
            None => &mut self.settled[key.index()],
            Some(index) => self.recent.get_mut(index).expect("a key comes from its own table"),
        }
    }
}

/// A [`Table`] that holds each distinct value once.
pub(crate) struct Interner<K, V> {
    pub(crate) table: Table<K, V>,
    known: Mutex<HashIndex>,
}

impl<K, V> Default for Interner<K, V> {
    fn default() -> Self {
        Self { table: Table::default(), known: Mutex::new(HashIndex::with_capacity(100)) }
    }
}

impl<K: EntityRef, V> Interner<K, V> {
    #[inline]
    pub(crate) fn intern<Q>(
        &self,
        hash: SerialHash,
        query: Q,
        matches: impl Fn(&V, &Q) -> bool,
        create: impl FnOnce(Q, K) -> V,
    ) -> K {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        match known.find(hash, |position| matches(&self.table[K::new(position)], &query)) {
            Some(position) => K::new(position),
            None => self.table.push(create(query, K::new(known.push(hash)))),
        }
    }
}
