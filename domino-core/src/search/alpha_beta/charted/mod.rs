//! The tree of a round of the double-six line, in which most moves are read from a [`Chart`].
//!
//! A position is then a few words, and a move a few additions. The chart knows no rule: a move that
//! empties a hand, leaves the round stuck or brings a peg to the target is made by the turn logic,
//! on a whole position.

mod chart;
mod children;
mod outlook;

pub(super) use self::chart::Chart;
use self::chart::{SEATS, UNCHARTED};
use self::outlook::Outlook;
use super::futility::Sieve;
use super::node::{Node, Pegged, TwoPegs};
use super::played::{PlayedTree, key, leaf::pips_by_side};
use super::tree::{Brood, Options, Reached, Tree, Window};
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Position, ScorerFailed};
use crate::scoring::{MAX_SCORE, Scorer};
use crate::tiles::{Bits, DominoSet};

/// With no more tiles than this in hand, a position is an endgame.
const ENDGAME_TILES: u8 = 11;

/// What has changed since the root.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    scores: [i32; 2],
    held: u32,
    /// Those of side 0 in the low byte, and those of side 1 in the high.
    pips: u16,
    tiles_on_table: u8,
    table: u8,
    seat: u8,
}

impl Pegged for Brief {
    #[inline]
    fn pegs(&self) -> TwoPegs {
        TwoPegs { scores: self.scores, claims: 0 }
    }
}

pub(super) struct ChartedTree<S: DominoSet, L: Layout, C: Scorer> {
    played: PlayedTree<S, L, C>,
    chart: Chart<L>,
    outlooks: [Outlook; SEATS],
    /// For each side, the lowest score that the chart cannot be trusted to lead to.
    limits: [i32; 2],
    /// For the probe that is open.
    sieve: Sieve,
}

impl<S: DominoSet, L: Layout, C: Scorer> ChartedTree<S, L, C> {
    pub fn new(mut played: PlayedTree<S, L, C>, chart: Chart<L>) -> Self {
        let tiles = played.root.held.widen().len() as u8 + played.root.progress.tiles_on_table;
        played.key_parts.endgame_from = tiles.saturating_sub(ENDGAME_TILES);
        let setup = &played.engine.setup;
        let root = &played.root;
        let hands = root.hands.map(|hand| hand.widen().0 as u32);
        let hands = &hands[..setup.seating.players()];
        let outlook = |seat| Outlook::new(hands, seat % hands.len(), setup.ends_when_stuck());
        let target = setup.board.finish().0.min(MAX_SCORE);
        Self {
            outlooks: core::array::from_fn(outlook),
            limits: root.pegs().scores.map(|score| target.min(score + i32::from(UNCHARTED))),
            sieve: Sieve::default(),
            played,
            chart,
        }
    }
}

#[inline(always)]
fn abridged<S: DominoSet, L: Layout, C: Scorer>(
    node: &Node<Position<S, L, C>>,
    table: u8,
) -> Node<Brief> {
    let position = &node.position;
    let brief = Brief {
        scores: position.pegs().scores,
        held: position.held.widen().0 as u32,
        pips: u16::from_le_bytes(pips_by_side(position).map(|pips| pips as u8)),
        tiles_on_table: position.progress.tiles_on_table,
        table,
        seat: position.progress.to_move,
    };
    Node { key: node.key, met_milestone: node.met_milestone, ..Node::new(brief) }
}

impl<S: DominoSet, L: Layout, C: Scorer> Tree for ChartedTree<S, L, C> {
    type Position = Brief;

    fn reach(
        &mut self,
        path: &[Move],
        window: Window,
        nodes: &mut u64,
    ) -> Result<Reached<Brief>, ScorerFailed> {
        let (node, bound) = self.played.reach(path, window, nodes)?;
        if let Some(futility) = self.played.futility {
            let scores = node.position.pegs().scores;
            self.sieve = futility.sieve(scores, &self.played.evaluator, window.threshold);
        }
        let key = node.position.table.map(|state| key::of_table(&self.played.engine, &state));
        let table = key.and_then(|key| self.chart.find(key));
        debug_assert!(table.is_some(), "a probe follows a move, and every move is in the chart");
        Ok((abridged(&node, table.ok_or(ScorerFailed)?), bound))
    }

    fn options(&self, path: &[Move]) -> Result<Options, ScorerFailed> {
        self.played.options(path)
    }

    #[inline]
    fn maximises(&self, position: &Brief) -> bool {
        usize::from(position.seat % 2) == self.played.evaluator.side
    }

    #[inline(always)]
    fn make_children(
        &mut self,
        parent: &Brief,
        brood: &mut Brood<'_, Brief>,
    ) -> Result<(), ScorerFailed> {
        let mut parent = *parent;
        while let Some(only_child) = self.make_choices(parent, brood)? {
            // A forced move is quicker to make again than to give a frame and an entry.
            parent = only_child;
            brood.frame.follow(self.maximises(&parent));
        }
        Ok(())
    }

    #[cfg(feature = "parallel")]
    fn fork(&self) -> Option<Self> {
        Some(Self { played: self.played.fork()?, chart: self.chart.clone(), ..*self })
    }
}
