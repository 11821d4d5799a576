//! One run of a schedule, on several threads or on the caller's.

use core::ops::Range;

use super::audience::{Audience, Caller};
use super::error::SimulationError;
use super::schedule::{Runner, Schedule};
use super::sums::Sums;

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
    mut audience: Audience<'_, '_, R::Move>,
    runner: impl Fn() -> R + SyncIfParallel,
) -> Result<Sums, SimulationError> {
    schedule.check(&matches, threads)?;
    audience.watch.tell_progress(0)?;
    let size = schedule.group_size();
    let groups = matches.start / size..matches.end / size;
    #[cfg(feature = "parallel")]
    let on_threads =
        super::threads::play(schedule, &runner, threads, groups.clone(), &mut audience);
    #[cfg(not(feature = "parallel"))]
    let on_threads = None;
    let sums = match on_threads {
        Some::<Result<Sums, SimulationError>>(sums) => sums?,
        None => {
            let mut sums = Sums::default();
            let mut caller = Caller::new(&mut audience, *schedule);
            schedule.play(&mut runner(), groups, &mut sums, &mut caller)?;
            sums
        }
    };
    audience.watch.tell_progress(matches.end - matches.start)?;
    Ok(sums)
}
