//! Guessing the hidden hands from what their holders chose to play, not only from what they could.

use alloc::vec::Vec;

use crate::analysis::{Beliefs, World};
use crate::base::MAX_SEATS;
use crate::base::random::{FastRng, below};
use crate::moves::Move;
use crate::play::{Step, View};
use crate::search::{Playouts, Tell, Temper};
use crate::tiles::TileSet;

/// A world, and how well it explains the moves so far.
struct Suspect {
    world: World,
    likelihood: f64,
    /// By seat, the chance that it is a steady player if this is the world.
    steady: [f64; MAX_SEATS],
}

/// A chain of worlds, each met as often as it explains the moves so far.
pub(super) struct Suspicion {
    beliefs: Beliefs,
    tells: Vec<Tell>,
    /// By seat, the chance that it is a steady player before it has moved.
    prior: [f64; MAX_SEATS],
    current: Suspect,
}

/// How likely an opponent is to be steady. The bot's partner is not taken to be.
const STEADY_OPPONENT: f64 = 0.6;
/// How many worlds are offered to the chain for each that it gives.
const OFFERS: u64 = 2;

fn fraction(rng: &mut FastRng) -> f64 {
    below(rng, 1 << 30) as f64 / f64::from(1 << 30)
}

impl Suspicion {
    pub fn new(view: &View, playouts: &mut dyn Playouts, rng: &mut FastRng) -> Self {
        let (mut made, mut dice) = (Vec::<(usize, Move, _)>::new(), None);
        for step in view.steps() {
            match step {
                Step::Roll(rolled) => dice = Some(rolled),
                Step::Move(seat, mv) => made.push((seat, mv, dice.take())),
                Step::Deal => {}
            }
        }
        let seating = view.setup().seating;
        let hidden = (0..seating.players()).filter(|&seat| !view.watches(seat));
        let hidden = hidden.fold(0, |seats, seat| seats | 1 << seat);
        let tells =
            if hidden == 0 { Vec::new() } else { playouts.tells(&view.standing, &made, hidden) };
        let is_partner = |seat| seating.side(seat) == seating.side(view.progress().seat());
        let prior =
            core::array::from_fn(|seat| if is_partner(seat) { 0.0 } else { STEADY_OPPONENT });
        let beliefs = Beliefs::new(view);
        let current = judge(beliefs.sample(rng), &tells, prior);
        Self { beliefs, tells, prior, current }
    }

    /// Moves on by the Metropolis rule, and returns the work that this took, in nodes.
    pub fn step(&mut self, rng: &mut FastRng) -> u64 {
        let offers = if self.tells.is_empty() { 1 } else { OFFERS };
        for _ in 0..offers {
            let offered = judge(self.beliefs.sample(rng), &self.tells, self.prior);
            if offered.likelihood >= fraction(rng) * self.current.likelihood {
                self.current = offered;
            }
        }
        let world = &self.current.world;
        let tiles = world.boneyard().len() + world.hands().iter().map(|h| h.len()).sum::<usize>();
        offers * (tiles / 2 + self.tells.len()) as u64
    }

    pub fn world(&self) -> &World {
        &self.current.world
    }

    /// Draws the kind of player that `seat` is in the present world.
    pub fn temper(&self, seat: usize, rng: &mut FastRng) -> Temper {
        if fraction(rng) < self.current.steady[seat] { Temper::Steady } else { Temper::Loose }
    }
}

fn judge(world: World, tells: &[Tell], prior: [f64; MAX_SEATS]) -> Suspect {
    let (mut steady, mut loose) = (prior, prior.map(|chance| 1.0 - chance));
    for tell in tells {
        let hand = world.hand(tell.seat) | tell.placed_later;
        let one_in = |others: TileSet| 1.0 / (1 + (hand & others).len()) as f64;
        let holds_none = |others: TileSet| f64::from((hand & others).is_empty());
        let chance = |temper: Temper, by_habit: f64| {
            let whim = temper.whims() as f64 / 64.0;
            whim * one_in(tell.fitting) + (1.0 - whim) * by_habit
        };
        steady[tell.seat] *= chance(Temper::Steady, holds_none(tell.better | tell.heavier));
        loose[tell.seat] *= chance(Temper::Loose, holds_none(tell.better) * one_in(tell.equal));
    }
    let mut likelihood = 1.0;
    for seat in 0..world.hands().len() {
        let either = steady[seat] + loose[seat];
        (likelihood, steady[seat]) = (likelihood * either, steady[seat] / either);
    }
    Suspect { world, likelihood, steady }
}
