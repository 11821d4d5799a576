//! The bots of a [`Series`](super::Series), which are made afresh for every match.

use alloc::{boxed::Box, string::String};
use core::fmt;

use super::shared::Shared;
use crate::analysis::generic::GameState;
use crate::analysis::{BotLevel, BuiltinBot};

type Chooser<G> = Box<dyn FnMut(&<G as GameState>::View) -> Option<<G as GameState>::Move>>;

/// As [`BotFactory`](super::BotFactory), for any game. A [`BotLevel`] converts into one, and so
/// does a [`BuiltinBot`], of which the seed is not kept.
#[derive(Clone)]
pub struct Contestant<G: GameState> {
    name: String,
    source: Source<G>,
}

#[derive(Clone)]
enum Source<G: GameState> {
    Builtin { level: BotLevel, nodes: u64 },
    Custom(Shared<dyn Fn(u64) -> Chooser<G> + Send + Sync>),
}

/// Who chooses a seat's moves in one match.
pub(super) enum Player<G: GameState> {
    Builtin(BuiltinBot),
    Custom(Chooser<G>),
}

impl<G: GameState> Contestant<G> {
    /// A bot of your own: `make` takes a seed, on the thread that plays the match, and gives a
    /// closure from a view to a move. Tallies know the bot by its `name` alone.
    ///
    /// ```
    /// use domino_core::analysis::BotLevel;
    /// use domino_core::analysis::simulation::{Contestant, Series};
    /// use domino_core::{Match, Rules, View, play::AnyEngine};
    ///
    /// let first = |view: &View<AnyEngine>| view.legal_moves().first().copied();
    /// let bots = [Contestant::new("first", move |_seed| first), BotLevel::Greedy.into()];
    /// let start = Match::from(AnyEngine::from(&Rules::new("blitz")?));
    /// assert_eq!(Series::new(start, bots)?.run(10)?.bot_names(), ["first", "greedy"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new<B>(name: impl Into<String>, make: impl Fn(u64) -> B + Send + Sync + 'static) -> Self
    where
        B: FnMut(&G::View) -> Option<G::Move> + 'static,
    {
        let source = Source::Custom(Shared::new(move |seed| Box::new(make(seed))));
        Self { name: name.into(), source }
    }

    /// The bot's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn make(&self, seed: u64) -> Player<G> {
        match self.source {
            Source::Builtin { level, nodes } => {
                Player::Builtin(BuiltinBot::new(level, seed).with_nodes(nodes))
            }
            Source::Custom(ref make) => Player::Custom(make(seed)),
        }
    }
}

impl<G: GameState> From<BotLevel> for Contestant<G> {
    fn from(level: BotLevel) -> Self {
        BuiltinBot::new(level, 0).into()
    }
}

impl<G: GameState> From<BuiltinBot> for Contestant<G> {
    fn from(bot: BuiltinBot) -> Self {
        Self {
            name: bot.name(),
            source: Source::Builtin { level: bot.level(), nodes: bot.nodes() },
        }
    }
}

impl<G: GameState> fmt::Debug for Contestant<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Contestant").field(&self.name).finish()
    }
}
