//! Futility pruning by an exact bound, where the pips left in hand limit a round's points.
//!
//! Hands only get lighter, so late in a round neither side can gain enough to matter.

use crate::layouts::Layout;
use crate::round::{Position, Progress, Setup};
use crate::scoring::{RoundBound, Scorer};
use crate::search::{Bound, Evaluator};
use crate::tiles::{Bits, DominoSet};

#[derive(Clone, Copy)]
pub(super) struct FutilityBound {
    round: RoundBound,
    /// A side that reaches this wins the match, which outranks any points.
    target: i32,
}

impl FutilityBound {
    /// None where points come in any other way, or hands can grow.
    pub fn new(setup: &Setup, root: &Progress) -> Option<Self> {
        let round = setup.profile.round_bound?;
        let target = setup.rules.target().unwrap_or(i32::MAX);
        (setup.board.is_plain() && !setup.has_tiles_to_draw(root)).then_some(Self { round, target })
    }

    /// The answer for a position, if no way for its round to end could give another.
    #[inline(always)]
    pub fn settles<S: DominoSet, L: Layout, C: Scorer>(
        self,
        position: &Position<S, L, C>,
        evaluator: &Evaluator,
        threshold: i64,
    ) -> Option<Bound> {
        // With two sides, the even seats are side 0.
        let [a, b, c, d, e, f, g, h] = position.hands;
        let even = (a | c | e | g).pips();
        let odd = (b | d | f | h).pips();
        let pips = if self.round.counts_own_pips { [even + odd; 2] } else { [odd, even] };
        let [first, second, ..] = position.progress.pegs.scores;
        let first_at_most = first + pips[0] + self.round.extra;
        let second_at_most = second + pips[1] + self.round.extra;
        let if_first_wins = evaluator.of_scores(first_at_most, second);
        let if_second_wins = evaluator.of_scores(first, second_at_most);
        let low = if_first_wins.min(if_second_wins);
        let high = if_first_wins.max(if_second_wins);
        let match_goes_on = first_at_most.max(second_at_most) < self.target;
        let value = if high < threshold { high } else { low };
        let bound = Bound { value, proven: true, peak: [first, second] };
        (match_goes_on & ((high < threshold) | (low >= threshold))).then_some(bound)
    }
}
