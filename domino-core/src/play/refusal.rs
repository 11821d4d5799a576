//! Why a move was refused, as data from which an app can say it in any language.

use super::{Choices, ReadMoveError};
use crate::layouts::Closed;
use crate::moves::{End, Move};
use crate::round::{MoveError, Phase};
use crate::tiles::Tile;

/// A refused move as a stable code and the things that it is about. What does not apply is none.
///
/// ```
/// use domino_core::{Game, Rules, play::Refusal};
///
/// let mut game = Game::new(&Rules::new("block")?, 1);
/// let refusal = Refusal::from(game.play_text("9-9").unwrap_err());
/// assert_eq!(refusal.code, "not-in-hand");
/// assert_eq!(refusal.tile, Some("9-9".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of refusal, such as `must-draw`. A code never changes, though more may be added.
    pub code: &'static str,
    /// The seat that is to move.
    pub seat: Option<usize>,
    /// The tile that was refused, or the one that must be played.
    pub tile: Option<Tile>,
    /// The end that was named.
    pub end: Option<End>,
    /// The number that the end shows.
    pub number: Option<u8>,
    /// Why the end is closed.
    pub closed: Option<Closed>,
    /// What the match is waiting for.
    pub phase: Option<Phase>,
    /// The moves that may have been meant.
    pub choices: Option<Choices>,
}

impl Refusal {
    fn new(code: &'static str) -> Self {
        Self {
            code,
            seat: None,
            tile: None,
            end: None,
            number: None,
            closed: None,
            phase: None,
            choices: None,
        }
    }

    fn of_tile(code: &'static str, tile: Tile) -> Self {
        Self { tile: Some(tile), ..Self::new(code) }
    }

    fn of_end(code: &'static str, end: End) -> Self {
        Self { end: Some(end), ..Self::new(code) }
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::WrongPhase(phase) => Self { phase: Some(phase), ..Self::new("wrong-phase") },
            MoveError::NotYourTurn { seat } => {
                Self { seat: Some(seat.into()), ..Self::new("not-your-turn") }
            }
            MoveError::NotInHand { tile, seat } => {
                Self { seat: Some(seat.into()), ..Self::of_tile("not-in-hand", tile) }
            }
            MoveError::Covered { tile } => Self::of_tile("covered", tile),
            MoveError::MustLead { tile } => Self::of_tile("must-lead", tile),
            MoveError::TableEmpty { end } => Self::of_end("table-empty", end),
            MoveError::EndNeeded { tile } => Self::of_tile("end-needed", tile),
            MoveError::NoSuchEnd { end } => Self::of_end("no-such-end", end),
            MoveError::EndClosed { end, reason } => {
                Self { closed: Some(reason), ..Self::of_end("end-closed", end) }
            }
            MoveError::DoesNotFit { placement, number } => Self {
                end: Some(placement.end()),
                number: Some(number),
                ..Self::of_tile("does-not-fit", placement.tile())
            },
            MoveError::WrongWayRound { placement } => Self {
                end: Some(placement.end()),
                choices: Some(Choices::only(Move::Place(placement.turned()))),
                ..Self::of_tile("wrong-way-round", placement.tile())
            },
            MoveError::FitsNowhere { tile } => Self::of_tile("fits-nowhere", tile),
            MoveError::MustPlay { tile } => Self::of_tile("must-play", tile),
            MoveError::MustDraw => Self::new("must-draw"),
            MoveError::CannotDraw => Self::new("cannot-draw"),
            MoveError::Scorer(_) => Self::new("scorer-failed"),
            MoveError::MustLeadDouble => Self::new("must-lead-double"),
            MoveError::DoubleFirst { number } => {
                Self { number: Some(number), ..Self::new("double-first") }
            }
            MoveError::Stale => Self::new("stale"),
        }
    }
}

impl From<ReadMoveError> for Refusal {
    fn from(error: ReadMoveError) -> Self {
        match error {
            ReadMoveError::Parse(_) => Self::new("unreadable"),
            ReadMoveError::Illegal(error) => error.into(),
            ReadMoveError::Ambiguous { tile, choices } => {
                Self { choices: Some(choices), ..Self::of_tile("ambiguous", tile) }
            }
        }
    }
}
