//! The learnt policy, and the styles of player that are made from it.

use alloc::vec::Vec;

use super::features::Outlook;
use super::network::{Features, Network, WIDTH};
use super::stakes::Stakes;
use crate::base::random::scramble;
use crate::search::{Choice, Prospect, SixTiles};
use crate::tiles::Bits;

/// How a seat chooses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    /// By a softmax of the values with this temperature; at 0, the best.
    Softmax(f32),
    /// The most points, and then the heaviest tile.
    Greedy,
}

/// Values placements, in about standard deviations of a round's result. Only their differences
/// mean anything.
pub(super) struct Policy {
    pub network: Network,
    pub stakes: Stakes,
    /// The values that `evaluate` found, in the order of the prospects.
    pub values: Vec<f32>,
    features: Features,
    /// Even quantiles of the Gumbel distribution: the best value with such noise is a softmax draw.
    noise: [f32; Self::QUANTILES],
    /// The work so far.
    pub nodes: u64,
}

impl Policy {
    /// Valuing a placement takes about as long as this many moves.
    const NODES_PER_VALUE: u64 = 5;
    /// The value of winning the match on the spot, and that of a tile that is not in the hand.
    pub const WIN: f32 = 8.0;
    const NOT_HELD: f32 = f32::NEG_INFINITY;
    const QUANTILES: usize = 128;
    /// The chance that any player makes a move for no reason that its style gives.
    const WHIM: f32 = 0.04;

    pub fn new(network: Network, stakes: Stakes) -> Self {
        let noise = core::array::from_fn(|quantile| {
            let share = (quantile as f32 + 0.5) / Self::QUANTILES as f32;
            -libm::logf(-libm::logf(share))
        });
        Self { network, stakes, values: Vec::new(), features: Features::NONE, noise, nodes: 0 }
    }

    /// Values the prospects for a mover who holds `hand`.
    pub fn evaluate(&mut self, choice: &Choice, hand: SixTiles) {
        let outlook = Outlook::new(choice, hand, &self.stakes);
        outlook.write_turn(&mut self.features);
        let shared = self.network.add([0.0; WIDTH], &self.features);
        let score = choice.scores[0];
        self.values.clear();
        for prospect in &choice.prospects {
            self.values.push(if !hand.has(prospect.placement.tile()) {
                Self::NOT_HELD
            } else if self.stakes.wins(score, self.stakes.gain(score, prospect)) {
                Self::WIN
            } else {
                self.nodes += Self::NODES_PER_VALUE;
                outlook.write_move(prospect, &mut self.features);
                self.network.output(&self.network.add(shared, &self.features))
            });
        }
    }

    /// The place of the prospect that a player of this style picks. With the same `luck` it has the
    /// same whims for a tile, so that lines which are compared differ as little as they can.
    pub fn pick(&mut self, choice: &Choice, style: Style, luck: u64) -> usize {
        let Style::Softmax(temperature) = style else {
            return place_of_best(choice.prospects.iter().map(|each| self.greed(choice, each)));
        };
        self.evaluate(choice, choice.hand);
        self.draw(choice, temperature, luck)
    }

    /// A softmax draw by the present `values`.
    pub fn draw(&self, choice: &Choice, temperature: f32, luck: u64) -> usize {
        place_of_best(choice.prospects.iter().zip(&self.values).map(|(prospect, value)| {
            let placement = prospect.placement;
            let halves = u64::from(placement.touching() << 4 | placement.showing());
            let quantile = scramble(luck ^ halves) % Self::QUANTILES as u64;
            value + temperature * self.noise[quantile as usize]
        }))
    }

    /// The chance that a player of this style picks the prospect at `made`, by the present `values`.
    pub fn chance(&self, choice: &Choice, style: Style, made: usize) -> f32 {
        let held = || {
            let valued = choice.prospects.iter().zip(&self.values);
            valued.filter(|&(_, &value)| value != Self::NOT_HELD)
        };
        let by_style = match style {
            Style::Softmax(temperature) => {
                let odds = |value: f32| libm::expf((value - self.values[made]) / temperature);
                1.0 / held().map(|(_, &value)| odds(value)).sum::<f32>()
            }
            Style::Greedy => {
                let taken = self.greed(choice, &choice.prospects[made]);
                f32::from(held().all(|(other, _)| self.greed(choice, other) <= taken))
            }
        };
        (1.0 - Self::WHIM) * by_style + Self::WHIM / held().count() as f32
    }

    fn greed(&self, choice: &Choice, prospect: &Prospect) -> (i32, u16) {
        (self.stakes.gain(choice.scores[0], prospect), prospect.placement.tile().weight())
    }
}

/// The first of the greatest.
#[inline]
pub(super) fn place_of_best<T: PartialOrd>(merits: impl Iterator<Item = T>) -> usize {
    let best = merits.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map_or(0, |(place, _)| place)
}
