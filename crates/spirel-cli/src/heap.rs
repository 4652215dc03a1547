//! Readies glibc's heap for a large compile, a third of which would otherwise go to page faults.
//!
//! Memory that has been advised to use huge pages stays so after it is freed. So blocks are taken
//! with that advice and given back untouched, for the compile to use. With another allocator, or
//! without huge pages, this does nothing.

use std::hint::black_box;
use std::iter::repeat_n;
use std::mem::forget;
use std::num::NonZero;
use std::path::Path;
use std::sync::{Arc, Barrier};
use std::thread;

use hugealloc::HugeAlloc;

const HUGE_PAGE: usize = 2 << 20;
/// glibc maps a block of 32 MB by itself, and unmaps it when it is freed.
const BLOCK: usize = 14 * HUGE_PAGE;
/// A smaller input would leave most of its one huge page empty.
const LEAST_INPUT: usize = 30_000;
/// Few compiles need more memory for each byte of input.
const EXPANSION: usize = 28;
/// A limit on address space counts untouched blocks too, and must leave room for the stacks.
const MOST_BLOCKS: usize = 20;
/// Each thread has a heap of its own, which holds this many blocks.
const BLOCKS_PER_THREAD: usize = 2;
/// As in the library, which starts a thread for at least this much input.
const INPUT_PER_THREAD: usize = 400_000;

/// `threads` is the most that will be used, or 0 for every core.
pub fn prepare<'a>(inputs: impl Iterator<Item = &'a Path>, threads: usize) {
    let size = |input: &Path| match input.metadata() {
        Ok(file) if file.is_file() => usize::try_from(file.len()).unwrap_or(usize::MAX),
        // A pipe may bring any amount.
        _ => LEAST_INPUT,
    };
    let input_bytes = inputs.map(size).max().unwrap_or(0);
    if input_bytes < LEAST_INPUT {
        return;
    }
    // Having freed a mapped block, glibc serves smaller ones from the heap, and keeps them there.
    drop(untouched(BLOCK + 3 * HUGE_PAGE / 2));
    let blocks = input_bytes.saturating_mul(EXPANSION).div_ceil(BLOCK).min(MOST_BLOCKS);
    advise(blocks);

    let cores = || NonZero::new(threads).or_else(|| thread::available_parallelism().ok());
    let workers = match input_bytes / INPUT_PER_THREAD {
        ..=1 => return,
        useful => useful.min(cores().map_or(1, NonZero::get)) - 1,
    };
    // A thread that ends leaves its heap to the next, so none may end before all have theirs. That
    // is long before the input has been read.
    let all_ready = Arc::new(Barrier::new(workers));
    for all_ready in repeat_n(all_ready, workers) {
        _ = thread::Builder::new().spawn(move || {
            advise(blocks.min(BLOCKS_PER_THREAD));
            all_ready.wait();
        });
    }
}

fn untouched(bytes: usize) -> Vec<u8> {
    let mut block = Vec::new();
    _ = block.try_reserve_exact(bytes);
    black_box(block)
}

fn advised(bytes: usize) -> Option<allocator_api2::vec::Vec<u8, HugeAlloc>> {
    let mut block = allocator_api2::vec::Vec::new_in(HugeAlloc);
    block.try_reserve_exact(bytes).ok()?;
    Some(black_box(block))
}

fn advise(blocks: usize) {
    let mut taken = Vec::with_capacity(blocks);
    // The heap goes on from here, and its pages are small up to the first block.
    let probe = untouched(1 << 16);
    let start = probe.as_ptr().addr();
    drop(probe);
    taken.extend((0..blocks).map_while(|_| advised(BLOCK)));
    let gap = taken.first().map_or(0, |first| first.as_ptr().addr().wrapping_sub(start));
    forget(untouched(gap.min(HUGE_PAGE).saturating_sub(64)));
    // This keeps the blocks from the end of the heap, where glibc would return them.
    forget(advised(HUGE_PAGE));
}
