//! Runs one job for each function body, on as many threads as are asked for.

use std::sync::{Mutex, PoisonError};

/// Gives each item to `job` along with a worker's scratch state, and returns the results in the
/// items' order, and every state. The error is that of the earliest item, at any thread count.
pub fn run<T: Send, S: Send, R: Send, E: Send>(
    items: impl ExactSizeIterator<Item = T> + Send,
    threads: usize,
    new_state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, T) -> Result<R, E> + Sync,
) -> Result<(Vec<R>, Vec<S>), E> {
    let threads = threads.min(items.len());
    if threads < 2 {
        let mut state = new_state();
        let mut results = Vec::with_capacity(items.len());
        for item in items {
            results.push(job(&mut state, item)?);
        }
        return Ok((results, vec![state]));
    }

    let queue = Mutex::new(items.enumerate());
    let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        let (mut state, mut done) = (new_state(), Vec::new());
        while let Some((position, item)) = take() {
            done.push((position, job(&mut state, item)));
            if done.last().is_some_and(|(_, result)| result.is_err()) {
                break;
            }
        }
        (state, done)
    };
    let (states, done): (Vec<S>, Vec<_>) = std::thread::scope(|scope| {
        // A thread that cannot be had leaves its share to the others.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work();
        let joined = others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|p| std::panic::resume_unwind(p)));
        std::iter::once(own).chain(joined).unzip()
    });
    let mut done: Vec<_> = done.into_iter().flatten().collect();
    done.sort_by_key(|&(position, _)| position);
    Ok((done.into_iter().map(|(_, result)| result).collect::<Result<_, E>>()?, states))
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_and_errors_keep_the_order_of_the_items() {
        for threads in [1, 4] {
            let squares = super::run(0..100u32, threads, || (), |(), n| Ok::<_, ()>(n * n));
            assert!(squares.unwrap().0.into_iter().eq((0..100).map(|n| n * n)));
            let failed = super::run(
                0..100u32,
                threads,
                || (),
                |(), n| if n % 10 == 7 { Err(n) } else { Ok(n) },
            );
            assert_eq!(failed.unwrap_err(), 7);
        }
    }
}
