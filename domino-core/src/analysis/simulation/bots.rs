//! The bots of a simulation, which are made afresh for every match.

use alloc::{boxed::Box, string::String, sync::Arc};
use core::fmt;

use crate::analysis::{BotLevel, BuiltinBot};
use crate::play::Bot;

type Make = dyn Fn(u64) -> Box<dyn Bot> + Send + Sync;

/// Makes a bot for each match from a seed, so that no match depends on those before it.
/// A [`BotLevel`] converts into one.
#[derive(Clone)]
pub struct BotFactory(Source);

#[derive(Clone)]
enum Source {
    Builtin(BotLevel),
    Custom(String, Arc<Make>),
}

impl BotFactory {
    /// A bot of your own. `make` is called on the thread that plays the match. Summaries know the
    /// bot by its `name` alone.
    pub fn new<B: Bot + 'static>(
        name: impl Into<String>,
        make: impl Fn(u64) -> B + Send + Sync + 'static,
    ) -> Self {
        Self(Source::Custom(name.into(), Arc::new(move |seed| Box::new(make(seed)))))
    }

    /// The bot's name.
    pub fn name(&self) -> &str {
        match &self.0 {
            Source::Builtin(level) => level.name(),
            Source::Custom(name, _) => name,
        }
    }

    pub(super) fn level(&self) -> Option<BotLevel> {
        match self.0 {
            Source::Builtin(level) => Some(level),
            Source::Custom(..) => None,
        }
    }

    pub(super) fn make(&self, seed: u64) -> Box<dyn Bot> {
        match &self.0 {
            Source::Builtin(level) => Box::new(BuiltinBot::new(*level, seed)),
            Source::Custom(_, make) => make(seed),
        }
    }
}

impl From<BotLevel> for BotFactory {
    fn from(level: BotLevel) -> Self {
        Self(Source::Builtin(level))
    }
}

impl fmt::Debug for BotFactory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BotFactory").field(&self.name()).finish()
    }
}
