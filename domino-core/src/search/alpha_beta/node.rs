//! The two stacks of the search: positions, and the frames of those being searched.

use super::transpositions::{Lookup, MET_MILESTONE};
use crate::search::{Bound, Evaluator};

/// The pegs of a game with two sides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TwoPegs {
    pub scores: [i32; 2],
    pub claims: u64,
}

/// A position, of which the search itself reads only the pegs.
pub(super) trait Pegged: Copy + Send + Sync {
    fn pegs(&self) -> TwoPegs;
}

impl Pegged for TwoPegs {
    fn pegs(&self) -> TwoPegs {
        *self
    }
}

/// A position that is being searched or waits to be.
#[derive(Clone, Copy)]
pub(super) struct Node<P> {
    pub position: P,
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
/// That of one which another thread is searching.
const DEFERRED: i32 = DONE + 1;
/// Puts the move that the transposition table remembers before all others.
pub(super) const HASH_MOVE: i32 = 1 << 24;

impl<P: Pegged> Node<P> {
    #[inline]
    pub fn new(position: P) -> Self {
        Self { position, key: 0, priority: 0, hint: 0, met_milestone: false }
    }

    /// Tells it from its siblings even when the table is mirrored. It is never 0, which is no hint.
    #[inline]
    pub fn signature(&self) -> u8 {
        ((self.key >> 8) as u8).max(1)
    }

    #[inline]
    pub fn lookup(&self, evaluator: &Evaluator) -> Lookup {
        let pegs = self.position.pegs();
        let [first, second] = pegs.scores;
        Lookup { key: self.key, pegs, banked: evaluator.of_scores(first, second) }
    }

    /// Puts it after its siblings, once only, if its key `is_taken`. Says whether it did.
    #[inline]
    pub fn defer_if(&mut self, is_taken: &dyn Fn(u64) -> bool) -> bool {
        let defers = self.priority != DEFERRED && is_taken(self.key);
        if defers {
            self.priority = DEFERRED;
        }
        defers
    }

    /// Whether searching one of two siblings is as good as searching both.
    #[inline]
    pub fn is_twin_of(&self, sibling: &Self) -> bool {
        self.key == sibling.key
            && self.position.pegs() == sibling.position.pegs()
            && self.met_milestone == sibling.met_milestone
    }
}

/// A priority and a place on the stack in one word, so that the best child is found by `max`, with
/// no branch. Of equal priorities the earlier place is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(i64);

impl Ranked {
    /// Below any node that needs a search.
    pub const NONE: Self = Self::new(DONE, 0);

    #[inline]
    pub const fn new(priority: i32, place: usize) -> Self {
        Self((priority as i64) << 32 | !(place as u32) as i64)
    }

    #[inline]
    pub fn place(self) -> Option<usize> {
        (self > Self::NONE).then_some(!(self.0 as u32) as usize)
    }
}

/// A node whose children are being searched. They lie at the top of the stack of nodes.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub node: u32,
    pub first_child: u32,
    pub nodes_before: u64,
    pub maximise: bool,
    /// The search of some child has begun.
    pub has_searched: bool,
    pub best: Bound,
    /// The signature of the child that caused a cut-off, once one has.
    pub cut_by: Option<u8>,
}

impl Frame {
    /// The lowest frame, whose only child is the position of the probe. It is never closed.
    pub const ABOVE_THE_PROBE: Self = Self::new(0, 0, 0, true);

    #[inline]
    pub const fn new(node: usize, first_child: usize, nodes_before: u64, maximise: bool) -> Self {
        let best = Bound { value: Self::worst(maximise), proven: true, peak: [i32::MIN; 2] };
        Self {
            node: node as u32,
            first_child: first_child as u32,
            nodes_before,
            maximise,
            has_searched: false,
            best,
            cut_by: None,
        }
    }

    /// Goes on from the only child instead, before any other has been taken in.
    #[inline]
    pub fn follow(&mut self, maximise: bool) {
        self.maximise = maximise;
        self.best.value = Self::worst(maximise);
    }

    #[inline]
    const fn worst(maximise: bool) -> i64 {
        if maximise { -Evaluator::INFINITE } else { Evaluator::INFINITE }
    }

    /// The place of the most promising child that is still to be searched.
    #[inline(always)]
    pub fn next_child<P>(&self, stack: &[Node<P>]) -> Option<usize> {
        if self.cut_by.is_some() {
            return None;
        }
        let mut best = Ranked::NONE;
        let first = self.first_child as usize;
        for (child, place) in stack[first..].iter().zip(first..) {
            best = best.max(Ranked::new(child.priority, place));
        }
        best.place()
    }

    /// Takes in the bound of a child, and says whether that is a cut-off.
    #[inline(always)]
    pub fn absorb<P: Pegged>(&mut self, child: &Node<P>, mut bound: Bound, threshold: i64) -> bool {
        if child.met_milestone {
            bound.peak = MET_MILESTONE;
        }
        if (bound.value >= threshold) == self.maximise {
            self.best = bound;
            self.cut_by = Some(child.signature());
            return true;
        }
        let best = &mut self.best;
        let is_better = (bound.value > best.value) == self.maximise;
        best.value = core::hint::select_unpredictable(is_better, bound.value, best.value);
        best.proven &= bound.proven;
        best.peak = [0, 1].map(|side| best.peak[side].max(bound.peak[side]));
        false
    }
}
