//! A bound on a position's worth, where the only points are pips left in hand.
//!
//! Hands only get lighter, so late in a round neither side can gain enough to matter.

use super::{Finding, Worth};
use crate::layouts::Layout;
use crate::round::{Position, Progress, Setup};
use crate::scoring::{RoundPoints, RoundScale, Scorer};
use crate::tiles::{Bits, DominoSet};

#[derive(Clone, Copy)]
pub(super) struct Ceiling {
    /// The winner scores its own pips too.
    all_pips: bool,
    /// What rounding to five can add.
    rounding: i32,
    /// A side that reaches this wins the match, which outranks any points.
    target: i32,
}

impl Ceiling {
    /// None where points come in any other way, or hands can grow.
    pub fn new(setup: &Setup, root: &Progress, worth: &Worth) -> Option<Self> {
        let rules = &setup.rules;
        let pips_only = !setup.placements_score()
            && matches!(
                rules.round_points(),
                RoundPoints::Opponents | RoundPoints::All | RoundPoints::Margin
            )
            && rules.corners().is_empty()
            && rules.hops().is_empty();
        let is_bounded = root.drawn >= setup.drawable && worth.is_linear(root);
        (pips_only && is_bounded).then(|| Self {
            all_pips: rules.round_points() == RoundPoints::All,
            rounding: if rules.round_scale() == RoundScale::NearestFive { 2 } else { 0 },
            target: rules.target().unwrap_or(i32::MAX),
        })
    }

    /// The answer for a position, if no way for its round to end could give another.
    #[inline(always)]
    pub fn settles<S: DominoSet, L: Layout, C: Scorer>(
        self,
        position: &Position<S, L, C>,
        worth: &Worth,
        threshold: i64,
    ) -> Option<Finding> {
        // With two sides, the even seats are side 0.
        let [a, b, c, d, e, f, g, h] = position.hands;
        let (even, odd) = ((a | c | e | g).pips(), (b | d | f | h).pips());
        let most = if self.all_pips { [even + odd; 2] } else { [odd, even] }
            .map(|pips| pips + self.rounding);
        let [first, second, ..] = position.progress.pegs.scores;
        let (up, down) =
            (worth.of_lead(first + most[0], second), worth.of_lead(first, second + most[1]));
        let (low, high) = (up.min(down), up.max(down));
        let nobody_wins = (first + most[0]).max(second + most[1]) < self.target;
        let value = if high < threshold { high } else { low };
        (nobody_wins & ((high < threshold) | (low >= threshold))).then_some(Finding {
            value,
            proven: true,
            peak: [first, second],
        })
    }
}
