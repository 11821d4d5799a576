//! Guessing the hidden hands from what their holders chose to play, not only from what they could.
//!
//! `Determinizer` proposes deals, and an independence Metropolis-Hastings chain (Hastings, 1970) keeps
//! each as often as the rollout policies would have made the moves that were seen.

use alloc::vec::Vec;

use crate::analysis::beliefs::{Determinizer, World};
use crate::base::MAX_SEATS;
use crate::base::random::{FastRng, fraction};
use crate::play::{Step, View};
use crate::search::{ObservedChoice, PlayedMove, Policy, Rollouts};
use crate::tiles::TileSet;

/// How well a world explains the moves so far.
struct Weights {
    likelihood: f64,
    /// By seat, the chance that it is a greedy player and made its moves, and that it made them.
    as_greedy: [f64; MAX_SEATS],
    as_either: [f64; MAX_SEATS],
}

/// A chain of worlds, each met as often as it explains the moves so far.
pub(super) struct OpponentModel {
    beliefs: Determinizer,
    choices: Vec<ObservedChoice>,
    /// By seat, the chance that it is a greedy player before it has moved.
    prior: [f64; MAX_SEATS],
    world: World,
    weights: Weights,
    nodes_per_proposal: u64,
}

/// How likely an opponent is to be greedy. The bot's partner is not taken to be.
const GREEDY_OPPONENT: f64 = 0.6;
/// How many worlds are proposed to the chain for each that it gives.
const PROPOSALS: u64 = 2;

/// The moves of the round so far.
pub(super) fn played_moves(view: &View) -> Vec<PlayedMove> {
    let mut made = Vec::new();
    let mut dice = None;
    for step in view.steps() {
        match step {
            Step::Roll(rolled) => dice = Some(rolled),
            Step::Move(seat, mv) => made.push(PlayedMove { seat, mv, dice: dice.take() }),
            _ => {}
        }
    }
    made
}

impl OpponentModel {
    pub fn new(view: &View, rollouts: &mut dyn Rollouts, rng: &mut FastRng) -> Self {
        let made = played_moves(view);
        let seating = view.setup().seating;
        let hidden = (0..seating.players()).filter(|&seat| !view.watches(seat));
        let hidden = hidden.fold(0, |seats, seat| seats | 1 << seat);
        let choices =
            if hidden == 0 { Vec::new() } else { rollouts.choices(&view.standing, &made, hidden) };
        let is_partner = |seat| seating.side(seat) == seating.side(view.progress().seat());
        let prior =
            core::array::from_fn(|seat| if is_partner(seat) { 0.0 } else { GREEDY_OPPONENT });
        let beliefs = Determinizer::new(view);
        let world = beliefs.sample(rng);
        let weights = weigh(&world, &choices, &prior);
        let tiles = world.boneyard().len() + world.hands().iter().map(|h| h.len()).sum::<usize>();
        let nodes_per_proposal = (tiles / 2 + choices.len()) as u64;
        Self { beliefs, choices, prior, world, weights, nodes_per_proposal }
    }

    /// Moves on by the Metropolis rule, and returns the work that this took, in nodes.
    pub fn step(&mut self, rng: &mut FastRng) -> u64 {
        let proposals = if self.choices.is_empty() { 1 } else { PROPOSALS };
        for _ in 0..proposals {
            let proposed = self.beliefs.sample(rng);
            let weights = weigh(&proposed, &self.choices, &self.prior);
            if weights.likelihood >= fraction(rng) * self.weights.likelihood {
                self.world = proposed;
                self.weights = weights;
            }
        }
        proposals * self.nodes_per_proposal
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Draws the kind of player that `seat` is in the present world.
    pub fn policy(&self, seat: usize, rng: &mut FastRng) -> Policy {
        let greedy = self.weights.as_greedy[seat] / self.weights.as_either[seat];
        if fraction(rng) < greedy { Policy::Greedy } else { Policy::Noisy }
    }
}

#[inline]
fn weigh(world: &World, choices: &[ObservedChoice], prior: &[f64; MAX_SEATS]) -> Weights {
    let mut greedy = *prior;
    let mut noisy = prior.map(|chance| 1.0 - chance);
    for choice in choices {
        let hand = world.hand(choice.seat) | choice.placed_later;
        let one_in = |others: TileSet| 1.0 / f64::from(1 + (hand & others).len() as u32);
        let holds_none = |others: TileSet| f64::from((hand & others).is_empty());
        let chance = |policy: Policy, if_not_random: f64| {
            let epsilon = policy.epsilon();
            epsilon * one_in(choice.fitting) + (1.0 - epsilon) * if_not_random
        };
        greedy[choice.seat] *= chance(Policy::Greedy, holds_none(choice.better | choice.heavier));
        noisy[choice.seat] *=
            chance(Policy::Noisy, holds_none(choice.better) * one_in(choice.equal));
    }
    let as_either: [f64; MAX_SEATS] = core::array::from_fn(|seat| greedy[seat] + noisy[seat]);
    let likelihood = as_either[..world.hands().len()].iter().product();
    Weights { likelihood, as_greedy: greedy, as_either }
}
