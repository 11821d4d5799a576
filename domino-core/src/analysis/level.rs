//! The built-in bots, chosen by name.

use alloc::{boxed::Box, format, string::String};
use core::panic::{RefUnwindSafe, UnwindSafe};

use super::bots::{casual_move, turn_rng};
use super::generic::{GameState, Search};
use super::{BotSearch, EquityTable};
use crate::base::names::named_enum;
use crate::moves::Move;
use crate::play::{Bot, GreedyBot, RandomBot, View};

named_enum! {
    /// The name of a built-in bot. From the weakest: `Random`, `Casual`, `Greedy`, `Skilled`,
    /// `Expert` and `Master`. Values compare in the order in which they were added.
    pub enum BotLevel("bot") {
        /// Any legal move.
        Random = "random",
        /// The best immediate gain.
        Greedy = "greedy",
        /// A short search.
        Skilled = "skilled",
        /// A search some thirty times as long.
        Expert = "expert",
        /// Between `Random` and `Greedy`: it takes a win or a big score, and overlooks the rest half
        /// of the time.
        Casual = "casual",
        /// The strongest: a longer search, guided by a policy that was learnt by self-play.
        Master = "master",
    }
}

impl BotLevel {
    /// How many nodes the level searches for a move; 0 if it does not search.
    pub const fn nodes(self) -> u64 {
        match self {
            Self::Random | Self::Casual | Self::Greedy => 0,
            Self::Skilled => 6_000,
            Self::Expert => 200_000,
            Self::Master => 600_000,
        }
    }
}

/// Any built-in bot. Its choices repeat for the same level, seed and nodes.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BuiltinBot {
    level: BotLevel,
    seed: u64,
    nodes: u64,
    random: RandomBot,
    /// That of the last game which `Master` played. It saves time and changes no move.
    #[cfg_attr(feature = "serde", serde(skip))]
    equity: Option<Box<EquityTable>>,
}

// The table is never changed, only replaced, so a panic cannot leave it half made.
impl UnwindSafe for BuiltinBot {}
impl RefUnwindSafe for BuiltinBot {}

impl BuiltinBot {
    /// The bot of this level.
    pub fn new(level: BotLevel, seed: u64) -> Self {
        Self { level, seed, nodes: level.nodes(), random: RandomBot::new(seed), equity: None }
    }

    /// Searches this many nodes for a move instead of the level's own number, or six times as many
    /// when no tile is hidden. It changes nothing for a level that does not search.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: if self.level.nodes() == 0 { 0 } else { nodes }, ..self }
    }

    /// Its level.
    pub fn level(&self) -> BotLevel {
        self.level
    }

    /// How many nodes it searches for a move.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Starts on a move without waiting for it. The search ends on the move that
    /// [`choose`](Bot::choose) would have given.
    pub fn search(&mut self, view: &View) -> BotSearch {
        match self.level {
            BotLevel::Random | BotLevel::Casual | BotLevel::Greedy => {
                BotSearch::decided(self.choose(view))
            }
            BotLevel::Skilled | BotLevel::Expert => BotSearch::new(view, self.nodes, self.seed),
            BotLevel::Master => {
                BotSearch::with_policy(view, self.nodes, self.seed, &mut self.equity)
            }
        }
    }

    /// As [`search`](Self::search), in a game of any family.
    pub fn search_in<G: GameState>(&mut self, view: &G::View) -> Search<G> {
        match self.level {
            BotLevel::Random => Search::at_random(view, self.random.rng()),
            BotLevel::Casual => Search::casually(view, self.random.rng()),
            _ => Search::new(view, self.nodes, self.seed),
        }
    }

    /// As [`choose`](Bot::choose), in a game of any family.
    pub fn choose_in<G: GameState>(&mut self, view: &G::View) -> Option<G::Move> {
        let mut search = self.search_in::<G>(view);
        search.advance(u64::MAX).ok().and_then(|_| search.best())
    }

    /// What a simulation calls it.
    pub(super) fn name(&self) -> String {
        if self.nodes == self.level.nodes() {
            return self.level.name().into();
        }
        format!("{} nodes={}", self.level, self.nodes)
    }
}

impl Bot for BuiltinBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        match self.level {
            BotLevel::Random => self.random.choose(view),
            BotLevel::Casual => casual_move(view, &mut turn_rng(view, self.seed)),
            BotLevel::Greedy => GreedyBot::new().choose(view),
            BotLevel::Skilled | BotLevel::Expert | BotLevel::Master => {
                let mut search = self.search(view);
                search.advance(u64::MAX).ok().and_then(|_| search.best())
            }
        }
    }
}
