//! Judging the end of a playout, and adding up the playouts of one move.

use crate::moves::Move;
use crate::round::{Progress, Setup};
use crate::scoring::Goal;
use crate::search::Outlook;

/// Gives each side its reward at the end of a playout.
pub(super) struct Judge {
    pub setup: Setup,
    pub root: Progress,
    pub outlook: Outlook,
}

impl Judge {
    /// Points count for a little, so that play stays sensible in a match that is as good as over.
    const POINTS_BESIDE_THE_MATCH: f32 = 0.02;

    /// The points that `side` has gained on the average of the others since the root.
    pub fn gain(&self, end: &Progress, side: usize) -> f32 {
        let change = |side: usize| (end.scores()[side] - self.root.scores()[side]) as f32;
        let (sides, own) = (end.scores().len(), change(side));
        let gain = own - ((0..sides).map(change).sum::<f32>() - own) / (sides - 1) as f32;
        if self.setup.rules.goal() == Goal::Low { -gain } else { gain }
    }

    /// About the chance that `side` wins the match.
    pub fn reward(&mut self, end: &Progress, side: usize) -> f32 {
        let gain = self.gain(end, side);
        let share = gain / (gain.abs() + self.outlook.spread());
        self.outlook.chance(&self.setup, end, side) + Self::POINTS_BESIDE_THE_MATCH * share
    }
}

/// A move and how its playouts went. Later ones, whose play is better, weigh more.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trial {
    pub mv: Move,
    weight: f64,
    squared_weights: f64,
    rewards: f64,
    squared_rewards: f64,
    gains: f64,
}

impl Trial {
    pub(super) fn new(mv: Move) -> Self {
        Self {
            mv,
            weight: 0.0,
            squared_weights: 0.0,
            rewards: 0.0,
            squared_rewards: 0.0,
            gains: 0.0,
        }
    }

    pub(super) fn note(&mut self, reward: f64, gain: f64, weight: f64) {
        self.weight += weight;
        self.squared_weights += weight * weight;
        self.rewards += weight * reward;
        self.squared_rewards += weight * reward * reward;
        self.gains += weight * gain;
    }

    /// The mean reward.
    pub fn mean(&self) -> f64 {
        self.rewards / self.weight.max(1.0)
    }

    pub fn mean_gain(&self) -> f64 {
        self.gains / self.weight.max(1.0)
    }

    pub(super) fn variance(&self) -> f64 {
        (self.squared_rewards / self.weight.max(1.0) - self.mean() * self.mean()).max(0.0)
    }

    /// The variance of the mean reward.
    pub fn doubt(&self) -> f64 {
        self.variance() * self.squared_weights / (self.weight * self.weight).max(1.0)
    }
}
