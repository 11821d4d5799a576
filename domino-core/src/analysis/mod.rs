//! Questions about games: bots by name, and what they build on.

mod advice;
mod beliefs;
mod bots;
pub mod generic;
pub mod learning;
mod level;
mod review;
pub mod simulation;
mod solver;

pub use advice::{Advice, AdvisedMove};
pub use beliefs::{Beliefs, World, WorldError};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use bots::training;
pub use bots::{AdviceError, AdviceSearch, Adviser, BotSearch, EquityError, EquityTable, advise};
pub use level::{BotLevel, BuiltinBot};
pub use review::{Review, Reviewer, Verdict, review};
pub use solver::{MatchResult, MoveValue, Solution, SolveError, Solver, analyze, solve};
