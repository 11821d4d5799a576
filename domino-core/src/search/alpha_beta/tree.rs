//! What alpha-beta needs of a round: its positions, their children and the values of its leaves.

use alloc::vec::Vec;

use super::node::{Frame, Node, Pegged, TwoPegs};
use crate::moves::Move;
use crate::round::ScorerFailed;
use crate::search::{Bound, Probe};

/// What a probe asks of every position below its own.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub threshold: i64,
    pub horizon: u8,
}

impl From<Probe<'_>> for Window {
    fn from(Probe { threshold, horizon, .. }: Probe<'_>) -> Self {
        Self { threshold, horizon }
    }
}

/// A position after any forced draws and passes, with its bound if it is searched no further.
pub(super) type Reached<P> = (Node<P>, Option<Bound>);

pub(super) trait Tree: Send + Sync + Sized {
    type Position: Pegged;

    /// The position that `path` leads to from the root. A rollout adds to `nodes`.
    fn reach(
        &mut self,
        path: &[Move],
        window: Window,
        nodes: &mut u64,
    ) -> Result<Reached<Self::Position>, ScorerFailed>;

    /// The legal moves after `path`.
    fn options(&self, path: &[Move]) -> Result<Options, ScorerFailed>;

    /// Whether the side that moves at the root is to move here too.
    fn maximises(&self, position: &Self::Position) -> bool;

    /// Gives `brood` each child, until one causes a cut-off.
    fn make_children(
        &mut self,
        parent: &Self::Position,
        brood: &mut Brood<'_, Self::Position>,
    ) -> Result<(), ScorerFailed>;

    /// A copy for another thread, if there can be one.
    #[cfg(feature = "parallel")]
    fn fork(&self) -> Option<Self>;
}

/// The children of one node, as they are made.
pub(super) struct Brood<'a, P> {
    pub frame: &'a mut Frame,
    pub stack: &'a mut Vec<Node<P>>,
    /// How many positions the search has made.
    pub nodes: u64,
    pub window: Window,
}

impl<P: Pegged> Brood<'_, P> {
    /// Takes in a leaf, and says whether it causes a cut-off.
    #[inline(always)]
    pub fn is_cut_by(&mut self, leaf: &Node<P>, bound: Bound) -> bool {
        self.frame.absorb(leaf, bound, self.window.threshold)
    }

    /// The children so far that need a search.
    #[inline]
    pub fn waiting(&self) -> &[Node<P>] {
        &self.stack[self.frame.first_child as usize..]
    }
}

/// The legal moves of a position, in no order.
pub(super) struct Options {
    pub parent: Node<TwoPegs>,
    pub maximise: bool,
    pub moves: Vec<RankedMove>,
}

pub(super) struct RankedMove {
    pub mv: Move,
    pub priority: i32,
    /// That of the child which it leads to.
    pub signature: u8,
}
