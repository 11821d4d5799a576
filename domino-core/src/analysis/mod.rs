//! Questions about games: bots by name, and what they build on.

mod level;

pub use level::{BotLevel, BuiltinBot};
