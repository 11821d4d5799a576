//! What a learner is paid.

use crate::base::names::named_enum;
use crate::play::View;
use crate::round::{Progress, Setup};
use crate::scoring::Goal;

named_enum! {
    /// What the seats are paid for. Partners are paid alike, and all seats' rewards sum to 0.
    pub enum Reward("reward") {
        /// The result, when the match ends: 1 for a win, and an equal share of -1 for each side
        /// that lost. Sides that draw share out what the places that they take would have paid.
        Outcome = "outcome",
        /// Points as they are pegged: a side's own less the mean of the other sides', with the
        /// sign turned where the lowest score wins. A score that is wiped counts as points lost.
        Points = "points",
    }
}

impl Reward {
    /// All that `seat` has earned so far, or 0 if there is no such seat. The reward for a step is
    /// the change in this.
    #[inline]
    pub fn total(self, view: &View, seat: usize) -> f64 {
        if seat < view.rules().players() {
            self.earned(view.setup(), view.progress(), seat)
        } else {
            0.0
        }
    }

    #[inline]
    pub(super) fn earned(self, setup: &Setup, progress: &Progress, seat: usize) -> f64 {
        let rules = &setup.rules;
        let scores = progress.scores();
        let side = rules.seating().side(seat);
        let sides = rules.sides() as f64;
        let (own, all) = match self {
            Self::Outcome => {
                let Some(winners) = setup.outcome(progress).map(|over| over.winners()) else {
                    return 0.0;
                };
                let won = winners.clone().any(|winner| winner == side);
                (f64::from(u8::from(won)) / winners.count() as f64, 1.0)
            }
            Self::Points => {
                let sign = if rules.goal() == Goal::High { 1 } else { -1 };
                let points = |&score: &i32| f64::from(score * sign);
                (points(&scores[side]), scores.iter().map(points).sum())
            }
        };
        (own * sides - all) / (sides - 1.0)
    }
}
