//! Why a snapshot was refused.

use crate::round::{DealError, MoveError, RollError};
use crate::rules::RulesError;

/// The format that snapshots are written in, and the newest that is read.
pub const FORMAT: u8 = 1;

/// A snapshot that cannot be written or loaded. Moves are counted from 1, within the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum SnapshotError {
    #[error("the buffer is too small: this snapshot needs {needed} bytes")]
    BufferTooSmall { needed: usize },
    #[error("this is not a snapshot of a match")]
    NotASnapshot,
    #[error("the snapshot has format {format}, and this release reads format {FORMAT}: upgrade")]
    NewerFormat { format: u8 },
    #[error("the snapshot is cut short: it has {given} bytes, and needs {needed}")]
    Truncated { given: usize, needed: usize },
    #[error("the snapshot is damaged: its checksum is wrong")]
    Checksum,
    #[error("the snapshot is not valid: {0}")]
    Invalid(&'static str),
    #[error(
        "the snapshot was made with other rules, or another set, layout or scorer: restore it into \
         a match that has the same engine"
    )]
    WrongEngine,
    #[error("the snapshot's rules are refused: {0}")]
    Rules(#[from] RulesError),
    #[error("the snapshot's deal is refused: {0}")]
    Deal(#[from] DealError),
    #[error("the roll before move {number} of the snapshot is refused: {error}")]
    Roll { number: usize, error: RollError },
    #[error("move {number} of the snapshot is refused: {error}")]
    Move { number: usize, error: MoveError },
    #[error(
        "a snapshot cannot hold a round that started from a position: save the game, or its position"
    )]
    FromPosition,
}
