//! What is kept of one match.

use crate::base::MAX_SEATS;
use crate::round::{OutcomeReason, Progress, Setup};
use crate::scoring::{RoundEnd, Seating};

/// A win in units that any number of sides can share evenly.
pub(super) const WHOLE_WIN: u16 = 840;

/// The result of one simulated match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchRow {
    pub(super) index: u64,
    pub(super) scores: [i32; MAX_SEATS],
    pub(super) moves: u32,
    pub(super) rounds: u16,
    pub(super) blocked: u16,
    /// A bit for each winning side.
    pub(super) winners: u8,
    /// What each winner gets of [`WHOLE_WIN`].
    pub(super) prize: u16,
    pub(super) sides: u8,
    pub(super) rotation: u8,
    pub(super) first_mover: u8,
    pub(super) first_side: u8,
    /// The limit on rounds ended the match.
    pub(super) stopped: bool,
}

impl MatchRow {
    /// A match that has not begun.
    #[inline(always)]
    pub(super) fn new(index: u64, sides: usize, rotation: usize) -> Self {
        Self {
            index,
            scores: [0; MAX_SEATS],
            moves: 0,
            rounds: 0,
            blocked: 0,
            winners: 0,
            prize: 0,
            sides: sides as u8,
            rotation: rotation as u8,
            first_mover: 0,
            first_side: 0,
            stopped: false,
        }
    }

    #[inline(always)]
    pub(super) fn note_first_mover(&mut self, seat: usize, seating: Seating) {
        self.first_mover = seat as u8;
        self.first_side = seating.side(seat) as u8;
    }

    /// Counts a round of a layout game that has ended at `end`, and says whether it was the last.
    #[inline(always)]
    pub(super) fn note_round(&mut self, setup: &Setup, leader: usize, end: &Progress) -> bool {
        if self.rounds == 0 {
            self.note_first_mover(leader, setup.seating);
        }
        self.rounds += 1;
        self.blocked += u16::from(end.end == Some(RoundEnd::Blocked));
        let Some((reason, winners)) = setup.decision(end) else { return false };
        self.note_winners(winners);
        self.scores = end.pegs.scores;
        self.stopped = reason == OutcomeReason::RoundLimit;
        true
    }

    /// `winners` has a bit for each winning side.
    #[inline(always)]
    pub(super) fn note_winners(&mut self, winners: u8) {
        self.winners = winners;
        self.prize = WHOLE_WIN;
        if !winners.is_power_of_two() {
            self.prize = WHOLE_WIN / winners.count_ones().max(2) as u16;
        }
    }

    /// The place, in the order named, of the bot that sits in `seat`.
    #[inline]
    pub(super) fn bot_in(&self, seat: usize, seating: Seating) -> usize {
        (seat + seating.players() - self.rotation()) % seating.players()
    }

    /// The match's number, with which it can be replayed.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// How far the bots have moved: the one named for seat `s` sat in `(s + rotation) % players`.
    #[inline]
    pub fn rotation(&self) -> usize {
        self.rotation.into()
    }

    /// The seat that moved first in the first round.
    pub fn first_mover(&self) -> usize {
        self.first_mover.into()
    }

    /// The side that won alone, unless the match was drawn.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        (self.prize == WHOLE_WIN).then(|| self.winners.trailing_zeros() as usize)
    }

    /// The first of the winner's bots, as a place in the order named.
    pub fn winning_bot(&self) -> Option<usize> {
        let sides = usize::from(self.sides);
        self.winner().map(|side| (side + sides - self.rotation()) % sides)
    }

    /// The final scores, by side.
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.sides.into()]
    }

    /// How many rounds were dealt.
    pub fn rounds(&self) -> usize {
        self.rounds.into()
    }

    /// How many of them were blocked.
    pub fn blocked_rounds(&self) -> usize {
        self.blocked.into()
    }

    /// How many moves were made, draws and passes included.
    pub fn moves(&self) -> usize {
        self.moves as usize
    }

    #[inline(always)]
    pub(super) fn share(&self, side: usize) -> u16 {
        u16::from(self.winners >> (side % MAX_SEATS) & 1) * self.prize
    }
}
