//! Futility pruning by an exact bound, where the pips left in hand limit a round's points.
//!
//! Hands only get lighter, so late in a round neither side can gain enough to matter.

use crate::round::{Progress, Setup};
use crate::scoring::RoundBound;
use crate::search::{Bound, Evaluator};

#[derive(Clone, Copy)]
pub(super) struct FutilityBound {
    round: RoundBound,
    /// A side that reaches this wins the match, which outranks any points.
    target: i32,
}

/// Lets through the positions in which the pips that count are few. The default lets none through.
#[derive(Clone, Copy, Default)]
pub(super) struct Sieve {
    /// Multiplying by this adds up the pips that count, in the high byte.
    weights: u16,
    below: u16,
}

impl Sieve {
    /// `pips` has those of side 0 in its low byte, and those of side 1 in its high.
    #[inline]
    pub fn passes(self, pips: u16) -> bool {
        pips.wrapping_mul(self.weights) >> 8 < self.below
    }
}

impl FutilityBound {
    /// None where points come in any other way, or hands can grow.
    pub fn new(setup: &Setup, root: &Progress) -> Option<Self> {
        let round = setup.profile.round_bound?;
        let target = setup.rules.target().unwrap_or(i32::MAX);
        (setup.board.is_plain() && !setup.has_tiles_to_draw(root)).then_some(Self { round, target })
    }

    /// A quicker test, which positions with these scores must pass to be settled.
    pub fn sieve(self, [first, second]: [i32; 2], evaluator: &Evaluator, threshold: i64) -> Sieve {
        let needed = threshold - evaluator.of_scores(first, second);
        let per_point = evaluator.of_scores(1, 0);
        // Only one side's win can take the value across the threshold.
        let is_first_side = (needed > 0) == (per_point > 0);
        let own = u16::from(self.round.counts_own_pips);
        Sieve {
            weights: if is_first_side { own << 8 | 1 } else { 1 << 8 | own },
            below: (needed / per_point).unsigned_abs().min(u8::MAX.into()) as u16 + 1,
        }
    }

    /// The answer for a position whose sides have these scores and hold these pips, if no way for
    /// its round to end could give another.
    #[inline(always)]
    pub fn settles(
        self,
        [first, second]: [i32; 2],
        [even, odd]: [i32; 2],
        evaluator: &Evaluator,
        threshold: i64,
    ) -> Option<Bound> {
        let pips = if self.round.counts_own_pips { [even + odd; 2] } else { [odd, even] };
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
