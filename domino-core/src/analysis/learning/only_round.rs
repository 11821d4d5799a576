//! A round of a long match, shown as if the match had no other.

use super::observation::RoundState;
use crate::layouts::{Closed, OpenEnd};
use crate::play::{View, dyn_round::DynRound};
use crate::round::{Progress, Setup};
use crate::rules::Rules;
use crate::scoring::{Carry, Pegs};
use crate::tiles::TileSet;

/// The options that say no more than how long a match is.
const LENGTH: [&str; 2] = ["rounds", "target"];

pub(super) struct OnlyRound<'a> {
    round: &'a dyn DynRound,
    setup: &'a Setup,
    /// Its scores are the points of this round.
    progress: Progress,
}

impl<'a> OnlyRound<'a> {
    /// Whether `single` describes one round of a match under `whole`.
    pub fn suits(single: &Rules, whole: &Rules) -> bool {
        let mut options = single.options().zip(whole.options());
        single.rounds() == Some(1)
            && options.all(|(own, other)| own == other || LENGTH.contains(&own.0))
    }

    /// `setup` is that of the single round.
    pub fn new(view: &'a View, setup: &'a Setup) -> Self {
        let now = view.progress();
        let mut progress = *now;
        progress.pegs = Pegs::default();
        progress.carry = Carry::default();
        for (side, points) in progress.pegs.scores.iter_mut().enumerate() {
            *points = now.pegs.scores[side] - view.standing.pegs.scores[side];
        }
        Self { round: view.dyn_round(), setup, progress }
    }
}

impl RoundState for &OnlyRound<'_> {
    type Bits = u128;

    fn setup(&self) -> &Setup {
        self.setup
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn hand(&self, seat: usize) -> TileSet {
        self.round.hands()[seat]
    }

    fn ends(&self, mut visit: impl FnMut(OpenEnd, Option<Closed>)) {
        DynRound::ends(self.round, &mut visit);
    }

    fn count(&self) -> i32 {
        DynRound::count(self.round)
    }

    fn marked(&self, seat: usize) -> bool {
        DynRound::marked(self.round, seat)
    }
}
