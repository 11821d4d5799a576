//! Null-window alpha-beta with a transposition table (Knuth and Moore, "An analysis of alpha-beta
//! pruning", 1975). It keeps a stack of its own, so that it can pause after any node.

mod buckets;
mod charted;
#[cfg(feature = "parallel")]
mod crew;
mod futility;
mod hash_table;
mod node;
mod played;
#[cfg(feature = "parallel")]
mod teamwork;
mod transpositions;
mod tree;

use alloc::{boxed::Box, vec::Vec};
use core::cmp::Reverse;

use self::charted::{Chart, ChartedTree};
use self::node::{DONE, Frame, HASH_MOVE, Node, Ranked};
use self::played::PlayedTree;
use self::transpositions::TranspositionTable;
use self::tree::{Brood, Tree};
use super::null_window::Candidates;
use super::{Bound, Evaluator, NullWindowSearch, PegValue, Probe};
use crate::base::short_sort::ShortSort;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Deal, Engine, Position, ScorerFailed};
use crate::scoring::Scorer;
use crate::tiles::{Bits, BitsOf, DominoSet};

/// A search of no more nodes than this is quicker to repeat than to remember.
const WORK_TO_KEEP: u64 = 3;

/// A search from `root`. The rules must have two sides and no dice, and a seat must be to move.
pub fn alpha_beta<S: DominoSet, L: Layout, C: Scorer>(
    engine: Engine<S, L, C>,
    root: Position<S, L, C>,
    deal: Deal,
    peg_value: Option<Box<dyn PegValue>>,
) -> Box<dyn NullWindowSearch> {
    let evaluator = Evaluator::new(&engine.setup, &root.progress);
    let is_linear = evaluator.is_linear && peg_value.is_none();
    let table = TranspositionTable::new(&engine.setup, is_linear);
    let played = PlayedTree::new(engine, root, deal, evaluator, peg_value);
    if const { BitsOf::<S>::ROOM <= Chart::<L>::TILES }
        && let Some(chart) = Chart::new(&played.engine, &root, &played.deal)
    {
        return Box::new(AlphaBeta::new(ChartedTree::new(played, chart), evaluator, table));
    }
    Box::new(AlphaBeta::new(played, evaluator, table))
}

struct AlphaBeta<T: Tree> {
    tree: T,
    evaluator: Evaluator,
    table: TranspositionTable,
    stack: Vec<Node<T::Position>>,
    frames: Vec<Frame>,
    nodes: u64,
    /// The answer to the probe, once there is one.
    answer: Option<Bound>,
}

impl<T: Tree> AlphaBeta<T> {
    fn new(tree: T, evaluator: Evaluator, table: TranspositionTable) -> Self {
        let stack = Vec::with_capacity(64);
        let frames = Vec::with_capacity(32);
        Self { tree, evaluator, table, stack, frames, nodes: 0, answer: None }
    }

    /// Searches until the probe is answered or the nodes reach `until`. A child for which `is_taken`
    /// holds waits for its siblings, unless it is the eldest.
    #[inline(never)]
    fn search(
        &mut self,
        until: u64,
        is_taken: Option<&dyn Fn(u64) -> bool>,
    ) -> Result<(), ScorerFailed> {
        let mut next = self.frames.last().and_then(|top| top.next_child(&self.stack));
        while let (None, Some(top)) = (&self.answer, self.frames.last_mut()) {
            let Some(child) = next else {
                let frame = *top;
                self.frames.pop();
                self.remember(&frame);
                self.hand_down(&frame, frame.best);
                next = self.frames.last().and_then(|top| top.next_child(&self.stack));
                continue;
            };
            if self.nodes >= until {
                break;
            }
            let is_younger = core::mem::replace(&mut top.has_searched, true);
            next = match is_taken {
                Some(is_taken) if is_younger && self.stack[child].defer_if(is_taken) => {
                    top.next_child(&self.stack)
                }
                _ => self.expand(child)?,
            };
        }
        Ok(())
    }

    /// Pushes a frame for the node at `index`, and those of its children that need a search.
    /// Returns the place of the most promising.
    #[inline(always)]
    fn expand(&mut self, index: usize) -> Result<Option<usize>, ScorerFailed> {
        self.stack[index].priority = DONE;
        let Node { position, hint, .. } = self.stack[index];
        let maximise = self.tree.maximises(&position);
        let frame = Frame::new(index, self.stack.len(), self.nodes, maximise);
        self.frames.push(frame);
        let Some(frame) = self.frames.last_mut() else { return Ok(None) };
        let window = self.table.window;
        let mut brood = Brood { frame, stack: &mut self.stack, nodes: self.nodes, window };
        self.tree.make_children(&position, &mut brood)?;
        self.nodes = brood.nodes;
        if frame.cut_by.is_some() {
            return Ok(None);
        }
        // Enhanced transposition cut-offs. Looking the children up in a row lets their cache misses
        // overlap.
        let first = frame.first_child as usize;
        let mut best = Ranked::NONE;
        for (child, place) in self.stack[first..].iter_mut().zip(first..) {
            match self.table.find(child.lookup(&self.evaluator)) {
                Ok(bound) if frame.absorb(child, bound, window.threshold) => return Ok(None),
                Ok(_) => child.priority = DONE,
                Err(its_hint) => {
                    child.hint = its_hint;
                    child.priority += HASH_MOVE * i32::from(child.signature() == hint);
                    best = best.max(Ranked::new(child.priority, place));
                }
            }
        }
        Ok(best.place())
    }

    /// Stores the bound of a frame that has been searched.
    #[inline(always)]
    fn remember(&mut self, frame: &Frame) {
        let work = self.nodes - frame.nodes_before;
        if work > WORK_TO_KEEP || frame.node == 0 {
            let lookup = self.stack[frame.node as usize].lookup(&self.evaluator);
            self.table.store(lookup, frame.best, frame.cut_by, work);
        }
    }

    /// Gives the top frame the bound of a child whose own frame has been popped.
    #[inline(always)]
    fn hand_down(&mut self, popped: &Frame, bound: Bound) {
        let node = popped.node as usize;
        self.stack.truncate(popped.first_child as usize);
        match self.frames.last_mut().filter(|_| node > 0) {
            Some(top) => _ = top.absorb(&self.stack[node], bound, self.table.window.threshold),
            None => self.answer = Some(bound),
        }
    }
}

impl<T: Tree> NullWindowSearch for AlphaBeta<T> {
    fn candidates(&self, path: &[Move]) -> Result<Candidates, ScorerFailed> {
        let mut options = self.tree.options(path)?;
        let hint = self.table.hint(options.parent.lookup(&self.evaluator));
        let ranked = &mut options.moves;
        ranked.sort_short_by_key(|option| Reverse((option.signature == hint, option.priority)));
        Ok(Candidates {
            maximise: options.maximise,
            first_is_known: ranked.len() == 1
                || ranked.first().is_some_and(|first| first.signature == hint),
            moves: ranked.iter().map(|option| option.mv).collect(),
        })
    }

    fn ask(&mut self, probe: Probe<'_>) -> Result<(), ScorerFailed> {
        self.table.window = probe.into();
        self.stack.clear();
        self.frames.clear();
        self.frames.push(Frame::ABOVE_THE_PROBE);
        self.nodes += 1;
        let (mut node, bound) = self.tree.reach(probe.path, probe.into(), &mut self.nodes)?;
        self.answer = bound;
        if self.answer.is_none() {
            match self.table.find(node.lookup(&self.evaluator)) {
                Ok(bound) => self.answer = Some(bound),
                Err(hint) => node.hint = hint,
            }
        }
        self.stack.push(node);
        Ok(())
    }

    fn work(&mut self, until: u64, threads: usize) -> Result<Option<Bound>, ScorerFailed> {
        match threads {
            #[cfg(feature = "parallel")]
            2.. => self.search_together(until, threads)?,
            _ => self.search(until, None)?,
        }
        Ok(self.answer)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn limit_memory(&mut self, bytes: usize) {
        self.table.limit(bytes);
    }
}
