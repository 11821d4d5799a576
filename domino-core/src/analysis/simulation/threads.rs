//! A run on several threads, which take batches of matches in turn while the caller watches.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::audience::Audience;
use super::error::SimulationError;
use super::host::Host;
use super::journal::{Grain, Journal};
use super::limits::MAX_THREADS;
use super::row::MatchRow;
use super::schedule::{Runner, Schedule};
use super::sums::Sums;
use super::watch::PERIOD;

/// Batches grow until they take this long, so that quick and slow bots both share the work evenly.
const BATCH_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: u64 = 4096;
/// How many batches for each thread may wait for the caller to take their rows.
const BACKLOG: usize = 4;

/// Plays `groups` on `threads` threads; none if one is enough or no more can be had.
///
/// The pool is made for this run and joined after it. A lasting one would hang in a child process,
/// which `fork` gives none of its threads.
pub(super) fn play<R: Runner>(
    schedule: &Schedule,
    runner: &(impl Fn() -> R + Sync),
    threads: usize,
    groups: Range<u64>,
    audience: &mut Audience<'_, '_, R::Move>,
) -> Option<Result<Sums, SimulationError>> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if threads == 0 { cores().min(MAX_THREADS) } else { threads };
    let threads = (threads as u64).min(groups.end - groups.start) as usize;
    if threads < 2 {
        return None;
    }
    let state = State {
        unclaimed: groups.clone(),
        groups_done: 0,
        waiting: BTreeMap::new(),
        working: threads,
        sums: Sums::default(),
        error: None,
    };
    let grain = audience.grain();
    let run = Run {
        schedule,
        grain,
        backlog: (audience.watch.wants_rows() || grain.is_some()).then_some(BACKLOG * threads),
        state: Mutex::new(state),
        changed: Condvar::new(),
        stop: AtomicBool::new(false),
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let work_and_watch = |pool: &rayon::ThreadPool| {
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| run.work(runner));
            run.watch(groups.start, audience)
        })
    };
    pool.build_scoped(rayon::ThreadBuilder::run, work_and_watch).ok()
}

struct Run<'a, M> {
    schedule: &'a Schedule,
    grain: Option<Grain>,
    /// None if no rows are wanted.
    backlog: Option<usize>,
    state: Mutex<State<M>>,
    changed: Condvar,
    stop: AtomicBool,
}

struct State<M> {
    unclaimed: Range<u64>,
    groups_done: u64,
    /// The rows of finished batches, by their first group.
    waiting: BTreeMap<u64, (Vec<MatchRow>, Option<Journal<M>>)>,
    working: usize,
    sums: Sums,
    error: Option<SimulationError>,
}

impl<M> Run<'_, M> {
    fn lock(&self) -> MutexGuard<'_, State<M>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn halt(&self) {
        // Under the lock, so that a worker cannot miss it between looking and waiting.
        let _state = self.lock();
        self.stop.store(true, Relaxed);
        self.changed.notify_all();
    }

    fn work<R: Runner<Move = M>>(&self, runner: impl Fn() -> R) {
        let _leaving = OnExit(|| {
            if std::thread::panicking() {
                self.halt();
            }
            self.lock().working -= 1;
            self.changed.notify_all();
        });
        let mut runner = runner();
        let mut sums = Sums::default();
        let mut size = self.schedule.groups_at_once(&runner);
        while let Some(batch) = self.claim(size) {
            let mut worker = Worker {
                stop: &self.stop,
                rows: self.backlog.map(|_| Vec::new()),
                journal: self.grain.map(|grain| Journal::new(grain, self.schedule.seating)),
            };
            let started = Instant::now();
            if let Err(error) =
                self.schedule.play(&mut runner, batch.clone(), &mut sums, &mut worker)
            {
                self.lock().error.get_or_insert(error);
                return self.halt();
            }
            if started.elapsed() < BATCH_TIME {
                size = (size * 2).min(LARGEST_BATCH);
            }
            let mut state = self.lock();
            state.groups_done += batch.end - batch.start;
            if let Some(rows) = worker.rows {
                state.waiting.insert(batch.start, (rows, worker.journal));
                self.changed.notify_all();
            }
        }
        self.lock().sums.merge(sums);
    }

    fn claim(&self, size: u64) -> Option<Range<u64>> {
        let backed_up = |state: &mut State<M>| {
            self.backlog.is_some_and(|most| state.waiting.len() >= most) && !self.stop.load(Relaxed)
        };
        let state = self.changed.wait_while(self.lock(), backed_up);
        let unclaimed = &mut state.unwrap_or_else(PoisonError::into_inner).unclaimed;
        let batch = unclaimed.start..unclaimed.end.min(unclaimed.start + size);
        unclaimed.start = batch.end;
        (!batch.is_empty() && !self.stop.load(Relaxed)).then_some(batch)
    }

    /// Passes on rows, from group `next` on, and progress, until the workers have finished.
    fn watch(
        &self,
        mut next: u64,
        audience: &mut Audience<'_, '_, M>,
    ) -> Result<Sums, SimulationError> {
        let _leaving = OnExit(|| self.halt());
        let size = self.schedule.group_size();
        loop {
            let idle =
                |state: &mut State<M>| state.working > 0 && !state.waiting.contains_key(&next);
            let waited = self.changed.wait_timeout_while(self.lock(), PERIOD, idle);
            let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
            let rows = state.waiting.remove(&next);
            let done = state.groups_done * size;
            if rows.is_none() && state.working == 0 {
                return state.error.take().map_or_else(|| Ok(state.sums.clone()), Err);
            }
            drop(state);
            if let Some((rows, mut journal)) = rows {
                self.changed.notify_all();
                next += rows.len() as u64 / size;
                audience.tell(&rows, journal.as_mut())?;
            }
            audience.watch.tick(done)?;
        }
    }
}

struct Worker<'a, M> {
    stop: &'a AtomicBool,
    rows: Option<Vec<MatchRow>>,
    journal: Option<Journal<M>>,
}

impl<M> Host<M> for Worker<'_, M> {
    fn pulse(&mut self) -> Result<(), SimulationError> {
        if self.stop.load(Relaxed) { Err(SimulationError::Cancelled) } else { Ok(()) }
    }

    #[inline]
    fn journal(&mut self) -> Option<&mut Journal<M>> {
        self.journal.as_mut()
    }

    #[inline]
    fn finished(&mut self, rows: &[MatchRow]) -> Result<(), SimulationError> {
        if let Some(kept) = &mut self.rows {
            kept.extend_from_slice(rows);
        }
        Ok(())
    }
}

/// Runs even when a bot or a closure panics, so that nobody waits for ever.
struct OnExit<F: Fn()>(F);

impl<F: Fn()> Drop for OnExit<F> {
    fn drop(&mut self) {
        self.0();
    }
}
