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
    #[inline(always)]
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
    /// Counts a group in which the competitor plays for `side`.
    #[inline(always)]
    fn add(&mut self, rows: &[MatchRow], side: impl Fn(&MatchRow) -> usize) {
        self.wins.add(total(rows, |row| row.share(side(row)) == WHOLE_WIN));
        self.share.add(total(rows, |row| row.share(side(row))));
        self.score.add(total(rows, |row| row.scores[side(row) % MAX_SEATS]));
    }
}

#[inline(always)]
fn total<T: Into<i64>>(rows: &[MatchRow], value: impl Fn(&MatchRow) -> T) -> i64 {
    rows.iter().map(|row| value(row).into()).sum()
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
    /// Counts one group: a match, or all the matches that share their deals.
    #[inline(always)]
    pub fn add(&mut self, rows: &[MatchRow], sides: usize) {
        for side in 0..sides.min(MAX_SEATS) {
            self.sides[side].add(rows, |_| side);
            if rows.len() > 1 {
                self.bots[side].add(rows, |row| (side + row.rotation()) % sides);
            }
        }
        self.first_mover.add(rows, |row| row.first_side.into());
        let rounds = total(rows, |row| row.rounds);
        let blocked = total(rows, |row| row.blocked);
        self.draws.add(total(rows, |row| row.winner().is_none()));
        self.rounds.add(rounds);
        self.moves.add(total(rows, |row| row.moves));
        self.blocked.add(blocked);
        self.unblocked.add(rounds - blocked);
        self.stopped.add(total(rows, |row| row.stopped));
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
