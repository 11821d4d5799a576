//! Following a simulation from the calling thread.

use core::{fmt, ops::ControlFlow, time::Duration};

use super::error::SimulationError;
use super::row::MatchRow;
use crate::base::clock;

/// What to tell the caller during a run. The closures run on the calling thread, and either can
/// cancel the run with `Break`.
#[derive(Default)]
pub struct Watch<'a> {
    progress: Option<&'a mut dyn FnMut(u64) -> ControlFlow<()>>,
    rows: Option<&'a mut TakeRow<'a>>,
    last_told: Option<Duration>,
}

type TakeRow<'a> = dyn FnMut(&MatchRow) -> ControlFlow<()> + 'a;

/// How often progress is reported.
pub(super) const PERIOD: Duration = Duration::from_millis(50);

impl<'a> Watch<'a> {
    /// Asks for nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for the number of matches finished: at the start, at the end, and in between about 20
    /// times a second (without a clock, after every few thousand moves).
    #[must_use]
    pub fn progress(self, progress: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Asks for every match, in order. The run waits for a slow closure, so memory stays flat.
    #[must_use]
    pub fn rows(self, rows: &'a mut dyn FnMut(&MatchRow) -> ControlFlow<()>) -> Self {
        Self { rows: Some(rows), ..self }
    }

    pub(super) fn wants_rows(&self) -> bool {
        self.rows.is_some()
    }

    #[inline]
    pub(super) fn tell_rows(&mut self, rows: &[MatchRow]) -> Result<(), SimulationError> {
        self.rows.as_mut().map_or(Ok(()), |callback| go_on(rows.iter().try_for_each(callback)))
    }

    /// Reports progress unless it has just been reported.
    pub(super) fn tick(&mut self, done: u64) -> Result<(), SimulationError> {
        if self.last_told.zip(clock::system()).is_some_and(|(told, now)| now() < told + PERIOD) {
            return Ok(());
        }
        self.tell_progress(done)
    }

    pub(super) fn tell_progress(&mut self, done: u64) -> Result<(), SimulationError> {
        let Some(progress) = &mut self.progress else { return Ok(()) };
        let flow = progress(done);
        self.last_told = clock::system().map(|now| now());
        go_on(flow)
    }
}

#[inline]
pub(super) fn go_on(flow: ControlFlow<()>) -> Result<(), SimulationError> {
    flow.continue_value().ok_or(SimulationError::Cancelled)
}

impl fmt::Debug for Watch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watch").field("rows", &self.wants_rows()).finish_non_exhaustive()
    }
}
