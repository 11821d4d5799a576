//! A trick game as one observer sees it: hands and legal moves.

use std::ffi::c_char;

use domino_tricks::{Match, Observer, TileBag, View};

use super::game::domino_tricks_game;
use super::moves::{domino_tricks_move, move_code};
use super::rules::domino_tricks_rules;
use crate::boundary::{Out, Result, free, guard, index, read, text, write_array};
use crate::status::domino_status;
use crate::tiles::{domino_tile, tile_code, tile_or_none};
use crate::view::{domino_observer, hidden, observer_among, observer_code};

/// What one observer knows of the current round of a trick game. It is a copy that holds no hidden
/// tile, never changes, and does not need its game.
pub struct domino_tricks_view(pub(crate) View);

pub(super) fn read_seat(seat: i32, view: &View) -> Result<usize> {
    index(seat, view.rules().players(), "seat")
}

pub(super) fn read_observer(observer: domino_observer, view: &View) -> Result<Observer> {
    observer_among(observer, view.rules().players())
}

pub(super) fn view_of(game: &Match, observer: domino_observer) -> Result<domino_tricks_view> {
    Ok(domino_tricks_view(game.view(read_observer(observer, game)?)?))
}

/// The order in which the C interface lists a set of tiles.
pub(super) fn rising(tiles: TileBag) -> Vec<domino_tile> {
    let mut codes: Vec<_> = tiles.iter().map(tile_code).collect();
    codes.reverse();
    codes
}

pub(super) unsafe fn write_tiles(
    tiles: TileBag,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> Result {
    unsafe { write_array(rising(tiles), buffer, capacity, length) }
}

pub(super) unsafe fn write_legal_moves(
    view: &View,
    buffer: *mut domino_tricks_move,
    capacity: usize,
    length: *mut usize,
) -> Result {
    unsafe { write_array(view.legal_moves().into_iter().map(move_code), buffer, capacity, length) }
}

/// The game as `observer` sees it now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_view(
    game: *const domino_tricks_game,
    observer: domino_observer,
    out: *mut *mut domino_tricks_view,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(view_of(&read(game)?.0, observer)?) })
}

/// Another handle to the same view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_copy(
    view: *const domino_tricks_view,
    out: *mut *mut domino_tricks_view,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_tricks_view(read(view)?.0)) })
}

/// Frees a view, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_free(view: *mut domino_tricks_view) -> domino_status {
    unsafe { free(view) }
}

/// Whose view this is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_observer(
    view: *const domino_tricks_view,
    out: *mut domino_observer,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(observer_code(read(view)?.0.observer())) })
}

/// The rules of a view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_rules(
    view: *const domino_tricks_view,
    out: *mut *mut domino_tricks_rules,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(domino_tricks_rules::from(*read(view)?.0.rules()))
    })
}

/// The tiles of `seat`, in rising order, or `DOMINO_ERROR_HIDDEN`. They stay hidden after the round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_hand(
    view: *const domino_tricks_view,
    seat: i32,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &read(view)?.0;
        let hand = view.hand(read_seat(seat, view)?);
        let hand = hand.ok_or_else(|| hidden(format_args!("the hand of seat {seat}")))?;
        write_tiles(hand, buffer, capacity, length)
    })
}

/// How many tiles each seat holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_hand_sizes(
    view: *const domino_tricks_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &read(view)?.0;
        let sizes = (0..view.rules().players()).map(|seat| view.hand_size(seat) as i32);
        write_array(sizes, buffer, capacity, length)
    })
}

/// The tiles that `seat` was dealt, without the widow, or `DOMINO_ERROR_HIDDEN`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_dealt(
    view: *const domino_tricks_view,
    seat: i32,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &read(view)?.0;
        let dealt = view.dealt(read_seat(seat, view)?);
        let dealt = dealt.ok_or_else(|| hidden(format_args!("what seat {seat} was dealt")))?;
        write_tiles(dealt, buffer, capacity, length)
    })
}

/// The widow of Moon, which the referee sees, and the bidder once it has taken it. For any other
/// observer or game it is `DOMINO_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_widow(
    view: *const domino_tricks_view,
    out: *mut domino_tile,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(tile_or_none(read(view)?.0.widow())) })
}

/// The tiles that the observer has not seen in this round: in other hands, put down by other seats,
/// in the widow, or unused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_unseen(
    view: *const domino_tricks_view,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_tiles(read(view)?.0.unseen(), buffer, capacity, length) })
}

/// The legal moves of the seat to move; none if the observer cannot see its hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_legal_moves(
    view: *const domino_tricks_view,
    buffer: *mut domino_tricks_move,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_legal_moves(&read(view)?.0, buffer, capacity, length) })
}

/// As `domino_tricks_game_read_move`, so that a client can say why a move is illegal before it is
/// sent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_read_move(
    view: *const domino_tricks_view,
    notation: *const c_char,
    out: *mut domino_tricks_move,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set(move_code(read(view)?.0.read_move(text(notation, "notation")?)?))
    })
}
