//! The two stacks of the search: positions, and the frames of those being searched.

use super::transpositions::{Lookup, MET_MILESTONE};
use crate::layouts::Layout;
use crate::round::Position;
use crate::scoring::Scorer;
use crate::search::{Bound, Evaluator};
use crate::tiles::DominoSet;

/// A position that is being searched or waits to be.
pub(super) struct Node<S: DominoSet, L: Layout, C: Scorer> {
    pub position: Position<S, L, C>,
    pub key: u64,
    /// Among siblings the highest goes first.
    pub priority: i32,
    /// The signature of its child that should go first: the hash move.
    pub hint: u8,
    /// An award was void on the way here from the parent.
    pub met_milestone: bool,
}

/// The priority of a node that needs no more search.
pub(super) const DONE: i32 = i32::MIN;

impl<S: DominoSet, L: Layout, C: Scorer> Node<S, L, C> {
    #[inline]
    pub fn new(position: Position<S, L, C>) -> Self {
        Self { position, key: 0, priority: 0, hint: 0, met_milestone: false }
    }

    /// Tells it from its siblings even when the table is mirrored. It is never 0, which is no hint.
    #[inline]
    pub fn signature(&self) -> u8 {
        ((self.key >> 8) as u8).max(1)
    }

    #[inline]
    pub fn lookup(&self, evaluator: &Evaluator) -> Lookup<'_> {
        let progress = &self.position.progress;
        Lookup { key: self.key, pegs: &progress.pegs, banked: evaluator.of_points(progress) }
    }

    /// Whether searching one of two siblings is as good as searching both.
    #[inline]
    pub fn is_twin_of(&self, sibling: &Self) -> bool {
        self.key == sibling.key
            && self.position.progress.pegs == sibling.position.progress.pegs
            && self.met_milestone == sibling.met_milestone
    }
}

/// A priority and a place on the stack in one word, so that the best child is found by `max`, with
/// no branch. Of equal priorities the earlier place is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(i64);

impl Ranked {
    #[inline]
    pub fn new(priority: i32, place: usize) -> Self {
        Self(i64::from(priority) << 32 | i64::from(!(place as u32)))
    }

    #[inline]
    pub fn priority(self) -> i32 {
        (self.0 >> 32) as i32
    }

    #[inline]
    pub fn place(self) -> usize {
        !(self.0 as u32) as usize
    }
}

/// A node whose children are being searched. They lie at the top of the stack of nodes.
pub(super) struct Frame {
    pub node: usize,
    pub first_child: usize,
    pub nodes_before: u64,
    pub maximise: bool,
    /// It has only one move.
    pub is_forced: bool,
    pub best: Bound,
    /// The signature of the child that caused a cut-off, once one has.
    pub cut_by: Option<u8>,
}

impl Frame {
    #[inline]
    pub fn new(node: usize, first_child: usize, nodes_before: u64, maximise: bool) -> Self {
        let value = if maximise { -Evaluator::INFINITE } else { Evaluator::INFINITE };
        let best = Bound { value, proven: true, peak: [i32::MIN; 2] };
        Self { node, first_child, nodes_before, maximise, is_forced: false, best, cut_by: None }
    }

    /// Takes in the bound of a child, and says whether that is a cut-off.
    #[inline(always)]
    pub fn absorb<S: DominoSet, L: Layout, C: Scorer>(
        &mut self,
        child: &Node<S, L, C>,
        mut bound: Bound,
        threshold: i64,
    ) -> bool {
        if child.met_milestone {
            bound.peak = MET_MILESTONE;
        }
        if (bound.value >= threshold) == self.maximise {
            self.best = bound;
            self.cut_by = Some(child.signature());
            return true;
        }
        let best = &mut self.best;
        best.value =
            if self.maximise { best.value.max(bound.value) } else { best.value.min(bound.value) };
        best.proven &= bound.proven;
        best.peak = [0, 1].map(|side| best.peak[side].max(bound.peak[side]));
        false
    }
}
