//! Starting and playing a trick game.

use std::ffi::c_char;

use domino_tricks::Game;

use super::moves::{domino_tricks_move, move_code, read_move};
use super::rules::domino_tricks_rules;
use super::view::write_legal_moves;
use crate::boundary::{Error, Out, free, guard, read, read_struct, text, write};
use crate::game::domino_game_options;
use crate::manual::domino_deal;
use crate::status::{DOMINO_ERROR_ILLEGAL_DEAL, DOMINO_ERROR_RANGE, domino_status};

/// A match of a trick game with its full history. It knows every hand: give a player only a
/// `domino_tricks_view`.
pub struct domino_tricks_game(pub(crate) Game);

/// A game that deals by itself. The same seed gives the same deals on every platform, in every
/// language and in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_new(
    rules: *const domino_tricks_rules,
    seed: u64,
    out: *mut *mut domino_tricks_game,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(domino_tricks_game(Game::new(&read(rules)?.0, seed)))
    })
}

/// A game with a full key, or starting scores, or deals supplied by the host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_new_with(
    rules: *const domino_tricks_rules,
    options: *const domino_game_options,
    out: *mut *mut domino_tricks_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let mut builder = Game::builder(&read(rules)?.0);
        let options = read_struct(options, "options")?;
        if let Some(dealer) = options.dealer()? {
            builder = builder.dealer(dealer);
        }
        if let Some(scores) = options.scores()? {
            builder = builder.scores(scores);
        }
        let game = builder.build().map_err(|error| Error::new(DOMINO_ERROR_RANGE, error))?;
        out.set_handle(domino_tricks_game(game))
    })
}

/// A separate game with the same past and the same deals to come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_copy(
    game: *const domino_tricks_game,
    out: *mut *mut domino_tricks_game,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_tricks_game(read(game)?.0.clone())) })
}

/// Frees a game, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_free(game: *mut domino_tricks_game) -> domino_status {
    unsafe { free(game) }
}

/// The rules of a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_rules(
    game: *const domino_tricks_game,
    out: *mut *mut domino_tricks_rules,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(domino_tricks_rules::from(*read(game)?.0.rules()))
    })
}

/// The legal moves of the seat to move; none unless the phase is `DOMINO_PHASE_MOVE`. No game of
/// this release has more than 72.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_legal_moves(
    game: *const domino_tricks_game,
    buffer: *mut domino_tricks_move,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_legal_moves(&read(game)?.0, buffer, capacity, length) })
}

/// The legal move that a person's text names. A name that two Chinese tiles share means the one held.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_read_move(
    game: *const domino_tricks_game,
    notation: *const c_char,
    out: *mut domino_tricks_move,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set(move_code(read(game)?.0.read_move(text(notation, "notation")?)?))
    })
}

/// Makes a move for the seat to move, and then any deal that needs no host. What happened is added
/// to the game's events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_play(
    game: *mut domino_tricks_game,
    mv: domino_tricks_move,
) -> domino_status {
    guard(|| unsafe {
        write(game)?.0.play(read_move(mv)?)?;
        Ok(())
    })
}

/// Supplies the deal that a manual game is waiting for: full hands, and in round 1 the leader. It
/// has no boneyard or starter. The tiles left over are the widow, or unused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_deal(
    game: *mut domino_tricks_game,
    deal: *const domino_deal,
) -> domino_status {
    guard(|| unsafe {
        let mut game = write(game)?;
        let deal = read_struct(deal, "deal")?;
        if deal.boneyard.count > 0 || deal.has_starter {
            let message = "a trick game has no boneyard or starter: give only hands and a leader";
            return Err(Error::new(DOMINO_ERROR_ILLEGAL_DEAL, message));
        }
        let leader = deal.leader(game.0.rules().players())?;
        game.0.deal(&deal.hands()?, leader)?;
        Ok(())
    })
}
