//! The search tree over a bot's own later decisions, with a UCB rule to choose among their moves
//! (Kocsis and Szepesvári, "Bandit based Monte-Carlo planning", 2006).

use alloc::{vec, vec::Vec};
use core::ops::Range;

use crate::search::{Selection, TreePolicy};

/// Until a decision has been met this often, the rollout policy makes it.
const VISITS_BEFORE_UCB: f32 = 8.0;
const MOST_DECISIONS: u64 = 1 << 18;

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

pub(crate) struct Tree {
    decisions: Vec<Decision>,
    /// How many more decisions there is room for.
    room: usize,
    edges: Vec<Edge>,
    /// The edges taken in this rollout, each with the side that chose it.
    path: Vec<(usize, usize)>,
    /// The first edge of the decision that is being made, and whether it is new.
    current: (usize, bool),
    /// How much a move that has been tried little is favoured, in units of reward.
    pub exploration: f32,
}

impl Tree {
    /// A tree with room for the decisions that a search of this many nodes meets often.
    pub fn for_budget(nodes: u64) -> Self {
        let decisions = (nodes / 48).min(MOST_DECISIONS) as usize;
        let slots = (decisions * 3 / 2 + 2).next_power_of_two();
        let decisions = vec![Decision::default(); slots];
        Self {
            decisions,
            room: slots * 2 / 3,
            edges: Vec::new(),
            path: Vec::new(),
            current: (0, false),
            exploration: 0.0,
        }
    }

    /// The edges of a decision, and whether it is new; none if it is new and there is no room.
    fn find(&mut self, key: u64, moves: usize) -> Option<(Range<usize>, bool)> {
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

    /// The place of the move with the highest upper confidence bound.
    fn best_by_ucb(&self, edges: &[Edge], visits: f32) -> usize {
        let bonus = self.exploration * libm::sqrtf(visits);
        let mut best = (f32::MIN, 0);
        for (place, edge) in edges.iter().enumerate() {
            let bound = if edge.visits == 0.0 { f32::MAX } else { edge.mean + bonus / edge.visits };
            if bound > best.0 {
                best = (bound, place);
            }
        }
        best.1
    }

    /// Ends a rollout, giving each side's decisions its reward.
    pub fn backpropagate(&mut self, mut reward: impl FnMut(usize) -> f32) {
        for (edge, side) in self.path.drain(..) {
            let edge = &mut self.edges[edge];
            edge.visits += 1.0;
            edge.mean += (reward(side) - edge.mean) / edge.visits;
        }
    }
}

impl TreePolicy for Tree {
    fn select(&mut self, key: u64, moves: usize) -> Selection {
        let Some((edges, is_new)) = self.find(key, moves) else { return Selection::Outside };
        self.current = (edges.start, is_new);
        let edges = &self.edges[edges];
        let visits: f32 = edges.iter().map(|edge| edge.visits).sum();
        if visits < VISITS_BEFORE_UCB {
            return Selection::Undecided;
        }
        Selection::Move(self.best_by_ucb(edges, visits))
    }

    fn take(&mut self, place: usize, side: usize) -> bool {
        let (first_edge, is_new) = self.current;
        self.path.push((first_edge + place, side));
        !is_new
    }
}
