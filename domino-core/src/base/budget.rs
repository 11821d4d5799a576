//! Limits on a long search.

use core::fmt;
use core::time::Duration;

use super::clock::{self, Clock};
use super::names::named_enum;
use super::threads;

/// How much work a search may do. Limits combine, and the first one reached stops it.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    nodes: Option<u64>,
    time: Option<Duration>,
    clock: Option<Clock<'a>>,
    cancel: Option<&'a dyn Fn() -> bool>,
    threads: Option<usize>,
}

impl<'a> Budget<'a> {
    /// The most threads that a search uses, however many it is allowed.
    pub const MAX_THREADS: usize = threads::MAX_THREADS;

    /// No limit: the search runs until it has its answer.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Stops after about this many nodes. Unlike a time limit, this repeats exactly.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops after about this long. `wasm32-unknown-unknown` has no clock, so there the time is up
    /// at once: use [`time_by`](Self::time_by).
    #[cfg(feature = "std")]
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops after about this long by a clock of your own, which gives the time since any fixed
    /// moment.
    #[must_use]
    pub fn time_by(self, time: Duration, clock: &'a dyn Fn() -> Duration) -> Self {
        Self { time: Some(time), clock: Some(clock), ..self }
    }

    /// Stops once `cancel` returns true. It is asked every few milliseconds, on the calling thread.
    #[must_use]
    pub fn cancel_when(self, cancel: &'a dyn Fn() -> bool) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// Lets a long search use up to this many threads: 0 for one per core. Unless this is set, and
    /// without the feature `parallel`, it uses the calling thread alone. Threads last for one run
    /// only, and the node limit is for all of them together.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// How many threads a search may use, the caller's included: at least 1.
    pub(crate) fn thread_count(&self) -> usize {
        self.threads.map_or(1, threads::count)
    }

    /// Runs a search in slices until it finishes or a limit stops it. `slice` is told how many nodes
    /// to search, and says how many it did, or none once it has finished.
    pub(crate) fn spend_on<E>(
        self,
        slice: impl FnMut(u64) -> Result<Option<u64>, E>,
    ) -> Result<Option<Stop>, E> {
        self.spend_in_slices(None, slice)
    }

    /// The same in slices that are long enough to be worth starting this many threads for.
    pub(crate) fn spend_on_threads<E>(
        self,
        threads: usize,
        slice: impl FnMut(u64) -> Result<Option<u64>, E>,
    ) -> Result<Option<Stop>, E> {
        const NODES_PER_THREAD: u64 = 1 << 17;
        self.spend_in_slices((threads > 1).then_some(NODES_PER_THREAD * threads as u64), slice)
    }

    /// The same in slices of at `most` so many nodes, or else short ones.
    pub(crate) fn spend_in_slices<E>(
        self,
        most: Option<u64>,
        mut slice: impl FnMut(u64) -> Result<Option<u64>, E>,
    ) -> Result<Option<Stop>, E> {
        let most = most.unwrap_or(Meter::CHECK_EVERY);
        let mut meter = self.start();
        loop {
            let left = self.nodes.unwrap_or(u64::MAX).saturating_sub(meter.spent);
            let Some(nodes) = slice(left.min(most))? else { return Ok(None) };
            let stop = meter.spend(nodes).err().or((nodes >= left).then_some(Stop::Nodes));
            if stop.is_some() {
                return Ok(stop);
            }
        }
    }

    pub(crate) fn start(self) -> Meter<'a> {
        let deadline = self.time.and_then(|time| Some(self.now()?.saturating_add(time)));
        Meter { budget: self, spent: 0, next_check: 0, deadline }
    }

    fn now(&self) -> Option<Duration> {
        self.clock.or(clock::system()).map(|clock| clock())
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

named_enum! {
    /// Which part of a [`Budget`] stopped a search.
    pub enum Stop("reason to stop") {
        /// The nodes were used up.
        Nodes = "nodes",
        /// The time ran out.
        Time = "time",
        /// The caller cancelled it.
        Cancelled = "cancelled",
    }
}

/// A budget being spent.
pub(crate) struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
    next_check: u64,
    /// None if there is no time limit, or no clock.
    deadline: Option<Duration>,
}

impl Meter<'_> {
    /// Clocks and callbacks cost more than nodes do, so they are consulted this rarely.
    const CHECK_EVERY: u64 = 8192;

    /// Counts `nodes` more, and says whether the search must stop.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: u64) -> Result<(), Stop> {
        self.spent = self.spent.saturating_add(nodes);
        if self.spent < self.next_check { Ok(()) } else { self.check() }
    }

    fn time_is_up(&self) -> bool {
        self.deadline.zip(self.budget.now()).is_none_or(|(deadline, now)| now >= deadline)
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stop> {
        let limit = self.budget.nodes.unwrap_or(u64::MAX);
        if self.spent > limit {
            return Err(Stop::Nodes);
        }
        if self.budget.time.is_some() && self.time_is_up() {
            return Err(Stop::Time);
        }
        if self.budget.cancel.is_some_and(|cancel| cancel()) {
            return Err(Stop::Cancelled);
        }
        self.next_check = self.spent.saturating_add(Self::CHECK_EVERY).min(limit.saturating_add(1));
        Ok(())
    }
}

#[cfg(all(test, feature = "parallel"))]
mod tests {
    use super::Budget;

    #[test]
    fn a_search_has_one_thread_unless_it_asks_and_never_too_many() {
        assert_eq!(Budget::unlimited().thread_count(), 1);
        assert_eq!(Budget::unlimited().threads(usize::MAX).thread_count(), Budget::MAX_THREADS);
    }
}
