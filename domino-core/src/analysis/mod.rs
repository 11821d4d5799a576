//! Questions about games: bots by name, and what they build on.

mod beliefs;
mod bots;
pub mod generic;
pub mod learning;
mod level;
mod review;
pub mod simulation;
mod solver;

pub use beliefs::{Beliefs, World, WorldError};
pub use bots::BotSearch;
pub use level::{BotLevel, BuiltinBot};
pub use review::{Review, Reviewer, Verdict, review};
pub use solver::{MatchResult, MoveValue, Solution, SolveError, Solver, analyze, solve};
