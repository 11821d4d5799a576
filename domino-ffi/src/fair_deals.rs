//! Commitments, with which a server proves that it dealt fairly.

use std::ffi::c_char;

use domino_core::records::SecretError;

use crate::boundary::{Error, guard, read, text, write_text};
use crate::game::domino_game;
use crate::history::read_round;
use crate::status::{
    DOMINO_ERROR_MISMATCH, DOMINO_ERROR_PARSE, DOMINO_ERROR_PHASE, DOMINO_ERROR_RANGE,
    DOMINO_ERROR_UNSUPPORTED, domino_status,
};
use crate::view::domino_view;

impl From<SecretError> for Error {
    fn from(error: SecretError) -> Self {
        let status = match error {
            SecretError::NoDealer => DOMINO_ERROR_UNSUPPORTED,
            SecretError::NoSuchRound { .. } => DOMINO_ERROR_RANGE,
            SecretError::TooEarly { .. } => DOMINO_ERROR_PHASE,
            SecretError::Malformed => DOMINO_ERROR_PARSE,
            _ => DOMINO_ERROR_MISMATCH,
        };
        Self::new(status, error)
    }
}

/// 64 hexadecimal digits that fix the deal and the dice of `round`, counted from 1. Publish them
/// before the round. They hide the deal only if the key cannot be guessed, as a small seed can.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_commitment(
    game: *const domino_game,
    round: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(read(game)?.0.commitment(read_round(round)?)?, buffer, capacity, length)
    })
}

/// The text from which anyone can work out the deal and the dice of `round`, and of no other; or
/// `DOMINO_ERROR_PHASE` while it would give away tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_secret(
    game: *const domino_game,
    round: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(read(game)?.0.secret(read_round(round)?)?, buffer, capacity, length)
    })
}

/// Gives `DOMINO_ERROR_MISMATCH` unless `secret` is the one behind `commitment`, and gives every
/// tile and roll that the view has seen in its round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_check_deal(
    view: *const domino_view,
    commitment: *const c_char,
    secret: *const c_char,
) -> domino_status {
    guard(|| unsafe {
        read(view)?.check_deal(text(commitment, "commitment")?, text(secret, "secret")?)?;
        Ok(())
    })
}
