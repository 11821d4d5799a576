//! The tiles on the table, and how they join.

use crate::moves::{End, Placement};
use crate::tiles::Tile;

/// The part of a tile that another tile touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Face {
    /// Straight on: the half left showing, or the far long side of a crosswise tile. On the first
    /// tile this is the right.
    Front,
    /// The left of the first tile.
    Back,
    /// Short end 0 or 1 of a spinner.
    Tip(u8),
    /// One of several branches that fan out, counted from 0: the toes of a chicken foot or
    /// the arms of a cross in the order played, or the trains by seat, with 8 for the Mexican train.
    Toe(u8),
}

/// Where a tile joins the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Joint {
    /// The tile that it touches.
    pub parent: Tile,
    /// The part of that tile.
    pub face: Face,
}

impl Joint {
    /// A joint on this face of this tile.
    pub const fn new(parent: Tile, face: Face) -> Self {
        Self { parent, face }
    }

    /// The joint at the tip of the branch that `in_branch` picks out, or else at `root`.
    #[inline]
    pub(super) fn extending(table: &[Laid], in_branch: impl Fn(End) -> bool, root: Face) -> Self {
        match table.iter().rfind(|laid| in_branch(laid.placement.end())) {
            Some(tip) => Self::new(tip.tile(), Face::Front),
            None => Self::new(table.first().map_or(Tile::BLANK, Laid::tile), root),
        }
    }

    /// The joint for the next tile on `parent`, where doubles take two tiles in line and then two
    /// on their tips. `number` tells apart the halves of a first tile.
    pub(super) fn on_tile(table: &[Laid], parent: Tile, number: u8) -> Self {
        let first = table.first().filter(|first| first.tile() == parent);
        let face = match (parent.is_double(), first) {
            (false, Some(first)) if first.placement.touching() == number => Face::Back,
            (false, _) => Face::Front,
            (true, _) => match children(table, parent) + u8::from(first.is_none()) {
                0 => Face::Back,
                1 => Face::Front,
                covered => Face::Tip(covered - 2),
            },
        };
        Self::new(parent, face)
    }
}

/// How many tiles have been placed on `parent`.
pub(super) fn children(table: &[Laid], parent: Tile) -> u8 {
    table.iter().filter(|laid| laid.joint.is_some_and(|joint| joint.parent == parent)).count() as u8
}

/// A tile on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Laid {
    pub(crate) seat: Option<u8>,
    pub(crate) placement: Placement,
    pub(crate) joint: Option<Joint>,
    pub(crate) crosswise: bool,
}

impl Laid {
    /// The tile.
    pub const fn tile(&self) -> Tile {
        self.placement.tile()
    }

    /// The end that it went on, and which way round. A starter reads as a lead.
    pub const fn placement(&self) -> Placement {
        self.placement
    }

    /// The seat that placed it; none for a starter, and for the tiles of a position that the round
    /// started from.
    pub fn seat(&self) -> Option<usize> {
        self.seat.map(usize::from)
    }

    /// What it touches; none for the first tile.
    pub const fn joint(&self) -> Option<Joint> {
        self.joint
    }

    /// Whether it lies across the direction of play.
    pub const fn crosswise(&self) -> bool {
        self.crosswise
    }
}
