//! Making the children of a node.

use super::AlphaBeta;
use super::key::key;
use super::node::{DONE, Frame, Node};
use super::ordering::{HASH_MOVE, priority};
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Event, ScorerFailed};
use crate::scoring::Scorer;
use crate::tiles::DominoSet;

impl<S: DominoSet, L: Layout, C: Scorer> AlphaBeta<S, L, C> {
    /// Pushes a frame for the node at `index`, and those of its children that need a search.
    #[inline(always)]
    pub(super) fn expand(&mut self, index: usize) -> Result<(), ScorerFailed> {
        self.stack[index].priority = DONE;
        let Node { position: parent, hint, .. } = self.stack[index];
        let first = self.stack.len();
        let mut frame = Frame::new(index, first, self.nodes, self.maximises(&parent));
        self.moves.clear();
        self.engine.for_each_move(&parent, |mv| self.moves.push(mv));
        frame.is_forced = self.moves.len() == 1 && index > 0;
        for at in 0..self.moves.len() {
            let mv = self.moves[at];
            let mut child = Node::new(parent);
            self.nodes += 1;
            self.make(&mut child, mv);
            if self.moves.len() > 1 {
                child.priority =
                    priority(&self.engine, &self.evaluator, &parent, mv, &child.position);
            }
            self.settle(&mut child)?;
            if let Some(bound) = self.as_leaf(&child.position)? {
                if frame.absorb(&child, bound, self.table.threshold) {
                    self.frames.push(frame);
                    return Ok(());
                }
            } else if !self.stack[first..].iter().any(|sibling| sibling.is_twin_of(&child)) {
                self.stack.push(child);
            }
        }
        self.look_up_children(&mut frame, hint);
        self.frames.push(frame);
        Ok(())
    }

    /// Enhanced transposition cut-offs. Looking the children up in a row lets their cache misses
    /// overlap.
    #[inline(always)]
    fn look_up_children(&mut self, frame: &mut Frame, hint: u8) {
        for child in &mut self.stack[frame.first_child..] {
            match self.table.find(child.lookup(&self.evaluator)) {
                Ok(bound) if frame.absorb(child, bound, self.table.threshold) => break,
                Ok(_) => child.priority = DONE,
                Err(its_hint) => {
                    child.hint = its_hint;
                    child.priority += HASH_MOVE * i32::from(child.signature() == hint);
                }
            }
        }
    }

    #[inline]
    fn make(&self, node: &mut Node<S, L, C>, mv: Move) {
        self.engine.apply(&mut node.position, &self.deal, mv, &mut |event| {
            node.met_milestone |= matches!(event, Event::Voided { .. });
        });
    }

    /// Makes the forced draws and passes that come next, and gives the node its key.
    #[inline(always)]
    pub(super) fn settle(&self, node: &mut Node<S, L, C>) -> Result<(), ScorerFailed> {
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
