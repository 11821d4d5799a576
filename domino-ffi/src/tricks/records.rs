//! Rules files, saved games, transcripts and views of the trick games, as text.

use std::ffi::c_char;

use domino_tricks::{Game, Rules, View};

use super::game::domino_tricks_game;
use super::rules::domino_tricks_rules;
use super::view::{domino_tricks_view, read_observer};
use crate::boundary::{self, Error, Out, guard, read, write_text};
use crate::status::{DOMINO_ERROR_RULES, domino_status};
use crate::view::domino_observer;

/// Reads a rules file in JSON or TOML: `variant`, and any options and credits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_from_text(
    text: *const c_char,
    out: *mut *mut domino_tricks_rules,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let text = boundary::text(text, "text")?;
        let refuse = |error| Error::new(DOMINO_ERROR_RULES, error);
        let rules = Rules::from_text(text).map_err(refuse)?;
        let credits = Rules::credits_in(text).map_err(refuse)?;
        out.set_handle(domino_tricks_rules(rules, credits))
    })
}

/// The rules file in JSON: the variant, any credits, and each of its options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_to_json(
    rules: *const domino_tricks_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let rules = read(rules)?;
        write_text(rules.0.to_json_with(&rules.1), buffer, capacity, length)
    })
}

/// The same in TOML.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_to_toml(
    rules: *const domino_tricks_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let rules = read(rules)?;
        write_text(rules.0.to_toml_with(&rules.1), buffer, capacity, length)
    })
}

/// The saved game, which goes on exactly as this one would. It holds every hand and the key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_to_json(
    game: *const domino_tricks_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(game)?.0.to_json(), buffer, capacity, length) })
}

/// The same as text for people to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_to_transcript(
    game: *const domino_tricks_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(game)?.0.to_transcript(), buffer, capacity, length) })
}

/// The game as `observer` saw it: a transcript with `?` for the hidden tiles, and no seed or key.
/// `domino_tricks_view_from_text` reads it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_to_scoresheet(
    game: *const domino_tricks_game,
    observer: domino_observer,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = &read(game)?.0;
        write_text(game.to_scoresheet(read_observer(observer, game)?)?, buffer, capacity, length)
    })
}

/// Loads a saved game or a transcript, checking every deal, move and score.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_from_text(
    text: *const c_char,
    out: *mut *mut domino_tricks_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set_handle(domino_tricks_game(Game::from_text(boundary::text(text, "text")?)?))
    })
}

/// The view as one line of JSON, with all that a client needs to draw the table and to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_to_json(
    view: *const domino_tricks_view,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(view)?.0.to_json(), buffer, capacity, length) })
}

/// Reads a view in JSON, or the end of a scoresheet. A file that holds a whole game gives the view
/// of the seat to move, or a spectator's if no move is due.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_from_text(
    text: *const c_char,
    out: *mut *mut domino_tricks_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set_handle(domino_tricks_view(View::from_text(boundary::text(text, "text")?)?))
    })
}
