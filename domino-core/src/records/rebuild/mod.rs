//! Views made from what one observer knows, with no game behind them.
//!
//! Each way in gathers `Observations`. A deal that agrees with them, a determinization, is played
//! through a real `Match`, whose view is the answer, so the turn logic is not written twice.
//!
//! A match takes some kilobytes, so here each lives on the heap, and the functions that must hold
//! one by value are not inlined into those that go deeper.

mod builder;
#[cfg(feature = "serde")]
mod from_data;
mod from_position;
mod from_text;
mod observations;
mod reconstruction;
mod scoresheet;
mod sheet_round;
#[cfg(feature = "serde")]
mod without_scorer;

pub use builder::ViewBuilder;
pub use scoresheet::Scoresheet;
