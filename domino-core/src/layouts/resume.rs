//! What a layout is told when a round starts from a position.

use crate::base::MAX_SEATS;
use crate::moves::Placement;

/// What the tiles on the table do not show of a position. See [`Layout::resume`](super::Layout::resume).
#[derive(Clone, Copy, Debug)]
pub struct Resume {
    pub(crate) to_move: usize,
    /// A bit for each seat.
    pub(crate) marked: u8,
    pub(crate) just_placed: Option<Placement>,
    /// How many seats, from the mover on, have yet to finish their opening run.
    pub(crate) runs_left: u8,
}

impl Resume {
    /// The seat whose turn it is.
    pub const fn to_move(&self) -> usize {
        self.to_move
    }

    /// Whether `seat` has a marker on the table.
    pub const fn is_marked(&self, seat: usize) -> bool {
        seat < MAX_SEATS && self.marked >> seat & 1 == 1
    }

    /// The last placement, if the seat to move made it and has had the turn ever since.
    pub const fn just_placed(&self) -> Option<Placement> {
        self.just_placed
    }
}
