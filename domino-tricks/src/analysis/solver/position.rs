//! The play of a round of 42, in as few bits as a search needs.

use domino_core::Tile;

use crate::analysis::bits::{beaters, bit, each};
use crate::round::suits::{Suits, count_of};
use crate::round::{Turn, View};

pub(super) const SEATS: u8 = 4;

/// What stays the same while a round is played.
pub(super) struct Deal {
    /// With the tiles of the trick in hand.
    pub hands: [u32; SEATS as usize],
    pub suits: Suits,
}

#[derive(Clone, Copy)]
pub(super) struct Position {
    /// The tiles that are still held, and those of the trick in hand.
    pub held: u32,
    pub trick: u32,
    /// The suit that was led, and the tiles that would take the trick. All, before a lead.
    pub called: u32,
    pub beaters: u32,
    pub seat: u8,
    pub winner: u8,
    /// How many tiles the trick in hand has.
    pub played: u8,
    /// The points that each side has taken, with those of the trick in hand kept apart.
    pub points: [u8; 2],
    pub worth: u8,
}

impl Deal {
    /// The deal and the position of a round whose tricks are being played.
    pub fn of(view: &View) -> (Self, Position) {
        let mut hands = core::array::from_fn(|seat| view.hands[seat].once);
        let trick = view.trick_turns();
        for turn in trick {
            hands[usize::from(turn.seat)] |= turn.mv.tiles().once;
        }
        let deal = Self { hands, suits: view.suits() };
        let leader = trick.first().map_or(view.to_move, |lead| lead.seat);
        let start = Position::before_lead(hands.iter().sum(), leader, view.points);
        let position =
            trick.iter().filter_map(Turn::tile).fold(start, |at, tile| deal.play(at, tile));
        (deal, position)
    }

    #[inline]
    pub fn hand(&self, at: &Position, seat: u8) -> u32 {
        self.hands[usize::from(seat % SEATS)] & at.held
    }

    /// What `seat` may play to the trick in hand.
    #[inline]
    pub fn playable(&self, at: &Position, seat: u8) -> u32 {
        let hand = self.hand(at, seat);
        if hand & at.called == 0 { hand } else { hand & at.called }
    }

    #[inline]
    pub fn play(&self, mut at: Position, tile: Tile) -> Position {
        if at.played == 0 {
            at.called = self.suits.called_by(tile).once;
        }
        if at.beaters & bit(tile) != 0 {
            at.beaters = beaters(tile, at.called, self.suits.trumps.once);
            at.winner = at.seat;
        }
        at.held ^= bit(tile);
        at.trick |= bit(tile);
        at.worth += count_of(tile);
        at.played += 1;
        at.seat = (at.seat + 1) % SEATS;
        if at.played < SEATS {
            return at;
        }
        at.points[usize::from(at.winner % 2)] += at.worth;
        Position::before_lead(at.held, at.winner, at.points)
    }

    /// The end of a position in which each seat holds one tile at most.
    #[inline]
    pub fn finish(&self, mut at: Position) -> Position {
        while let Some(tile) = each(self.hand(&at, at.seat)).next() {
            at = self.play(at, tile);
        }
        at
    }
}

impl Position {
    #[inline]
    fn before_lead(held: u32, seat: u8, points: [u8; 2]) -> Self {
        Self {
            held,
            trick: 0,
            called: !0,
            beaters: !0,
            seat,
            winner: seat,
            played: 0,
            points,
            worth: 1,
        }
    }

    #[inline]
    pub fn side(&self) -> usize {
        usize::from(self.seat % 2)
    }
}
