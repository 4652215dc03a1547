//! Test data that looks random and is the same on every run.

/// The words of the SplitMix64 sequence that starts at `seed`.
pub fn words(seed: u64) -> impl Iterator<Item = u32> {
    (1..).map(move |step: u64| {
        let mut bits = seed.wrapping_add(step.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits ^ bits >> 31) as u32
    })
}

/// Whole numbers so small that sums of their products are exact, in any order.
pub fn small_floats(seed: u64, count: usize) -> Vec<f32> {
    words(seed).take(count).map(|word| (word % 33) as f32 - 16.0).collect()
}
