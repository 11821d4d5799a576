//! One player's record of a match.

use std::ffi::c_char;

use domino_core::records::Scoresheet;

use crate::boundary::{self, Error, Out, free, guard, index, read, write_text};
use crate::game::domino_game;
use crate::history::read_round;
use crate::rules::domino_rules;
use crate::status::{DOMINO_ERROR_RANGE, domino_status};
use crate::view::domino_view;

/// A match as one player wrote it down: a transcript with `?` for the hands that they never saw. It
/// never changes.
pub struct domino_scoresheet(Scoresheet);

/// The game as `seat` saw it: a transcript with no hidden tile, seed or key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_to_scoresheet(
    game: *const domino_game,
    seat: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = &read(game)?.0;
        let seat = index(seat, game.rules().players(), "seat")?;
        let text =
            game.to_scoresheet(seat).map_err(|error| Error::new(DOMINO_ERROR_RANGE, error))?;
        write_text(text, buffer, capacity, length)
    })
}

/// Reads a scoresheet, checking every move. `rules` is null, or else the game's with its scorer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_scoresheet_from_text(
    rules: *const domino_rules,
    text: *const c_char,
    out: *mut *mut domino_scoresheet,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let text = boundary::text(text, "text")?;
        let sheet = match rules.is_null() {
            true => Scoresheet::from_text(text)?,
            false => Scoresheet::from_text_with(&read(rules)?.0, text)?,
        };
        out.set_handle(domino_scoresheet(sheet))
    })
}

/// Frees a scoresheet, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_scoresheet_free(sheet: *mut domino_scoresheet) -> domino_status {
    unsafe { free(sheet) }
}

/// How many moves it has, draws and passes included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_scoresheet_move_count(
    sheet: *const domino_scoresheet,
    out: *mut usize,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(sheet)?.0.move_count()) })
}

/// The player's view after that many moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_scoresheet_after_moves(
    sheet: *const domino_scoresheet,
    moves: usize,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(read(sheet)?.0.after_moves(moves)?.into()) })
}

/// The player's view at the end of a round, counted from 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_scoresheet_after_round(
    sheet: *const domino_scoresheet,
    round: i32,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(read(sheet)?.0.after_round(read_round(round)?)?.into())
    })
}
