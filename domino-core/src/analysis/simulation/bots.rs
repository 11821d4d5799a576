//! The bots of a simulation, which are made afresh for every match.

use alloc::{boxed::Box, string::String};
use core::fmt;

use super::shared::Shared;
use crate::analysis::{BotLevel, BuiltinBot};
use crate::play::Bot;

/// Makes a bot for each match from a seed, so that no match depends on those before it.
/// A [`BotLevel`] converts into one, and so does a [`BuiltinBot`], of which the seed is not kept.
#[derive(Clone)]
pub struct BotFactory {
    name: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Builtin { level: BotLevel, nodes: u64 },
    Custom(Shared<dyn Fn(u64) -> Box<dyn Bot> + Send + Sync>),
}

/// Who chooses a seat's moves in one match. The first two need no view, which would cost more than
/// they do.
pub(super) enum Player {
    Random,
    Greedy,
    Searching(BuiltinBot),
    Custom(Box<dyn Bot>),
}

impl BotFactory {
    /// A bot of your own. `make` is called on the thread that plays the match. Summaries know the
    /// bot by its `name` alone.
    pub fn new<B: Bot + 'static>(
        name: impl Into<String>,
        make: impl Fn(u64) -> B + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            source: Source::Custom(Shared::new(move |seed| Box::new(make(seed)))),
        }
    }

    /// The bot's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// None for a bot of the user's.
    pub(super) fn level(&self) -> Option<BotLevel> {
        match self.source {
            Source::Builtin { level, .. } => Some(level),
            Source::Custom(_) => None,
        }
    }

    pub(super) fn make(&self, seed: impl FnOnce() -> u64) -> Player {
        match self.source {
            Source::Builtin { level: BotLevel::Random, .. } => Player::Random,
            Source::Builtin { level: BotLevel::Greedy, .. } => Player::Greedy,
            Source::Builtin { level, nodes } => {
                Player::Searching(BuiltinBot::new(level, seed()).with_nodes(nodes))
            }
            Source::Custom(ref make) => Player::Custom(make(seed())),
        }
    }
}

impl From<BotLevel> for BotFactory {
    fn from(level: BotLevel) -> Self {
        BuiltinBot::new(level, 0).into()
    }
}

impl From<BuiltinBot> for BotFactory {
    fn from(bot: BuiltinBot) -> Self {
        Self {
            name: bot.name(),
            source: Source::Builtin { level: bot.level(), nodes: bot.nodes() },
        }
    }
}

impl fmt::Debug for BotFactory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BotFactory").field(&self.name).finish()
    }
}
