//! A refused move of a trick game, as a status and a `domino_refusal`.

use domino_tricks::{MoveError, ReadMoveError};

use crate::boundary::Error;
use crate::refusal::Refused;
use crate::status::{DOMINO_ERROR_ILLEGAL_MOVE, DOMINO_ERROR_PARSE, DOMINO_ERROR_PHASE};

impl From<MoveError> for Refused {
    fn from(error: MoveError) -> Self {
        let plain = Self { code: error.code(), ..Self::default() };
        match error {
            MoveError::WrongPhase(phase) => Self { phase: Some(phase), ..plain },
            MoveError::NotYourTurn { seat } => Self { seat: Some(seat.into()), ..plain },
            MoveError::NotInHand { tile, seat } => {
                Self { seat: Some(seat.into()), tile: Some(tile), ..plain }
            }
            MoveError::OnlyOne { tile } | MoveError::MustFollow { tile } => {
                Self { tile: Some(tile), ..plain }
            }
            MoveError::WrongCount { needed: number, .. }
            | MoveError::BidTooLow { least: number, .. }
            | MoveError::NoSuchBid { nearest: number, .. }
            | MoveError::CannotOverbid { high: number }
            | MoveError::TooFewDoubles { needed: number, .. } => {
                Self { number: Some(number), ..plain }
            }
            _ => plain,
        }
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        let status = match error {
            MoveError::WrongPhase(_) => DOMINO_ERROR_PHASE,
            _ => DOMINO_ERROR_ILLEGAL_MOVE,
        };
        Self::new(status, error).refusing(error)
    }
}

impl From<ReadMoveError> for Error {
    fn from(error: ReadMoveError) -> Self {
        match error {
            ReadMoveError::Illegal(error) => error.into(),
            _ => Self::new(DOMINO_ERROR_PARSE, error)
                .refusing(Refused { code: "unreadable", ..Refused::default() }),
        }
    }
}
