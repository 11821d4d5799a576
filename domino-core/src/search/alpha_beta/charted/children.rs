//! Making the children of a position from the chart, or by the turn logic where it does not serve.

use super::chart::SEATS;
use super::outlook::twice;
use super::{Brief, ChartedTree, abridged};
use crate::layouts::Layout;
use crate::round::ScorerFailed;
use crate::scoring::Scorer;
use crate::search::Bound;
use crate::search::alpha_beta::node::Node;
use crate::search::alpha_beta::played::key;
use crate::search::alpha_beta::tree::{Brood, Reached, Window};
use crate::tiles::{Bits, DominoSet, Tile, TileSet};

impl<S: DominoSet, L: Layout, C: Scorer> ChartedTree<S, L, C> {
    /// Gives `brood` the children, or else returns the only one, if that needs a search.
    #[inline(always)]
    pub(super) fn make_choices(
        &mut self,
        parent: Brief,
        brood: &mut Brood<'_, Brief>,
    ) -> Result<Option<Brief>, ScorerFailed> {
        let window = brood.window;
        let seat = usize::from(parent.seat) % SEATS;
        let table = usize::from(parent.table);
        let hand = parent.held & self.outlooks[seat].own;
        let mut placements = self.chart.tables[table].placements & twice(hand);
        let is_forced = placements & placements.wrapping_sub(1) == 0;
        let placed = parent.tiles_on_table + 1;
        let meets_horizon = placed >= window.horizon;
        let plays_all =
            hand & hand.wrapping_sub(1) == 0 || (meets_horizon && !self.played.leaves.are_points());
        while placements != 0 {
            let bit = placements.trailing_zeros() as usize;
            placements &= placements - 1;
            brood.nodes += 1;
            let outlook = &self.outlooks[seat];
            let effect = self.chart.effects[table][bit];
            let next = self.chart.tables[usize::from(effect.table)];
            let held = parent.held ^ 1 << (bit % 32);
            let fitting = next.fitting() & held;
            let scores = [0, 1].map(|side| parent.scores[side] + i32::from(effect.gains[side]));
            let priority = || i32::from(effect.merit) - outlook.cost_of_replies(fitting);
            let meets_limit = (scores[0] >= self.limits[0]) | (scores[1] >= self.limits[1]);
            if plays_all | meets_limit | (fitting & outlook.unblocking == 0) {
                let priority = priority();
                let mut nodes = 0;
                let (child, bound) = self.play(&{ parent }, bit, window, &mut nodes)?;
                brood.nodes += nodes;
                match bound {
                    Some(bound) if brood.is_cut_by(&child, bound) => break,
                    Some(_) => {}
                    None => brood.stack.push(Node { priority, ..child }),
                }
                continue;
            }
            let shed = u16::from(Tile::from_bit(bit as u32 % 32).pips()) << (8 * (seat % 2));
            let brief = Brief {
                scores,
                held,
                pips: parent.pips - shed,
                table: effect.table,
                seat: outlook.next_to_place(parent.seat, fitting),
                tiles_on_table: placed,
            };
            let node = || {
                let key = key::with_turn(next.key, held.into(), brief.seat);
                Node { key: self.played.key_parts.with_stage(key, placed), ..Node::new(brief) }
            };
            match self.as_leaf(&brief, meets_horizon, window) {
                Some(bound) if brood.is_cut_by(&node(), bound) => break,
                Some(_) => {}
                None if is_forced => return Ok(Some(brief)),
                None => brood.stack.push(Node { priority: priority(), ..node() }),
            }
        }
        Ok(None)
    }

    /// The bound of a position whose round goes on, if it is searched no further.
    #[inline(always)]
    fn as_leaf(&self, brief: &Brief, is_on_horizon: bool, window: Window) -> Option<Bound> {
        let evaluator = &self.played.evaluator;
        let [first, second] = brief.scores;
        if is_on_horizon {
            let value = evaluator.of_scores(first, second);
            return Some(Bound { value, proven: false, peak: brief.scores });
        }
        if !self.sieve.passes(brief.pips) {
            return None;
        }
        let pips = brief.pips.to_le_bytes().map(i32::from);
        self.played.futility?.settles(brief.scores, pips, evaluator, window.threshold)
    }

    /// Makes the placement with this bit by the turn logic.
    #[inline(never)]
    fn play(
        &mut self,
        parent: &Brief,
        bit: usize,
        window: Window,
        nodes: &mut u64,
    ) -> Result<Reached<Brief>, ScorerFailed> {
        let table = usize::from(parent.table);
        let mut node = Node::new(self.played.root);
        let position = &mut node.position;
        position.held = Bits::narrow(TileSet(parent.held.into()));
        position.hands = position.hands.map(|hand| hand & position.held);
        position.table = Some(self.chart.states[table]);
        position.progress.to_move = parent.seat;
        position.progress.tiles_on_table = parent.tiles_on_table;
        position.progress.pegs.scores[..2].copy_from_slice(&parent.scores);
        self.played.make(&mut node, self.chart.moves[table][bit]);
        self.played.settle(&mut node)?;
        let bound = self.played.as_leaf(&node.position, window, nodes)?;
        Ok((abridged(&node, self.chart.effects[table][bit].table), bound))
    }
}
