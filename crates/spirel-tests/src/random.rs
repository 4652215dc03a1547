//! Test data that looks random and is the same on every run.

use std::iter;

pub use spirel_mutate::Random;

/// The words of the sequence that starts at `seed`.
pub fn words(seed: u64) -> impl Iterator<Item = u32> {
    let random = Random::new(seed);
    iter::repeat_with(move || random.bits() as u32)
}

/// Whole numbers so small that sums of their products are exact, in any order.
pub fn small_floats(seed: u64, count: usize) -> Vec<f32> {
    words(seed).take(count).map(|word| (word % 33) as f32 - 16.0).collect()
}
