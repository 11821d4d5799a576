//! Gradient descent by Adam with decoupled weight decay (Loshchilov and Hutter, 2019).

use super::network::Network;

/// Each of its parts has a number for each weight.
pub(super) struct Adam {
    /// The sum since the last step.
    pub gradient: Network,
    /// Running means of the gradient and of its square.
    mean: Network,
    mean_square: Network,
    /// How much of `mean_square` is still the 0 that it started from.
    unfilled: f32,
}

impl Adam {
    const MEAN_KEPT: f32 = 0.9;
    const SQUARE_KEPT: f32 = 0.998;
    const DECAY: f32 = 0.03;
    const LEAST_SIZE: f32 = 1e-6;

    pub fn new() -> Self {
        Self {
            gradient: Network::zeroed(),
            mean: Network::zeroed(),
            mean_square: Network::zeroed(),
            unfilled: 1.0,
        }
    }

    pub fn step(&mut self, network: &mut Network, rate: f32) {
        self.unfilled = (self.unfilled * Self::SQUARE_KEPT).max(Self::LEAST_SIZE);
        let weights = network.rows.as_flattened_mut();
        let slopes = self.gradient.rows.as_flattened_mut();
        let means = self.mean.rows.as_flattened_mut();
        let squares = self.mean_square.rows.as_flattened_mut();
        for (((weight, slope), mean), square) in
            weights.iter_mut().zip(slopes).zip(means).zip(squares)
        {
            let slope = core::mem::take(slope);
            *mean = slope + Self::MEAN_KEPT * (*mean - slope);
            *square = slope * slope + Self::SQUARE_KEPT * (*square - slope * slope);
            // Numbers that fade towards 0 become subnormal, and those are very slow.
            if mean.abs() < Self::LEAST_SIZE * Self::LEAST_SIZE {
                *mean = 0.0;
                continue;
            }
            let size = libm::sqrtf(*square / (1.0 - self.unfilled)) + Self::LEAST_SIZE;
            *weight -= rate * (*mean / size + Self::DECAY * *weight);
        }
    }

    /// The network with 0 for each weight that never had a gradient, as that of a feature which
    /// the game does not have.
    pub fn without_unused(&self, network: &Network) -> Network {
        let mut network = network.clone();
        let squares = self.mean_square.rows.as_flattened();
        for (weight, &square) in network.rows.as_flattened_mut().iter_mut().zip(squares) {
            *weight = if square == 0.0 { 0.0 } else { *weight };
        }
        network
    }
}
