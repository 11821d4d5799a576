//! The threads of a batch. A step is too short to start threads for, so they last.

#[cfg(feature = "parallel")]
use super::pool::Pool;

/// The calling thread, and any others that were asked for.
#[derive(Default)]
pub(super) struct Workers {
    #[cfg(feature = "parallel")]
    helpers: usize,
    #[cfg(feature = "parallel")]
    pool: Option<Pool>,
}

#[cfg(not(feature = "parallel"))]
impl Workers {
    pub fn new(_threads: usize) -> Self {
        Self {}
    }

    pub fn muster(&mut self) {}

    pub fn share<J>(&self, jobs: impl Iterator<Item = J>, work: impl Fn(J)) {
        jobs.for_each(work);
    }

    pub fn share_backwards<J>(&self, jobs: impl DoubleEndedIterator<Item = J>, work: impl Fn(J)) {
        jobs.rev().for_each(work);
    }
}

#[cfg(feature = "parallel")]
impl Workers {
    pub fn new(threads: usize) -> Self {
        let mut workers = Self { helpers: crate::base::threads::count(threads) - 1, pool: None };
        workers.muster();
        workers
    }

    /// Starts the threads, unless this process has them. If it can have none, it does without.
    pub fn muster(&mut self) {
        if self.helpers > 0 && !self.pool.as_ref().is_some_and(Pool::is_in_this_process) {
            self.pool = Pool::new(self.helpers);
            self.helpers = self.pool.as_ref().map_or(0, |_| self.helpers);
        }
    }

    /// Does all the jobs, each on whichever thread is free.
    pub fn share<I: DoubleEndedIterator + Send>(&self, jobs: I, work: impl Fn(I::Item) + Sync) {
        self.run(jobs, false, work);
    }

    /// The same, but a thread that is alone starts from the last.
    pub fn share_backwards<I>(&self, jobs: I, work: impl Fn(I::Item) + Sync)
    where
        I: DoubleEndedIterator + Send,
    {
        self.run(jobs, true, work);
    }

    fn run<I>(&self, jobs: I, backwards: bool, work: impl Fn(I::Item) + Sync)
    where
        I: DoubleEndedIterator + Send,
    {
        let jobs = std::sync::Mutex::new(jobs);
        // Two threads that start from opposite ends each keep the same games in their caches.
        let take_jobs = |from_the_back: bool| {
            let next = |jobs: &mut I| if from_the_back { jobs.next_back() } else { jobs.next() };
            while let Some(job) = jobs.lock().ok().and_then(|mut jobs| next(&mut jobs)) {
                work(job);
            }
        };
        match self.pool.as_ref().filter(|pool| pool.is_in_this_process()) {
            Some(pool) => pool.run(&take_jobs),
            None => take_jobs(backwards),
        }
    }
}

impl Clone for Workers {
    /// The copy starts threads of its own when it first needs them.
    fn clone(&self) -> Self {
        Self {
            #[cfg(feature = "parallel")]
            helpers: self.helpers,
            #[cfg(feature = "parallel")]
            pool: None,
        }
    }
}
