//! Null-window alpha-beta on a stack of its own, so that it can pause anywhere.

use alloc::vec::Vec;

use super::ceiling::Ceiling;
use super::memory::{MET_MARK, Memory, Place};
use super::prover::Candidates;
use super::{Finding, Prover, Question, Worth};
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Deal, Engine, Position, ScorerFailed};
use crate::scoring::Scorer;
use crate::tiles::DominoSet;

/// A position that is being searched or waits to be.
pub(super) struct Node<S: DominoSet, L: Layout, C: Scorer> {
    pub position: Position<S, L, C>,
    pub key: u64,
    /// Among siblings the highest goes first.
    pub promise: i32,
    /// The mark of its child that should go first.
    pub hint: u8,
    /// An award was void on the way here from the parent.
    pub met_mark: bool,
}

/// The promise of a node that needs no more search.
pub(super) const DONE: i32 = i32::MIN;

impl<S: DominoSet, L: Layout, C: Scorer> Node<S, L, C> {
    #[inline(always)]
    pub fn new(position: Position<S, L, C>) -> Self {
        Self { position, key: 0, promise: 0, hint: 0, met_mark: false }
    }

    /// Tells it from its siblings even when the table is mirrored. It is never 0, which is no hint.
    #[inline(always)]
    pub fn mark(&self) -> u8 {
        ((self.key >> 8) as u8).max(1)
    }

    #[inline(always)]
    pub fn place(&self, worth: &Worth) -> Place<'_> {
        let progress = &self.position.progress;
        Place { key: self.key, pegs: &progress.pegs, banked: worth.of_points(progress) }
    }
}

/// A node whose children are being searched. They lie at the top of the stack of nodes.
pub(super) struct Frame {
    node: usize,
    pub first_child: usize,
    nodes_before: u64,
    pub maximise: bool,
    /// It has only one move.
    pub is_forced: bool,
    best: Finding,
    /// The mark of the child that settled the question, once one has.
    pub cut_by: Option<u8>,
}

impl Frame {
    #[inline(always)]
    pub fn new(node: usize, first_child: usize, nodes_before: u64, maximise: bool) -> Self {
        let value = if maximise { -Worth::INFINITE } else { Worth::INFINITE };
        let best = Finding { value, proven: true, peak: [i32::MIN; 2] };
        Self { node, first_child, nodes_before, maximise, is_forced: false, best, cut_by: None }
    }

    /// Takes in the finding for a child, and says whether that settles the question.
    #[inline(always)]
    pub fn absorb<S: DominoSet, L: Layout, C: Scorer>(
        &mut self,
        child: &Node<S, L, C>,
        mut finding: Finding,
        threshold: i64,
    ) -> bool {
        if child.met_mark {
            finding.peak = MET_MARK;
        }
        if (finding.value >= threshold) == self.maximise {
            (self.best, self.cut_by) = (finding, Some(child.mark()));
            return true;
        }
        let (best, value) = (&mut self.best, finding.value);
        best.value = if self.maximise { best.value.max(value) } else { best.value.min(value) };
        best.proven &= finding.proven;
        best.peak = [0, 1].map(|side| best.peak[side].max(finding.peak[side]));
        false
    }
}

pub struct AlphaBeta<S: DominoSet, L: Layout, C: Scorer> {
    pub(super) engine: Engine<S, L, C>,
    pub(super) deal: Deal,
    root: Position<S, L, C>,
    pub(super) worth: Worth,
    pub(super) memory: Memory,
    pub(super) ceiling: Option<Ceiling>,
    pub(super) long_keys: bool,
    pub(super) placements_score: bool,
    pub(super) stack: Vec<Node<S, L, C>>,
    pub(super) frames: Vec<Frame>,
    pub(super) moves: Vec<Move>,
    pub(super) nodes: u64,
    /// The answer to a question that needed no search.
    ready: Option<Finding>,
}

impl<S: DominoSet, L: Layout, C: Scorer> AlphaBeta<S, L, C> {
    /// A forced line no longer than this is quicker to play again than to remember.
    const FORCED_WORK_TO_KEEP: u64 = 2;

    /// The rules must have two sides and no dice, and a seat must be to move.
    pub fn new(engine: Engine<S, L, C>, root: Position<S, L, C>, deal: Deal, worth: Worth) -> Self {
        Self {
            memory: Memory::new(&engine.setup, &root.progress, &worth),
            ceiling: Ceiling::new(&engine.setup, &root.progress, &worth),
            long_keys: engine.needs_long_keys(&root),
            placements_score: engine.setup.placements_score(),
            stack: Vec::with_capacity(64),
            frames: Vec::with_capacity(32),
            moves: Vec::with_capacity(32),
            nodes: 0,
            ready: None,
            engine,
            deal,
            root,
            worth,
        }
    }

    fn follow(&self, path: &[Move]) -> Result<Position<S, L, C>, ScorerFailed> {
        let mut position = self.root;
        path.iter().try_for_each(|&mv| self.engine.apply_quietly(&mut position, &self.deal, mv))?;
        Ok(position)
    }

    /// Takes the most promising child of the top frame that is still to be searched.
    #[inline(always)]
    fn next_child(&self, frame: &Frame) -> Option<usize> {
        let children = self.stack.iter().enumerate().skip(frame.first_child);
        let ranked = children.map(|(at, child)| i64::from(child.promise) << 32 | !at as u32 as i64);
        let best = ranked.max().filter(|_| frame.cut_by.is_none())?;
        ((best >> 32) as i32 != DONE).then_some(!(best as u32) as usize)
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Prover for AlphaBeta<S, L, C> {
    fn candidates(&self, path: &[Move]) -> Result<Candidates, ScorerFailed> {
        let mut parent = Node::new(self.follow(path)?);
        parent.key = self.engine.key(&parent.position, self.long_keys);
        let hint = self.memory.hint(parent.place(&self.worth));
        let mut ranked = Vec::new();
        for mv in self.engine.legal_moves(&parent.position) {
            let mut child = Node::new(parent.position);
            self.engine.apply_quietly(&mut child.position, &self.deal, mv)?;
            child.promise = self.promise(&parent.position, &child.position, mv);
            self.skip_forced(&mut child.position)?;
            child.key = self.engine.key(&child.position, self.long_keys);
            ranked.push((child.mark() == hint, child.promise, mv));
        }
        ranked.sort_by_key(|&(hinted, promise, _)| core::cmp::Reverse((hinted, promise)));
        Ok(Candidates {
            maximise: self.maximises(&parent.position),
            first_is_known: matches!(ranked[..], [_] | [(true, ..), ..]),
            moves: ranked.into_iter().map(|(.., mv)| mv).collect(),
        })
    }

    fn ask(&mut self, question: Question<'_>) -> Result<(), ScorerFailed> {
        (self.memory.threshold, self.memory.horizon) = (question.threshold, question.horizon);
        self.stack.clear();
        self.frames.clear();
        self.nodes += 1;
        let mut node = Node::new(self.follow(question.path)?);
        self.skip_forced(&mut node.position)?;
        node.key = self.engine.key(&node.position, self.long_keys);
        self.ready = self.as_leaf(&node.position)?.or_else(|| {
            self.memory.recall(node.place(&self.worth)).map_err(|hint| node.hint = hint).ok()
        });
        self.stack.push(node);
        Ok(())
    }

    fn work(&mut self, until: u64) -> Result<Option<Finding>, ScorerFailed> {
        if self.ready.is_some() {
            return Ok(self.ready);
        }
        loop {
            let next = self.frames.last().map_or(Some(0), |frame| self.next_child(frame));
            if let Some(next) = next {
                if self.nodes >= until {
                    return Ok(None);
                }
                self.expand(next)?;
            } else if let Some(frame) = self.frames.pop() {
                self.stack.truncate(frame.first_child);
                let (node, work) = (&self.stack[frame.node], self.nodes - frame.nodes_before);
                if !frame.is_forced || work > Self::FORCED_WORK_TO_KEEP {
                    self.memory.keep(node.place(&self.worth), frame.best, frame.cut_by, work);
                }
                let Some(parent) = self.frames.last_mut() else {
                    self.ready = Some(frame.best);
                    return Ok(self.ready);
                };
                parent.absorb(node, frame.best, self.memory.threshold);
            }
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn limit_memory(&mut self, bytes: usize) {
        self.memory.table.limit(bytes);
    }
}
