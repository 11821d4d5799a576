//! The built-in bots, chosen by name.

use crate::base::names::named_enum;
use crate::layouts::Move;
use crate::play::{Bot, GreedyBot, RandomBot, View};

named_enum! {
    /// The name of a built-in bot.
    pub enum BotLevel("bot") {
        /// Any legal move.
        Random = "random",
        /// The best immediate gain.
        Greedy = "greedy",
    }
}

/// Any built-in bot. Its choices repeat for the same level and seed.
#[derive(Clone, Debug)]
pub struct BuiltinBot {
    level: BotLevel,
    random: RandomBot,
}

impl BuiltinBot {
    /// The bot of this level.
    pub fn new(level: BotLevel, seed: u64) -> Self {
        Self { level, random: RandomBot::new(seed) }
    }

    /// Its level.
    pub fn level(&self) -> BotLevel {
        self.level
    }
}

impl Bot for BuiltinBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        match self.level {
            BotLevel::Random => self.random.choose(view),
            BotLevel::Greedy => GreedyBot::new().choose(view),
        }
    }
}
