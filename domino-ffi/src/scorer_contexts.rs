//! What a scorer of the host's is told.

use domino_core::scoring::{PassContext, PlacementContext, RoundContext};

use crate::boundary::{Growable, or_none, size_through};
use crate::moves::{domino_move, move_code};
use crate::state::{domino_round_end, pair_or_none};
use crate::tiles::{domino_tile, domino_tiles, tile_code, tile_or_none};

/// A placement that has just been made. It lasts until the callback returns.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_placement_context {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The scores by side, before this placement's awards.
    pub scores: *const i32,
    /// How many seats there are.
    pub players: i32,
    /// How many sides there are.
    pub sides: i32,
    /// The seat that moved.
    pub seat: i32,
    /// Its side.
    pub side: i32,
    /// The side of the next seat.
    pub opponent: i32,
    /// The move.
    pub placement: domino_move,
    /// Its tile.
    pub tile: domino_tile,
    /// The number on the half that touches the end.
    pub touching: i32,
    /// The number on the other half.
    pub showing: i32,
    /// The number that the end showed before; `DOMINO_NONE` for a lead.
    pub touched: i32,
    /// The count of the table now.
    pub count: i32,
    /// The numbers now at the left and the right; `DOMINO_NONE` in a layout with other ends.
    pub two_ends: [i32; 2],
    /// The dice rolled for this move; `DOMINO_NONE` without dice.
    pub dice: [i32; 2],
    /// How many tiles are on the table, this one and any starter included.
    pub tiles_on_table: i32,
    /// Whether the mover's side ends the round by going out with this tile.
    pub goes_out: bool,
    /// The numbers that were at the left and the right before this tile; `DOMINO_NONE` for a lead,
    /// and in a layout with other ends.
    pub ends_before: [i32; 2],
    /// The seat that made the placement before this one, or `DOMINO_NONE`.
    pub previous_seat: i32,
}

unsafe impl Growable for domino_placement_context {
    const FIRST_SIZE: usize = size_through!(goes_out);
}

impl domino_placement_context {
    /// It points into `placed`.
    pub(crate) fn of(placed: &PlacementContext<'_>) -> Self {
        let seating = placed.seating();
        let placement = placed.placement();
        Self {
            scores: placed.scores().as_ptr(),
            players: seating.players() as i32,
            sides: seating.sides() as i32,
            seat: placed.seat() as i32,
            side: placed.side() as i32,
            opponent: placed.opponent() as i32,
            placement: move_code(placement.into()),
            tile: tile_code(placed.tile()),
            touching: placement.touching().into(),
            showing: placement.showing().into(),
            touched: or_none(placed.touched()),
            count: placed.count(),
            two_ends: pair_or_none(placed.two_ends()),
            dice: pair_or_none(placed.dice()),
            tiles_on_table: placed.tiles_on_table() as i32,
            goes_out: placed.goes_out(),
            ends_before: pair_or_none(placed.ends_before()),
            previous_seat: or_none(placed.previous_seat()),
            ..Self::init()
        }
    }
}

/// A pass that has just been made; passing the lead to a partner is not one. It lasts until the
/// callback returns.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_pass_context {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The scores by side, before this pass's awards.
    pub scores: *const i32,
    /// How many seats there are.
    pub players: i32,
    /// How many sides there are.
    pub sides: i32,
    /// The seat that passed.
    pub seat: i32,
    /// Its side.
    pub side: i32,
    /// The seat that made the last placement, or `DOMINO_NONE`.
    pub previous_seat: i32,
    /// How many passes there have been since the last placement or draw, this one included.
    pub passes_in_a_row: i32,
    /// The numbers at the left and the right; `DOMINO_NONE` in a layout with other ends.
    pub two_ends: [i32; 2],
    /// How many tiles are on the table, any starter included.
    pub tiles_on_table: i32,
}

unsafe impl Growable for domino_pass_context {
    const FIRST_SIZE: usize = size_through!(tiles_on_table);
}

impl domino_pass_context {
    /// It points into `passed`.
    pub(crate) fn of(passed: &PassContext<'_>) -> Self {
        let seating = passed.seating();
        Self {
            scores: passed.scores().as_ptr(),
            players: seating.players() as i32,
            sides: seating.sides() as i32,
            seat: passed.seat() as i32,
            side: passed.side() as i32,
            previous_seat: or_none(passed.previous_seat()),
            passes_in_a_row: passed.passes_in_a_row() as i32,
            two_ends: pair_or_none(passed.two_ends()),
            tiles_on_table: passed.tiles_on_table() as i32,
            ..Self::init()
        }
    }
}

/// A round that has just ended. It lasts until the callback returns.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_round_context {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The scores by side, after the last placement's awards.
    pub scores: *const i32,
    /// The pips left, by side.
    pub pips: *const i32,
    /// The tiles left, by seat.
    pub hands: *const domino_tiles,
    /// How many seats there are.
    pub players: i32,
    /// How many sides there are.
    pub sides: i32,
    /// Whether a side went out or the round was blocked.
    pub end: domino_round_end,
    /// The side that won the round; `DOMINO_NONE` after a tie.
    pub winner: i32,
    /// The side that went out, or `DOMINO_NONE`.
    pub went_out: i32,
    /// The last tile that a seat placed, or `DOMINO_NONE`.
    pub last_tile: domino_tile,
    /// How many tiles are on the table, any starter included.
    pub tiles_on_table: i32,
    /// The seat that led the round, or moved first after a starter.
    pub leader: i32,
    /// The seat that placed `last_tile`: the one that went out, or the blocker; or `DOMINO_NONE`.
    pub last_seat: i32,
    /// The numbers that were at the left and the right before the tile that went out, or
    /// `DOMINO_NONE`.
    pub ends_before: [i32; 2],
}

unsafe impl Growable for domino_round_context {
    const FIRST_SIZE: usize = size_through!(tiles_on_table);
}

impl domino_round_context {
    /// Shows `round` to a callback, for as long as the copies of the hands last.
    pub(crate) fn lend<R>(round: &RoundContext<'_>, callback: impl FnOnce(&Self) -> R) -> R {
        let tiles: Vec<Vec<_>> =
            round.hands().iter().map(|hand| hand.iter().map(tile_code).collect()).collect();
        let hands: Vec<_> = tiles
            .iter()
            .map(|hand| domino_tiles { tiles: hand.as_ptr(), count: hand.len() })
            .collect();
        let seating = round.seating();
        callback(&Self {
            scores: round.scores().as_ptr(),
            pips: round.pips().as_ptr(),
            hands: hands.as_ptr(),
            players: seating.players() as i32,
            sides: seating.sides() as i32,
            end: round.end() as i32,
            winner: or_none(round.winner()),
            went_out: or_none(round.went_out()),
            last_tile: tile_or_none(round.last_tile()),
            tiles_on_table: round.tiles_on_table() as i32,
            leader: round.leader() as i32,
            last_seat: or_none(round.last_seat()),
            ends_before: pair_or_none(round.ends_before()),
            ..Self::init()
        })
    }
}
