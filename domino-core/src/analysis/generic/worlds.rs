//! Guesses at the hidden tiles, each as often as it explains the moves so far: the independence
//! sampler of Metropolis and Hastings.

use alloc::boxed::Box;

use rand_core::Rng;

use super::state::GameState;
use crate::base::random::FastRng;

type Sampler<G> = Box<dyn FnMut(&mut FastRng) -> G + Send + Sync>;

/// What making and weighing one guess counts as.
const NODES_PER_GUESS: u64 = 8;
const FEWEST_GUESSES: u64 = 4;

pub(super) struct Worlds<G> {
    sampler: Sampler<G>,
    current: G,
    /// Of the current world; 0 until one has been weighed.
    plausibility: f32,
    given: u64,
    pub nodes: u64,
}

impl<G: GameState> Worlds<G> {
    pub fn new(sampler: Sampler<G>, guess: G) -> Self {
        Self { sampler, current: guess, plausibility: 0.0, given: 0, nodes: 0 }
    }

    /// Another world, or the last one again. Finding it takes at most about as long as playing a
    /// world out has taken, which is `rollout_nodes` for all of them so far.
    pub fn next(&mut self, rollout_nodes: u64, rng: &mut FastRng) -> &G {
        let guesses = rollout_nodes / self.given.max(1) / NODES_PER_GUESS;
        self.given += 1;
        for _ in 0..guesses.max(FEWEST_GUESSES) {
            self.nodes += NODES_PER_GUESS;
            let guess = (self.sampler)(rng);
            let luck = (rng.next_u32() >> 8) as f32 / (1 << 24) as f32;
            let floor = luck * self.plausibility;
            let plausibility = guess.plausibility(guess.to_move().unwrap_or(0), floor);
            if plausibility >= floor {
                self.current = guess;
                self.plausibility = plausibility;
            }
            // It would have replaced any world, so it owes nothing to those before it.
            if plausibility > luck {
                break;
            }
        }
        &self.current
    }
}
