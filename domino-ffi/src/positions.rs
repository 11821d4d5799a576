//! Games and views that start from a position, which is one line of text.

use std::ffi::c_char;

use domino_core::records::GameView;
use domino_core::{Game, Observer, Rules};

use crate::boundary::{self, Error, Out, guard, index, read, read_struct, write_text};
use crate::game::{domino_game, domino_game_options};
use crate::rules::domino_rules;
use crate::status::{DOMINO_ERROR_PHASE, DOMINO_ERROR_RANGE, domino_status};
use crate::view::{DOMINO_REFEREE, DOMINO_SPECTATOR, domino_observer, domino_view};

/// A game that starts at a position, such as `block; table 6-6 6-3; hands 3-1 5-5 / 6-2; to-move 0`.
/// `rules` may be null if the line names them. `options` has the seed, the key or `manual`, and no
/// scores, which go in the line. A position that cannot be is `DOMINO_ERROR_LOAD`, with the reason.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_from_position(
    rules: *const domino_rules,
    line: *const c_char,
    options: *const domino_game_options,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let line = boundary::text(line, "line")?;
        let options = read_struct(options, "options")?;
        if options.score_count > 0 {
            return Err(Error::new(DOMINO_ERROR_RANGE, "a position's scores go in its line"));
        }
        let engine = if rules.is_null() {
            Rules::from_position(line)?.into()
        } else {
            read(rules)?.0.clone()
        };
        out.set_handle(domino_game(Game::from_position_with(engine, line, options.dealer()?)?))
    })
}

/// The view at a position whose hidden hands are `?` and a size, as in `hands 3-1 5-5 / ?2`. It is
/// the view of the seat whose tiles are given, or of the seat to move if several are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_from_position(
    line: *const c_char,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set_handle(GameView::from_position(boundary::text(line, "line")?)?.into())
    })
}

/// The same under `rules`, which the line need not name, and for this observer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_from_position_with(
    rules: *const domino_rules,
    line: *const c_char,
    observer: domino_observer,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        let observer = match observer {
            DOMINO_SPECTATOR => Observer::Spectator,
            DOMINO_REFEREE => Observer::Referee,
            seat => index(seat, rules.0.rules().players(), "seat")?.into(),
        };
        let line = boundary::text(line, "line")?;
        out.set_handle(GameView::from_position_with(&rules.0, line, Some(observer))?.into())
    })
}

/// The position as one line, with `?` for the hands that the view hides. The referee's view gives
/// the line for `domino_game_from_position`. `DOMINO_ERROR_PHASE` unless a round is in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_to_position(
    view: *const domino_view,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let no_round =
            || Error::new(DOMINO_ERROR_PHASE, "there is no position: no round is in play");
        write_text(read(view)?.to_position().ok_or_else(no_round)?, buffer, capacity, length)
    })
}
