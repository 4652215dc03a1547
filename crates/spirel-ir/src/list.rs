//! Variable-length operand lists, four bytes each, that share one pool per body.

use std::marker::PhantomData;

/// A list in one of a [`Body`](crate::Body)'s pools: `&body[list]` is its slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List<T>(u32, PhantomData<T>);

impl<T> List<T> {
    pub const EMPTY: Self = Self(0, PhantomData);
}

/// What a pool can hold: anything that can also stand for a length.
pub trait Item: Copy {
    fn from_length(length: usize) -> Self;
    fn length(self) -> usize;
}

impl Item for u32 {
    fn from_length(length: usize) -> Self {
        length as u32
    }

    fn length(self) -> usize {
        self as usize
    }
}

/// Each list is its length followed by its items, and a [`List`] is the position of the first item.
#[derive(Clone, Debug)]
pub(crate) struct Pool<T>(Vec<T>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// A list at the end of its pool, which can still grow.
pub struct OpenList<'a, T> {
    pool: &'a mut Vec<T>,
    start: usize,
}

impl<T: Item> OpenList<'_, T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.pool.push(item);
    }

    #[inline]
    pub fn finish(self) -> List<T> {
        self.pool[self.start - 1] = T::from_length(self.pool.len() - self.start);
        List(self.start as u32, PhantomData)
    }
}

impl<T: Item> Pool<T> {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn reserve(&mut self, items: usize) {
        self.0.reserve_exact(items);
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }

    #[inline]
    pub(crate) fn start(&mut self) -> OpenList<'_, T> {
        self.0.push(T::from_length(0));
        OpenList { start: self.0.len(), pool: &mut self.0 }
    }

    #[inline]
    pub(crate) fn add(&mut self, items: impl IntoIterator<Item = T>) -> List<T> {
        let list = self.start();
        list.pool.extend(items);
        list.finish()
    }

    #[inline]
    fn range(&self, list: List<T>) -> std::ops::Range<usize> {
        let start = list.0 as usize;
        start..start + self.0.get(start.wrapping_sub(1)).map_or(0, |length| length.length())
    }

    #[inline]
    pub(crate) fn get(&self, list: List<T>) -> &[T] {
        &self.0[self.range(list)]
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, list: List<T>) -> &mut [T] {
        let range = self.range(list);
        &mut self.0[range]
    }
}
