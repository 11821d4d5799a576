//! The searching bots.

#[cfg(feature = "parallel")]
mod advice_helpers;
mod advice_search;
mod adviser;
mod arm;
mod bandit;
mod casual;
mod equity;
mod exact_advice;
mod master;
mod monte_carlo;
mod opponent_model;
mod reward;
mod streak;
mod tree;

use alloc::{boxed::Box, vec, vec::Vec};
use core::fmt;

pub use self::advice_search::AdviceSearch;
pub use self::adviser::{AdviceError, Adviser, advise};
pub(crate) use self::bandit::Bandit;
pub(super) use self::casual::casual_move;
use self::equity::MatchEquity;
pub use self::equity::{EquityError, EquityTable};
#[cfg(feature = "training")]
pub use self::master::training;
use self::master::{Instinct, MasterSearch, Trained};
pub(crate) use self::monte_carlo::MonteCarlo;
pub(crate) use self::reward::gain_on_the_others;
pub(crate) use self::tree::Tree;
use super::solver::{self, Deepening};
use crate::base::budget::{Budget, Stop};
use crate::base::random::FastRng;
use crate::moves::Move;
use crate::play::{Bot, GreedyBot, View};
use crate::round::ScorerFailed;
use crate::search::PegValue;

/// A bot making up its mind about one move, a slice at a time. It holds its own copy of the view.
/// The move that it ends on does not depend on the slices.
///
/// ```
/// use domino_core::analysis::{BotLevel, BuiltinBot};
/// use domino_core::{Game, Rules};
///
/// let mut game = Game::new(&Rules::new("block")?, 1);
/// let view = game.mover_view().ok_or("no move is due")?;
/// let mut search = BuiltinBot::new(BotLevel::Skilled, 1).search(&view);
/// while !search.advance(1_000)? {
///     // Draw a frame here.
/// }
/// game.play(search.best().ok_or("no legal move")?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct BotSearch(State);

enum State {
    Decided(Option<Move>),
    /// With the node at which it ends.
    Solving(Box<Deepening>, u64),
    Sampling(Box<MonteCarlo>),
    Racing(Box<MasterSearch>),
    Failed,
}

impl BotSearch {
    /// Small enough to grow within a frame.
    const MEMORY: usize = 4 << 20;
    /// With every tile in sight, deeper search pays so well that it gets this many times the nodes.
    const OPEN_GAME_FACTOR: u64 = 6;

    pub(super) fn decided(mv: Option<Move>) -> Self {
        Self(State::Decided(mv))
    }

    pub(super) fn new(view: &View, nodes: u64, seed: u64) -> Self {
        let Some(moves) = distinct_moves(view) else {
            return Self(if view.legal_moves().is_empty() {
                State::Decided(None)
            } else {
                State::Failed
            });
        };
        if moves.len() == 1 || nodes == 0 {
            return Self::decided(Some(moves[0]));
        }
        if solver::check(view).is_ok() {
            let nodes = nodes.saturating_mul(Self::OPEN_GAME_FACTOR);
            return Self(
                deepening(view).map_or(State::Failed, |search| State::Solving(search, nodes)),
            );
        }
        let rng = turn_rng(view, seed);
        Self(State::Sampling(Box::new(MonteCarlo::new(view, &moves, nodes, rng))))
    }

    /// The search of `master`, which is the usual one where it has no policy. `kept` is a table of
    /// equity that is used if it suits the game, and otherwise replaced.
    pub(super) fn with_policy(
        view: &View,
        nodes: u64,
        seed: u64,
        kept: &mut Option<Box<EquityTable>>,
    ) -> Self {
        let trained = Trained::find(view.setup()).filter(|_| solver::check(view).is_err());
        let choice = trained.and_then(|_| distinct_moves(view)).filter(|moves| moves.len() > 1);
        let Some((trained, moves)) = trained.zip(choice) else {
            return Self::new(view, nodes, seed);
        };
        if nodes == 0 {
            return Self::decided(Some(Instinct::new(trained).choose(view, &moves)));
        }
        if !kept.as_ref().is_some_and(|table| table.suits(view)) {
            *kept = EquityTable::of_greedy_play(view.engine()).ok().map(Box::new);
        }
        let Some(table) = kept else { return Self(State::Failed) };
        let search = MasterSearch::new(view, &moves, trained, table, nodes, turn_rng(view, seed));
        Self(State::Racing(Box::new(search)))
    }

    /// Searches about this many more nodes, and says whether the bot has made up its mind.
    pub fn advance(&mut self, nodes: u64) -> Result<bool, ScorerFailed> {
        let until = self.nodes().saturating_add(nodes);
        let advanced = match &mut self.0 {
            State::Decided(_) => Ok(()),
            State::Solving(search, last) => search.advance(until.min(*last), 1),
            State::Sampling(search) => search.advance(until),
            State::Racing(search) => search.advance(until),
            State::Failed => Err(ScorerFailed),
        };
        advanced.inspect_err(|_| self.0 = State::Failed).map(|()| self.is_finished())
    }

    /// Searches until the bot has made up its mind, or else says which limit stopped it first.
    pub fn run(&mut self, budget: Budget<'_>) -> Result<Option<Stop>, ScorerFailed> {
        budget.spend_on(|nodes| {
            let before = self.nodes();
            Ok((!self.advance(nodes)?).then(|| self.nodes() - before))
        })
    }

    /// Whether more nodes would change nothing.
    pub fn is_finished(&self) -> bool {
        match &self.0 {
            State::Decided(_) | State::Failed => true,
            State::Solving(search, last) => {
                search.is_finished() || search.alpha_beta.nodes() >= *last
            }
            State::Sampling(search) => search.is_finished(),
            State::Racing(search) => search.is_finished(),
        }
    }

    /// The best move so far. None if the view has no legal move, or if a scorer has failed.
    pub fn best(&self) -> Option<Move> {
        match &self.0 {
            State::Decided(mv) => *mv,
            State::Solving(search, _) => Some(search.moves[0].mv),
            State::Sampling(search) => Some(search.bandit.best().mv),
            State::Racing(search) => Some(search.best()),
            State::Failed => None,
        }
    }

    /// How many nodes have been searched.
    pub fn nodes(&self) -> u64 {
        match &self.0 {
            State::Decided(_) | State::Failed => 0,
            State::Solving(search, _) => search.alpha_beta.nodes(),
            State::Sampling(search) => search.nodes(),
            State::Racing(search) => search.nodes(),
        }
    }
}

/// A generator for this turn alone, so that a choice does not depend on those before it.
pub(super) fn turn_rng(view: &View, seed: u64) -> FastRng {
    FastRng::stream(seed, (view.round() << 16 | view.steps().count()) as u64)
}

/// One legal move for each effect, the greedy one first. None without one, or if a scorer fails.
pub(crate) fn distinct_moves(view: &View) -> Option<Vec<Move>> {
    let mut moves = vec![GreedyBot::new().choose(view)?];
    for mv in view.legal_moves() {
        if !moves.iter().any(|&kept| have_same_effect(view, kept, mv)) {
            moves.push(mv);
        }
    }
    Some(moves)
}

pub(crate) fn have_same_effect(view: &View, a: Move, b: Move) -> bool {
    a == b || (a.tile() == b.tile() && view.dyn_round().same_effect(&view.deal, a, b))
}

fn deepening(view: &View) -> Result<Box<Deepening>, ScorerFailed> {
    let root = view.progress();
    let mut rollouts = view.dyn_round().rollouts(&view.deal);
    let equity = MatchEquity::new(view.setup(), root, view.round() - 1, &mut *rollouts);
    let points_mislead = equity.milestones_are_near(root) && !root.is_last_round;
    let peg_value = points_mislead.then(|| Box::new(equity) as Box<dyn PegValue>);
    let mut search = Deepening::new(view, peg_value, 1)?;
    search.alpha_beta.limit_memory(BotSearch::MEMORY);
    Ok(Box::new(search))
}

impl fmt::Debug for BotSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BotSearch")
            .field("best", &self.best())
            .field("nodes", &self.nodes())
            .field("finished", &self.is_finished())
            .finish()
    }
}
