//! A game's past.

use domino_core::play::Step;
use domino_core::records::HistoryError;

use crate::boundary::{Error, Out, Result, guard, read, write, write_array};
use crate::game::domino_game;
use crate::moves::{domino_move, move_code};
use crate::status::{DOMINO_ERROR_CALLBACK, DOMINO_ERROR_PHASE, DOMINO_ERROR_RANGE, domino_status};
use crate::view::{domino_observer, domino_view, view_of};

impl From<HistoryError> for Error {
    fn from(error: HistoryError) -> Self {
        let status = match error {
            HistoryError::NothingToUndo => DOMINO_ERROR_PHASE,
            HistoryError::Scorer(_) => DOMINO_ERROR_CALLBACK,
            _ => DOMINO_ERROR_RANGE,
        };
        Self::new(status, error)
    }
}

pub(crate) fn read_round(round: i32) -> Result<usize> {
    round.try_into().map_err(|_| {
        Error::new(DOMINO_ERROR_RANGE, format!("there is no round {round}: they count from 1"))
    })
}

/// Takes back the last move, with any deal or roll that followed by itself, and their events. In a
/// manual game the host's deals and rolls are taken back one at a time too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_undo(game: *mut domino_game) -> domino_status {
    guard(|| unsafe {
        write(game)?.0.undo()?;
        Ok(())
    })
}

/// Every move so far, draws and passes included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_moves(
    game: *const domino_game,
    buffer: *mut domino_move,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = read(game)?;
        let moves = game.0.history().iter().filter_map(|step| match step {
            Step::Move(_, mv) => Some(move_code(*mv)),
            _ => None,
        });
        write_array(moves.collect::<Vec<_>>(), buffer, capacity, length)
    })
}

/// A separate game, as this one stood after that many moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_after_moves(
    game: *const domino_game,
    moves: usize,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let game = read(game)?;
        out.set_handle(domino_game(game.0.after_moves(moves)?))
    })
}

/// The view at the end of `round`, counted from 1, with that round's table and hands. This is how
/// to show a finished round once the next has been dealt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_view_after_round(
    game: *const domino_game,
    round: i32,
    observer: domino_observer,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let game = read(game)?;
        out.set_handle(view_of(&game.0.after_round(read_round(round)?)?, observer)?)
    })
}
