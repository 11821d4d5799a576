//! The root of a search, as a bandit whose arms are the moves. The worse half is dropped from time
//! to time: sequential halving (Karnin, Koren and Somekh, 2013).

use alloc::vec::Vec;

use super::arm::Arm;
use crate::base::short_sort::ShortSort;

pub(crate) struct Bandit<M> {
    /// Those still in the running come first.
    pub arms: Vec<Arm<M>>,
    running: usize,
    favourite: M,
    /// Off when the worse moves matter too.
    pub drops_moves: bool,
    worlds: u64,
}

impl<M: Copy + PartialEq> Bandit<M> {
    const EXPLORATION: f64 = 0.5;
    /// The favourite starts this many standard deviations of one rollout ahead, in all. Without
    /// that, a search of a few long rollouts would follow their noise and play worse than none.
    const HEAD_START: f64 = 8.0;

    /// A choice among `moves`, in which `favourite` is kept unless another does better.
    pub fn new(moves: &[M], favourite: M) -> Self {
        Self {
            arms: moves.iter().copied().map(Arm::new).collect(),
            running: moves.len(),
            favourite,
            drops_moves: true,
            worlds: 0,
        }
    }

    /// Counts one more world, and gives its weight and the arms that are to be tried on it.
    pub fn next_world(&mut self) -> (f64, &mut [Arm<M>]) {
        self.worlds += 1;
        (self.worlds as f64, &mut self.arms[..self.running])
    }

    pub fn best(&self) -> &Arm<M> {
        let running = self.arms[..self.running].iter();
        let merit = self.merit();
        running
            .fold(&self.arms[0], |best, next| if merit(next) > merit(best) { next } else { best })
    }

    /// How much the tree below should favour a move that it has tried little, in units of reward.
    pub fn exploration(&self) -> f32 {
        (Self::EXPLORATION * libm::sqrt(self.arms[0].variance())) as f32
    }

    fn merit(&self) -> impl Fn(&Arm<M>) -> f64 + use<M> {
        let running = &self.arms[..self.running];
        let variance = running.iter().map(Arm::variance).sum::<f64>() / running.len() as f64;
        let head_start = Self::HEAD_START * libm::sqrt(variance) / self.worlds.max(1) as f64;
        let favourite = self.favourite;
        move |arm| arm.mean() + if arm.mv == favourite { head_start } else { 0.0 }
    }

    /// Halves the field at even steps of the `budget`, down to two moves.
    pub fn drop_the_worst(&mut self, nodes: u64, budget: u64) {
        let stages = u64::from(self.arms.len().next_power_of_two().ilog2()).max(1);
        let stage = (nodes / (budget / stages).max(1)).min(stages - 1);
        let keep = self.arms.len().div_ceil(1 << stage);
        // One rollout each says nothing of how much they vary.
        if self.drops_moves && keep < self.running && self.worlds > 1 {
            let merit = self.merit();
            self.arms[..self.running].sort_short_by(|a, b| merit(b).total_cmp(&merit(a)));
            self.running = keep;
        }
    }
}
