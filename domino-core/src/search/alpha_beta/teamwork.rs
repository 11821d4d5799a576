//! One probe on several threads. Each has a copy of the search, and all share its table.
//!
//! A thread leaves a child for last if another is searching it, once the eldest child has failed to
//! cut the search off (Weill, "The ABDADA distributed minimax search algorithm", 1996). It drops a
//! node whose bound another has found.

use alloc::vec::Vec;

use super::AlphaBeta;
use super::crew::{Marks, Member, work_together};
use super::tree::Tree;
use crate::round::ScorerFailed;

/// A probe is searched on one thread for this many nodes, since most need no more.
const NODES_ALONE: u64 = 8192;

impl<T: Tree> AlphaBeta<T> {
    pub(super) fn search_together(
        &mut self,
        until: u64,
        threads: usize,
    ) -> Result<(), ScorerFailed> {
        let began = self.frames.get(1).map_or(self.nodes, |frame| frame.nodes_before);
        self.search(until.min(began + NODES_ALONE), None)?;
        if self.answer.is_some() || until.saturating_sub(self.nodes) < NODES_ALONE {
            return self.search(until, None);
        }
        let before = self.nodes;
        let mut helpers: Vec<_> = (1..threads).map_while(|_| self.fork()).collect();
        let members = helpers.iter_mut().map(|helper| helper as &mut dyn Member).collect();
        let worked = work_together(self, members, until - before);
        for helper in helpers {
            self.nodes += helper.nodes - before;
            self.answer = self.answer.or(helper.answer);
            self.table.take_back(helper.table);
        }
        worked
    }

    fn fork(&mut self) -> Option<Self> {
        Some(Self {
            tree: self.tree.fork()?,
            table: self.table.share(),
            stack: self.stack.clone(),
            frames: self.frames.clone(),
            ..*self
        })
    }

    /// Marks the nodes that are being searched, and drops the first whose bound is known by now.
    fn confer(&mut self, marks: &Marks) {
        for depth in 1..self.frames.len() {
            let frame = self.frames[depth];
            let node = &self.stack[frame.node as usize];
            marks.set(node.key);
            if let Ok(bound) = self.table.find(node.lookup(&self.evaluator)) {
                self.frames.truncate(depth);
                return self.hand_down(&frame, bound);
            }
        }
    }
}

impl<T: Tree> Member for AlphaBeta<T> {
    fn work_for(&mut self, nodes: u64, marks: &Marks) -> Result<Option<u64>, ScorerFailed> {
        let before = self.nodes;
        self.confer(marks);
        self.search(before + nodes, Some(&|key| marks.has(key)))?;
        Ok(self.answer.is_none().then_some(self.nodes - before))
    }
}
