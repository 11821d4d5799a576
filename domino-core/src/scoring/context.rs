//! What a scorer is told. It holds nothing that is hidden from any seat.

use super::{Carry, Seating};
use crate::base::{MAX_SEATS, names::named_enum};
use crate::moves::Placement;
use crate::tiles::{Tile, TileSet};

named_enum! {
    /// How a round ended.
    pub enum RoundEnd("way for a round to end") {
        /// A seat, or a whole side, placed its last tile.
        Out = "out",
        /// Nobody could place a tile, or under `first-stuck` the seat to move could not.
        Blocked = "blocked",
        /// An award decided the match before the round was played out.
        Cut = "cut",
    }
}

/// A placement that has just been made.
#[derive(Clone, Copy, Debug)]
pub struct PlacementContext<'a> {
    pub(crate) seating: Seating,
    pub(crate) scores: &'a [i32; MAX_SEATS],
    pub(crate) seat: usize,
    pub(crate) placement: Placement,
    pub(crate) touched: Option<u8>,
    pub(crate) count: u16,
    pub(crate) two_ends: Option<[u8; 2]>,
    pub(crate) ends_before: Option<[u8; 2]>,
    /// Known only to a scorer that reads the count.
    pub(crate) has_double_at_an_end: bool,
    pub(crate) previous_seat: Option<u8>,
    pub(crate) passes_before: u8,
    pub(crate) dice: Option<[u8; 2]>,
    pub(crate) tiles_on_table: u8,
    pub(crate) goes_out: bool,
}

impl PlacementContext<'_> {
    /// The seats and sides.
    #[inline]
    pub const fn seating(&self) -> Seating {
        self.seating
    }

    /// The scores by side, before this placement's awards.
    #[inline]
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.seating.sides()]
    }

    /// The seat that moved.
    #[inline]
    pub const fn seat(&self) -> usize {
        self.seat
    }

    /// Its side.
    #[inline]
    pub const fn side(&self) -> usize {
        self.seating.side(self.seat)
    }

    /// The side of the next seat.
    #[inline]
    pub const fn opponent(&self) -> usize {
        self.seating.opponent(self.seat)
    }

    /// The tile, its end, and which way round it went.
    #[inline]
    pub const fn placement(&self) -> Placement {
        self.placement
    }

    /// The tile.
    #[inline]
    pub const fn tile(&self) -> Tile {
        self.placement.tile()
    }

    /// The number that the end showed before; none for a lead.
    #[inline]
    pub const fn touched(&self) -> Option<u8> {
        self.touched
    }

    /// The count of the table now.
    #[inline]
    pub const fn count(&self) -> i32 {
        self.count as i32
    }

    /// The numbers now at the left and the right, in a layout with just those ends.
    #[inline]
    pub const fn two_ends(&self) -> Option<[u8; 2]> {
        self.two_ends
    }

    /// The numbers that were at the left and the right before this tile; none for a lead.
    #[inline]
    pub const fn ends_before(&self) -> Option<[u8; 2]> {
        self.ends_before
    }

    /// The seat that made the placement before this one, if any did.
    #[inline]
    pub fn previous_seat(&self) -> Option<usize> {
        self.previous_seat.map(usize::from)
    }

    /// The dice rolled for this move, if the rules have dice.
    #[inline]
    pub const fn dice(&self) -> Option<[u8; 2]> {
        self.dice
    }

    /// How many tiles are on the table, this one and any starter included.
    #[inline]
    pub const fn tiles_on_table(&self) -> usize {
        self.tiles_on_table as usize
    }

    /// Whether the mover's side ends the round by going out with this tile.
    #[inline]
    pub const fn goes_out(&self) -> bool {
        self.goes_out
    }
}

/// A pass that has just been made. Declining an extra move is one; passing the lead is not.
#[derive(Clone, Copy, Debug)]
pub struct PassContext<'a> {
    pub(crate) seating: Seating,
    pub(crate) scores: &'a [i32; MAX_SEATS],
    pub(crate) seat: usize,
    pub(crate) previous_seat: Option<u8>,
    pub(crate) passes_in_a_row: u8,
    /// The seat has now passed on three of its own turns running. Known only under `third_pass`.
    pub(crate) is_third_running: bool,
    pub(crate) two_ends: Option<[u8; 2]>,
    pub(crate) tiles_on_table: u8,
}

impl PassContext<'_> {
    /// The seats and sides.
    pub const fn seating(&self) -> Seating {
        self.seating
    }

    /// The scores by side, before this pass's awards.
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.seating.sides()]
    }

    /// The seat that passed.
    pub const fn seat(&self) -> usize {
        self.seat
    }

    /// Its side.
    pub const fn side(&self) -> usize {
        self.seating.side(self.seat)
    }

    /// The seat that made the last placement, if any did.
    pub fn previous_seat(&self) -> Option<usize> {
        self.previous_seat.map(usize::from)
    }

    /// How many passes there have been since the last placement or draw, this one included.
    pub const fn passes_in_a_row(&self) -> usize {
        self.passes_in_a_row as usize
    }

    /// The numbers at the left and the right, in a layout with just those ends.
    pub const fn two_ends(&self) -> Option<[u8; 2]> {
        self.two_ends
    }

    /// How many tiles are on the table, any starter included.
    pub const fn tiles_on_table(&self) -> usize {
        self.tiles_on_table as usize
    }
}

/// A round that has just ended, with every hand turned face up.
#[derive(Clone, Copy, Debug)]
pub struct RoundContext<'a> {
    pub(crate) seating: Seating,
    pub(crate) scores: &'a [i32; MAX_SEATS],
    pub(crate) hands: &'a [TileSet],
    pub(crate) side_pips: &'a [i32; MAX_SEATS],
    pub(crate) end: RoundEnd,
    pub(crate) winner: Option<usize>,
    pub(crate) went_out: Option<usize>,
    pub(crate) last_tile: Option<Tile>,
    pub(crate) last_seat: Option<u8>,
    pub(crate) leader: u8,
    pub(crate) ends_before: Option<[u8; 2]>,
    /// The scorer was told with the last tile that it went out, which an opening run puts off.
    pub(crate) out_was_told: bool,
    /// The tiles in the hands and the boneyard.
    pub(crate) off_table: TileSet,
    /// It stops at 255.
    pub(crate) rounds_played: u8,
    pub(crate) carry: Carry,
    pub(crate) tiles_on_table: u8,
}

impl RoundContext<'_> {
    /// The seats and sides.
    #[inline]
    pub const fn seating(&self) -> Seating {
        self.seating
    }

    /// The scores by side, after the last placement's awards.
    #[inline]
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.seating.sides()]
    }

    /// The tiles left, by seat.
    #[inline]
    pub const fn hands(&self) -> &[TileSet] {
        self.hands
    }

    /// The pips left, by side, with `0-0` at `double_blank` where it always counts so.
    #[inline]
    pub fn pips(&self) -> &[i32] {
        &self.side_pips[..self.seating.sides()]
    }

    /// Whether a side went out or the round was blocked.
    #[inline]
    pub const fn end(&self) -> RoundEnd {
        self.end
    }

    /// The side that won the round, unless there was a tie.
    #[inline]
    pub const fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// The side that went out, if one did.
    #[inline]
    pub const fn went_out(&self) -> Option<usize> {
        self.went_out
    }

    /// The last tile that a seat placed, if any did.
    #[inline]
    pub const fn last_tile(&self) -> Option<Tile> {
        self.last_tile
    }

    /// The seat that placed it: the one that went out, or the blocker.
    pub fn last_seat(&self) -> Option<usize> {
        self.last_seat.map(usize::from)
    }

    /// The seat that led the round, or moved first after a starter.
    pub const fn leader(&self) -> usize {
        self.leader as usize
    }

    /// The numbers that were at the left and the right before the tile that went out.
    pub const fn ends_before(&self) -> Option<[u8; 2]> {
        self.ends_before
    }

    /// How many tiles are on the table, any starter included.
    #[inline]
    pub const fn tiles_on_table(&self) -> usize {
        self.tiles_on_table as usize
    }
}
