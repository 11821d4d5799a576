//! What everyone knows of a match: whose turn it is, the scores and the result.

use std::ffi::c_char;

use domino_core::records::GameView;
use domino_core::round::{Outcome, OutcomeReason};
use domino_core::scoring::RoundEnd;
use domino_core::{Phase, View};

use crate::boundary::{
    Growable, OutStruct, guard, name_of, or_none, read, size_through, write_array,
};
use crate::game::domino_game;
use crate::status::domino_status;
use crate::view::domino_view;

/// What a match is waiting for: a `DOMINO_PHASE_` value. Later releases may add more.
pub type domino_phase = i32;
/// A deal: no round has begun, or one has ended.
pub const DOMINO_PHASE_DEAL: domino_phase = 0;
/// A roll of the dice.
pub const DOMINO_PHASE_ROLL: domino_phase = 1;
/// A move.
pub const DOMINO_PHASE_MOVE: domino_phase = 2;
/// Nothing: the match is over.
pub const DOMINO_PHASE_OVER: domino_phase = 3;

/// The name of a `domino_phase`, as in `move`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_phase_name(value: domino_phase) -> *const c_char {
    name_of(Phase::ALL, value, Phase::name)
}

/// How a round ended: a `DOMINO_ROUND_END_` value. Later releases may add more.
pub type domino_round_end = i32;
/// A seat, or a whole side, placed its last tile.
pub const DOMINO_ROUND_END_OUT: domino_round_end = 0;
/// Nobody could place a tile, or under `first-stuck` the seat to move could not.
pub const DOMINO_ROUND_END_BLOCKED: domino_round_end = 1;
/// An award decided the match before the round was played out.
pub const DOMINO_ROUND_END_CUT: domino_round_end = 2;

/// The name of a `domino_round_end`, as in `blocked`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_round_end_name(value: domino_round_end) -> *const c_char {
    name_of(RoundEnd::ALL, value, RoundEnd::name)
}

/// What ended a match: a `DOMINO_OUTCOME_REASON_` value. Later releases may add more.
pub type domino_outcome_reason = i32;
/// A side reached the target.
pub const DOMINO_OUTCOME_REASON_TARGET: domino_outcome_reason = 0;
/// A side took its second corner in a race.
pub const DOMINO_OUTCOME_REASON_CORNERS: domino_outcome_reason = 1;
/// The agreed number of rounds was played.
pub const DOMINO_OUTCOME_REASON_ROUNDS: domino_outcome_reason = 2;
/// Nobody had reached the target after 1,000 rounds.
pub const DOMINO_OUTCOME_REASON_ROUND_LIMIT: domino_outcome_reason = 3;
/// A seat gave up.
pub const DOMINO_OUTCOME_REASON_RESIGNED: domino_outcome_reason = 4;
/// The host ruled that a seat had lost.
pub const DOMINO_OUTCOME_REASON_FORFEITED: domino_outcome_reason = 5;
/// The host stopped the match, and nobody won.
pub const DOMINO_OUTCOME_REASON_ABANDONED: domino_outcome_reason = 6;

/// The name of a `domino_outcome_reason`, as in `target`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_outcome_reason_name(value: domino_outcome_reason) -> *const c_char {
    name_of(OutcomeReason::ALL, value, OutcomeReason::name)
}

/// How a match stands. A field that does not apply yet is `DOMINO_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_state {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// What the match is waiting for.
    pub phase: domino_phase,
    /// The seat whose turn it is.
    pub to_move: i32,
    /// How many seats there are.
    pub players: i32,
    /// How many sides there are. Seat `s` scores for side `s % sides`.
    pub sides: i32,
    /// The round on the table, counted from 1; 0 before the first deal.
    pub round: i32,
    /// The seat that moved, or moves, first in this round.
    pub leader: i32,
    /// The count of the table.
    pub count: i32,
    /// How many tiles are in the boneyard.
    pub boneyard_size: i32,
    /// The dice rolled for the move that is due.
    pub dice: [i32; 2],
    /// How the round on the table ended.
    pub round_end: domino_round_end,
    /// The side that won that round.
    pub round_winner: i32,
    /// What ended the match.
    pub outcome_reason: domino_outcome_reason,
    /// The side that won the match alone. After a draw, see `domino_game_winners`.
    pub winner: i32,
}

unsafe impl Growable for domino_state {
    const FIRST_SIZE: usize = size_through!(winner);
}

pub(crate) fn pair_or_none(pair: Option<[u8; 2]>) -> [i32; 2] {
    [0, 1].map(|place| or_none(pair.map(|pair| pair[place])))
}

fn state(view: &View) -> domino_state {
    let outcome = view.outcome();
    domino_state {
        phase: view.phase() as i32,
        to_move: or_none(view.to_move()),
        players: view.rules().players() as i32,
        sides: view.rules().sides() as i32,
        round: view.round() as i32,
        leader: or_none(view.leader()),
        count: view.count(),
        boneyard_size: view.boneyard_size() as i32,
        dice: pair_or_none(view.dice()),
        round_end: or_none(view.round_end().map(|end| end as i32)),
        round_winner: or_none(view.round_winner()),
        outcome_reason: or_none(outcome.map(|outcome| outcome.reason() as i32)),
        winner: or_none(outcome.and_then(|outcome| outcome.winner())),
        ..Growable::init()
    }
}

pub(crate) fn winners(outcome: Option<Outcome>) -> Vec<i32> {
    outcome.iter().flat_map(|outcome| outcome.winners()).map(|side| side as i32).collect()
}

impl domino_game {
    /// The game as the referee sees it.
    #[inline(always)]
    pub(crate) fn view(&self) -> &View {
        let view: &GameView = &self.0;
        view
    }
}

/// How a game stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_state(
    game: *const domino_game,
    out: *mut domino_state,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(state(read(game)?.view())) })
}

/// The scores, by side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_scores(
    game: *const domino_game,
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
pub unsafe extern "C" fn domino_game_winners(
    game: *const domino_game,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_array(winners(read(game)?.0.outcome()), buffer, capacity, length) })
}

/// As `domino_game_state`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_state(
    view: *const domino_view,
    out: *mut domino_state,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(state(&read(view)?)) })
}

/// As `domino_game_scores`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_scores(
    view: *const domino_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_array(read(view)?.scores().iter().copied(), buffer, capacity, length) })
}

/// As `domino_game_winners`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_winners(
    view: *const domino_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_array(winners(read(view)?.outcome()), buffer, capacity, length) })
}

/// The side that holds each of the rules' corners in a race, or `DOMINO_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_corner_owners(
    view: *const domino_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(view)?.corner_owners().map(or_none), buffer, capacity, length)
    })
}

/// The result of a race, as in 2:1: each side's corners, the target counting as one. It is empty
/// until the match is over, and without a race.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_outcome_corners(
    view: *const domino_view,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let outcome = read(view)?.outcome();
        let corners = outcome.as_ref().map_or(&[][..], |outcome| outcome.corners());
        write_array(corners.iter().copied().map(i32::from), buffer, capacity, length)
    })
}
