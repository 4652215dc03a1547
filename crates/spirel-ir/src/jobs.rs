//! Runs one job for each function body, on as many threads as pay for themselves.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

use crate::{Body, Threads};

/// With fewer instructions than this for each, threads cost more than they save.
const INSTRUCTIONS_PER_THREAD: usize = 40_000;

/// Starting on a function costs about as much as this many instructions.
const INSTRUCTIONS_PER_FUNCTION: usize = 20;

/// What a job works on.
pub trait Item: Sync {
    /// About how many instructions it stands for.
    fn size(&self) -> usize;
}

impl Item for Body {
    fn size(&self) -> usize {
        self.inst_count() + INSTRUCTIONS_PER_FUNCTION
    }
}

impl<T: Item> Item for &T {
    fn size(&self) -> usize {
        T::size(self)
    }
}

/// How many threads [`run`] uses, of those that it may.
pub fn threads_for(items: &[impl Item], threads: &Threads) -> usize {
    let most = threads.most();
    if most < 2 {
        return 1;
    }
    let useful = items.iter().map(Item::size).sum::<usize>() / INSTRUCTIONS_PER_THREAD;
    useful.min(items.len()).clamp(1, most)
}

/// Gives each item and its position to `job`, along with a worker's scratch state. Returns the
/// results in the items' order, and every state. The error is that of the earliest item.
pub fn try_run<'a, T: Item, S: Send, R: Send, E>(
    items: &'a [T],
    threads: &Threads,
    new_state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, usize, &'a T) -> Result<R, E> + Sync,
) -> Result<(Vec<R>, Vec<S>), E> {
    // A failure may spoil its worker's state, so one thread starts over to find the earliest.
    if let count @ 2.. = threads_for(items, threads)
        && let Some(done) = in_parallel(items, (threads, count), &new_state, &|state, at, item| {
            job(state, at, item).ok()
        })
    {
        return Ok(done);
    }
    let mut state = new_state();
    let mut results = Vec::with_capacity(items.len());
    for (position, item) in items.iter().enumerate() {
        results.push(job(&mut state, position, item)?);
    }
    Ok((results, vec![state]))
}

/// Like [`try_run`], for a job that cannot fail.
pub fn run<'a, T: Item, S: Send, R: Send>(
    items: &'a [T],
    threads: &Threads,
    new_state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, usize, &'a T) -> R + Sync,
) -> (Vec<R>, Vec<S>) {
    let job = |state: &mut S, position, item| Ok::<_, Infallible>(job(state, position, item));
    let Ok(done) = try_run(items, threads, new_state, job);
    done
}

/// Like [`run`], for a job that needs only its item.
pub fn map<'a, T: Item, R: Send>(
    items: &'a [T],
    threads: &Threads,
    job: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    run(items, threads, || (), |(), _, item| job(item)).0
}

type Job<'j, 'a, T, S, R> = &'j (dyn Fn(&mut S, usize, &'a T) -> Option<R> + Sync);

fn in_parallel<'a, T: Item, S: Send, R: Send>(
    items: &'a [T],
    (threads, count): (&Threads, usize),
    new_state: &(dyn Fn() -> S + Sync),
    job: Job<'_, 'a, T, S, R>,
) -> Option<(Vec<R>, Vec<S>)> {
    let batches = batches(&mut items.iter().map(Item::size));
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut state, mut done) = (new_state(), Vec::new());
        while let Some((_, batch)) = batches.get(next.fetch_add(1, Relaxed)) {
            let mut results = Vec::with_capacity(batch.len());
            for position in batch.clone() {
                results.push(job(&mut state, position, &items[position])?);
            }
            done.push((batch.start, results));
        }
        Some((state, done))
    };
    let (sender, finished) = mpsc::channel();
    threads.share(count, &|| _ = sender.send(work()));
    let (states, done): (Vec<S>, Vec<_>) = finished.try_iter().collect::<Option<_>>()?;
    let mut done: Vec<_> = done.into_iter().flatten().collect();
    done.sort_unstable_by_key(|&(start, _)| start);
    let mut all = Vec::with_capacity(items.len());
    done.into_iter().for_each(|(_, results)| all.extend(results));
    Some((all, states))
}

/// Runs of items that are worth a turn at the queue, with their sizes. The largest come first, so
/// that no thread is left with a long one at the end; within a factor of two they keep their order.
fn batches(sizes: &mut dyn Iterator<Item = usize>) -> Vec<(usize, Range<usize>)> {
    const LEAST: usize = 1000;
    let mut batches: Vec<(usize, Range<usize>)> = Vec::new();
    for (position, size) in sizes.enumerate() {
        match batches.last_mut() {
            Some((total, batch)) if *total < LEAST => {
                (*total, batch.end) = (*total + size, position + 1)
            }
            _ => batches.push((size, position..position + 1)),
        }
    }
    batches.sort_by_key(|&(size, _)| Reverse((size / LEAST).max(1).ilog2()));
    batches
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Item for usize {
        fn size(&self) -> usize {
            self * self
        }
    }

    #[test]
    fn results_and_errors_keep_the_order_of_the_items() {
        let items = Vec::from_iter(0..100usize);
        for count in [1, 4] {
            let threads = &Threads::at_most(count);
            let (doubled, states) = run(&items, threads, || (), |(), position, n| position + n);
            assert!(doubled.into_iter().eq((0..200).step_by(2)));
            assert_eq!(states.len(), count);
            let failed = try_run(
                &items,
                threads,
                || (),
                |(), _, &n| if n % 10 == 7 { Err(n) } else { Ok(n) },
            );
            assert_eq!(failed.unwrap_err(), 7);
        }
    }
}
