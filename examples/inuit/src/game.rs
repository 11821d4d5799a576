//! The rules.

use std::fmt;

use domino_core::rand_core::Rng;
use domino_core::{FastRng, Phase};

use crate::{Design, Error, Piece, Pieces};

pub(crate) const MAX_PLAYERS: usize = 3;

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The first piece, both of whose halves stay open.
    Lead(Piece),
    /// A piece whose half `touching` goes against an end that shows `end`.
    Join {
        end: Design,
        touching: Design,
        outer: Design,
    },
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lead(piece) => write!(f, "{piece}"),
            Self::Join { end, touching, outer } => write!(f, "{touching}-{outer} on {end}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// A match, which is one deal, with every hand in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) set: Pieces,
    pub(crate) players: usize,
    pub(crate) phase: Phase,
    pub(crate) mover: usize,
    pub(crate) hands: [Pieces; MAX_PLAYERS],
    pub(crate) ends: Option<[Design; 2]>,
    /// By seat, the pieces that would have fitted when it passed.
    pub(crate) lacks: [Pieces; MAX_PLAYERS],
    /// How many seats in a row have passed.
    pub(crate) passes: usize,
    /// By seat, minus the number of pieces that it holds, so that the highest score wins.
    pub(crate) scores: [i32; MAX_PLAYERS],
}

impl Game {
    /// A match that is waiting for its deal.
    pub fn new(set: Pieces, players: usize) -> Result<Self, Error> {
        if !(2..=MAX_PLAYERS).contains(&players) {
            return Err(Error::Players(players));
        }
        if set.len() < players {
            return Err(Error::TooFewPieces { players, pieces: set.len() });
        }
        Ok(Self {
            set,
            players,
            phase: Phase::Deal,
            mover: 0,
            hands: [Pieces::NONE; MAX_PLAYERS],
            ends: None,
            lacks: [Pieces::NONE; MAX_PLAYERS],
            passes: 0,
            scores: [0; MAX_PLAYERS],
        })
    }

    /// The pieces of `seat`, if there is such a seat.
    pub fn hand(&self, seat: usize) -> Option<&Pieces> {
        self.hands[..self.players].get(seat)
    }

    /// What the two ends show, once a piece has been led.
    pub fn ends(&self) -> Option<[Design; 2]> {
        self.ends
    }

    /// Draws lots for the leader, and deals out every piece, beginning with the leader.
    pub(crate) fn deal(&mut self, rng: &mut FastRng) -> Result<(), Error> {
        if self.phase != Phase::Deal {
            return Err(Error::Dealt);
        }
        self.mover = below(rng, self.players);
        for (place, piece) in shuffled(&self.set, rng).into_iter().enumerate() {
            let seat = (self.mover + place) % self.players;
            self.hands[seat].add(piece);
            self.scores[seat] -= 1;
        }
        self.phase = Phase::Move;
        Ok(())
    }

    /// The moves of the seat to move.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.phase != Phase::Move {
            return Vec::new();
        }
        let hand = self.hands[self.mover].kinds();
        let Some(ends) = self.ends else { return hand.map(Move::Lead).collect() };
        let mut moves = Vec::new();
        for [a, b] in hand.map(Piece::halves) {
            for (touching, outer) in [(a, b), (b, a)] {
                for end in ends.into_iter().filter(|&end| touching.matches(end)) {
                    let join = Move::Join { end, touching, outer };
                    if !moves.contains(&join) {
                        moves.push(join);
                    }
                }
            }
        }
        if moves.is_empty() { vec![Move::Pass] } else { moves }
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<(), Error> {
        if !self.legal_moves().contains(&mv) {
            return Err(Error::Illegal(mv));
        }
        match mv {
            Move::Lead(piece) => self.lay(piece),
            Move::Join { touching, outer, .. } => self.lay(Piece::new(touching, outer)),
            Move::Pass => self.pass(),
        }
        self.ends = self.ends_after(mv);
        if self.hands[self.mover].is_empty() || self.passes == self.players {
            self.phase = Phase::Over;
        }
        self.mover = (self.mover + 1) % self.players;
        Ok(())
    }

    pub(crate) fn ends_after(&self, mv: Move) -> Option<[Design; 2]> {
        match mv {
            Move::Lead(piece) => Some(piece.halves()),
            Move::Join { end, outer, .. } => self
                .ends
                .map(|[left, right]| if left == end { [outer, right] } else { [left, outer] }),
            Move::Pass => self.ends,
        }
    }

    fn lay(&mut self, piece: Piece) {
        self.hands[self.mover].remove(piece);
        self.scores[self.mover] += 1;
        self.passes = 0;
    }

    fn pass(&mut self) {
        let ends = self.ends.iter().flatten();
        let lacks = &mut self.lacks[self.mover];
        for piece in Piece::all().filter(|piece| ends.clone().any(|&end| piece.fits(end))) {
            if !lacks.contains(piece) {
                lacks.add(piece);
            }
        }
        self.passes += 1;
    }
}

pub(crate) fn shuffled(pieces: &Pieces, rng: &mut FastRng) -> Vec<Piece> {
    let mut list: Vec<_> = pieces.iter().collect();
    for last in (1..list.len()).rev() {
        list.swap(last, below(rng, last + 1));
    }
    list
}

fn below(rng: &mut FastRng, bound: usize) -> usize {
    (rng.next_u64() % bound as u64) as usize
}
