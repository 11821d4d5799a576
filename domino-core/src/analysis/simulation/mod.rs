//! Many matches between bots: a [`Simulation`] gives a [`Summary`], and the [`Lab`] uses two of
//! them to describe a game.

mod bots;
mod error;
mod estimate;
#[cfg(feature = "files")]
mod file;
mod lab;
mod plan;
mod row;
mod runner;
mod summary;
mod sums;
#[cfg(feature = "parallel")]
mod threads;
mod watch;

pub use bots::BotFactory;
pub use error::SimulationError;
pub use estimate::Estimate;
pub use lab::{Lab, LabReport};
pub use plan::Simulation;
pub use row::MatchRow;
pub use summary::{Results, Summary};
pub use watch::Watch;
