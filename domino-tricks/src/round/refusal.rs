//! Why a move was refused, as data from which an app can say it in any language.

use domino_core::{Phase, Tile};

use super::{MoveError, ReadMoveError, Stage};
use crate::moves::Move;
use crate::tiles::TileBag;

/// A refused move as a stable code and the things that it is about. What does not apply is none.
///
/// ```
/// use domino_tricks::{Game, Refusal, Rules};
///
/// let mut game = Game::new(&Rules::new("texas-42")?, 1);
/// let refusal = Refusal::from(game.play_text("bid:29").unwrap_err());
/// assert_eq!(refusal.code, "bid-too-low");
/// assert_eq!((refusal.given, refusal.needed), (Some(29), Some(30)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of refusal, such as `must-follow`. A code never changes, though more may be added.
    pub code: &'static str,
    /// The seat that is to move.
    pub seat: Option<usize>,
    /// The tile that was refused, or one that follows suit.
    pub tile: Option<Tile>,
    /// The tiles that were refused.
    pub tiles: Option<TileBag>,
    /// The tiles that had to be beaten.
    pub best: Option<TileBag>,
    /// The move that the rules do not have.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Option<Move>,
    /// The bid that was made, or how many tiles were named or doubles are held.
    pub given: Option<u8>,
    /// What would do in the place of that.
    pub needed: Option<u8>,
    /// The highest bid so far.
    pub high: Option<u8>,
    /// What the match is waiting for.
    pub phase: Option<Phase>,
    /// What kind of move is due.
    pub stage: Option<Stage>,
}

impl Refusal {
    const fn new(code: &'static str) -> Self {
        Self {
            code,
            seat: None,
            tile: None,
            tiles: None,
            best: None,
            mv: None,
            given: None,
            needed: None,
            high: None,
            phase: None,
            stage: None,
        }
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        let plain = Self::new(error.code());
        match error {
            MoveError::WrongPhase(phase) => Self { phase: Some(phase), ..plain },
            MoveError::NotYourTurn { seat } => Self { seat: Some(seat.into()), ..plain },
            MoveError::WrongStage { stage } => Self { stage: Some(stage), ..plain },
            MoveError::NotInHand { tile, seat } => {
                Self { tile: Some(tile), seat: Some(seat.into()), ..plain }
            }
            MoveError::OnlyOne { tile } | MoveError::MustFollow { tile } => {
                Self { tile: Some(tile), ..plain }
            }
            MoveError::WrongCount { given, needed }
            | MoveError::BidTooLow { bid: given, least: needed }
            | MoveError::NoSuchBid { bid: given, nearest: needed }
            | MoveError::TooFewDoubles { held: given, needed } => {
                Self { given: Some(given), needed: Some(needed), ..plain }
            }
            MoveError::CannotOverbid { high } => Self { high: Some(high), ..plain },
            MoveError::NotInRules { mv } => Self { mv: Some(mv), ..plain },
            MoveError::NotALead { tiles } => Self { tiles: Some(tiles.bag()), ..plain },
            MoveError::DoesNotBeat { tiles, best } => {
                Self { tiles: Some(tiles.bag()), best: Some(best.bag()), ..plain }
            }
            MoveError::Hidden
            | MoveError::MustBid
            | MoveError::NelloNeedsMark
            | MoveError::MustPlayFaceUp
            | MoveError::NoStack
            | MoveError::Stale => plain,
        }
    }
}

impl From<ReadMoveError> for Refusal {
    fn from(error: ReadMoveError) -> Self {
        match error {
            ReadMoveError::Parse(_) => Self::new("unreadable"),
            ReadMoveError::Illegal(error) => error.into(),
        }
    }
}
