//! One way that the hidden tiles could lie.

use core::hash::{Hash, Hasher};

use arrayvec::ArrayVec;

use crate::base::MAX_SEATS;
use crate::tiles::{Tile, TileSet};

/// Every hand and the boneyard, as they might be now. With the view that it was sampled from, it
/// can be played on: see [`game`](Self::game).
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct World {
    pub(super) hands: ArrayVec<TileSet, MAX_SEATS>,
    pub(super) boneyard: ArrayVec<Tile, { Tile::COUNT }>,
    /// The deal that led here, which also says who drew what. A world that was loaded has none.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) order: Option<[Tile; Tile::COUNT]>,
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

impl Eq for World {}

impl PartialEq for World {
    /// Worlds are equal when the tiles lie alike now, whichever deals led there.
    fn eq(&self, other: &Self) -> bool {
        self.hands == other.hands && self.boneyard == other.boneyard
    }
}

impl Hash for World {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hands.hash(hasher);
        self.boneyard.hash(hasher);
    }
}
