//! A position that a round starts from in place of a fresh deal.
//!
//! It travels in the round's `Deal`, so whatever plays a round again starts from it too.
#![cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "only `records` makes one"))]

use core::ops::Range;

use arrayvec::ArrayVec;

use super::Progress;
use crate::base::MAX_SEATS;
use crate::moves::Placement;
use crate::tiles::{Tile, TileSet};

/// On the heap, so that a deal without one stays small. With no allocator there never is one.
#[cfg(feature = "alloc")]
pub(crate) type MaybeOrigin = Option<alloc::boxed::Box<Origin>>;
#[cfg(not(feature = "alloc"))]
pub(crate) type MaybeOrigin = Option<&'static Origin>;

/// All that everyone knows of the position. The deal's order has the hands, then the tiles on the
/// table, then the boneyard.
///
/// Hands in rows keep their full size: the table's last tiles stand in for those that have gone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub(crate) table: ArrayVec<Placement, { Tile::COUNT }>,
    /// The first tile of the table is the rules' starter.
    pub(crate) has_starter: bool,
    /// How many tiles each seat holds, and how many places its hand takes in the deal.
    pub(crate) held: [u8; MAX_SEATS],
    pub(crate) places: [u8; MAX_SEATS],
    pub(crate) lacks: [TileSet; MAX_SEATS],
    pub(crate) turn: TurnState,
}

/// What the moves so far have left behind, beyond the tiles. The fields are those of `Progress`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurnState {
    pub(crate) to_move: u8,
    /// A bit for each seat.
    pub(crate) marked: u8,
    pub(crate) last_seat: Option<u8>,
    pub(crate) passes_in_a_row: u8,
    pub(crate) own_passes: [u8; MAX_SEATS],
    pub(crate) drew_this_turn: bool,
    /// The turn is an optional extra move.
    pub(crate) follows: bool,
    pub(crate) runs_left: u8,
    pub(crate) first_out: Option<(Tile, u8)>,
}

impl Origin {
    pub(crate) fn on_table(&self) -> TileSet {
        self.table.iter().map(|placement| placement.tile()).collect()
    }

    /// The places of the hand of `seat`.
    pub(crate) fn hand_places(&self, seat: usize) -> Range<usize> {
        let start = total(&self.places[..seat]);
        start..start + usize::from(self.places[seat])
    }

    /// The places of the table's first tiles: all but those that stand in a row.
    pub(crate) fn table_places(&self) -> Range<usize> {
        total(&self.places)..total(&self.held) + self.table.len()
    }

    /// Sets the turn in the `progress` of a round that has just been opened.
    pub(super) fn set_turn(&self, progress: &mut Progress) {
        let turn = &self.turn;
        let last = self.table.last();
        progress.to_move = turn.to_move;
        progress.tiles_on_table = self.table.len() as u8;
        progress.last = last.map(|placement| placement.tile()).zip(turn.last_seat);
        progress.passes_in_a_row = turn.passes_in_a_row;
        progress.drew_this_turn = turn.drew_this_turn;
        progress.follow = last.filter(|_| turn.follows).map(|placement| placement.end());
        progress.runs_left = turn.runs_left;
        progress.first_out = turn.first_out;
        for (seat, &passes) in turn.own_passes.iter().enumerate() {
            progress.set_own_passes(seat, passes.into());
        }
    }
}

fn total(sizes: &[u8]) -> usize {
    sizes.iter().copied().map(usize::from).sum()
}
