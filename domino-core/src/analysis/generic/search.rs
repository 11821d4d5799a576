//! The search of any [`GameState`], for a move or for advice on all of them.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use rand_core::Rng;

use super::advising::Advising;
use super::choosing::Choosing;
use super::rollout::{any_move, usual_move};
use super::state::{GameState, legal_moves, list_candidates};
use super::worlds::Worlds;
use crate::analysis::advice::Advice;
use crate::analysis::bots::Bandit;
use crate::base::budget::{Budget, Stop};
use crate::base::random::{FastRng, below};

/// Ranks every legal move from what `view` shows, in a search of about this many nodes; none if the
/// view has no legal move. It is [`Search::advising`] in one call.
///
/// ```
/// use domino_core::analysis::generic::advise;
/// use domino_core::{Game, Match, Rules, play::AnyEngine};
///
/// let view = Game::new(&Rules::new("blitz")?, 1).mover_view().ok_or("no move is due")?;
/// let advice = advise::<Match<AnyEngine>>(&view, 20_000, 1)?.ok_or("no legal move")?;
/// assert_eq!(advice.moves().len(), view.legal_moves().len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise<G: GameState>(
    view: &G::View,
    nodes: u64,
    seed: u64,
) -> Result<Option<Advice<G::Move>>, G::Error> {
    let mut search = Search::<G>::advising(view, nodes, seed)?;
    search.advance(u64::MAX)?;
    Ok(search.advice())
}

/// A bot making up its mind about one move of any game, a slice at a time. The move that it ends on
/// does not depend on the slices.
///
/// ```
/// use domino_core::analysis::generic::Search;
/// use domino_core::play::AnyEngine;
/// use domino_core::{Game, Match, Rules};
///
/// let mut game = Game::new(&Rules::new("block")?, 1);
/// let view = game.mover_view().ok_or("no move is due")?;
/// let mut search = Search::<Match<AnyEngine>>::new(&view, 5_000, 1);
/// while !search.advance(1_000)? {
///     // Draw a frame here.
/// }
/// game.play(search.best().ok_or("no legal move")?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<G: GameState>(State<G>);

enum State<G: GameState> {
    Decided(Option<G::Move>),
    Choosing(Box<Choosing<G>>),
    Advising(Box<Advising<G>>),
}

impl<G: GameState> Search<G> {
    /// A search of about this many nodes. With none, it follows the game's rule of thumb.
    pub fn new(view: &G::View, nodes: u64, seed: u64) -> Self {
        if !G::has_move(view) {
            return Self::decided(None);
        }
        let mut rng = FastRng::new(seed);
        let mut sampler = G::sampler(view);
        // Asked of a guess, the rule of thumb cannot give a hidden tile away.
        let guess = sampler(&mut rng);
        let Some(favourite) = usual_move(&guess, &legal_moves(&guess), &mut rng) else {
            return Self::decided(None);
        };
        if nodes == 0 {
            return Self::decided(Some(favourite));
        }
        let mut moves = Vec::new();
        list_candidates(&guess, &mut moves);
        if !moves.contains(&favourite) {
            moves.push(favourite);
        }
        if moves.len() == 1 {
            return Self::decided(Some(favourite));
        }
        let worlds = Worlds::new(Box::new(sampler), guess);
        let search = Choosing::new(Bandit::new(&moves, favourite), worlds, rng, nodes);
        Self(State::Choosing(Box::new(search)))
    }

    /// A search that gives [`advice`](Self::advice): it tries every legal move on every guess, and
    /// after that move all seats follow the rule of thumb. Four times the nodes halve the intervals.
    pub fn advising(view: &G::View, nodes: u64, seed: u64) -> Result<Self, G::Error> {
        if !G::has_move(view) {
            return Ok(Self::decided(None));
        }
        let mut rng = FastRng::new(seed);
        let mut sampler = G::sampler(view);
        let guess = sampler(&mut rng);
        let moves = legal_moves(&guess);
        if moves.is_empty() {
            return Ok(Self::decided(None));
        }
        let search = Advising::new(moves, Worlds::new(Box::new(sampler), guess), rng, nodes)?;
        Ok(Self(State::Advising(Box::new(search))))
    }

    /// The rule of thumb's move half of the time, and otherwise any that is worth a thought.
    pub(crate) fn casually(view: &G::View, rng: &mut FastRng) -> Self {
        if !G::has_move(view) || below(rng, 2) == 0 {
            return Self::new(view, 0, rng.next_u64());
        }
        let mut moves = Vec::new();
        list_candidates(&G::sampler(view)(rng), &mut moves);
        Self::decided(any_move(&moves, rng))
    }

    /// Any legal move, each as likely as another.
    pub(crate) fn at_random(view: &G::View, rng: &mut FastRng) -> Self {
        let moves = G::has_move(view).then(|| legal_moves(&G::sampler(view)(rng)));
        Self::decided(moves.and_then(|moves| any_move(&moves, rng)))
    }

    fn decided(mv: Option<G::Move>) -> Self {
        Self(State::Decided(mv))
    }

    /// Searches about this many more nodes, and says whether the bot has made up its mind. After
    /// an error, which is the game refusing one of its own legal moves, there is no best move.
    pub fn advance(&mut self, nodes: u64) -> Result<bool, G::Error> {
        let until = self.nodes().saturating_add(nodes);
        while self.nodes() < until && !self.is_finished() {
            let tried = match &mut self.0 {
                State::Decided(_) => Ok(()),
                State::Choosing(search) => search.try_world(),
                State::Advising(search) => search.try_world(),
            };
            tried.inspect_err(|_| self.0 = State::Decided(None))?;
        }
        Ok(self.is_finished())
    }

    /// Searches until the bot has made up its mind, or else says which limit stopped it first.
    pub fn run(&mut self, budget: Budget<'_>) -> Result<Option<Stop>, G::Error> {
        budget.spend_on(|nodes| {
            let before = self.nodes();
            Ok((!self.advance(nodes)?).then(|| self.nodes() - before))
        })
    }

    /// Whether more nodes would change nothing.
    pub fn is_finished(&self) -> bool {
        match &self.0 {
            State::Decided(_) => true,
            State::Choosing(search) => search.is_finished(),
            State::Advising(search) => search.is_finished(),
        }
    }

    /// The best move so far; none if the view has no legal move.
    pub fn best(&self) -> Option<G::Move> {
        match &self.0 {
            State::Decided(mv) => *mv,
            State::Choosing(search) => Some(search.best()),
            State::Advising(search) => Some(search.advice().best().mv),
        }
    }

    /// The advice so far, of a search that was started by [`advising`](Self::advising) on a view
    /// with a legal move. Its points are those of [`GameState::scores`], whichever way they count.
    pub fn advice(&self) -> Option<Advice<G::Move>> {
        if let State::Advising(search) = &self.0 { Some(search.advice()) } else { None }
    }

    /// How many nodes have been searched.
    pub fn nodes(&self) -> u64 {
        match &self.0 {
            State::Decided(_) => 0,
            State::Choosing(search) => search.nodes(),
            State::Advising(search) => search.nodes(),
        }
    }
}

impl<G: GameState> fmt::Debug for Search<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("best", &self.best())
            .field("nodes", &self.nodes())
            .field("finished", &self.is_finished())
            .finish()
    }
}
