//! Several files at once, one to a thread. A file that fails does not stop the others.
//!
//! The calling thread alone writes files and takes signals, so an interrupt never finds a file
//! half written.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use crate::interrupts;

/// Has `threads` make something of each job, or every core for 0, and hands it to `deliver`.
pub fn run<J: Sync, T: Send>(
    jobs: &[J],
    threads: usize,
    make: impl Fn(&J) -> T + Sync,
    mut deliver: impl FnMut(&J, T),
) {
    let threads = NonZero::new(threads)
        .or_else(|| thread::available_parallelism().ok())
        .map_or(1, NonZero::get)
        .min(jobs.len());
    let taken = AtomicUsize::new(0);
    let make_next = || jobs.get(taken.fetch_add(1, Relaxed)).map(|job| (job, make(job)));
    let results = || std::iter::from_fn(&make_next);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(threads);
        interrupts::postponed(|| {
            for sender in vec![sender; if threads > 1 { threads } else { 0 }] {
                let work = move || results().try_for_each(|made| sender.send(made).map_err(drop));
                _ = thread::Builder::new().spawn_scoped(scope, work);
            }
        });
        // Where there is no other thread, all the work is left for this one.
        receiver.into_iter().chain(results()).for_each(|(job, made)| deliver(job, made));
    });
}
