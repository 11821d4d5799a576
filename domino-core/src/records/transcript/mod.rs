//! Transcripts: a game as text that a person can read, and can type up from a real table.
//!
//! [`Transcript::parse`] knows the syntax and nothing of play, and lets hands be unknown. `load`
//! plays what it found.

mod after;
pub mod hosted;
mod load;
pub(crate) mod names;
mod parse;
mod scorer_name;
mod write;
mod written;

pub(crate) use self::after::After;
pub(super) use self::load::load;
pub(crate) use self::written::{Action, Entry, Transcript, WrittenRound};
