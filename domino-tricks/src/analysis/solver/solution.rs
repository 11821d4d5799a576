//! What the solver finds, and why it may refuse.

use alloc::vec::Vec;
use core::fmt;

use domino_core::internal::{Joined, explain_phase};
use domino_core::{Phase, Stop};

use crate::moves::Move;

/// A position that the solver does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum SolveError {
    #[error("the solver plays texas-42 and this is {variant}: a bot can choose a move")]
    OtherGame { variant: &'static str },
    #[error("there is nothing to solve: {}", explain_phase(*.0))]
    WrongPhase(Phase),
    #[error("the solver needs to know the trumps: finish the auction and name them first")]
    NoContract,
    #[error("the solver counts points, and nello has none: a bot can choose a move")]
    Nello,
    #[error("the solver needs to see every tile: give it the game, or give this view to a bot")]
    HiddenTiles,
}

/// What a move leads to, if both sides then play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// The points that the bidder's side takes in all seven tricks, whichever side makes the move.
    pub value: u8,
    /// Whether the value is proven. If not, it is the best that the mover is sure of so far.
    pub exact: bool,
}

impl fmt::Display for MoveValue {
    /// As in `6-4 (31 to the bidders)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doubt = if self.exact { "" } else { ", unproven" };
        write!(f, "{} ({} to the bidders{doubt})", self.mv, self.value)
    }
}

/// The best play that the solver has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Solution {
    pub(super) best: Move,
    pub(super) value: u8,
    pub(super) exact: bool,
    pub(super) line: Vec<Move>,
    pub(super) moves: Vec<MoveValue>,
    pub(super) nodes: u64,
    pub(super) stopped: Option<Stop>,
}

impl Solution {
    /// The points that the bidder's side takes in all seven tricks, those so far included.
    pub fn value(&self) -> u8 {
        self.value
    }

    /// A best move.
    pub fn best(&self) -> Move {
        self.best
    }

    /// Best play from here until the round ends, which may be before the seventh trick. It is the
    /// best move alone until the search has finished.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Every legal move with its value, the mover's best first, if they were asked for; otherwise
    /// none.
    pub fn moves(&self) -> &[MoveValue] {
        &self.moves
    }

    /// Whether the value and the best move are proven. If not, the value is the best that the side
    /// to move is sure of so far.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// How many positions were searched.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The limit that ended the search, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let best = MoveValue { mv: self.best, value: self.value, exact: self.exact };
        write!(f, "{best}: {}", Joined(self.line.iter(), " "))
    }
}
