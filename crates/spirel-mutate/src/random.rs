//! Numbers that look random and are the same on every run.

use std::cell::Cell;
use std::ops::RangeInclusive;

/// The SplitMix64 sequence. Drawing needs no `&mut`, so that draws nest in arguments.
pub struct Random(Cell<u64>);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(Cell::new(seed))
    }

    pub fn bits(&self) -> u64 {
        let mut bits = self.0.get().wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.0.set(bits);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    pub fn below(&self, limit: u32) -> u32 {
        (self.bits() % u64::from(limit)) as u32
    }

    /// A position in a list of this length, or 0 in an empty one.
    pub fn index(&self, length: usize) -> usize {
        (self.bits() % length.max(1) as u64) as usize
    }

    pub fn within(&self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn one_in(&self, chances: u32) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Clone>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize].clone()
    }

    /// One of the words of a list.
    pub fn word<'a>(&self, list: &'a str) -> &'a str {
        self.pick(&Vec::from_iter(list.split_whitespace()))
    }

    /// One of the choices, each as likely as its weight says.
    pub fn weighted<T: Clone>(&self, choices: &[(u32, T)]) -> T {
        let tickets = choices.iter().flat_map(|(weight, choice)| (0..*weight).map(move |_| choice));
        self.pick(&Vec::from_iter(tickets)).clone()
    }
}
