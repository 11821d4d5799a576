//! What one seat knows, and guesses at the rest.

use std::fmt;

use domino_core::{FastRng, Phase};

use crate::game::shuffled;
use crate::{Game, Move, Pieces};

/// A game in which the other hands have been swept into one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    seat: usize,
    game: Game,
    unseen: Pieces,
}

impl View {
    pub(crate) fn new(mut game: Game, seat: usize) -> Self {
        let mut unseen = Pieces::NONE;
        for other in others(&game, seat) {
            game.hands[other].iter().for_each(|piece| unseen.add(piece));
            game.hands[other] = Pieces::NONE;
        }
        Self { seat, game, unseen }
    }

    /// Empty unless it is this seat's turn.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.has_move() { self.game.legal_moves() } else { Vec::new() }
    }

    pub(crate) fn has_move(&self) -> bool {
        self.game.phase == Phase::Move && self.game.mover == self.seat
    }

    /// Deals the heap out again. At most two hands are hidden, so a piece that one of them lacks
    /// must be in the other.
    pub(crate) fn sample(&self, rng: &mut FastRng) -> Game {
        let mut game = self.game;
        let mut free = Pieces::NONE;
        for piece in self.unseen.iter() {
            let mut holders = others(&self.game, self.seat)
                .filter(|&seat| !self.game.lacks[seat].contains(piece));
            match (holders.next(), holders.next()) {
                (Some(only), None) => game.hands[only].add(piece),
                _ => free.add(piece),
            }
        }
        let mut free = shuffled(&free, rng).into_iter();
        for seat in others(&self.game, self.seat) {
            let missing = hand_size(&game, seat) - game.hands[seat].len();
            free.by_ref().take(missing).for_each(|piece| game.hands[seat].add(piece));
        }
        game
    }
}

fn others(game: &Game, seat: usize) -> impl Iterator<Item = usize> + use<> {
    (0..game.players).filter(move |&other| other != seat)
}

fn hand_size(game: &Game, seat: usize) -> usize {
    game.scores[seat].unsigned_abs() as usize
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some([left, right]) = self.game.ends {
            writeln!(f, "The ends are {left} and {right}.")?;
        }
        for other in others(&self.game, self.seat) {
            writeln!(f, "Seat {other} holds {} pieces.", hand_size(&self.game, other))?;
        }
        write!(f, "You hold: {}", self.game.hands[self.seat])
    }
}
