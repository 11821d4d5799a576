//! Many matches between bots: a [`Simulation`] gives a [`Summary`], and the [`Lab`] uses two of
//! them to describe a game. A [`Series`] does the same for any other family of games, and gives the
//! [`Tally`] that a summary holds too. A [`Tournament`] rates any number of bots from tallies.

mod audience;
mod bots;
mod contestant;
mod details;
mod error;
mod estimate;
#[cfg(feature = "files")]
mod file;
mod host;
mod journal;
mod lab;
mod label;
mod lanes;
mod layout_runner;
mod limits;
mod lineup;
mod plan;
mod ratings;
mod row;
mod run;
mod schedule;
mod seated_match;
mod series;
mod series_runner;
mod shared;
mod short_cut;
mod start;
mod summary;
mod sums;
mod table;
mod tally;
#[cfg(feature = "parallel")]
mod threads;
mod tournament;
mod watch;

pub use bots::BotFactory;
pub use contestant::Contestant;
pub use details::{Details, MoveRow, RoundRow};
pub use error::SimulationError;
pub use estimate::Estimate;
pub use lab::{Lab, LabReport};
pub use plan::Simulation;
pub use row::MatchRow;
pub use series::Series;
pub use summary::Summary;
pub use tally::{Results, Tally};
pub use tournament::{Meeting, Standings, Tournament};
pub use watch::Watch;
