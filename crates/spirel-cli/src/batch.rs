//! Several files at once, one to a thread. A file that fails does not stop the others.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::messages;
use crate::request::Job;

/// Says whether every job succeeded. With 0 `threads`, every core is used.
pub fn run(jobs: &[Job], threads: usize, run_one: impl Fn(&Job) -> bool + Sync) -> bool {
    let threads = NonZero::new(threads)
        .or_else(|| thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let [taken, done, succeeded] = [0; 3].map(AtomicUsize::new);
    let work = || {
        while let Some(job) = jobs.get(taken.fetch_add(1, Relaxed)) {
            succeeded.fetch_add(run_one(job).into(), Relaxed);
            messages::progress(done.fetch_add(1, Relaxed) + 1, jobs.len());
        }
    };
    thread::scope(|scope| {
        // A thread that cannot be had leaves its share to the others.
        (1..threads.min(jobs.len()))
            .for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
        work();
    });
    succeeded.into_inner() == jobs.len()
}
