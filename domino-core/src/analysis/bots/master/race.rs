//! One decision as a race: every move still running is tried on the same worlds, and a move drops
//! out once it is clearly no better than the leader (Maron and Moore, "Hoeffding races", 1993).

use alloc::{vec, vec::Vec};

use super::policy::place_of_best;
use crate::moves::Move;
use crate::round::ScorerFailed;

struct Runner {
    mv: Move,
    /// Its place in the starting list.
    number: usize,
    /// What the policy makes of it, in standard deviations of the reward.
    prior: f64,
    /// Its reward in the last world, and the weighted sum of all.
    last: f64,
    rewards: f64,
}

pub(super) struct Race {
    /// The leader comes first.
    runners: Vec<Runner>,
    starters: usize,
    /// For each two starters, the sum of the squares of their weighted differences.
    squared_gaps: Vec<f64>,
    weights: f64,
    squared_weights: f64,
    /// The weighted sums of the leader's rewards, and of their squares.
    rewards: f64,
    squared_rewards: f64,
}

impl Race {
    /// The policy's opinion counts for as much as this many worlds.
    const PRIOR_WORLDS: f64 = 40.0;
    /// Fewer worlds than these say too little of how the rewards vary: to overrule the policy,
    /// and to drop a move.
    const WORLDS_TO_LEAD: f64 = 8.0;
    const WORLDS_TO_DROP: f64 = 48.0;
    /// A move drops out when it is this many standard errors short of leading by `INDIFFERENCE`
    /// standard deviations.
    const ERRORS: f64 = 2.5;
    const INDIFFERENCE: f64 = 0.01;

    /// A race of one or more moves, each with the policy's value of it.
    pub fn new(moves: impl Iterator<Item = (Move, f32)>) -> Self {
        let runner = |(number, (mv, prior)): (usize, (Move, f32))| Runner {
            mv,
            number,
            prior: prior.into(),
            last: 0.0,
            rewards: 0.0,
        };
        let mut runners: Vec<_> = moves.enumerate().map(runner).collect();
        let favourite = place_of_best(runners.iter().map(|runner| runner.prior));
        runners.swap(0, favourite);
        let starters = runners.len();
        Self {
            runners,
            starters,
            squared_gaps: vec![0.0; starters * starters],
            weights: 0.0,
            squared_weights: 0.0,
            rewards: 0.0,
            squared_rewards: 0.0,
        }
    }

    pub fn leader(&self) -> Move {
        self.runners[0].mv
    }

    pub fn is_decided(&self) -> bool {
        self.runners.len() == 1
    }

    /// Tries the moves on one more world. It returns the reward of the move that led before, so
    /// that an earlier decision gains nothing from what only this world could tell.
    pub fn try_world(
        &mut self,
        weight: f64,
        mut reward_of: impl FnMut(Move) -> Result<f32, ScorerFailed>,
    ) -> Result<f32, ScorerFailed> {
        for runner in &mut self.runners {
            runner.last = reward_of(runner.mv)?.into();
            runner.rewards += weight * runner.last;
        }
        let reward = self.runners[0].last;
        if !self.is_decided() {
            self.note_world(weight, reward);
            self.judge();
        }
        Ok(reward as f32)
    }

    fn note_world(&mut self, weight: f64, reward: f64) {
        self.weights += weight;
        self.squared_weights += weight * weight;
        self.rewards += weight * reward;
        self.squared_rewards += weight * reward * reward;
        for a in &self.runners {
            for b in &self.runners {
                let gap = weight * (a.last - b.last);
                self.squared_gaps[a.number * self.starters + b.number] += gap * gap;
            }
        }
    }

    /// Puts the best move first, and drops those that are beaten.
    fn judge(&mut self) {
        // As many worlds of equal weight would say as much.
        let worlds = self.weights * self.weights / self.squared_weights;
        if worlds < Self::WORLDS_TO_LEAD {
            return;
        }
        let mean = self.rewards / self.weights;
        let variance = (self.squared_rewards / self.weights - mean * mean).max(0.0);
        let deviation = libm::sqrt(variance);
        let head_start = deviation * Self::PRIOR_WORLDS / worlds;
        let merit = |runner: &Runner| runner.rewards / self.weights + head_start * runner.prior;
        let best = place_of_best(self.runners.iter().map(merit));
        self.runners.swap(0, best);
        if worlds < Self::WORLDS_TO_DROP {
            return;
        }
        let leader = self.runners[0].number;
        let bar = merit(&self.runners[0]) + Self::INDIFFERENCE * deviation;
        self.runners.retain(|runner| {
            let squares = self.squared_gaps[leader * self.starters + runner.number];
            // One made-up world stands for a difference that has not been met yet.
            let unmet = variance / (worlds * worlds);
            let error = libm::sqrt(squares / (self.weights * self.weights) + unmet);
            runner.number == leader || merit(runner) + Self::ERRORS * error > bar
        });
    }
}
