//! Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Every move is
//! tried on the same guesses with the same luck. The mover's later decisions are learnt in a tree,
//! and the other seats follow the game's rule of thumb.

use rand_core::Rng;

use super::rollout::{Rollout, judge};
use super::state::GameState;
use super::worlds::Worlds;
use crate::analysis::bots::{Bandit, Tree};
use crate::base::random::FastRng;

pub(super) struct Choosing<G: GameState> {
    worlds: Worlds<G>,
    bandit: Bandit<G::Move>,
    rollout: Rollout<G>,
    rng: FastRng,
    budget: u64,
}

impl<G: GameState> Choosing<G> {
    pub fn new(bandit: Bandit<G::Move>, worlds: Worlds<G>, rng: FastRng, budget: u64) -> Self {
        Self { worlds, bandit, rollout: Rollout::new(Some(Tree::for_budget(budget))), rng, budget }
    }

    pub fn nodes(&self) -> u64 {
        self.rollout.nodes + self.worlds.nodes
    }

    pub fn is_finished(&self) -> bool {
        self.nodes() >= self.budget
    }

    pub fn best(&self) -> G::Move {
        self.bandit.best().mv
    }

    pub fn try_world(&mut self) -> Result<(), G::Error> {
        let world = self.worlds.next(self.rollout.nodes, &mut self.rng);
        let luck = self.rng.next_u64();
        let exploration = self.bandit.exploration();
        let (weight, arms) = self.bandit.next_world();
        for arm in arms {
            let end = self.rollout.play(world, arm.mv, &mut FastRng::new(luck))?;
            let (reward, gain) = judge(world, &end);
            arm.note(reward.into(), gain.into(), weight);
            self.rollout.learn(reward, exploration);
        }
        self.bandit.drop_the_worst(self.nodes(), self.budget);
        Ok(())
    }
}
