//! Questions about games: bots by name, and what they build on.

mod beliefs;
mod level;
pub mod simulation;

pub use beliefs::{Beliefs, World};
pub use level::{BotLevel, BuiltinBot};
