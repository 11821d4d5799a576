//! The steps of a round, in a quarter of the room of a `Step`.

use crate::moves::Move;
use crate::play::Step;

#[derive(Clone, Copy, Debug)]
pub(super) enum Logged {
    Roll([u8; 2]),
    /// With its seat.
    Move(u8, Move),
}

impl Logged {
    /// None for a step that is neither a roll nor a move.
    pub fn of(step: Step) -> Option<Self> {
        match step {
            Step::Roll(dice) => Some(Self::Roll(dice)),
            Step::Move(seat, mv) => Some(Self::Move(seat as u8, mv)),
            _ => None,
        }
    }
}
