//! What a server asks of a game: revisions, resignations and its own data.

use std::ffi::c_char;

use domino_core::play::ResignError;

use crate::boundary::{Error, Out, guard, read, text, write, write_text};
use crate::game::domino_game;
use crate::moves::{domino_move, read_move};
use crate::status::{DOMINO_ERROR_PHASE, DOMINO_ERROR_RANGE, domino_status};
use crate::view::read_seat;

impl From<ResignError> for Error {
    fn from(error: ResignError) -> Self {
        match error {
            ResignError::Seat(error) => error.into(),
            _ => Self::new(DOMINO_ERROR_PHASE, error),
        }
    }
}

/// A number for the game's present state. It is above 0 and rises with every change, an undo
/// included, so it never repeats. Once it has been read, a saved game keeps it too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_revision(
    game: *const domino_game,
    out: *mut u64,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(game)?.0.revision()) })
}

/// Makes a move for `seat`, unless it is out of turn or was chosen at another `revision`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_play_as(
    game: *mut domino_game,
    mv: domino_move,
    seat: i32,
    revision: u64,
) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let seat = read_seat(seat, game.view())?;
        game.0.play_as(read_move(mv)?, seat, revision)?;
        Ok(())
    })
}

/// The same for a move as text. The turn is checked first, so that no refusal tells one seat about
/// the hand of another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_play_text_as(
    game: *mut domino_game,
    notation: *const c_char,
    seat: i32,
    revision: u64,
) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let seat = read_seat(seat, game.view())?;
        game.0.play_text_as(text(notation, "notation")?, seat, revision)?;
        Ok(())
    })
}

/// Gives up the match for `seat` and its side. The match ends at once, and of the other sides the
/// one with the best score wins. No hand is shown or scored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_resign(game: *mut domino_game, seat: i32) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let seat = read_seat(seat, game.view())?;
        game.0.resign(seat)?;
        Ok(())
    })
}

/// The same by the host's ruling, as when a seat runs out of time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_forfeit(game: *mut domino_game, seat: i32) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let seat = read_seat(seat, game.view())?;
        game.0.forfeit(seat)?;
        Ok(())
    })
}

/// Ends the match with no winner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_abandon(game: *mut domino_game) -> domino_status {
    guard(|| unsafe {
        write(game)?.0.abandon()?;
        Ok(())
    })
}

/// Keeps up to 1 MiB of your own text with the game, such as player ids and clocks. It is saved
/// with the game and never sent to a client.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_set_host_data(
    game: *mut domino_game,
    data: *const c_char,
) -> domino_status {
    guard(|| unsafe {
        let kept = write(game)?.0.set_host_data(text(data, "data")?);
        kept.map_err(|error| Error::new(DOMINO_ERROR_RANGE, error))
    })
}

/// That text; empty unless it was set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_host_data(
    game: *const domino_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(game)?.0.host_data(), buffer, capacity, length) })
}
