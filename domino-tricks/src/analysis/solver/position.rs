//! The play of a round of 42, in as few bits as a search needs.

use domino_core::Tile;

use crate::analysis::bits::{above, beaters, bit, each};
use crate::round::suits::count_of;
use crate::round::{Turn, View};

pub(super) const SEATS: u8 = 4;
const BITS: usize = u32::BITS as usize;

/// What stays the same while a round is played.
pub(super) struct Deal {
    /// With the tiles of the trick in hand.
    pub hands: [u32; SEATS as usize],
    pub trumps: u32,
    /// By a tile's bit: the suit that it calls for when it is led, and its count.
    calls: [u32; BITS],
    counts: [u8; BITS],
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
        let suits = view.suits();
        let held = hands.iter().sum();
        let mut deal =
            Self { hands, trumps: suits.trumps.once, calls: [0; BITS], counts: [0; BITS] };
        for tile in each(held) {
            deal.calls[tile.index()] = suits.called_by(tile).once;
            deal.counts[tile.index()] = count_of(tile);
        }
        let leader = trick.first().map_or(view.to_move, |lead| lead.seat);
        let start = Position::before_lead(held, leader, view.points);
        let position =
            trick.iter().filter_map(Turn::tile).fold(start, |at, tile| deal.play(at, tile));
        (deal, position)
    }

    #[inline]
    pub fn called_by(&self, lead: Tile) -> u32 {
        self.calls[lead.index() % BITS]
    }

    #[inline]
    pub fn count(&self, tile: Tile) -> u8 {
        self.counts[tile.index() % BITS]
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
            at.called = self.called_by(tile);
        }
        if at.beaters & bit(tile) != 0 {
            at.beaters = beaters(tile, at.called, self.trumps);
            at.winner = at.seat;
        }
        at.held ^= bit(tile);
        at.trick |= bit(tile);
        at.worth += self.count(tile);
        at.played += 1;
        at.seat = (at.seat + 1) % SEATS;
        if at.played < SEATS {
            return at;
        }
        at.points[usize::from(at.winner % 2)] += at.worth;
        Position::before_lead(at.held, at.winner, at.points)
    }

    /// The points that a side takes however it plays, before a lead: those of its trumps that the
    /// other side cannot beat. Its two seats may have to spend theirs on the same tricks.
    #[inline]
    pub fn sure_points(&self, at: &Position, side: u8) -> u8 {
        let theirs = (self.hand(at, side + 1) | self.hand(at, side + 3)) & self.trumps;
        let unbeaten = each(theirs).fold(self.trumps, |higher, tile| above(tile, higher));
        let own = self.hand(at, side) & unbeaten;
        let partners = self.hand(at, side + 2) & unbeaten;
        let tricks = own.count_ones().max(partners.count_ones()) as u8;
        each(own | partners).fold(tricks, |points, tile| points + self.count(tile))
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
