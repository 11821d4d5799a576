//! The trait that every family of games implements.

use alloc::{string::String, vec::Vec};
use core::{error::Error, fmt, hash::Hash};

use crate::base::{MAX_SEATS, random::FastRng};
use crate::round::Phase;
use crate::scoring::Seating;

/// A match of any game with hidden tiles, as the referee knows it. Searches copy it for every
/// rollout, so keep it small.
///
/// The layout games implement it as `Match<AnyEngine>`, and the trick games as their own `Match`.
pub trait GameState: Clone + Send + Sync + 'static {
    /// One decision of one seat.
    type Move: Copy + Eq + Hash + fmt::Debug + fmt::Display + Send + Sync;
    /// What one seat knows. It must hold nothing that is hidden from that seat.
    type View;
    /// Why a step was refused.
    type Error: Error;

    /// The game and its options. Simulations are taken to be of the same game if this is the same.
    fn description(&self) -> String;

    /// How many seats there are, from 2 to [`MAX_SEATS`].
    fn players(&self) -> usize;

    /// Whether the even seats play against the odd ones. Otherwise each seat is a side.
    fn has_teams(&self) -> bool {
        false
    }

    /// What is due. A round has ended when it is [`Phase::Deal`] or [`Phase::Over`].
    fn phase(&self) -> Phase;

    /// The seat that acts, while a round is being played.
    fn to_move(&self) -> Option<usize>;

    /// The scores, by side.
    fn scores(&self) -> &[i32];

    /// Gives each legal move once, in an order that depends only on what the mover knows.
    fn for_each_move(&self, each: impl FnMut(Self::Move));

    /// Makes a move for the seat that acts. A move that is not legal must be refused.
    fn apply(&mut self, mv: Self::Move) -> Result<(), Self::Error>;

    /// Makes the deal or the roll that is due.
    fn apply_chance(&mut self, rng: &mut FastRng) -> Result<(), Self::Error>;

    /// What `seat` knows; none if there is no such seat.
    fn view_of(&self, seat: usize) -> Option<Self::View>;

    /// Whether a move is due, and the view shows the tiles of the seat that is to make it.
    fn has_move(view: &Self::View) -> bool;

    /// Guesses whole states that agree with the view.
    fn sampler(view: &Self::View) -> impl FnMut(&mut FastRng) -> Self + Send + Sync + use<Self>;

    /// Once a round has ended, the chance that `side` wins the match. Once the match is over it
    /// must be exact: 0 for a loser, and an equal share of 1 for each winner.
    fn reward(&self, side: usize) -> f32;

    /// The move of a sensible player who does not search, from what the mover knows. Rollouts
    /// follow it, and move at random where there is none.
    fn rule_of_thumb(&self) -> Option<Self::Move> {
        None
    }

    /// Gives the legal moves that a sensible player would think about, from what the mover knows.
    /// The bots try only these and the rule of thumb's, and `casual` may make any of them.
    fn for_each_candidate(&self, each: impl FnMut(Self::Move)) {
        self.for_each_move(each);
    }

    /// How well this guess explains the moves that seats other than `seat` chose in this round,
    /// above 0 and up to 1. Searches meet a guess in proportion to it. Once it is known to be
    /// below `floor`, any number below that will do.
    fn plausibility(&self, _seat: usize, _floor: f32) -> f32 {
        1.0
    }

    /// Whether the other seats see which move this was.
    fn is_public(_mv: Self::Move) -> bool {
        true
    }

    /// How many rounds have been dealt. Without it, a simulation counts them from where it starts.
    fn rounds_dealt(&self) -> usize {
        0
    }

    /// The side that won the round that has ended, if one did.
    fn round_won_by(&self) -> Option<usize> {
        None
    }

    /// Whether the round has ended because nobody could play.
    fn is_blocked(&self) -> bool {
        false
    }
}

pub(crate) fn legal_moves<G: GameState>(state: &G) -> Vec<G::Move> {
    let mut moves = Vec::new();
    state.for_each_move(|mv| moves.push(mv));
    moves
}

/// The moves that the bots choose among, which are none only if no move is legal.
pub(super) fn list_candidates<G: GameState>(state: &G, moves: &mut Vec<G::Move>) {
    moves.clear();
    state.for_each_candidate(|mv| moves.push(mv));
    if moves.is_empty() {
        state.for_each_move(|mv| moves.push(mv));
    }
}

pub(crate) fn seating(state: &impl GameState) -> Seating {
    Seating::new(state.players().clamp(2, MAX_SEATS) as u8, state.has_teams())
}
