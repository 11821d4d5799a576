//! What earlier rounds add to the stake of this one.

use super::TieCarry;

/// What the win after one all is worth.
const PLAYOFF: i32 = 2;

/// It changes only when a round ends, and stays at its default unless the rules use it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Carry {
    /// From the rounds without a winner just before: how many there were, or under
    /// `tie_carry pips` the pips left in them.
    pub(crate) ties: i32,
    /// Scores of 1 all were wiped, so under `one_all` the next win is worth exactly 2.
    pub(crate) is_playoff: bool,
}

impl Carry {
    /// Notes a round without a winner, in which these pips were left.
    pub(crate) fn add_tie(&mut self, rule: TieCarry, pips: i32) {
        self.ties += match rule {
            TieCarry::None => 0,
            TieCarry::PlusOne | TieCarry::Double => 1,
            TieCarry::Pips => pips,
        };
    }

    /// What a win is worth now that would otherwise be worth `points`.
    #[inline]
    pub(crate) fn raise(self, points: i32, tie_carry: TieCarry) -> i32 {
        match tie_carry {
            _ if self.is_playoff => PLAYOFF,
            TieCarry::Double if self.ties > 0 => 2 * points,
            _ => points + self.ties,
        }
    }
}
