//! Choosing a move by playing the round out many times.
//!
//! Every move is tried on the same guessed hands with the same luck, so that the differences between
//! them stand out, and the worse half is dropped from time to time. The bot's own later decisions are
//! learnt in a tree; seats whose hands are hidden play by habit.

use alloc::{boxed::Box, vec::Vec};

use rand_core::Rng;

use super::suspicion::Suspicion;
use super::trial::{Judge, Trial};
use crate::base::budget::Budget;
use crate::base::{MAX_SEATS, random::FastRng};
use crate::moves::{End, Move};
use crate::play::View;
use crate::puzzles::heaviest_line;
use crate::round::ScorerFailed;
use crate::search::{Guess, Outlook, Plan, Playouts, Tree};

pub(crate) struct Sampling {
    playouts: Box<dyn Playouts>,
    suspicion: Suspicion,
    tree: Tree,
    judge: Judge,
    plan: Option<Plan>,
    /// By seat, whether it learns in the tree.
    learns: [bool; MAX_SEATS],
    rng: FastRng,
    /// Those still in the running come first.
    pub trials: Vec<Trial>,
    running: usize,
    favourite: Move,
    /// Off when the worse moves matter too.
    pub drops_moves: bool,
    worlds: u64,
    sampling_nodes: u64,
    budget: u64,
}

impl Sampling {
    const CURIOSITY: f64 = 0.5;
    /// The first move starts this many standard deviations of one playout ahead, in all. Without
    /// that, a search of a few long playouts would follow their noise and play worse than none.
    const HEAD_START: f64 = 8.0;
    const MOST_DECISIONS: u64 = 1 << 18;

    /// A search of `budget` nodes among `moves`. The first is kept unless another does better.
    pub fn new(view: &View, moves: &[Move], budget: u64, mut rng: FastRng) -> Self {
        let (setup, root) = (view.setup().clone(), *view.progress());
        let mut playouts = view.dyn_round().playouts(&view.deal);
        let outlook = Outlook::new(&setup, &root, view.round() - 1, playouts.pace());
        let side = |seat| setup.seating.side(seat);

        Self {
            suspicion: Suspicion::new(view, &mut *playouts, &mut rng),
            tree: Tree::new((budget / 48).min(Self::MOST_DECISIONS) as usize),
            plan: plan_train(view),
            learns: core::array::from_fn(|seat| {
                view.watches(seat) || side(seat) == side(root.seat())
            }),
            judge: Judge { setup, root, outlook },
            trials: moves.iter().copied().map(Trial::new).collect(),
            running: moves.len(),
            favourite: moves[0],
            drops_moves: true,
            worlds: 0,
            sampling_nodes: 0,
            playouts,
            rng,
            budget,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.playouts.nodes() + self.sampling_nodes
    }

    pub fn is_finished(&self) -> bool {
        self.nodes() >= self.budget
    }

    pub fn best(&self) -> &Trial {
        let (running, merit) = (self.trials[..self.running].iter(), self.merit());
        running
            .fold(&self.trials[0], |best, next| if merit(next) > merit(best) { next } else { best })
    }

    fn merit(&self) -> impl Fn(&Trial) -> f64 + use<> {
        let running = &self.trials[..self.running];
        let variance = running.iter().map(Trial::variance).sum::<f64>() / running.len() as f64;
        let head_start = Self::HEAD_START * libm::sqrt(variance) / self.worlds.max(1) as f64;
        let favourite = self.favourite;
        move |trial| trial.mean() + if trial.mv == favourite { head_start } else { 0.0 }
    }

    /// Tries one world after another until it has finished or made `until` nodes in all.
    pub fn advance(&mut self, until: u64) -> Result<(), ScorerFailed> {
        while self.nodes() < until.min(self.budget) {
            self.try_world()?;
            if self.drops_moves {
                self.drop_the_worst();
            }
        }
        Ok(())
    }

    fn try_world(&mut self) -> Result<(), ScorerFailed> {
        self.worlds += 1;
        self.sampling_nodes += self.suspicion.step(&mut self.rng);
        let (world, seating) = (self.suspicion.world(), self.judge.setup.seating);
        let mut tempers = [None; MAX_SEATS];
        for seat in (0..seating.players()).filter(|&seat| !self.learns[seat]) {
            tempers[seat] = Some(self.suspicion.temper(seat, &mut self.rng));
        }
        let hands = &core::array::from_fn(|seat| world.hand(seat));
        let guess = Guess {
            hands,
            boneyard: world.boneyard(),
            tempers: &tempers,
            plan: self.plan.as_ref(),
        };
        let (luck, own_side) = (self.rng.next_u64(), seating.side(self.judge.root.seat()));
        for trial in &mut self.trials[..self.running] {
            let end =
                self.playouts.play(guess, trial.mv, &mut self.tree, &mut FastRng::new(luck))?;
            let (mut rewards, gain) = ([None; MAX_SEATS], self.judge.gain(&end, own_side));
            let mut reward =
                |side: usize| *rewards[side].get_or_insert_with(|| self.judge.reward(&end, side));
            trial.note(reward(own_side).into(), gain.into(), self.worlds as f64);
            self.tree.learn(reward);
        }
        self.tree.curiosity = (Self::CURIOSITY * libm::sqrt(self.trials[0].variance())) as f32;
        Ok(())
    }

    /// Halves the field at even steps of the budget, down to two moves.
    fn drop_the_worst(&mut self) {
        let stages = u64::from(self.trials.len().next_power_of_two().ilog2()).max(1);
        let stage = (self.nodes() / (self.budget / stages).max(1)).min(stages - 1);
        let keep = self.trials.len().div_ceil(1 << stage);
        // One playout each says nothing of how much they vary.
        if keep < self.running && self.worlds > 1 {
            let merit = self.merit();
            self.trials[..self.running].sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            self.running = keep;
        }
    }
}

/// The heaviest line that the mover could lay on its own train, if it has one.
fn plan_train(view: &View) -> Option<Plan> {
    const NODES: u64 = 20_000;
    let seat = view.progress().seat();
    let train = view.ends().find(|open| open.end == End::TRAINS[seat])?;
    let budget = Budget::unlimited().nodes(NODES);
    let line = heaviest_line(view.hand(seat)?, Some(train.number), budget).ok()?;
    Some(Plan::new(line.chain().halves(), train.end))
}
