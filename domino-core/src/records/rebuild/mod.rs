//! Views made from what one observer knows, with no game behind them.
//!
//! Each way in gathers a `Testimony`. A deal that agrees with it is found and played through a real
//! `Match`, whose view is the answer, so the turn logic is not written twice.

mod builder;
#[cfg(feature = "serde")]
mod from_data;
mod from_text;
mod hearing;
mod testimony;

pub use builder::ViewBuilder;
