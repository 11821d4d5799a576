//! Play over a network: deltas from the server, the client that applies them, and fair deals.
//!
//! `envelope`, `cursor` and `secret` know nothing of the kind of game.

mod advance;
mod client;
pub(crate) mod cursor;
mod delta;
pub(crate) mod envelope;
mod fair_deal;
pub(crate) mod secret;

pub use client::Client;
pub use cursor::MessageError;
pub use secret::SecretError;
