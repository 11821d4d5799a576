//! The ways to pick a number of tiles with a given total.

use alloc::{vec, vec::Vec};

use rand_core::Rng;

use crate::base::random::FastRng;
use crate::tiles::{Tile, TileSet};

/// Numbers every selection, so that they can be tried in a random order with none tried twice.
pub(super) struct Selections {
    tiles: Vec<Tile>,
    count: usize,
    pips: usize,
    /// By [`slot`](Self::slot). All the ways to pick 18 of 91 tiles are fewer than 2^63.
    ways: Vec<u64>,
}

impl Selections {
    pub(super) fn new(set: TileSet, count: usize, pips: usize) -> Self {
        let ways = vec![0; (set.len() + 1) * (count + 1) * (pips + 1)];
        let mut table = Self { tiles: set.iter().collect(), count, pips, ways };
        table.ways[0] = 1;
        for (before, tile) in set.iter().enumerate() {
            for count in 0..=count {
                for pips in 0..=pips {
                    let rest = count.checked_sub(1).zip(pips.checked_sub(tile.pips().into()));
                    let with = rest.map_or(0, |(count, pips)| table.ways(before, count, pips));
                    let slot = table.slot(before + 1, count, pips);
                    table.ways[slot] = with + table.ways(before, count, pips);
                }
            }
        }
        table
    }

    fn slot(&self, among: usize, count: usize, pips: usize) -> usize {
        (among * (self.count + 1) + count) * (self.pips + 1) + pips
    }

    /// The ways to pick `count` tiles with `pips` from the first `among`.
    fn ways(&self, among: usize, count: usize, pips: usize) -> u64 {
        self.ways[self.slot(among, count, pips)]
    }

    /// Each selection once: from a random one, in strides that share no factor with their number.
    pub(super) fn shuffled(&self, rng: &mut FastRng) -> impl Iterator<Item = TileSet> + use<'_> {
        let total = self.ways(self.tiles.len(), self.count, self.pips);
        let [mut rank, mut stride] = [(); 2].map(|()| rng.next_u64() % total.max(1));
        while common_factor(stride, total) != 1 {
            stride += 1;
        }
        (0..total).map(move |_| {
            rank = (rank + stride) % total;
            self.numbered(rank)
        })
    }

    fn numbered(&self, mut rank: u64) -> TileSet {
        let mut picked = TileSet::EMPTY;
        let mut count = self.count;
        let mut pips = self.pips;
        for (before, &tile) in self.tiles.iter().enumerate().rev() {
            if let Some(rest) = rank.checked_sub(self.ways(before, count, pips)) {
                picked.insert(tile);
                rank = rest;
                count -= 1;
                pips -= usize::from(tile.pips());
            }
        }
        picked
    }
}

fn common_factor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_factor(b, a % b) }
}
