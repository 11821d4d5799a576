//! One run of a schedule, on several threads or on the caller's.

use core::ops::Range;

use super::error::SimulationError;
use super::host::Host;
use super::row::MatchRow;
use super::schedule::{Runner, Schedule};
use super::sums::Sums;
use super::watch::Watch;

#[cfg(feature = "parallel")]
pub(super) use Sync as SyncIfParallel;

/// Without threads nothing is shared, and on a processor without atomics nothing can be.
#[cfg(not(feature = "parallel"))]
pub(super) trait SyncIfParallel {}
#[cfg(not(feature = "parallel"))]
impl<T> SyncIfParallel for T {}

/// Plays the matches with these numbers. Each thread makes a runner of its own.
pub(super) fn run<R: Runner>(
    schedule: &Schedule,
    threads: usize,
    matches: Range<u64>,
    mut watch: Watch<'_>,
    runner: impl Fn() -> R + SyncIfParallel,
) -> Result<Sums, SimulationError> {
    schedule.check(&matches, threads)?;
    watch.tell_progress(0)?;
    let size = schedule.group_size();
    let groups = matches.start / size..matches.end / size;
    #[cfg(feature = "parallel")]
    let on_threads = super::threads::play(schedule, &runner, threads, groups.clone(), &mut watch);
    #[cfg(not(feature = "parallel"))]
    let on_threads = None;
    let sums = match on_threads {
        Some::<Result<Sums, SimulationError>>(sums) => sums?,
        None => {
            let mut sums = Sums::default();
            let mut caller = Caller { watch: &mut watch, done: 0 };
            schedule.play(&mut runner(), groups, &mut sums, &mut caller)?;
            sums
        }
    };
    watch.tell_progress(matches.end - matches.start)?;
    Ok(sums)
}

/// The host of a run on the calling thread.
pub(super) struct Caller<'a, 'w> {
    pub watch: &'a mut Watch<'w>,
    pub done: u64,
}

impl Host for Caller<'_, '_> {
    fn pulse(&mut self) -> Result<(), SimulationError> {
        self.watch.tick(self.done)
    }

    #[inline]
    fn finished(&mut self, rows: &[MatchRow]) -> Result<(), SimulationError> {
        self.done += rows.len() as u64;
        self.watch.tell_rows(rows)
    }
}
