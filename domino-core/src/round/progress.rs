//! The part of a position that everyone sees, and that does not depend on the three traits.

use core::num::NonZeroU8;

use super::{RollError, Standing};
use crate::base::{MAX_SEATS, names::named_enum};
use crate::moves::End;
use crate::scoring::{Carry, Pegs, RoundEnd};
use crate::tiles::Tile;

named_enum! {
    /// What a match is waiting for.
    pub enum Phase("phase") {
        /// A deal: no round has begun, or one has ended.
        Deal = "deal",
        /// A roll of the dice.
        Roll = "roll",
        /// A move.
        Move = "move",
        /// Nothing: the match is over.
        Over = "over",
    }
}

impl Phase {
    pub(crate) const fn explanation(self) -> &'static str {
        match self {
            Self::Deal => "the tiles must be dealt first",
            Self::Roll => "the dice must be rolled first",
            Self::Move => "a seat is to move",
            Self::Over => "the match is over",
        }
    }
}

/// The scores, the turn, and how the round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    pub(crate) pegs: Pegs,
    pub(crate) carry: Carry,
    pub(crate) phase: Phase,
    pub(crate) sides: u8,
    pub(crate) to_move: u8,
    /// The seat that moved first, or the partner that it passed the lead to.
    pub(crate) leader: u8,
    pub(crate) may_pass_lead: bool,
    /// How many seats have yet to finish their opening run.
    pub(crate) runs_left: u8,
    /// The first tile that emptied a hand in the opening runs, and that seat.
    pub(crate) first_out: Option<(Tile, u8)>,
    pub(crate) tiles_on_table: u8,
    pub(crate) drawn: u8,
    /// How many tiles can be drawn in this round, those that have been included.
    pub(crate) drawable: u8,
    pub(crate) passes_in_a_row: u8,
    /// Under `third_pass`, two bits for each seat: how many of its own turns running it has passed.
    own_passes: u16,
    pub(crate) drew_this_turn: bool,
    /// During an optional extra move, the end that the tile before it went on.
    pub(crate) follow: Option<End>,
    pub(crate) dice: Option<[u8; 2]>,
    /// The last tile that a seat placed, and that seat.
    pub(crate) last: Option<(Tile, u8)>,
    /// It stops at 255.
    pub(crate) rounds_played: u8,
    pub(crate) is_last_round: bool,
    pub(crate) end: Option<RoundEnd>,
    pub(crate) round_winner: Option<u8>,
    /// The round ended with every side sent back to 0.
    pub(crate) all_wiped: bool,
    /// The seat that the scorer named to move first in the next round, plus one, to fit a byte.
    named_leader: Option<NonZeroU8>,
    /// The scorer gave up. The phase is then `Over`, and the position must be thrown away.
    pub(crate) failed: bool,
}

impl Progress {
    #[inline(always)]
    pub(crate) fn before_deal(standing: &Standing, sides: usize) -> Self {
        Self {
            pegs: standing.pegs,
            carry: standing.carry,
            phase: Phase::Deal,
            sides: sides as u8,
            to_move: 0,
            leader: 0,
            may_pass_lead: false,
            runs_left: 0,
            first_out: None,
            tiles_on_table: 0,
            drawn: 0,
            drawable: 0,
            passes_in_a_row: 0,
            own_passes: 0,
            drew_this_turn: false,
            follow: None,
            dice: None,
            last: None,
            rounds_played: standing.rounds_played.min(u8::MAX.into()) as u8,
            is_last_round: false,
            end: None,
            round_winner: None,
            all_wiped: false,
            named_leader: None,
            failed: false,
        }
    }

    #[inline]
    pub(crate) fn seat(&self) -> usize {
        usize::from(self.to_move) % MAX_SEATS
    }

    #[inline]
    pub(crate) fn seat_to_move(&self) -> Option<usize> {
        matches!(self.phase, Phase::Move | Phase::Roll).then(|| self.seat())
    }

    #[inline]
    pub(crate) fn scores(&self) -> &[i32] {
        &self.pegs.scores[..usize::from(self.sides).min(MAX_SEATS)]
    }

    #[inline]
    pub(crate) fn roll(&mut self, dice: [u8; 2]) -> Result<(), RollError> {
        if self.phase != Phase::Roll {
            return Err(RollError::WrongPhase(self.phase));
        }
        if let Some(face) = dice.into_iter().find(|face| !(1..=6).contains(face)) {
            return Err(RollError::NoSuchFace { face });
        }
        self.dice = Some(dice);
        self.phase = Phase::Move;
        Ok(())
    }

    #[inline]
    pub(super) fn note_draw(&mut self) {
        self.drawn += 1;
        self.drew_this_turn = true;
        self.passes_in_a_row = 0;
    }

    /// Notes that the scorer gave up.
    pub(crate) fn fail(&mut self) {
        self.failed = true;
        self.phase = Phase::Over;
    }

    /// The seat that the scorer named to move first in the next round.
    #[inline]
    pub(crate) fn named_leader(&self) -> Option<usize> {
        self.named_leader.map(|seat| usize::from(seat.get()) - 1)
    }

    #[inline]
    pub(crate) fn name_leader(&mut self, seat: Option<usize>) {
        self.named_leader = seat.and_then(|seat| NonZeroU8::new(seat as u8 + 1));
    }

    /// The seat that made the last placement.
    #[inline]
    pub(crate) fn last_seat(&self) -> Option<u8> {
        self.last.map(|(_, seat)| seat)
    }

    /// How many of its own turns running `seat` has passed, as `third_pass` counts them.
    #[inline]
    pub(crate) fn own_passes(&self, seat: usize) -> u16 {
        self.own_passes >> (2 * (seat % MAX_SEATS)) & 3
    }

    #[inline]
    pub(super) fn set_own_passes(&mut self, seat: usize, passes: u16) {
        self.own_passes ^= (self.own_passes(seat) ^ passes) << (2 * (seat % MAX_SEATS));
    }

    /// What the moves so far have left behind beyond the tiles, the table and the pegs.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn history(&self) -> impl core::hash::Hash + use<> {
        let opening = (self.leader, self.may_pass_lead, self.runs_left, self.first_out);
        (opening, self.own_passes, self.passes_in_a_row, self.last_seat())
    }

    /// Whether the opening of the round can still change who is its leader, or who goes out.
    #[cfg(feature = "alloc")]
    pub(crate) fn is_opening(&self) -> bool {
        self.may_pass_lead || self.runs_left > 0
    }
}
