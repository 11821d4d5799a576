//! A trick game's past.

use domino_tricks::Step;

use super::game::domino_tricks_game;
use super::moves::{domino_tricks_move, move_code};
use super::view::{domino_tricks_view, view_of};
use crate::boundary::{Out, guard, read, write, write_array};
use crate::history::read_round;
use crate::status::domino_status;
use crate::view::domino_observer;

/// Takes back the last move, with any deal that followed by itself, and their events. In a manual
/// game the host's deals are taken back one at a time too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_undo(game: *mut domino_tricks_game) -> domino_status {
    guard(|| unsafe {
        write(game)?.0.undo()?;
        Ok(())
    })
}

/// Every move so far, with the tiles that were put down. For a player, use
/// `domino_tricks_view_moves`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_moves(
    game: *const domino_tricks_game,
    buffer: *mut domino_tricks_move,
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
pub unsafe extern "C" fn domino_tricks_game_after_moves(
    game: *const domino_tricks_game,
    moves: usize,
    out: *mut *mut domino_tricks_game,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(domino_tricks_game(read(game)?.0.after_moves(moves)?))
    })
}

/// The view at the end of `round`, counted from 1, with that round's tricks or splits. This is how
/// to show a finished round once the next has been dealt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_view_after_round(
    game: *const domino_tricks_game,
    round: i32,
    observer: domino_observer,
    out: *mut *mut domino_tricks_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let game = read(game)?;
        out.set_handle(view_of(&game.0.after_round(read_round(round)?)?, observer)?)
    })
}
