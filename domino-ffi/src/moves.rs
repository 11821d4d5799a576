//! Moves and ends, which are their codes.

use std::ffi::c_char;

use domino_core::layouts::Placement;
use domino_core::play::{ReadMoveError, Refusal};
use domino_core::round::MoveError;
use domino_core::{End, Move, View};

use crate::boundary::{
    Error, Growable, Out, OutStruct, Result, guard, or_none, size_through, text, write_array,
    write_text,
};
use crate::status::{
    DOMINO_ERROR_CALLBACK, DOMINO_ERROR_ILLEGAL_MOVE, DOMINO_ERROR_PARSE, DOMINO_ERROR_PHASE,
    DOMINO_ERROR_RANGE, domino_status,
};
use crate::tiles::{domino_tile, read_number, tile_or_none};

/// A move, as a number below 65,536 that is the same under all rules and in every release.
pub type domino_move = i32;
/// Take the next tile of the boneyard.
pub const DOMINO_MOVE_DRAW: domino_move = 254;
/// Knock.
pub const DOMINO_MOVE_PASS: domino_move = 255;

/// The name of an end, as a number that is the same in every release. `domino_end_parse` gives
/// those that have no constant.
pub type domino_end = i32;
/// The empty table, where the first tile goes.
pub const DOMINO_END_LEAD: domino_end = 0;
/// `L`, the left end of a line.
pub const DOMINO_END_LEFT: domino_end = 1;
/// `R`, the right end of a line.
pub const DOMINO_END_RIGHT: domino_end = 2;

/// The parts of a move. For a draw or a pass, all are `DOMINO_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_move_parts {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The tile placed.
    pub tile: domino_tile,
    /// Where it goes.
    pub end: domino_end,
    /// The number that touches the end; for a lead, the one at the left.
    pub touching: i32,
    /// The number left showing.
    pub showing: i32,
}

unsafe impl Growable for domino_move_parts {
    const FIRST_SIZE: usize = size_through!(showing);
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        let status = match error {
            MoveError::WrongPhase(_) => DOMINO_ERROR_PHASE,
            MoveError::Scorer(_) => DOMINO_ERROR_CALLBACK,
            _ => DOMINO_ERROR_ILLEGAL_MOVE,
        };
        Self::new(status, error).refusing(Refusal::from(error))
    }
}

impl From<ReadMoveError> for Error {
    fn from(error: ReadMoveError) -> Self {
        match error {
            ReadMoveError::Illegal(error) => error.into(),
            _ => Self::new(DOMINO_ERROR_PARSE, error).refusing(Refusal::from(error)),
        }
    }
}

#[inline(always)]
pub(crate) fn move_code(mv: Move) -> domino_move {
    mv.code().into()
}

#[inline(always)]
pub(crate) fn read_move(code: domino_move) -> Result<Move> {
    u16::try_from(code).ok().and_then(Move::from_code).ok_or_else(|| not_a_move(code))
}

#[cold]
fn not_a_move(code: i32) -> Error {
    #[cfg(feature = "tricks")]
    if let Some(mv) = u32::try_from(code).ok().and_then(domino_tricks::Move::from_code) {
        let message = format!("{mv} is a move of a trick game: use the domino_tricks_ functions");
        return Error::new(DOMINO_ERROR_RANGE, message);
    }
    not_a_code(code, "move")
}

fn read_end(code: domino_end) -> Result<End> {
    u8::try_from(code).ok().and_then(End::from_code).ok_or_else(|| not_a_code(code, "end"))
}

#[cold]
fn not_a_code(code: i32, what: &str) -> Error {
    let message = format!("no {what} has the number {code}: use one that the library gave you");
    Error::new(DOMINO_ERROR_RANGE, message)
}

#[inline(always)]
pub(crate) unsafe fn write_legal_moves(
    view: &View,
    buffer: *mut domino_move,
    capacity: usize,
    length: *mut usize,
) -> Result {
    unsafe {
        write_array(view.legal_moves().iter().copied().map(move_code), buffer, capacity, length)
    }
}

/// The placement that puts `touching` against `end` and leaves `showing`, legal or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_move_new(
    touching: i32,
    showing: i32,
    end: domino_end,
    out: *mut domino_move,
) -> domino_status {
    guard(|| unsafe {
        let placement =
            Placement::new(read_number(touching)?, read_number(showing)?, read_end(end)?);
        Out::new(out, "out")?.set(or_none(placement.map(|placement| Move::from(placement).code())))
    })
}

/// Takes a move apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_move_split(
    mv: domino_move,
    out: *mut domino_move_parts,
) -> domino_status {
    guard(|| unsafe {
        let placement = read_move(mv)?.placement();
        OutStruct::new(out, "out")?.set(domino_move_parts {
            tile: tile_or_none(placement.map(Placement::tile)),
            end: or_none(placement.map(|placement| placement.end().code())),
            touching: or_none(placement.map(Placement::touching)),
            showing: or_none(placement.map(Placement::showing)),
            ..Growable::init()
        })
    })
}

/// Reads `6-3` (a lead), `3-5@R`, `draw` or `pass`. See also `domino_game_read_move`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_move_parse(
    notation: *const c_char,
    out: *mut domino_move,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(move_code(text(notation, "notation")?.parse()?)) })
}

/// A move's notation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_move_to_text(
    mv: domino_move,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read_move(mv)?, buffer, capacity, length) })
}

/// Reads the name of an end: `L`, `R`, `L0`, `M`, `T2` or a tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_end_parse(
    notation: *const c_char,
    out: *mut domino_end,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set(text(notation, "notation")?.parse::<End>()?.code().into())
    })
}

/// The name of an end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_end_to_text(
    end: domino_end,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read_end(end)?, buffer, capacity, length) })
}
