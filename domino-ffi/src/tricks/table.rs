//! What has been said and played in the round on the table.

use domino_tricks::{Move, Trick};

use super::moves::{domino_tricks_move, move_code};
use super::view::{domino_tricks_view, read_seat, write_tiles};
use crate::boundary::{Growable, OutStruct, guard, item, read, size_through, write_array};
use crate::library::DOMINO_NONE;
use crate::status::domino_status;
use crate::tiles::domino_tile;

/// A move, and the seat that made it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tricks_turn {
    /// The seat.
    pub seat: i32,
    /// The move, without any tiles that the observer cannot see.
    pub r#move: domino_tricks_move,
}

impl From<(usize, Move)> for domino_tricks_turn {
    fn from((seat, mv): (usize, Move)) -> Self {
        Self { seat: seat as i32, r#move: move_code(mv) }
    }
}

/// A trick, finished or not.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tricks_trick {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The plays to it, from the lead on.
    pub moves: [domino_tricks_turn; 8],
    /// How many there are.
    pub move_count: i32,
    /// The seat that took it, or is taking it so far.
    pub winner: i32,
    /// What it is worth so far: points in 42, stacks in Tien Gow, and 1 in Moon.
    pub worth: i32,
    /// Whether every seat has played to it.
    pub complete: bool,
}

unsafe impl Growable for domino_tricks_trick {
    const FIRST_SIZE: usize = size_through!(complete);
}

impl From<&Trick<'_>> for domino_tricks_trick {
    fn from(trick: &Trick<'_>) -> Self {
        let no_turn = domino_tricks_turn { seat: DOMINO_NONE, r#move: DOMINO_NONE };
        Self {
            moves: std::array::from_fn(|place| {
                trick.moves().nth(place).map_or(no_turn, Into::into)
            }),
            move_count: trick.moves().len() as i32,
            winner: trick.winner() as i32,
            worth: trick.worth().into(),
            complete: trick.is_complete(),
            ..Self::init()
        }
    }
}

/// Each move of the round: bids, the contract, plays and splits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_moves(
    view: *const domino_tricks_view,
    buffer: *mut domino_tricks_turn,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(view)?.0.moves().map(Into::into), buffer, capacity, length)
    })
}

/// The trick of this round at `index`, from 0. The state has their `trick_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_trick(
    view: *const domino_tricks_view,
    index: usize,
    out: *mut domino_tricks_trick,
) -> domino_status {
    guard(|| unsafe {
        let view = read(view)?;
        let tricks: Vec<_> = view.0.tricks().collect();
        OutStruct::new(out, "out")?.set(item(&tricks, index, "trick")?.into())
    })
}

/// How many tricks each seat has taken in this round, or in Tien Gow how many stacks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_taken(
    view: *const domino_tricks_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &read(view)?.0;
        let taken = (0..view.rules().players()).map(|seat| view.taken(seat) as i32);
        write_array(taken, buffer, capacity, length)
    })
}

/// The tiles of the set that are trumps; none until the contract has been named.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_trumps(
    view: *const domino_tricks_view,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_tiles(read(view)?.0.trumps(), buffer, capacity, length) })
}

/// The tiles that `seat` has shown it does not hold, by failing to follow suit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_lacks(
    view: *const domino_tricks_view,
    seat: i32,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &read(view)?.0;
        write_tiles(view.lacks(read_seat(seat, view)?), buffer, capacity, length)
    })
}
