//! Alpha-beta with null windows: can a side take so many points?

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;
use domino_core::Tile;
use domino_core::internal::ShortSort;

use super::position::{Deal, Position, SEATS};
use crate::analysis::bits::{above, beaters, bit, each};
use crate::round::MARK;

/// The table has this many bits of address, which is 256 KiB.
const TABLE_BITS: u32 = 15;

/// What is known of a position before a lead.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The tiles that are held, and the leader above them. It is never 0.
    key: u32,
    /// The points still to come that each side is sure of.
    sure: [u8; 2],
    /// The lead that last proved enough.
    lead: Option<Tile>,
}

pub(super) struct AlphaBeta {
    pub deal: Deal,
    table: Vec<Entry>,
    pub nodes: u64,
}

impl AlphaBeta {
    pub fn new(deal: Deal) -> Self {
        Self { deal, table: vec![Entry::default(); 1 << TABLE_BITS], nodes: 0 }
    }

    /// A bound on the points that `side` ends with: it takes at least that many if the bound
    /// reaches `goal`, and otherwise at most. The goal is from 1 to 42.
    #[inline]
    pub fn probe(&mut self, at: Position, side: usize, goal: u8) -> u8 {
        if at.side() == side {
            self.search(at, goal)
        } else {
            MARK - self.search(at, MARK + 1 - goal)
        }
    }

    /// The same for the side to move.
    fn search(&mut self, at: Position, goal: u8) -> u8 {
        self.nodes += 1;
        if at.played > 0 {
            return self.try_tiles(at, goal, None).0;
        }
        let side = at.side();
        let key = at.held | u32::from(at.seat) << 28;
        let slot = (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - TABLE_BITS)) as usize;
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        let mut entry = known.unwrap_or_else(|| Entry {
            key,
            sure: [0, 1].map(|side| self.deal.sure_points(&at, side)),
            lead: None,
        });
        let least = at.points[side] + entry.sure[side];
        let most = MARK - at.points[side ^ 1] - entry.sure[side ^ 1];
        if least >= goal {
            return least;
        }
        if most < goal {
            return most;
        }
        if self.deal.hand(&at, at.seat).is_power_of_two() {
            return self.deal.finish(at).points[side];
        }
        let (bound, lead) = self.try_tiles(at, goal, entry.lead);
        if bound >= goal {
            entry.sure[side] = bound - at.points[side];
            entry.lead = lead;
        } else {
            entry.sure[side ^ 1] = MARK - bound - at.points[side ^ 1];
        }
        self.table[slot] = entry;
        bound
    }

    /// The bound, and the tile that reaches the goal if one does.
    #[inline]
    fn try_tiles(&mut self, at: Position, goal: u8, first: Option<Tile>) -> (u8, Option<Tile>) {
        let mut most = 0;
        for (_, tile) in self.ordered(&at, first) {
            let bound = self.probe(self.deal.play(at, tile), at.side(), goal);
            if bound >= goal {
                return (bound, Some(tile));
            }
            most = most.max(bound);
        }
        (most, None)
    }

    /// The tiles that are worth trying, the most promising first.
    #[inline]
    pub fn ordered(&self, at: &Position, first: Option<Tile>) -> ArrayVec<(i32, Tile), 7> {
        let playable = self.deal.playable(at, at.seat);
        if playable.is_power_of_two() {
            return each(playable).map(|tile| (0, tile)).collect();
        }
        let rank = |tile| if first == Some(tile) { i32::MIN } else { -self.promise(at, tile) };
        let distinct = each(playable).filter(|&tile| !self.has_higher_twin(at, playable, tile));
        let mut tiles: ArrayVec<_, 7> = distinct.map(|tile| (rank(tile), tile)).collect();
        tiles.sort_short_by_key(|&(rank, _)| rank);
        tiles
    }

    /// Whether the next trump up that is still in play is the mover's too, and counts the same.
    #[inline]
    fn has_higher_twin(&self, at: &Position, playable: u32, tile: Tile) -> bool {
        let trumps = self.deal.trumps & (at.held | at.trick);
        if bit(tile) & trumps == 0 {
            return false;
        }
        let higher = above(tile, trumps);
        each(higher & playable).any(|twin| {
            above(twin, trumps) | bit(twin) == higher
                && self.deal.count(twin) == self.deal.count(tile)
        })
    }

    /// A guess at how good a tile is: counters go on the side's own tricks, and low tiles first.
    #[inline]
    fn promise(&self, at: &Position, tile: Tile) -> i32 {
        let deal = &self.deal;
        let next = deal.play(*at, tile);
        let later = 1..SEATS - at.played;
        let mut is_ours = next.winner % 2 == at.seat % 2;
        let mut higher = next.beaters;
        let mut replies = 0;
        for step in later {
            let playable = deal.playable(&next, at.seat + step);
            let is_partner = step == 2;
            if is_partner != is_ours && playable & higher != 0 {
                is_ours = is_partner;
                higher = each(playable & higher)
                    .fold(higher, |higher, tile| higher & beaters(tile, next.called, deal.trumps));
            }
            replies += playable.count_ones() as i32;
        }
        let count = i32::from(deal.count(tile));
        let outcome = if is_ours { 42 + 3 * count } else { -11 * count };
        let cost = if bit(tile) & deal.trumps != 0 { 12 } else { 0 };
        if at.played == 0 {
            return outcome - cost - 7 * replies;
        }
        let threats = above(tile, deal.called_by(tile)) & at.held;
        outcome - cost + 6 * threats.count_ones().min(3) as i32
    }
}
