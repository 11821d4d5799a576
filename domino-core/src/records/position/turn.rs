//! Checking what a position says of the turn.

use super::statement::Statement;
use crate::base::MAX_SEATS;
use crate::records::LoadError;
use crate::round::{Setup, TurnState};
use crate::rules::{Draw, RoundEnds};

fn require(holds: bool, otherwise: &str) -> Result<(), LoadError> {
    if holds { Ok(()) } else { Err(LoadError::inconsistent(otherwise)) }
}

impl Statement {
    /// The turn of `to_move`, where the seats hold this many tiles.
    pub(super) fn checked_turn(
        &self,
        setup: &Setup,
        to_move: usize,
        held: &[u8; MAX_SEATS],
    ) -> Result<TurnState, LoadError> {
        let players = setup.rules.players();
        require(
            self.own_passes.is_empty() || self.own_passes.len() == players,
            "own-passes needs a number for each seat",
        )?;
        let turn = TurnState {
            to_move: to_move as u8,
            marked: self.marked.iter().fold(0, |bits, seat| bits | 1 << seat),
            last_seat: self.last.or(self.usual_last(setup, to_move)).map(|seat| seat as u8),
            passes_in_a_row: self.passes,
            own_passes: core::array::from_fn(|seat| *self.own_passes.get(seat).unwrap_or(&0)),
            drew_this_turn: self.drew,
            follows: self.follow,
            runs_left: self.runs.unwrap_or(self.usual_runs(setup)),
            first_out: self.out.map(|(seat, tile)| (tile, seat as u8)),
        };
        self.check_moves_so_far(setup, &turn)?;
        self.check_extra_moves(setup, &turn)?;
        check_empty_hands(setup, &turn, &held[..players])?;
        Ok(turn)
    }

    fn check_moves_so_far(&self, setup: &Setup, turn: &TurnState) -> Result<(), LoadError> {
        let rules = &setup.rules;
        let untouched = TurnState { to_move: turn.to_move, ..TurnState::default() };
        let mover_leads = self.leader.is_none_or(|seat| seat == usize::from(turn.to_move));
        require(
            !self.table.is_empty() || (*turn == untouched && mover_leads),
            "the table is empty, so the seat to move leads, and nobody has drawn, passed or marked",
        )?;
        require(self.table.is_empty() || !self.may_pass, "the lead has been made: drop may-pass")?;
        require(
            self.placements(setup) > 0 || self.last.is_none(),
            "no seat has placed a tile, so none is the last",
        )?;
        require(
            usize::from(self.passes) < 2 * rules.players(),
            "the round would have ended before so many passes",
        )?;
        let most = if rules.third_pass() > 0 { 2 } else { 0 };
        require(
            turn.own_passes.iter().all(|&passes| passes <= most),
            "own-passes are 0, 1 or 2, and are counted only under third_pass",
        )?;
        require(!self.drew || rules.draw() != Draw::None, "nobody draws under these rules")
    }

    fn check_extra_moves(&self, setup: &Setup, turn: &TurnState) -> Result<(), LoadError> {
        let rules = &setup.rules;
        let most_runs = if rules.opening_run() { rules.players() } else { 0 };
        require(
            usize::from(turn.runs_left) <= most_runs,
            "runs counts the seats with an opening run to finish, and needs opening_run",
        )?;
        let is_laid = |tile| self.table.iter().any(|placement| placement.tile() == tile);
        require(
            self.out.is_none_or(|(_, tile)| turn.runs_left > 0 && is_laid(tile)),
            "out names a tile on the table that emptied a hand, while the opening runs go on",
        )?;
        let after_double = self.table.last().is_some_and(|last| last.tile().is_double());
        let is_earned = turn.runs_left > 0
            || setup.custom.layout
            || (rules.again_after_double() && after_double);
        let has_kept_the_turn = turn.last_seat == Some(turn.to_move) && self.passes == 0;
        require(
            !self.follow || (is_earned && has_kept_the_turn && !self.drew),
            "follow needs an extra move, which the seat to move has earned with the last tile",
        )
    }
}

fn check_empty_hands(setup: &Setup, turn: &TurnState, held: &[u8]) -> Result<(), LoadError> {
    let seating = setup.seating;
    let goes_on_without = |seat| match setup.rules.round_ends() {
        _ if seat == usize::from(turn.to_move) => false,
        RoundEnds::FirstOut => turn.first_out.is_some(),
        RoundEnds::SideOut => seating.seats(seating.side(seat)).any(|seat| held[seat] > 0),
        RoundEnds::FirstStuck => true,
    };
    if let Some(seat) = (0..held.len()).find(|&seat| held[seat] == 0 && !goes_on_without(seat)) {
        return Err(LoadError::inconsistent(format_args!(
            "seat {seat} holds no tile, so it has gone out: give a position in which play goes on"
        )));
    }
    require(
        turn.first_out.is_none_or(|(_, seat)| held[usize::from(seat)] == 0),
        "the seat that is out still holds tiles",
    )
}
