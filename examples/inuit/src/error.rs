//! What can be refused.

use crate::{Design, MAX_PIECES, Move};

/// A set, a table or a step that the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{0:?} is not a piece: join two of {names} with a hyphen", names = Design::NAMES.join(", "))]
    NotAPiece(String),
    #[error("a set has at most {} pieces", MAX_PIECES)]
    TooManyPieces,
    #[error("{players} players need at least {players} pieces, not {pieces}")]
    TooFewPieces { players: usize, pieces: usize },
    #[error("the game is for 2 or 3 players, not {0}")]
    Players(usize),
    #[error("{0} is not one of the legal moves")]
    Illegal(Move),
    #[error("the pieces have already been dealt")]
    Dealt,
}
