//! Threads that wait for work, and that a child process can do without: `fork` gives it none of them.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The caller waits this long for the others before it sleeps. Waking costs as much as some hundreds
/// of games' steps.
const PATIENCE: Duration = Duration::from_micros(200);

pub(super) struct Pool {
    /// None only while it is dropped.
    pool: Option<rayon::ThreadPool>,
    threads: Vec<JoinHandle<()>>,
    process: u32,
}

impl Pool {
    pub fn new(count: usize) -> Option<Self> {
        let mut threads = Vec::new();
        let builder = rayon::ThreadPoolBuilder::new().num_threads(count).spawn_handler(|worker| {
            threads.push(thread::Builder::new().spawn(|| worker.run())?);
            Ok(())
        });
        let pool = builder.build().ok()?;
        Some(Self { pool: Some(pool), threads, process: std::process::id() })
    }

    pub fn is_in_this_process(&self) -> bool {
        self.process == std::process::id()
    }

    /// Calls `work` on each thread and on the caller's, with true for every second one.
    pub fn run(&self, work: &(dyn Fn(bool) + Sync)) {
        let Some(pool) = &self.pool else { return work(false) };
        let working = AtomicUsize::new(self.threads.len());
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, thread| {
                work(thread.index().is_multiple_of(2));
                working.fetch_sub(1, Relaxed);
            });
            work(false);
            let finished = Instant::now();
            while working.load(Relaxed) > 0 && finished.elapsed() < PATIENCE {
                thread::yield_now();
            }
        });
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let pool = self.pool.take();
        let threads = core::mem::take(&mut self.threads);
        if !self.is_in_this_process() {
            // Its locks may be held by threads that do not exist here.
            return core::mem::forget((pool, threads));
        }
        drop(pool);
        // A host may unload the library next.
        threads.into_iter().for_each(|thread| _ = thread.join());
    }
}
