//! Playing a world to the end of its round.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::state::{GameState, list_candidates, seating};
use crate::analysis::bots::{Tree, gain_on_the_others};
use crate::base::random::{FastRng, below};
use crate::round::Phase;
use crate::search::{Mixer, Selection, TreePolicy};

/// A round that goes on for longer is judged as it stands.
const MOST_STEPS: usize = 10_000;

pub(super) struct Rollout<G: GameState> {
    /// The first mover's later decisions. Without it that seat too follows the rule of thumb.
    tree: Option<Tree>,
    /// The legal moves of the step that is being made.
    moves: Vec<G::Move>,
    candidates: Vec<G::Move>,
    pub nodes: u64,
}

impl<G: GameState> Rollout<G> {
    pub fn new(tree: Option<Tree>) -> Self {
        Self { tree, moves: Vec::new(), candidates: Vec::new(), nodes: 0 }
    }

    /// The state at the end of the round, if the seat to move begins with `first`.
    pub fn play(&mut self, world: &G, first: G::Move, rng: &mut FastRng) -> Result<G, G::Error> {
        let mut state = world.clone();
        state.apply(first)?;
        self.nodes += 1;
        // The key of the moves so far, until the rollout leaves the tree.
        let mut path = Some(extended(0, first));
        for _ in 0..MOST_STEPS {
            if state.phase() == Phase::Roll {
                state.apply_chance(rng)?;
            }
            self.moves.clear();
            state.for_each_move(|mv| self.moves.push(mv));
            self.nodes += self.moves.len() as u64;
            let is_own = state.to_move() == world.to_move();
            let chosen = match self.moves[..] {
                [] => None,
                [only] => Some(only),
                _ if is_own => self.by_tree(&state, &mut path, rng),
                _ => usual_move(&state, &self.moves, rng),
            };
            let Some(mv) = chosen else { break };
            state.apply(mv)?;
            if is_own || G::is_public(mv) {
                path = path.map(|path| extended(path, mv));
            }
        }
        Ok(state)
    }

    /// Gives the decisions of the last rollout their reward, and sets how boldly the next explores.
    pub fn learn(&mut self, reward: f32, exploration: f32) {
        if let Some(tree) = &mut self.tree {
            tree.backpropagate(|_| reward);
            tree.exploration = exploration;
        }
    }

    /// A decision's key holds no hidden tile, so a seat cannot learn to play as if it saw them.
    fn by_tree(&mut self, state: &G, path: &mut Option<u64>, rng: &mut FastRng) -> Option<G::Move> {
        let usual = usual_move(state, &self.moves, rng)?;
        let Some((tree, key)) = self.tree.as_mut().zip(path.take()) else { return Some(usual) };
        let moves = &mut self.candidates;
        list_candidates(state, moves);
        let usual_place = moves.iter().position(|&mv| mv == usual).unwrap_or_else(|| {
            moves.push(usual);
            moves.len() - 1
        });
        let place = match tree.select(extended(key, &*moves), moves.len()) {
            Selection::Outside => return Some(usual),
            Selection::Undecided => usual_place,
            Selection::Move(place) => place,
        };
        *path = tree.take(place, 0).then_some(key);
        Some(moves[place])
    }
}

/// The reward and the points gained at the `end` of a rollout, for the side that moves in `world`.
pub(super) fn judge<G: GameState>(world: &G, end: &G) -> (f32, f32) {
    let side = seating(world).side(world.to_move().unwrap_or(0));
    (end.reward(side), gain_on_the_others(world.scores(), end.scores(), side))
}

/// The rule of thumb's move, or else any of the legal `moves`.
pub(super) fn usual_move<G: GameState>(
    state: &G,
    moves: &[G::Move],
    rng: &mut FastRng,
) -> Option<G::Move> {
    state.rule_of_thumb().filter(|mv| moves.contains(mv)).or_else(|| any_move(moves, rng))
}

pub(super) fn any_move<M: Copy>(moves: &[M], rng: &mut FastRng) -> Option<M> {
    moves.get(below(rng, moves.len())).copied()
}

fn extended(key: u64, with: impl Hash) -> u64 {
    let mut key = Mixer(key);
    with.hash(&mut key);
    key.finish()
}
