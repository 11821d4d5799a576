//! What everyone knows of a trick game: whose turn it is, the bid, the scores and the result.

use std::ffi::c_char;

use domino_tricks::{BidKind, RoundEnd, Stage, View};

use super::game::domino_tricks_game;
use super::moves::{
    DOMINO_TRICKS_MOVE_KIND_BID, DOMINO_TRICKS_MOVE_KIND_PLUNGE, DOMINO_TRICKS_MOVE_KIND_SPLASH,
    domino_tricks_contract, domino_tricks_move_kind,
};
use super::view::domino_tricks_view;
use crate::boundary::{
    Growable, OutStruct, guard, name_of, or_none, read, size_through, write_array,
};
use crate::state::{domino_outcome_reason, domino_phase, winners};
use crate::status::domino_status;

/// What kind of move is due: a `DOMINO_TRICKS_STAGE_` value. Later releases may add more.
pub type domino_tricks_stage = i32;
/// A bid or a pass.
pub const DOMINO_TRICKS_STAGE_AUCTION: domino_tricks_stage = 0;
/// The tile that the bidder puts down after taking the widow.
pub const DOMINO_TRICKS_STAGE_DISCARD: domino_tricks_stage = 1;
/// The trumps, or nello.
pub const DOMINO_TRICKS_STAGE_CONTRACT: domino_tricks_stage = 2;
/// Tiles for a trick.
pub const DOMINO_TRICKS_STAGE_TRICK: domino_tricks_stage = 3;
/// Two hands of two.
pub const DOMINO_TRICKS_STAGE_SPLIT: domino_tricks_stage = 4;

/// The name of a `domino_tricks_stage`, as in `auction`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_tricks_stage_name(value: domino_tricks_stage) -> *const c_char {
    name_of(Stage::ALL, value, Stage::name)
}

/// How a round ended: a `DOMINO_TRICKS_ROUND_END_` value. Later releases may add more.
pub type domino_tricks_round_end = i32;
/// Nobody bid.
pub const DOMINO_TRICKS_ROUND_END_THROWN_IN: domino_tricks_round_end = 0;
/// The bidder made its bid.
pub const DOMINO_TRICKS_ROUND_END_MADE: domino_tricks_round_end = 1;
/// The bidder failed.
pub const DOMINO_TRICKS_ROUND_END_SET: domino_tricks_round_end = 2;
/// The last trick of Tien Gow was taken.
pub const DOMINO_TRICKS_ROUND_END_LAST_TRICK: domino_tricks_round_end = 3;
/// The splits of Pai Gow were shown.
pub const DOMINO_TRICKS_ROUND_END_SHOWDOWN: domino_tricks_round_end = 4;

/// The name of a `domino_tricks_round_end`, as in `made`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_tricks_round_end_name(value: domino_tricks_round_end) -> *const c_char {
    name_of(RoundEnd::ALL, value, RoundEnd::name)
}

/// How a match stands, as every observer knows it. A field that does not apply is `DOMINO_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tricks_state {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// What the match is waiting for.
    pub phase: domino_phase,
    /// What kind of move is due.
    pub stage: domino_tricks_stage,
    /// The seat whose turn it is.
    pub to_move: i32,
    /// How many seats there are.
    pub players: i32,
    /// How many sides there are. Seat `s` scores for side `s % sides`.
    pub sides: i32,
    /// The round on the table, counted from 1; 0 before the first deal.
    pub round: i32,
    /// The seat that speaks first in this round, or is its banker.
    pub leader: i32,
    /// The seat with the highest bid so far.
    pub bidder: i32,
    /// That bid: points in 42; tricks or 21 in Moon.
    pub bid: i32,
    /// Whether it was made as a bid, a plunge or a splash.
    pub bid_kind: domino_tricks_move_kind,
    /// The trumps, or nello.
    pub contract: domino_tricks_contract,
    /// How many tricks have been led in this round.
    pub trick_count: i32,
    /// The points that each side has taken in this round of 42.
    pub points: [i32; 2],
    /// What multiplies the payments to and from the banker of Tien Gow; 1 in the other games.
    pub multiplier: i32,
    /// How the round on the table ended.
    pub round_end: domino_tricks_round_end,
    /// What ended the match.
    pub outcome_reason: domino_outcome_reason,
    /// The side that won the match alone. After a draw, see `domino_tricks_game_winners`.
    pub winner: i32,
    /// Whether the set is the Chinese one.
    pub chinese: bool,
}

unsafe impl Growable for domino_tricks_state {
    const FIRST_SIZE: usize = size_through!(chinese);
}

fn bid_kind(kind: BidKind) -> domino_tricks_move_kind {
    match kind {
        BidKind::Plunge => DOMINO_TRICKS_MOVE_KIND_PLUNGE,
        BidKind::Splash => DOMINO_TRICKS_MOVE_KIND_SPLASH,
        _ => DOMINO_TRICKS_MOVE_KIND_BID,
    }
}

fn state(view: &View) -> domino_tricks_state {
    let bid = view.bid();
    let outcome = view.outcome();
    domino_tricks_state {
        phase: view.phase() as i32,
        stage: or_none(view.stage().map(|stage| stage as i32)),
        to_move: or_none(view.to_move()),
        players: view.rules().players() as i32,
        sides: view.rules().sides() as i32,
        round: view.round() as i32,
        leader: or_none(view.leader()),
        bidder: or_none(bid.map(|bid| bid.seat())),
        bid: or_none(bid.map(|bid| bid.value())),
        bid_kind: or_none(bid.map(|bid| bid_kind(bid.kind()))),
        contract: or_none(view.contract().map(|contract| contract as i32)),
        trick_count: view.tricks().len() as i32,
        points: [0, 1].map(|side| or_none(view.points().get(side).copied())),
        multiplier: view.multiplier(),
        round_end: or_none(view.round_end().map(|end| end as i32)),
        outcome_reason: or_none(outcome.map(|outcome| outcome.reason() as i32)),
        winner: or_none(outcome.and_then(|outcome| outcome.winner())),
        chinese: view.rules().is_chinese(),
        ..Growable::init()
    }
}

/// How a game stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_state(
    game: *const domino_tricks_game,
    out: *mut domino_tricks_state,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(state(&read(game)?.0)) })
}

/// The scores, by side. They may be negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_scores(
    game: *const domino_tricks_game,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(game)?.0.scores().iter().copied(), buffer, capacity, length)
    })
}

/// The sides that won: none until the match is over, and several after a draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_winners(
    game: *const domino_tricks_game,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_array(winners(read(game)?.0.outcome()), buffer, capacity, length) })
}

/// As `domino_tricks_game_state`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_state(
    view: *const domino_tricks_view,
    out: *mut domino_tricks_state,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(state(&read(view)?.0)) })
}

/// As `domino_tricks_game_scores`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_scores(
    view: *const domino_tricks_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(view)?.0.scores().iter().copied(), buffer, capacity, length)
    })
}

/// As `domino_tricks_game_winners`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_view_winners(
    view: *const domino_tricks_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_array(winners(read(view)?.0.outcome()), buffer, capacity, length) })
}
