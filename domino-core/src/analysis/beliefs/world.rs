//! One way that the hidden tiles could lie.

use arrayvec::ArrayVec;

use crate::base::MAX_SEATS;
use crate::tiles::{Tile, TileSet};

/// Every hand and the boneyard, as they might be now.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct World {
    pub(super) hands: ArrayVec<TileSet, MAX_SEATS>,
    pub(super) boneyard: ArrayVec<Tile, { Tile::COUNT }>,
}

impl World {
    /// The tiles of `seat`; empty if there is no such seat.
    pub fn hand(&self, seat: usize) -> TileSet {
        self.hands.get(seat).copied().unwrap_or_default()
    }

    /// The tiles of each seat, the observer's too.
    pub fn hands(&self) -> &[TileSet] {
        &self.hands
    }

    /// The tiles left in the boneyard, the next to be drawn first.
    pub fn boneyard(&self) -> &[Tile] {
        &self.boneyard
    }
}
