//! The value of a position, for the side that moves at the root of a search between two sides.

use core::cmp::Ordering;

use crate::round::{Phase, Progress, Setup};
use crate::scoring::Goal;

/// Values the pegs by more than their difference, where the match goes on.
pub trait PegValue: Send + Sync {
    /// How much nearer the finish side 0 is than side 1, in half points.
    fn lead(&mut self, progress: &Progress) -> i64;
}

/// Turns the state of the match into one number: `WIN` for winning the match or `-WIN` for losing
/// it, plus twice the side's lead, plus one for a drawn match.
#[derive(Clone, Copy, Debug)]
pub struct Evaluator {
    pub(super) side: usize,
    /// Turns the lead of side 0 into twice that of `side`.
    scale: i64,
    /// In the last round the lead alone decides the match, so the result need not be counted.
    lead_decides: bool,
    /// The value of a line is its points alone, for as long as no peg meets a milestone.
    pub(super) is_linear: bool,
}

impl Evaluator {
    pub const WIN: i64 = 1 << 40;
    /// Beyond any value.
    pub const INFINITE: i64 = 1 << 42;

    pub fn new(setup: &Setup, root: &Progress) -> Self {
        let side = setup.seating.side(root.seat());
        let scale = if (side == 0) == (setup.rules.goal() == Goal::High) { 2 } else { -2 };
        let lead_decides = root.is_last_round && setup.board.scores_alone_decide();
        Self { side, scale, lead_decides, is_linear: lead_decides || !root.is_last_round }
    }

    /// The part of the value that is points.
    #[inline]
    pub fn of_points(&self, progress: &Progress) -> i64 {
        self.of_scores(progress.pegs.scores[0], progress.pegs.scores[1])
    }

    /// The same for these scores of sides 0 and 1.
    #[inline]
    pub(super) fn of_scores(&self, first: i32, second: i32) -> i64 {
        self.scale * (i64::from(first) - i64::from(second))
    }

    /// The value of a position that is searched no further.
    #[inline(always)]
    pub(super) fn of_leaf(
        &self,
        setup: &Setup,
        progress: &Progress,
        peg_value: Option<&mut (dyn PegValue + 'static)>,
    ) -> i64 {
        if progress.phase == Phase::Over {
            return self.of_result(setup, progress) + self.of_points(progress);
        }
        match peg_value {
            Some(peg_value) => self.scale * peg_value.lead(progress),
            None => self.of_points(progress),
        }
    }

    fn of_result(&self, setup: &Setup, progress: &Progress) -> i64 {
        match setup.outcome(progress).and_then(|outcome| outcome.winner()) {
            _ if self.lead_decides => 0,
            Some(winner) if winner == self.side => Self::WIN,
            Some(_) => -Self::WIN,
            None => 1,
        }
    }

    /// Takes a value apart: the side's lead, and how the match ends for it if it does.
    pub fn split(&self, value: i64) -> (i64, Option<Ordering>) {
        let result = (value + Self::WIN / 2).div_euclid(Self::WIN);
        let lead = (value - result * Self::WIN) >> 1;
        let is_drawn = value & 1 == 1;
        if self.lead_decides {
            return (lead, Some(lead.cmp(&0)));
        }
        (lead, (is_drawn || result != 0).then_some(result.cmp(&0)))
    }
}
