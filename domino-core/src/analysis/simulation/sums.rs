//! Exact sums over groups of matches, which add up to the same whatever their order.

use alloc::boxed::Box;

use super::row::{MatchRow, WHOLE_WIN};
use crate::base::MAX_SEATS;

/// The sum of one value per group, and of its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Moments {
    pub sum: i128,
    pub squares: i128,
}

impl Moments {
    #[cfg(test)]
    pub fn add(&mut self, value: i64) {
        let value = i128::from(value);
        self.sum += value;
        self.squares += value * value;
    }

    /// The sum of squared distances from the mean. The mean's whole part is taken out in integers,
    /// so that nothing cancels in floating point.
    pub fn spread(self, samples: u64) -> f64 {
        let n = i128::from(samples);
        let whole = self.sum / n;
        let rest = (self.sum % n) as f64;
        let around_whole = self.squares - 2 * whole * self.sum + n * whole * whole;
        (around_whole as f64 - rest * rest / samples as f64).max(0.0)
    }
}

/// How one competitor has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Account {
    pub wins: Moments,
    /// Wins and parts of draws, in units of [`WHOLE_WIN`].
    pub share: Moments,
    pub score: Moments,
}

impl Account {
    /// Counts groups in which the competitor plays for `side`.
    #[inline(always)]
    fn add(&mut self, groups: Groups<'_>, side: impl Fn(&MatchRow) -> usize) {
        groups.count(&mut self.wins, |row| row.share(side(row)) == WHOLE_WIN);
        groups.count(&mut self.share, |row| row.share(side(row)));
        groups.count(&mut self.score, |row| row.scores[side(row) % MAX_SEATS]);
    }
}

/// Whole groups of matches. A group is one match, or all the matches that share their deals.
#[derive(Clone, Copy)]
struct Groups<'a> {
    rows: &'a [MatchRow],
    size: usize,
}

impl Groups<'_> {
    /// Adds the total of `value` in each group to `moments`.
    #[inline(always)]
    fn count<T: Into<i64>>(self, moments: &mut Moments, value: impl Fn(&MatchRow) -> T) {
        // Values have 32 bits, and there are only some thousands of rows.
        let mut sum = 0_i64;
        let mut squares = 0_u128;
        for group in self.rows.chunks_exact(self.size) {
            let total: i64 = group.iter().map(|row| value(row).into()).sum();
            sum += total;
            squares += u128::from(total.unsigned_abs()).pow(2);
        }
        moments.sum += i128::from(sum);
        moments.squares += squares as i128;
    }
}

/// Everything that is counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sums {
    /// The accounts are boxed, because sums are moved through many frames of a small stack.
    pub sides: Box<[Account; MAX_SEATS]>,
    /// By the side that a bot was named for. Unused unless the bots rotate.
    pub bots: Box<[Account; MAX_SEATS]>,
    pub first_mover: Account,
    pub draws: Moments,
    pub rounds: Moments,
    pub moves: Moments,
    pub blocked: Moments,
    /// Its squares say how blocked rounds vary with all rounds.
    pub unblocked: Moments,
    pub stopped: Moments,
}

impl Sums {
    /// Counts whole groups of `size` matches.
    pub fn add(&mut self, rows: &[MatchRow], size: usize, sides: usize) {
        // With its size known, the usual group of one is counted without an inner loop.
        if size == 1 {
            self.add_groups(Groups { rows, size: 1 }, sides);
        } else {
            self.add_groups(Groups { rows, size }, sides);
        }
    }

    #[inline(always)]
    fn add_groups(&mut self, groups: Groups<'_>, sides: usize) {
        for side in 0..sides.min(MAX_SEATS) {
            self.sides[side].add(groups, |_| side);
            if groups.size > 1 {
                self.bots[side].add(groups, |row| (side + row.rotation()) % sides);
            }
        }
        self.first_mover.add(groups, |row| row.first_side.into());
        groups.count(&mut self.draws, |row| row.winner().is_none());
        groups.count(&mut self.rounds, |row| row.rounds);
        groups.count(&mut self.moves, |row| row.moves);
        groups.count(&mut self.blocked, |row| row.blocked);
        groups.count(&mut self.unblocked, |row| row.rounds - row.blocked);
        groups.count(&mut self.stopped, |row| row.stopped);
    }

    pub fn merge(&mut self, mut other: Self) {
        for (own, other) in self.moments().zip(other.moments()) {
            own.sum += other.sum;
            own.squares += other.squares;
        }
    }

    /// Every sum, in the order of the saved format.
    pub fn moments(&mut self) -> impl Iterator<Item = &mut Moments> {
        (self.sides.iter_mut().chain(self.bots.iter_mut()).chain([&mut self.first_mover]))
            .flat_map(|Account { wins, share, score }| [wins, share, score])
            .chain([&mut self.draws, &mut self.stopped, &mut self.moves])
            .chain([&mut self.blocked, &mut self.unblocked, &mut self.rounds])
    }
}
