//! Null-window alpha-beta with a transposition table (Knuth and Moore, "An analysis of alpha-beta
//! pruning", 1975). It keeps a stack of its own, so that it can pause after any node.

mod expand;
mod futility;
mod hash_table;
mod key;
mod leaf;
mod node;
mod ordering;
mod transpositions;

use alloc::{boxed::Box, vec::Vec};
use core::cmp::Reverse;

use self::futility::FutilityBound;
use self::key::{KeyParts, key};
use self::leaf::Leaves;
use self::node::{DONE, Frame, Node, Ranked};
use self::ordering::priority;
use self::transpositions::TranspositionTable;
use super::null_window::Candidates;
use super::{Bound, Evaluator, NullWindowSearch, PegValue, Probe};
use crate::base::short_sort::ShortSort;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Deal, Engine, Position, ScorerFailed};
use crate::scoring::Scorer;
use crate::tiles::DominoSet;

/// A forced line no longer than this is quicker to play again than to remember.
const FORCED_WORK_TO_KEEP: u64 = 2;

pub struct AlphaBeta<S: DominoSet, L: Layout, C: Scorer> {
    engine: Engine<S, L, C>,
    deal: Deal,
    root: Position<S, L, C>,
    evaluator: Evaluator,
    leaves: Leaves,
    table: TranspositionTable,
    futility: Option<FutilityBound>,
    key_parts: KeyParts,
    stack: Vec<Node<S, L, C>>,
    frames: Vec<Frame>,
    moves: Vec<Move>,
    nodes: u64,
    /// The answer to the probe, once there is one.
    answer: Option<Bound>,
}

impl<S: DominoSet, L: Layout, C: Scorer> AlphaBeta<S, L, C> {
    /// The rules must have two sides and no dice, and a seat must be to move.
    pub fn new(
        engine: Engine<S, L, C>,
        root: Position<S, L, C>,
        deal: Deal,
        peg_value: Option<Box<dyn PegValue>>,
    ) -> Self {
        let setup = &engine.setup;
        let evaluator = Evaluator::new(setup, &root.progress);
        let is_linear = evaluator.is_linear && peg_value.is_none();
        Self {
            table: TranspositionTable::new(setup, is_linear),
            futility: FutilityBound::new(setup, &root.progress).filter(|_| is_linear),
            leaves: Leaves::new(setup, peg_value),
            key_parts: KeyParts::new(setup, &root.progress),
            stack: Vec::with_capacity(64),
            frames: Vec::with_capacity(32),
            moves: Vec::with_capacity(32),
            nodes: 0,
            answer: None,
            engine,
            deal,
            root,
            evaluator,
        }
    }

    fn position_after(&self, path: &[Move]) -> Result<Position<S, L, C>, ScorerFailed> {
        let mut position = self.root;
        for &mv in path {
            self.engine.apply_quietly(&mut position, &self.deal, mv)?;
        }
        Ok(position)
    }

    #[inline]
    fn maximises(&self, position: &Position<S, L, C>) -> bool {
        self.engine.setup.seating.side(position.progress.seat()) == self.evaluator.side
    }

    /// The most promising child of the top frame that is still to be searched.
    #[inline(always)]
    fn next_child(&self, frame: &Frame) -> Option<usize> {
        if frame.cut_by.is_some() {
            return None;
        }
        let children = self.stack.iter().enumerate().skip(frame.first_child);
        let best = children.map(|(place, child)| Ranked::new(child.priority, place)).max()?;
        (best.priority() != DONE).then_some(best.place())
    }

    /// Stores the bound of a frame that has been searched, and hands it to the frame below.
    #[inline(always)]
    fn close(&mut self, frame: Frame) {
        self.stack.truncate(frame.first_child);
        let node = &self.stack[frame.node];
        let work = self.nodes - frame.nodes_before;
        if !frame.is_forced || work > FORCED_WORK_TO_KEEP {
            self.table.store(node.lookup(&self.evaluator), frame.best, frame.cut_by, work);
        }
        match self.frames.last_mut() {
            Some(parent) => _ = parent.absorb(node, frame.best, self.table.threshold),
            None => self.answer = Some(frame.best),
        }
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> NullWindowSearch for AlphaBeta<S, L, C> {
    fn candidates(&self, path: &[Move]) -> Result<Candidates, ScorerFailed> {
        let mut parent = Node::new(self.position_after(path)?);
        parent.key = key(&self.engine, &parent.position, self.key_parts);
        let hint = self.table.hint(parent.lookup(&self.evaluator));
        let mut ranked = Vec::new();
        for mv in self.engine.legal_moves(&parent.position) {
            let mut child = Node::new(parent.position);
            self.engine.apply_quietly(&mut child.position, &self.deal, mv)?;
            let priority =
                priority(&self.engine, &self.evaluator, &parent.position, mv, &child.position);
            self.settle(&mut child)?;
            ranked.push((child.signature() == hint, priority, mv));
        }
        ranked.sort_short_by_key(|&(is_hinted, priority, _)| Reverse((is_hinted, priority)));
        Ok(Candidates {
            maximise: self.maximises(&parent.position),
            first_is_known: matches!(ranked[..], [_] | [(true, ..), ..]),
            moves: ranked.into_iter().map(|(.., mv)| mv).collect(),
        })
    }

    fn ask(&mut self, probe: Probe<'_>) -> Result<(), ScorerFailed> {
        self.table.threshold = probe.threshold;
        self.table.horizon = probe.horizon;
        self.stack.clear();
        self.frames.clear();
        self.nodes += 1;
        let mut node = Node::new(self.position_after(probe.path)?);
        self.settle(&mut node)?;
        self.answer = self.as_leaf(&node.position)?;
        if self.answer.is_none() {
            match self.table.find(node.lookup(&self.evaluator)) {
                Ok(bound) => self.answer = Some(bound),
                Err(hint) => node.hint = hint,
            }
        }
        self.stack.push(node);
        Ok(())
    }

    fn work(&mut self, until: u64) -> Result<Option<Bound>, ScorerFailed> {
        while self.answer.is_none() {
            let next = self.frames.last().map_or(Some(0), |frame| self.next_child(frame));
            if let Some(next) = next {
                if self.nodes >= until {
                    break;
                }
                self.expand(next)?;
            } else if let Some(frame) = self.frames.pop() {
                self.close(frame);
            }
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
