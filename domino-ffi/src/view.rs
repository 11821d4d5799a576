//! A match as one observer sees it: hands and moves.

use std::ffi::c_char;
use std::ops::Deref;

use domino_core::play::{AnyEngine, NoSuchSeat};
use domino_core::records::GameView;
use domino_core::{Match, Observer, View};

use crate::boundary::{
    Error, Growable, Handle, Out, OutStruct, Result, free, guard, index, read, size_through, text,
    write_array,
};
use crate::game::domino_game;
use crate::moves::{domino_move, move_code, read_move, write_legal_moves};
use crate::rules::domino_rules;
use crate::status::{DOMINO_ERROR_HIDDEN, DOMINO_ERROR_RANGE, domino_status};
use crate::tiles::{domino_tile, tile_code};

/// Whose eyes something is seen through: a seat, from 0, or one of the two constants.
pub type domino_observer = i32;
/// The observer who sees only what every player does.
pub const DOMINO_SPECTATOR: domino_observer = -2;
/// The observer who sees every hand and the boneyard.
pub const DOMINO_REFEREE: domino_observer = -3;

/// What one observer knows of the current round. It is a copy that holds no hidden tile, never
/// changes, and does not need its game.
pub struct domino_view(GameView);

impl domino_view {
    /// Shows `view` to a callback.
    pub(crate) fn lend<R>(view: &View, callback: impl FnOnce(*const Self) -> R) -> R {
        Handle::lend(Self(view.into()), callback)
    }
}

impl From<GameView> for domino_view {
    fn from(view: GameView) -> Self {
        Self(view)
    }
}

impl Deref for domino_view {
    type Target = View;

    fn deref(&self) -> &View {
        &self.0
    }
}

/// What a move would score.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_preview {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// What the mover gains on the opponent, as pegged, with the sign turned under `goal low`.
    pub gain: i64,
    /// Whether the move is sure to end the round.
    pub ends_round: bool,
    /// Whether it wins the match for the mover alone.
    pub wins: bool,
}

unsafe impl Growable for domino_preview {
    const FIRST_SIZE: usize = size_through!(wins);
}

impl From<NoSuchSeat> for Error {
    fn from(error: NoSuchSeat) -> Self {
        Self::new(DOMINO_ERROR_RANGE, error)
    }
}

pub(crate) fn read_seat(seat: i32, view: &View) -> Result<usize> {
    index(seat, view.rules().players(), "seat")
}

pub(crate) fn read_observer(observer: domino_observer, view: &View) -> Result<Observer> {
    observer_among(observer, view.rules().players())
}

pub(crate) fn observer_code(observer: Observer) -> domino_observer {
    match observer {
        Observer::Seat(seat) => seat as i32,
        Observer::Referee => DOMINO_REFEREE,
        _ => DOMINO_SPECTATOR,
    }
}

pub(crate) fn observer_among(observer: domino_observer, players: usize) -> Result<Observer> {
    match observer {
        DOMINO_SPECTATOR => Ok(Observer::Spectator),
        DOMINO_REFEREE => Ok(Observer::Referee),
        seat => index(seat, players, "seat").map(Observer::Seat),
    }
}

pub(crate) fn view_of(game: &Match<AnyEngine>, observer: domino_observer) -> Result<domino_view> {
    Ok(game.view(read_observer(observer, &**game)?)?.into())
}

pub(crate) fn hidden(what: impl std::fmt::Display) -> Error {
    Error::new(DOMINO_ERROR_HIDDEN, format_args!("this observer cannot see {what}"))
}

/// The game as `observer` sees it now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_view(
    game: *const domino_game,
    observer: domino_observer,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(view_of(&read(game)?.0, observer)?) })
}

/// Another handle to the same view, as for a bot that keeps the one that it was shown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_copy(
    view: *const domino_view,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(read(view)?.0.clone().into()) })
}

/// Frees a view, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_free(view: *mut domino_view) -> domino_status {
    unsafe { free(view) }
}

/// Whose view this is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_observer(
    view: *const domino_view,
    out: *mut domino_observer,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(observer_code(read(view)?.observer())) })
}

/// The rules of a view, with its scorer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_rules(
    view: *const domino_view,
    out: *mut *mut domino_rules,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_rules::new(read(view)?.0.engine())) })
}

/// The tiles of `seat`, in rising order, or `DOMINO_ERROR_HIDDEN`. Every observer sees them once
/// the round has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_hand(
    view: *const domino_view,
    seat: i32,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &*read(view)?;
        let hand = view
            .hand(read_seat(seat, view)?)
            .ok_or_else(|| hidden(format_args!("the hand of seat {seat}")))?;
        write_array(hand.iter().map(tile_code), buffer, capacity, length)
    })
}

/// How many tiles each seat holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_hand_sizes(
    view: *const domino_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &*read(view)?;
        write_array(
            (0..view.rules().players()).map(|seat| view.hand_size(seat) as i32),
            buffer,
            capacity,
            length,
        )
    })
}

/// The tiles that `seat` was dealt, in order, or `DOMINO_ERROR_HIDDEN`. Under `rows` they lie in
/// this order, the front row first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_dealt(
    view: *const domino_view,
    seat: i32,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &*read(view)?;
        let dealt = view.dealt(read_seat(seat, view)?).or((view.round() == 0).then_some(&[]));
        let dealt = dealt.ok_or_else(|| hidden(format_args!("what seat {seat} was dealt")))?;
        write_array(dealt.iter().copied().map(tile_code), buffer, capacity, length)
    })
}

/// The boneyard in the order drawn, which only the referee sees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_boneyard(
    view: *const domino_view,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = read(view)?;
        let boneyard = view.boneyard().ok_or_else(|| hidden("the boneyard"))?;
        write_array(boneyard.iter().copied().map(tile_code), buffer, capacity, length)
    })
}

/// The tiles that are neither on the table nor in a hand that the observer can see.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_unseen(
    view: *const domino_view,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(view)?.unseen().iter().map(tile_code), buffer, capacity, length)
    })
}

/// The legal moves of the seat to move; none if the observer cannot see its hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_legal_moves(
    view: *const domino_view,
    buffer: *mut domino_move,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_legal_moves(&read(view)?, buffer, capacity, length) })
}

/// As `domino_game_read_move`, so that a client can say why a move is illegal before it is sent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_read_move(
    view: *const domino_view,
    notation: *const c_char,
    out: *mut domino_move,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set(move_code(read(view)?.read_move(text(notation, "notation")?)?))
    })
}

/// What a move would score, without making it, or why it is illegal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_preview(
    view: *const domino_view,
    mv: domino_move,
    out: *mut domino_preview,
) -> domino_status {
    guard(|| unsafe {
        let out = OutStruct::new(out, "out")?;
        let view = read(view)?;
        let preview = view.preview(read_move(mv)?)?;
        let gain = preview.gain();
        let ends_round = preview.ends_round();
        let wins = preview.wins();
        out.set(domino_preview { gain, ends_round, wins, ..Growable::init() })
    })
}

/// The tiles, of those not on the table, that everyone has seen `seat` to lack in this round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_lacks(
    view: *const domino_view,
    seat: i32,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = &*read(view)?;
        let tiles = view.lacks(read_seat(seat, view)?);
        write_array(tiles.iter().map(tile_code), buffer, capacity, length)
    })
}
