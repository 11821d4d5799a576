//! Making, valuing and ordering the children of a node.

use super::Finding;
use super::alpha_beta::{AlphaBeta, DONE, Frame, Node};
use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Event, Phase, Position, ScorerFailed};
use crate::scoring::Scorer;
use crate::tiles::{Bits, DominoSet, Tile};

/// Puts a hinted move before all others.
const HINTED: i32 = 1 << 24;

impl<S: DominoSet, L: Layout, C: Scorer> AlphaBeta<S, L, C> {
    /// Pushes a frame for the node at `index`, and those of its children that need a search.
    #[inline(always)]
    pub(super) fn expand(&mut self, index: usize) -> Result<(), ScorerFailed> {
        self.stack[index].promise = DONE;
        let (parent, hint) = (self.stack[index].position, self.stack[index].hint);
        let (first, threshold) = (self.stack.len(), self.memory.threshold);
        let mut frame = Frame::new(index, first, self.nodes, self.maximises(&parent));
        self.moves.clear();
        self.engine.for_each_move(&parent, |mv| self.moves.push(mv));
        frame.is_forced = self.moves.len() == 1 && index > 0;
        for at in 0..self.moves.len() {
            let (mv, mut child) = (self.moves[at], Node::new(parent));
            self.nodes += 1;
            self.engine.apply(&mut child.position, &self.deal, mv, &mut |event| {
                child.met_mark |= matches!(event, Event::Voided { .. });
            });
            if self.moves.len() > 1 {
                child.promise = self.promise(&parent, &child.position, mv);
            }
            child.met_mark |= self.skip_forced(&mut child.position)?;
            child.key = self.engine.key(&child.position, self.long_keys);
            if let Some(finding) = self.as_leaf(&child.position)? {
                if frame.absorb(&child, finding, threshold) {
                    self.frames.push(frame);
                    return Ok(());
                }
            } else if !self.stack[first..].iter().any(|twin| same(twin, &child)) {
                self.stack.push(child);
            }
        }
        // Looking all the children up in a row lets their cache misses overlap.
        for child in &mut self.stack[first..] {
            match self.memory.recall(child.place(&self.worth)) {
                Ok(finding) if frame.absorb(child, finding, threshold) => break,
                Ok(_) => child.promise = DONE,
                Err(its_hint) => {
                    child.hint = its_hint;
                    child.promise += HINTED * i32::from(child.mark() == hint);
                }
            }
        }
        self.frames.push(frame);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn maximises(&self, position: &Position<S, L, C>) -> bool {
        self.engine.setup.seating.side(position.progress.seat()) == self.worth.side
    }

    /// Makes the draws and passes that come next, and says whether an award was void.
    #[inline(always)]
    pub(super) fn skip_forced(
        &self,
        position: &mut Position<S, L, C>,
    ) -> Result<bool, ScorerFailed> {
        let mut met_mark = false;
        while let Some(mv) = self.engine.forced_move(position) {
            self.engine.apply(position, &self.deal, mv, &mut |event| {
                met_mark |= matches!(event, Event::Voided { .. });
            });
        }
        if position.progress.failed { Err(ScorerFailed) } else { Ok(met_mark) }
    }

    /// The value of a position at the end of the round or on the horizon, or a bound that suffices.
    #[inline(always)]
    pub(super) fn as_leaf(
        &mut self,
        position: &Position<S, L, C>,
    ) -> Result<Option<Finding>, ScorerFailed> {
        let progress = &position.progress;
        let proven = progress.phase != Phase::Move;
        if !proven && progress.tiles_on_table < self.memory.horizon {
            let threshold = self.memory.threshold;
            return Ok(self
                .ceiling
                .and_then(|ceiling| ceiling.settles(position, &self.worth, threshold)));
        }
        let value = if proven || self.placements_score {
            self.worth.of_leaf(&self.engine.setup, progress)
        } else {
            self.estimate(*position)?
        };
        Ok(Some(Finding {
            value,
            proven,
            peak: [progress.pegs.scores[0], progress.pegs.scores[1]],
        }))
    }

    /// Where only the end of a round scores, the points so far say nothing; so play it out.
    #[inline(never)]
    fn estimate(&mut self, mut position: Position<S, L, C>) -> Result<i64, ScorerFailed> {
        while let Some(mv) = self.engine.heaviest_move(&position) {
            self.engine.apply_quietly(&mut position, &self.deal, mv)?;
            self.nodes += 1;
        }
        Ok(self.worth.of_leaf(&self.engine.setup, &position.progress))
    }

    /// A guess at how cheaply a move settles the question. Leaving few replies counts for most.
    #[inline(always)]
    pub(super) fn promise(
        &self,
        parent: &Position<S, L, C>,
        child: &Position<S, L, C>,
        mv: Move,
    ) -> i32 {
        let choices = (self.engine.playable(child).widen().len() as i32 - 1).max(0);
        let same_side = self.maximises(child) == self.maximises(parent);
        let merit = if self.placements_score {
            let gain =
                self.worth.of_points(&child.progress) - self.worth.of_points(&parent.progress);
            let gain = if self.maximises(parent) { gain } else { -gain };
            gain.clamp(-1 << 20, 1 << 20) as i32
                - 8 * i32::from(mv.tile().is_some_and(Tile::is_double))
        } else {
            mv.tile().map_or(0, |tile| tile.pips().into())
        };
        let (players, mut options) = (self.engine.setup.seating.players(), 0);
        if let Some(table) = child.table.as_ref().filter(|_| players > 2) {
            // The opponent who moves last.
            let seat = parent.progress.seat().checked_sub(1).unwrap_or(players - 1) % MAX_SEATS;
            let fitting =
                child.hands[seat] & Bits::narrow(self.engine.layout.placeable(table, seat));
            options = fitting.widen().len() as i32;
        }
        merit - 3 * options + 12 * if same_side { choices } else { -choices }
    }
}

/// Whether searching one of two siblings is as good as searching both.
#[inline(always)]
fn same<S: DominoSet, L: Layout, C: Scorer>(a: &Node<S, L, C>, b: &Node<S, L, C>) -> bool {
    a.key == b.key
        && a.position.progress.pegs == b.position.progress.pegs
        && a.met_mark == b.met_mark
}
