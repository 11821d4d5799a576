//! Advice for any [`GameState`]: every legal move is played out on the same worlds.

use alloc::vec::Vec;

use rand_core::Rng;

use super::rollout::{Rollout, judge};
use super::state::GameState;
use super::worlds::Worlds;
use crate::analysis::advice::{Advice, Batches};
use crate::base::random::FastRng;

pub(super) struct Advising<G: GameState> {
    /// Each legal move, with its place.
    moves: Vec<(G::Move, usize)>,
    worlds: Worlds<G>,
    /// It learns nothing, so every world measures the same thing and the intervals hold.
    rollout: Rollout<G>,
    batches: Batches,
    rng: FastRng,
    budget: u64,
}

impl<G: GameState> Advising<G> {
    /// It has figures from the start.
    pub fn new(
        moves: Vec<G::Move>,
        worlds: Worlds<G>,
        rng: FastRng,
        budget: u64,
    ) -> Result<Self, G::Error> {
        let batches = Batches::new(moves.len());
        let moves = moves.into_iter().zip(0..).collect();
        let mut search = Self { moves, worlds, rollout: Rollout::new(None), batches, rng, budget };
        (0..Batches::FEWEST_WORLDS).try_for_each(|_| search.try_world())?;
        Ok(search)
    }

    pub fn nodes(&self) -> u64 {
        self.rollout.nodes + self.worlds.nodes
    }

    pub fn is_finished(&self) -> bool {
        self.nodes() >= self.budget
    }

    pub fn advice(&self) -> Advice<G::Move> {
        self.batches.advice(&self.moves, self.nodes())
    }

    pub fn try_world(&mut self) -> Result<(), G::Error> {
        let world = self.worlds.next(self.rollout.nodes, &mut self.rng);
        let luck = self.rng.next_u64();
        for &(mv, arm) in &self.moves {
            let end = self.rollout.play(world, mv, &mut FastRng::new(luck))?;
            let (reward, gain) = judge(world, &end);
            self.batches.note(arm, reward.into(), gain.into());
        }
        self.batches.end_world();
        Ok(())
    }
}
