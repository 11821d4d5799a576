//! The tree of any round, in which the turn logic makes every move.

pub(super) mod key;
pub(super) mod leaf;
mod ordering;

use alloc::{boxed::Box, vec::Vec};

use self::key::{KeyParts, key};
use self::leaf::Leaves;
use self::ordering::priority;
use super::futility::FutilityBound;
use super::node::{Node, Pegged, TwoPegs};
use super::tree::{Brood, Options, RankedMove, Reached, Tree, Window};
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Deal, Engine, Event, Position, ScorerFailed};
use crate::scoring::Scorer;
use crate::search::{Evaluator, PegValue};
use crate::tiles::DominoSet;

impl<S: DominoSet, L: Layout, C: Scorer> Pegged for Position<S, L, C> {
    #[inline]
    fn pegs(&self) -> TwoPegs {
        let [first, second, ..] = self.progress.pegs.scores;
        TwoPegs { scores: [first, second], claims: self.progress.pegs.claims }
    }
}

pub(super) struct PlayedTree<S: DominoSet, L: Layout, C: Scorer> {
    pub engine: Engine<S, L, C>,
    pub deal: Deal,
    pub root: Position<S, L, C>,
    pub evaluator: Evaluator,
    pub leaves: Leaves,
    pub futility: Option<FutilityBound>,
    pub key_parts: KeyParts,
    moves: Vec<Move>,
}

impl<S: DominoSet, L: Layout, C: Scorer> PlayedTree<S, L, C> {
    pub fn new(
        engine: Engine<S, L, C>,
        root: Position<S, L, C>,
        deal: Deal,
        evaluator: Evaluator,
        peg_value: Option<Box<dyn PegValue>>,
    ) -> Self {
        let setup = &engine.setup;
        let is_linear = evaluator.is_linear && peg_value.is_none();
        Self {
            futility: FutilityBound::new(setup, &root.progress).filter(|_| is_linear),
            leaves: Leaves::new(setup, peg_value),
            key_parts: KeyParts::new(setup, &root.progress),
            moves: Vec::new(),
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
    pub fn make(&self, node: &mut Node<Position<S, L, C>>, mv: Move) {
        self.engine.apply(&mut node.position, &self.deal, mv, &mut |event| {
            node.met_milestone |= matches!(event, Event::Voided { .. });
        });
    }

    /// Makes the forced draws and passes that come next, and gives the node its key.
    #[inline(always)]
    pub fn settle(&self, node: &mut Node<Position<S, L, C>>) -> Result<(), ScorerFailed> {
        while let Some(mv) = self.engine.forced_move(&node.position) {
            self.make(node, mv);
        }
        if node.position.progress.failed {
            return Err(ScorerFailed);
        }
        node.key = key(&self.engine, &node.position, self.key_parts);
        Ok(())
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Tree for PlayedTree<S, L, C> {
    type Position = Position<S, L, C>;

    #[inline(never)]
    fn reach(
        &mut self,
        path: &[Move],
        window: Window,
        nodes: &mut u64,
    ) -> Result<Reached<Self::Position>, ScorerFailed> {
        let mut node = Node::new(self.position_after(path)?);
        self.settle(&mut node)?;
        Ok((node, self.as_leaf(&node.position, window, nodes)?))
    }

    #[inline(never)]
    fn options(&self, path: &[Move]) -> Result<Options, ScorerFailed> {
        let parent = self.position_after(path)?;
        let mut moves = Vec::new();
        for mv in self.engine.legal_moves(&parent) {
            let mut child = Node::new(parent);
            self.engine.apply_quietly(&mut child.position, &self.deal, mv)?;
            let priority = priority(&self.engine, &self.evaluator, &parent, mv, &child.position);
            self.settle(&mut child)?;
            moves.push(RankedMove { mv, priority, signature: child.signature() });
        }
        let key = key(&self.engine, &parent, self.key_parts);
        let maximise = self.maximises(&parent);
        Ok(Options { parent: Node { key, ..Node::new(parent.pegs()) }, maximise, moves })
    }

    #[inline]
    fn maximises(&self, position: &Self::Position) -> bool {
        self.engine.setup.seating.side(position.progress.seat()) == self.evaluator.side
    }

    #[inline(always)]
    fn make_children(
        &mut self,
        parent: &Self::Position,
        brood: &mut Brood<'_, Self::Position>,
    ) -> Result<(), ScorerFailed> {
        self.moves.clear();
        self.engine.for_each_move(parent, |mv| self.moves.push(mv));
        for at in 0..self.moves.len() {
            let mv = self.moves[at];
            let mut child = Node::new(*parent);
            brood.nodes += 1;
            self.make(&mut child, mv);
            if self.moves.len() > 1 {
                child.priority =
                    priority(&self.engine, &self.evaluator, parent, mv, &child.position);
            }
            self.settle(&mut child)?;
            if let Some(bound) = self.as_leaf(&child.position, brood.window, &mut brood.nodes)? {
                if brood.is_cut_by(&child, bound) {
                    break;
                }
            } else if !brood.waiting().iter().any(|sibling| sibling.is_twin_of(&child)) {
                brood.stack.push(child);
            }
        }
        Ok(())
    }

    #[cfg(feature = "parallel")]
    fn fork(&self) -> Option<Self> {
        Some(Self {
            leaves: self.leaves.fork()?,
            engine: self.engine.clone(),
            deal: self.deal.clone(),
            moves: Vec::new(),
            ..*self
        })
    }
}
