//! Readies glibc's heap for a large compile, a third of which would otherwise go to page faults.
//!
//! Memory that has been advised to use huge pages stays so after it is freed. So blocks are taken
//! with that advice and given back untouched, for the compile to use. With another allocator, or
//! without huge pages, this does nothing.

use std::hint::black_box;
use std::iter::repeat_n;
use std::mem::forget;
use std::sync::{RwLock, mpsc};
use std::thread;

use hugealloc::HugeAlloc;

const HUGE_PAGE: usize = 2 << 20;
/// glibc maps a block of 32 MB by itself, and unmaps it when it is freed. One that ends just short
/// of a huge page leaves no gap before the next.
const BLOCK: usize = 14 * HUGE_PAGE - (1 << 13);
/// Too large for a hole in the heap, so a block of this size comes from its end.
const MARKER: usize = 1 << 16;
/// A smaller input would leave most of its one huge page empty.
pub const LEAST_INPUT: usize = 30_000;
/// Few compiles need more memory for each byte of input.
const EXPANSION: usize = 28;

/// For a compile of `input_bytes` on this many `threads`, the caller's included.
pub fn prepare(input_bytes: usize, threads: usize) {
    if input_bytes < LEAST_INPUT {
        return;
    }
    // Having freed a mapped block, glibc serves smaller ones from the heap, and keeps them there.
    drop(untouched(BLOCK + 3 * HUGE_PAGE / 2));
    let blocks = input_bytes.saturating_mul(EXPANSION).div_ceil(BLOCK).min(spare_blocks());
    if threads == 1 {
        return advise(blocks);
    }
    // Each thread has a heap of its own, which it leaves to the next when it ends. So none of these
    // may end before all have theirs, and all must end before the compile starts its own.
    let gate = RwLock::new(());
    thread::scope(|scope| {
        let closed = gate.write();
        let (ready, all_ready) = mpsc::channel::<()>();
        let stand_ins = Vec::from_iter(repeat_n(ready, threads - 1).flat_map(|ready| {
            thread::Builder::new().spawn_scoped(scope, || {
                advise(blocks.div_ceil(threads));
                drop(ready);
                drop(gate.read());
            })
        }));
        advise(blocks);
        _ = all_ready.recv();
        drop(closed);
        stand_ins.into_iter().for_each(|stand_in| _ = stand_in.join());
    });
}

/// A limit on address space counts untouched blocks too, and has to leave room for all else.
#[cfg(target_os = "linux")]
fn spare_blocks() -> usize {
    use nix::sys::resource::{Resource, getrlimit};
    getrlimit(Resource::RLIMIT_AS).map_or(0, |(limit, _)| (limit / 4) as usize / BLOCK)
}

#[cfg(not(target_os = "linux"))]
fn spare_blocks() -> usize {
    0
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
    let probe = untouched(MARKER);
    let start = probe.as_ptr().addr();
    drop(probe);
    taken.extend((0..blocks).map_while(|_| advised(BLOCK)));
    let gap = taken.first().map_or(0, |first| first.as_ptr().addr().wrapping_sub(start));
    forget(untouched(gap.min(HUGE_PAGE).saturating_sub(64)));
    // This keeps the blocks from the end of the heap, where glibc would return them.
    forget(untouched(MARKER));
}
