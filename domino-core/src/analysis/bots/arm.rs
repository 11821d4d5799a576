//! The rollouts of one root move, added up: an arm of the bandit.

/// A move and how its rollouts went. Later ones, whose play is better, weigh more.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arm<M> {
    pub mv: M,
    weight: f64,
    squared_weights: f64,
    rewards: f64,
    squared_rewards: f64,
    gains: f64,
}

impl<M> Arm<M> {
    pub(super) fn new(mv: M) -> Self {
        Self {
            mv,
            weight: 0.0,
            squared_weights: 0.0,
            rewards: 0.0,
            squared_rewards: 0.0,
            gains: 0.0,
        }
    }

    pub fn note(&mut self, reward: f64, gain: f64, weight: f64) {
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
    pub fn variance_of_mean(&self) -> f64 {
        self.variance() * self.squared_weights / (self.weight * self.weight).max(1.0)
    }
}
