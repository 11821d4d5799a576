//! What a server asks of a trick game: revisions, deltas, resignations, its own data and fair deals.

use std::ffi::c_char;

use super::game::domino_tricks_game;
use super::moves::{domino_tricks_move, read_move};
use super::view::{domino_tricks_view, read_observer, read_seat};
use crate::boundary::{Error, Out, guard, read, text, write, write_text};
use crate::history::read_round;
use crate::players::read_names;
use crate::status::{DOMINO_ERROR_RANGE, domino_status};
use crate::view::domino_observer;

/// A number for the game's present state. It is above 0 and rises with every change, an undo
/// included, so it never repeats. Once it has been read, a saved game keeps it too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_revision(
    game: *const domino_tricks_game,
    out: *mut u64,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(game)?.0.revision()) })
}

/// Makes a move for `seat`, unless it is out of turn or was chosen at another `revision`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_play_as(
    game: *mut domino_tricks_game,
    mv: domino_tricks_move,
    seat: i32,
    revision: u64,
) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let seat = read_seat(seat, &game.0)?;
        game.0.play_as(read_move(mv)?, seat, revision)?;
        Ok(())
    })
}

/// The same for a move as text. The turn is checked first, so that no refusal tells one seat about
/// the hand of another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_play_text_as(
    game: *mut domino_tricks_game,
    notation: *const c_char,
    seat: i32,
    revision: u64,
) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let seat = read_seat(seat, &game.0)?;
        game.0.play_text_as(text(notation, "notation")?, seat, revision)?;
        Ok(())
    })
}

/// The message that brings a `domino_tricks_client` at `revision` up to date, as one line of JSON, with
/// nothing that is hidden from `observer`. Any revision will do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_delta_since(
    game: *const domino_tricks_game,
    revision: u64,
    observer: domino_observer,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = read(game)?;
        let delta = game.0.delta_since(revision, read_observer(observer, &game.0)?)?;
        write_text(delta, buffer, capacity, length)
    })
}

/// Gives up the match for `seat` and its side. The match ends at once, and of the other sides the
/// one with the highest score wins. The round is not scored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_resign(
    game: *mut domino_tricks_game,
    seat: i32,
) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let seat = read_seat(seat, &game.0)?;
        game.0.resign(seat)?;
        Ok(())
    })
}

/// The same by the host's ruling, as when a seat runs out of time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_forfeit(
    game: *mut domino_tricks_game,
    seat: i32,
) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let seat = read_seat(seat, &game.0)?;
        game.0.forfeit(seat)?;
        Ok(())
    })
}

/// Ends the match with no winner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_abandon(
    game: *mut domino_tricks_game,
) -> domino_status {
    guard(|| unsafe {
        write(game)?.0.abandon()?;
        Ok(())
    })
}

/// Keeps up to 1 MiB of your own text with the game, such as player ids and clocks. It is saved
/// with the game and never sent to a client.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_set_host_data(
    game: *mut domino_tricks_game,
    data: *const c_char,
) -> domino_status {
    guard(|| unsafe {
        let kept = write(game)?.0.set_host_data(text(data, "data")?);
        kept.map_err(|error| Error::new(DOMINO_ERROR_RANGE, error))
    })
}

/// That text; empty unless it was set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_host_data(
    game: *const domino_tricks_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(game)?.0.host_data(), buffer, capacity, length) })
}

/// Names the players, one for each seat, or with a `count` of 0 takes their names away. Saved games
/// and transcripts keep them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_set_names(
    game: *mut domino_tricks_game,
    names: *const *const c_char,
    count: usize,
) -> domino_status {
    guard(|| unsafe {
        let names = read_names(names, count)?;
        write(game)?.0.set_names(&names).map_err(|error| Error::new(DOMINO_ERROR_RANGE, error))
    })
}

/// The name of the player in `seat`; empty if the players have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_name(
    game: *const domino_tricks_game,
    seat: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = &read(game)?.0;
        let name = game.names().get(read_seat(seat, game)?);
        write_text(name.map_or("", String::as_str), buffer, capacity, length)
    })
}

/// 64 hexadecimal digits that fix the deal of `round`, counted from 1. Publish them
/// before the round. They hide the deal only if the key cannot be guessed, as a small seed can.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_commitment(
    game: *const domino_tricks_game,
    round: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(read(game)?.0.commitment(read_round(round)?)?, buffer, capacity, length)
    })
}

/// The text from which anyone can work out the deal of `round`, and of no other; or
/// `DOMINO_ERROR_PHASE` until that round has ended. It shows the tiles that were put down too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_secret(
    game: *const domino_tricks_game,
    round: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(read(game)?.0.secret(read_round(round)?)?, buffer, capacity, length)
    })
}

/// Gives `DOMINO_ERROR_MISMATCH` unless `secret` is the one behind `commitment`, and its deal allows
/// every move that the view has seen in its round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_check_deal(
    view: *const domino_tricks_view,
    commitment: *const c_char,
    secret: *const c_char,
) -> domino_status {
    guard(|| unsafe {
        read(view)?.0.check_deal(text(commitment, "commitment")?, text(secret, "secret")?)?;
        Ok(())
    })
}
