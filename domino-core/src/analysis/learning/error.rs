//! What an encoder or a batch refuses.

use crate::moves::Move;
use crate::round::MoveError;

/// The most games in a batch.
pub(super) const MAX_GAMES: usize = 1 << 18;

/// Input that an `Encoder` or a `Batch` cannot take. The call changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum LearningError {
    #[error("there is no action {action}: these rules have 0 to {}", .count - 1)]
    NoSuchAction { action: usize, count: usize },
    #[error("{mv} has no action number: these rules never list it as a legal move")]
    NoSuchMove { mv: Move },
    #[error("game {game} cannot take action {action}: these rules have 0 to {}", .count - 1)]
    NoSuchActionInGame { game: usize, action: usize, count: usize },
    #[error("game {game} cannot take action {action}, which is {mv}: {error}")]
    IllegalAction { game: usize, action: usize, mv: Move, error: MoveError },
    #[error("the {what} must have {needed} values, not {given}")]
    Length { what: &'static str, given: usize, needed: usize },
    #[error("a batch holds 1 to {} games, not {given}", MAX_GAMES)]
    BatchSize { given: usize },
    #[error("only a seat's view can be encoded, not a spectator's or the referee's")]
    NotASeat,
    #[error("the view is of other rules, or of a layout of your own: use an encoder of its rules")]
    OtherRules,
    #[error("there is not enough memory for a batch of {games} games: use fewer")]
    OutOfMemory { games: usize },
    #[error("under these rules matches end before anybody moves: let a tile fit the starter")]
    NobodyMoves,
    #[error("there are {players} seats, so give an opponent or none for each, not {given}")]
    OpponentCount { given: usize, players: usize },
    #[error("every seat has an opponent: leave at least one to the learner")]
    NoLearner,
}

pub(super) fn check_length(
    what: &'static str,
    given: usize,
    needed: usize,
) -> Result<(), LearningError> {
    if given == needed { Ok(()) } else { Err(LearningError::Length { what, given, needed }) }
}
