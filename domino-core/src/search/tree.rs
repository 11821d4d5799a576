//! What playouts have taught about later decisions.
//!
//! A decision is known by the moves that led to it and the moves on offer, never by a hidden tile,
//! so a seat cannot learn to play as if it saw the other hands.

use alloc::{vec, vec::Vec};
use core::ops::Range;

#[derive(Clone, Copy, Default)]
struct Decision {
    key: u64,
    first_edge: u32,
    /// 0 in an empty slot.
    edges: u32,
}

#[derive(Clone, Copy, Default)]
struct Edge {
    visits: f32,
    mean: f32,
}

pub struct Tree {
    decisions: Vec<Decision>,
    /// How many more decisions there is room for.
    room: usize,
    edges: Vec<Edge>,
    /// The edges taken in this playout, each with the side that chose it.
    trail: Vec<(usize, usize)>,
    /// How much a move that has been tried little is favoured, in units of reward.
    pub curiosity: f32,
}

impl Tree {
    /// A tree that stops growing at about this many decisions.
    pub fn new(decisions: usize) -> Self {
        let slots = (decisions * 3 / 2 + 2).next_power_of_two();
        let decisions = vec![Decision::default(); slots];
        Self {
            decisions,
            room: slots * 2 / 3,
            edges: Vec::new(),
            trail: Vec::new(),
            curiosity: 0.0,
        }
    }

    /// The edges of a decision, and whether it is new; none if it is new and there is no room.
    pub(super) fn find(&mut self, key: u64, moves: usize) -> Option<(Range<usize>, bool)> {
        let mask = self.decisions.len() - 1;
        let mut slot = key as usize & mask;
        while self.decisions[slot].edges != 0 && self.decisions[slot].key != key {
            slot = (slot + 1) & mask;
        }
        let is_new = self.decisions[slot].edges == 0;
        if is_new {
            self.room = self.room.checked_sub(1)?;
            let first_edge = self.edges.len() as u32;
            self.decisions[slot] = Decision { key, first_edge, edges: moves as u32 };
            self.edges.resize(self.edges.len() + moves, Edge::default());
        }
        let first = self.decisions[slot].first_edge as usize;
        (self.decisions[slot].edges as usize == moves).then_some((first..first + moves, is_new))
    }

    /// The move to try: the best so far or a neglected one. None while the decision has been met too
    /// seldom to improve on habit.
    pub(super) fn select(&self, edges: Range<usize>) -> Option<usize> {
        let edges = &self.edges[edges];
        let visits: f32 = edges.iter().map(|edge| edge.visits).sum();
        if visits < Self::VISITS_BY_HABIT {
            return None;
        }
        let bonus = self.curiosity * libm::sqrtf(visits);
        let mut best = (f32::MIN, 0);
        for (at, edge) in edges.iter().enumerate() {
            let appeal =
                if edge.visits == 0.0 { f32::MAX } else { edge.mean + bonus / edge.visits };
            if appeal > best.0 {
                best = (appeal, at);
            }
        }
        Some(best.1)
    }

    const VISITS_BY_HABIT: f32 = 8.0;

    pub(super) fn take(&mut self, edge: usize, side: usize) {
        self.trail.push((edge, side));
    }

    /// Ends a playout, giving each side's decisions its reward.
    pub fn learn(&mut self, mut reward: impl FnMut(usize) -> f32) {
        for (edge, side) in self.trail.drain(..) {
            let edge = &mut self.edges[edge];
            edge.visits += 1.0;
            edge.mean += (reward(side) - edge.mean) / edge.visits;
        }
    }
}
