//! Ending a match by resignation, forfeit or abandonment.

use domino_core::Phase;
use domino_core::internal::{EarlyEnd, check_observer, outcome};
use domino_core::play::ResignError;
use domino_core::round::OutcomeReason;

use super::{Event, View};

impl View {
    pub(crate) fn early_end(&self) -> Option<EarlyEnd> {
        let seat = self.given_up_by.map(usize::from);
        match self.outcome?.reason() {
            OutcomeReason::Resigned => seat.map(EarlyEnd::Resigned),
            OutcomeReason::Forfeited => seat.map(EarlyEnd::Forfeited),
            OutcomeReason::Abandoned => Some(EarlyEnd::Abandoned),
            _ => None,
        }
    }

    /// Stops the match where it stands. The round is not settled, so no tile is shown.
    pub(crate) fn end_early(
        &mut self,
        end: EarlyEnd,
        report: &mut impl FnMut(Event),
    ) -> Result<(), ResignError> {
        if let Some(seat) = end.seat() {
            check_observer(seat.into(), self.rules.players())?;
        }
        if self.phase == Phase::Over {
            return Err(ResignError::Over);
        }
        let winners = end.seat().map_or(0, |seat| self.best_sides_but(self.side_of(seat)));
        let outcome = outcome(winners, end.reason());
        self.phase = Phase::Over;
        self.outcome = Some(outcome);
        self.given_up_by = end.seat().map(|seat| seat as u8);
        report(match end {
            EarlyEnd::Resigned(seat) => Event::Resigned { seat },
            EarlyEnd::Forfeited(seat) => Event::Forfeited { seat },
            EarlyEnd::Abandoned => Event::Abandoned {},
        });
        report(Event::MatchEnded { outcome });
        Ok(())
    }

    /// A bit for each of the other sides that has their highest score.
    fn best_sides_but(&self, loser: usize) -> u8 {
        let others = (0..self.rules.sides()).filter(|&side| side != loser);
        let top = others.clone().map(|side| self.scores[side]).max();
        others.filter(|&side| Some(self.scores[side]) == top).map(|side| 1 << side).sum()
    }
}
