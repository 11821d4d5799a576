//! Rules files, saved games, transcripts and messages.

use std::ffi::c_char;

use domino_core::play::ReadMoveError;
use domino_core::records::{LoadCause, LoadError, StartError};
use domino_core::round::{DealError, MoveError};
use domino_core::{Game, Rules};

use crate::boundary::{self, Error, Out, guard, read, write_text};
use crate::game::domino_game;
use crate::rules::domino_rules;
use crate::status::{DOMINO_ERROR_CALLBACK, DOMINO_ERROR_LOAD, DOMINO_ERROR_RULES, domino_status};
use crate::view::{domino_observer, domino_view, read_observer};

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        match error.cause() {
            LoadCause::Scorer(_)
            | LoadCause::Start(StartError::Scorer(_))
            | LoadCause::Deal(DealError::Scorer(_))
            | LoadCause::Move(ReadMoveError::Illegal(MoveError::Scorer(_))) => {
                Self::new(DOMINO_ERROR_CALLBACK, error)
            }
            _ => Self::new(DOMINO_ERROR_LOAD, error),
        }
    }
}

/// Reads a rules file in JSON or TOML: `variant`, any options, and perhaps a `title`, an `author`
/// and a `description`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_from_text(
    text: *const c_char,
    out: *mut *mut domino_rules,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let text = boundary::text(text, "text")?;
        let refuse = |error| Error::new(DOMINO_ERROR_RULES, error);
        let rules = Rules::from_text(text).map_err(refuse)?;
        let credits = Rules::credits_in(text).map_err(refuse)?;
        out.set_handle(domino_rules::new(rules).with_credits(credits))
    })
}

/// The rules file in JSON: the variant, any credits, and the options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_to_json(
    rules: *const domino_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let rules = read(rules)?;
        write_text(rules.0.rules().to_json_with(rules.credits()), buffer, capacity, length)
    })
}

/// The same in TOML.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_to_toml(
    rules: *const domino_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let rules = read(rules)?;
        write_text(rules.0.rules().to_toml_with(rules.credits()), buffer, capacity, length)
    })
}

/// The saved game, which goes on exactly as this one would. It holds every hand and the key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_to_json(
    game: *const domino_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(game)?.0.to_json(), buffer, capacity, length) })
}

/// The same as text for people to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_to_transcript(
    game: *const domino_game,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(game)?.0.to_transcript(), buffer, capacity, length) })
}

/// Loads a saved game or a transcript, checking every deal, roll, move and score.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_from_text(
    text: *const c_char,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?
            .set_handle(domino_game(Game::from_text(boundary::text(text, "text")?)?))
    })
}

/// The same for a game with a scorer of your own. `rules` must be the game's, with that scorer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_from_text_with(
    rules: *const domino_rules,
    text: *const c_char,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        out.set_handle(domino_game(Game::from_text_with(&rules.0, boundary::text(text, "text")?)?))
    })
}

/// A message for a client, as one line of JSON: the events from `first_event` on and the view that
/// they lead to, with nothing that is hidden from `observer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_update_to_json(
    game: *const domino_game,
    first_event: usize,
    observer: domino_observer,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = read(game)?;
        let update = game.0.update_since(first_event, read_observer(observer, game.view())?)?;
        write_text(update.to_json(), buffer, capacity, length)
    })
}

/// The view as one line of JSON, with all that a client needs to draw the table and to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_to_json(
    view: *const domino_view,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(view)?.to_json(), buffer, capacity, length) })
}

/// The message that brings a `domino_client` at `revision` up to date, as one line of JSON, with
/// nothing that is hidden from `observer`. Any revision will do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_delta_since(
    game: *const domino_game,
    revision: u64,
    observer: domino_observer,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = read(game)?;
        let delta = game.0.delta_since(revision, read_observer(observer, game.view())?)?;
        write_text(delta, buffer, capacity, length)
    })
}
