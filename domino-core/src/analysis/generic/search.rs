//! Information-set Monte Carlo tree search for any [`GameState`] (Cowling, Powley and Whitehouse,
//! 2012). Every move is tried on the same guesses with the same luck. The later decisions of the
//! mover's side are learnt in a tree, and the other seats follow the game's rule of thumb.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;
use core::hash::{Hash, Hasher};

use rand_core::Rng;

use super::state::{GameState, legal_moves, seating};
use crate::analysis::bots::{Bandit, Tree, gain_on_the_others};
use crate::base::budget::{Budget, Stop};
use crate::base::random::{FastRng, below};
use crate::round::Phase;
use crate::search::{Mixer, Selection, TreePolicy};

type Sampler<G> = Box<dyn FnMut(&mut FastRng) -> G + Send + Sync>;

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
    Sampling(Box<Sampling<G>>),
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
        let moves = legal_moves(&guess);
        let Some(favourite) = usual_move(&guess, &moves, &mut rng) else {
            return Self::decided(None);
        };
        if moves.len() == 1 || nodes == 0 {
            return Self::decided(Some(favourite));
        }
        Self(State::Sampling(Box::new(Sampling {
            sampler: Box::new(sampler),
            bandit: Bandit::new(&moves, favourite),
            rollout: Rollout { tree: Tree::for_budget(nodes), moves, nodes: 0 },
            rng,
            budget: nodes,
        })))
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
        if let State::Sampling(search) = &mut self.0 {
            search.advance(until).inspect_err(|_| self.0 = State::Decided(None))?;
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
            State::Sampling(search) => search.rollout.nodes >= search.budget,
        }
    }

    /// The best move so far; none if the view has no legal move.
    pub fn best(&self) -> Option<G::Move> {
        match &self.0 {
            State::Decided(mv) => *mv,
            State::Sampling(search) => Some(search.bandit.best().mv),
        }
    }

    /// How many nodes have been searched.
    pub fn nodes(&self) -> u64 {
        match &self.0 {
            State::Decided(_) => 0,
            State::Sampling(search) => search.rollout.nodes,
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

struct Sampling<G: GameState> {
    sampler: Sampler<G>,
    bandit: Bandit<G::Move>,
    rollout: Rollout<G>,
    rng: FastRng,
    budget: u64,
}

impl<G: GameState> Sampling<G> {
    fn advance(&mut self, until: u64) -> Result<(), G::Error> {
        while self.rollout.nodes < until.min(self.budget) {
            self.try_world()?;
            self.bandit.drop_the_worst(self.rollout.nodes, self.budget);
        }
        Ok(())
    }

    fn try_world(&mut self) -> Result<(), G::Error> {
        let world = (self.sampler)(&mut self.rng);
        let side = seating(&world).side(world.to_move().unwrap_or(0));
        let luck = self.rng.next_u64();
        let (weight, arms) = self.bandit.next_world();
        for arm in arms {
            let end = self.rollout.play(&world, side, arm.mv, &mut FastRng::new(luck))?;
            let reward = end.reward(side);
            let gain = gain_on_the_others(world.scores(), end.scores(), side);
            arm.note(reward.into(), gain.into(), weight);
            self.rollout.tree.backpropagate(|_| reward);
        }
        self.rollout.tree.exploration = self.bandit.exploration();
        Ok(())
    }
}

/// Plays worlds to the end of their round.
struct Rollout<G: GameState> {
    tree: Tree,
    /// The legal moves of the step that is being made.
    moves: Vec<G::Move>,
    nodes: u64,
}

impl<G: GameState> Rollout<G> {
    /// A round that goes on for longer is judged as it stands.
    const MOST_STEPS: usize = 10_000;

    fn play(
        &mut self,
        world: &G,
        side: usize,
        first: G::Move,
        rng: &mut FastRng,
    ) -> Result<G, G::Error> {
        let seating = seating(world);
        let mut state = world.clone();
        state.apply(first)?;
        self.nodes += 1;
        // The key of the moves so far, until the rollout leaves the tree.
        let mut path = Some(extended(0, first));
        for _ in 0..Self::MOST_STEPS {
            if state.phase() == Phase::Roll {
                state.apply_chance(rng)?;
            }
            self.moves.clear();
            state.for_each_move(|mv| self.moves.push(mv));
            self.nodes += self.moves.len() as u64;
            let learns = state.to_move().is_some_and(|seat| seating.side(seat) == side);
            let chosen = match self.moves[..] {
                [] => None,
                [only] => Some(only),
                _ if learns => self.by_tree(&state, side, &mut path, rng),
                _ => usual_move(&state, &self.moves, rng),
            };
            let Some(mv) = chosen else { break };
            state.apply(mv)?;
            if G::is_public(mv) {
                path = path.map(|path| extended(path, mv));
            }
        }
        Ok(state)
    }

    /// A decision's key holds no hidden tile, so a seat cannot learn to play as if it saw them.
    fn by_tree(
        &mut self,
        state: &G,
        side: usize,
        path: &mut Option<u64>,
        rng: &mut FastRng,
    ) -> Option<G::Move> {
        let moves = &self.moves[..];
        let selection = path.map_or(Selection::Outside, |path| {
            self.tree.select(extended(path, moves), moves.len())
        });
        let mv = match selection {
            Selection::Move(place) => moves[place],
            _ => usual_move(state, moves, rng)?,
        };
        let place = moves.iter().position(|&legal| legal == mv)?;
        if matches!(selection, Selection::Outside) || !self.tree.take(place, side) {
            *path = None;
        }
        Some(mv)
    }
}

/// The rule of thumb's move, or else any.
fn usual_move<G: GameState>(state: &G, moves: &[G::Move], rng: &mut FastRng) -> Option<G::Move> {
    state.rule_of_thumb().filter(|mv| moves.contains(mv)).or_else(|| any_move(moves, rng))
}

fn any_move<M: Copy>(moves: &[M], rng: &mut FastRng) -> Option<M> {
    moves.get(below(rng, moves.len())).copied()
}

fn extended(key: u64, with: impl Hash) -> u64 {
    let mut key = Mixer(key);
    with.hash(&mut key);
    key.finish()
}
