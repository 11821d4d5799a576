//! Everybody who follows a run, on the calling thread.

use super::details::Details;
use super::error::SimulationError;
use super::host::Host;
use super::journal::{Grain, Journal};
use super::row::MatchRow;
use super::schedule::Schedule;
use super::watch::{Watch, go_on};

pub(super) struct Audience<'w, 'd, M> {
    pub watch: Watch<'w>,
    pub details: Option<Details<'d, M>>,
}

impl<'w, M> From<Watch<'w>> for Audience<'w, '_, M> {
    fn from(watch: Watch<'w>) -> Self {
        Self { watch, details: None }
    }
}

impl<M> Audience<'_, '_, M> {
    pub fn grain(&self) -> Option<Grain> {
        self.details.as_ref().map(|details| match details {
            Details::Rounds(_) => Grain::Rounds,
            Details::Moves(_) => Grain::Moves,
        })
    }

    /// Passes on the rows of whole matches, and empties their journal.
    #[inline]
    pub fn tell(
        &mut self,
        rows: &[MatchRow],
        journal: Option<&mut Journal<M>>,
    ) -> Result<(), SimulationError> {
        if let Some((details, journal)) = self.details.as_mut().zip(journal) {
            go_on(match details {
                Details::Rounds(take) => journal.rounds.iter().try_for_each(take),
                Details::Moves(take) => journal.moves.iter().try_for_each(take),
            })?;
            journal.rounds.clear();
            journal.moves.clear();
        }
        self.watch.tell_rows(rows)
    }
}

/// The host of a run on the calling thread.
pub(super) struct Caller<'a, 'w, 'd, M> {
    audience: &'a mut Audience<'w, 'd, M>,
    journal: Option<Journal<M>>,
    done: u64,
}

impl<'a, 'w, 'd, M> Caller<'a, 'w, 'd, M> {
    pub fn new(audience: &'a mut Audience<'w, 'd, M>, schedule: Schedule) -> Self {
        let journal = audience.grain().map(|grain| Journal::new(grain, schedule.seating));
        Self { audience, journal, done: 0 }
    }
}

impl<M> Host<M> for Caller<'_, '_, '_, M> {
    fn pulse(&mut self) -> Result<(), SimulationError> {
        self.audience.watch.tick(self.done)
    }

    #[inline]
    fn journal(&mut self) -> Option<&mut Journal<M>> {
        self.journal.as_mut()
    }

    #[inline]
    fn finished(&mut self, rows: &[MatchRow]) -> Result<(), SimulationError> {
        self.done += rows.len() as u64;
        self.audience.tell(rows, self.journal.as_mut())
    }
}
