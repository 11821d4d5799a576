//! What the solver finds, and why it may refuse.

use alloc::vec::Vec;
use core::fmt;

use crate::base::{budget::Stop, names::named_enum, parse_error::Joined};
use crate::moves::Move;
use crate::round::{Phase, ScorerFailed};

/// A position that the solver does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum SolveError {
    #[error("the solver needs two sides and this game has {sides}: a bot can choose a move")]
    Sides { sides: usize },
    #[error("the solver needs a game without dice: a bot can choose a move")]
    Dice,
    #[error("there is nothing to solve: {}", .0.explanation())]
    WrongPhase(Phase),
    #[error("the solver needs to see every tile: give it the game, or give this view to a bot")]
    HiddenTiles,
    #[error(transparent)]
    Scorer(#[from] ScorerFailed),
}

named_enum! {
    /// How a match ends for one side.
    pub enum MatchResult("result of a match") {
        /// The side loses.
        Loss = "loss",
        /// The sides share the win.
        Draw = "draw",
        /// The side wins alone.
        Win = "win",
    }
}

/// What a move is worth to the side that makes it, if both sides then play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// The points that the side gains on the other by the end of the round, as pegged, with the sign
    /// turned under `goal low`.
    pub value: i64,
    /// How the match ends for the side, if it ends in this round. This outranks any points.
    pub result: Option<MatchResult>,
    /// Whether the value and the result are proven. If not, they are estimates.
    pub exact: bool,
}

impl MoveValue {
    /// Sorts from worst to best. A drawn match ranks with one that goes on.
    pub(crate) fn rank(&self) -> (MatchResult, i64) {
        (self.result.unwrap_or(MatchResult::Draw), self.value)
    }
}

impl fmt::Display for MoveValue {
    /// As in `6-3@R +4`, or `6-3@R about -2 and loses the match`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{:+}", self.mv, if self.exact { "" } else { "about " }, self.value)?;
        f.write_str(match self.result {
            None => "",
            Some(MatchResult::Loss) => " and loses the match",
            Some(MatchResult::Draw) => " and draws the match",
            Some(MatchResult::Win) => " and wins the match",
        })
    }
}

/// The best play that the solver has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) best: MoveValue,
    pub(super) line: Vec<Move>,
    pub(super) moves: Vec<MoveValue>,
    pub(super) depth: usize,
    pub(super) nodes: u64,
    pub(super) stopped: Option<Stop>,
}

impl Solution {
    /// The points that the side to move gains on the other by the end of the round, as pegged, with
    /// the sign turned under `goal low`.
    pub fn value(&self) -> i64 {
        self.best.value
    }

    /// How the match ends for the side to move, if best play ends it in this round.
    pub fn result(&self) -> Option<MatchResult> {
        self.best.result
    }

    pub(crate) fn best_value(&self) -> MoveValue {
        self.best
    }

    /// A best move.
    pub fn best(&self) -> Move {
        self.best.mv
    }

    /// Best play from here, draws and passes included. It reaches the end of the round if the search
    /// finished, and is otherwise as much as is known or expected.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Every legal move with its value, the best first, if they were asked for; otherwise none.
    pub fn moves(&self) -> &[MoveValue] {
        &self.moves
    }

    /// Whether the value, the result and the best move are proven. If not, they are estimates.
    pub fn is_exact(&self) -> bool {
        self.best.exact
    }

    /// How many placements ahead an estimate has looked; when exact, how many are in the line.
    pub fn depth(&self) -> usize {
        self.depth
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

#[cfg(feature = "serde")]
impl serde::Serialize for Solution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Solution", 9)?;
        fields.serialize_field("best", &self.best.mv)?;
        fields.serialize_field("value", &self.best.value)?;
        fields.serialize_field("result", &self.best.result)?;
        fields.serialize_field("exact", &self.best.exact)?;
        fields.serialize_field("line", &self.line)?;
        fields.serialize_field("moves", &self.moves)?;
        fields.serialize_field("depth", &self.depth)?;
        fields.serialize_field("nodes", &self.nodes)?;
        fields.serialize_field("stopped", &self.stopped)?;
        fields.end()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.best, Joined(self.line.iter(), " "))
    }
}
