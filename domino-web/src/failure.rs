//! Refusals, in the form from which `ts/errors.ts` makes typed errors.

use std::fmt::Display;

use domino_core::records::MessageError;
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::json::to_json;

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// The JSON of the name of an error class, the message, and the error's own fields.
pub struct Failure(String);

impl Failure {
    pub fn new(class: &str, message: &dyn Display) -> Self {
        Self::with_fields(class, message, ())
    }

    fn with_fields(class: &str, message: &dyn Display, fields: impl Serialize) -> Self {
        Self(to_json(&(class, message.to_string(), fields)))
    }

    pub fn general(message: impl Display) -> Self {
        Self::new("DominoError", &message)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.into()
    }
}

macro_rules! classes {
    ($($class:literal: $($error:ty),+;)+) => {
        $($(impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::new($class, &error)
            }
        })+)+
    };
}

classes! {
    "DealError": domino_core::round::DealError;
    "DominoError":
        domino_core::analysis::AdviceError,
        domino_core::analysis::EquityError,
        domino_core::play::NoSuchSeat,
        domino_core::play::ResignError,
        domino_core::play::ScoresError,
        domino_core::records::HostDataError,
        domino_core::records::NamesError,
        domino_core::records::StartError,
        domino_core::round::ScorerFailed,
        domino_tricks::analysis::HandError;
    "HistoryError": domino_core::records::HistoryError;
    "LoadError": domino_core::records::LoadError;
    "ParseError": domino_core::ParseError;
    "PuzzleError": domino_core::puzzles::PuzzleError;
    "RollError": domino_core::round::RollError;
    "SecretError": domino_core::records::SecretError;
}

macro_rules! refused_moves {
    ($($refusal:ty: $($error:ty),+;)+) => {
        $($(impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                let message = error.to_string();
                Self::with_fields("IllegalMoveError", &message, <$refusal>::from(error))
            }
        })+)+
    };
}

refused_moves! {
    domino_core::play::Refusal: domino_core::round::MoveError, domino_core::play::ReadMoveError;
    domino_tricks::Refusal: domino_tricks::MoveError, domino_tricks::ReadMoveError;
}

#[derive(Serialize)]
struct Coded {
    code: &'static str,
}

impl From<MessageError> for Failure {
    fn from(error: MessageError) -> Self {
        let is_gap = matches!(error, MessageError::Gap { .. });
        let class = if is_gap { "GapError" } else { "MessageError" };
        Self::with_fields(class, &error, Coded { code: error.code() })
    }
}
