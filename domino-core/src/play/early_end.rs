//! Ending a match by resignation, forfeit or abandonment.

use super::dyn_round::Report;
use super::{NoSuchSeat, Seated, View};
use crate::round::{EarlyEnd, Event, Phase};

/// A resignation, a forfeit or an abandonment that is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum ResignError {
    #[error("the match is already over")]
    Over,
    #[error(transparent)]
    Seat(#[from] NoSuchSeat),
}

impl<R: Seated + ?Sized> View<R> {
    pub(crate) fn early_end(&self) -> Option<EarlyEnd> {
        self.log.early_end.map(|(end, _)| end)
    }

    /// Stops the match where it stands. The round is not settled, so no hand is shown.
    pub(crate) fn end_early(
        &mut self,
        end: EarlyEnd,
        report: Report<'_>,
    ) -> Result<(), ResignError> {
        let players = self.rules().players();
        if let Some(seat) = end.seat().filter(|&seat| seat >= players) {
            return Err(NoSuchSeat { seat, players }.into());
        }
        if self.phase() == Phase::Over {
            return Err(ResignError::Over);
        }
        self.log.early_end = Some((end, self.phase()));
        self.round.dyn_round_mut().progress_mut().phase = Phase::Over;
        report(end.event());
        report(Event::MatchEnded { outcome: self.setup().early_outcome(self.progress(), end) });
        Ok(())
    }
}
