//! The search kernel: the loops that are compiled for each set, layout and scorer.
//!
//! A [`Prover`] answers one question at a time about a round with every tile seen. [`Playouts`]
//! plays a round out from guessed hands. Both make their moves with `Engine::apply`, and both are
//! trait objects, so the strategies that drive them are compiled once.

mod alpha_beta;
mod ceiling;
mod expand;
mod habit;
mod key;
mod memory;
mod outlook;
mod playout;
mod prover;
mod table;
mod tree;

pub(crate) use alpha_beta::AlphaBeta;
pub(crate) use habit::{Plan, Tell, Temper};
pub(crate) use outlook::{Outlook, Pace};
pub(crate) use playout::{Guess, Player, Playouts};
pub(crate) use prover::{Finding, NO_HORIZON, Prover, Question, Stakes, Worth};
pub(crate) use tree::Tree;
