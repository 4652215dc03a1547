//! The threads of one compile. They start when a stage first needs them, and end with the compile.
//!
//! A stage can be over in a millisecond, and a new thread can take that long to be given a core.

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// The default is the calling thread alone.
#[derive(Clone, Debug, Default)]
pub struct Threads {
    others: usize,
    pool: Arc<OnceLock<Pool>>,
}

#[derive(Debug)]
struct Pool {
    /// `None` if the system has no threads to give.
    workers: Option<ThreadPool>,
    handles: Vec<JoinHandle<()>>,
}

impl Threads {
    /// `count` includes the calling thread.
    pub fn at_most(count: usize) -> Self {
        Self { others: count.saturating_sub(1), pool: Arc::default() }
    }

    pub fn most(&self) -> usize {
        self.others + 1
    }

    /// Calls `work` on the calling thread and on others, up to `count` in all, and waits for them.
    pub fn share(&self, count: usize, work: &(dyn Fn() + Sync)) {
        let others = count.saturating_sub(1).min(self.others);
        let pool = (others > 0).then(|| self.pool.get_or_init(|| Pool::start(self.others)));
        let Some(workers) = pool.and_then(|pool| pool.workers.as_ref()) else { return work() };
        workers.in_place_scope(|scope| {
            (0..others).for_each(|_| scope.spawn(|_| work()));
            work();
        });
    }
}

impl Pool {
    fn start(count: usize) -> Self {
        let mut handles = Vec::new();
        let builder = ThreadPoolBuilder::new().num_threads(count).spawn_handler(|worker| {
            handles.push(thread::Builder::new().spawn(|| worker.run())?);
            Ok(())
        });
        Self { workers: builder.build().ok(), handles }
    }
}

impl Drop for Pool {
    /// A host that unloads the library must find no thread still in it.
    fn drop(&mut self) {
        self.workers = None;
        self.handles.drain(..).for_each(|handle| _ = handle.join());
    }
}
