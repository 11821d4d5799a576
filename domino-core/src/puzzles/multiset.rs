//! Tiles of which there may be several copies.

use super::graph::{Graph, NUMBERS};
use crate::tiles::{Tile, TileSet};

/// How many copies there are of each tile: a multigraph on the numbers.
#[derive(Clone, Default)]
pub(super) struct Multiset {
    /// By the two numbers, in either order.
    copies: [[u16; NUMBERS]; NUMBERS],
    /// How many halves show each number.
    halves: [u16; NUMBERS],
    /// The tiles of which there is at least one.
    graph: Graph,
}

impl Multiset {
    /// The caller limits how many tiles there are.
    pub(super) fn new(tiles: impl IntoIterator<Item = Tile>) -> Self {
        let mut multiset = Self::default();
        for tile in tiles {
            multiset.add(tile.high().into(), tile.low().into());
        }
        multiset
    }

    #[inline]
    pub(super) fn add(&mut self, a: usize, b: usize) {
        if self.copies[a][b] == 0 {
            self.graph.toggle(a, b);
        }
        self.copies[a][b] += 1;
        self.copies[b][a] = self.copies[a][b];
        self.halves[a] += 1;
        self.halves[b] += 1;
    }

    /// Takes out one copy of `a-b`, of which there must be one.
    #[inline]
    pub(super) fn remove(&mut self, a: usize, b: usize) {
        self.copies[a][b] -= 1;
        self.copies[b][a] = self.copies[a][b];
        self.halves[a] -= 1;
        self.halves[b] -= 1;
        if self.copies[a][b] == 0 {
            self.graph.toggle(a, b);
        }
    }

    #[inline]
    pub(super) fn copies(&self, a: usize, b: usize) -> usize {
        self.copies[a][b].into()
    }

    /// How many halves show `number`.
    #[inline]
    pub(super) fn halves(&self, number: usize) -> usize {
        self.halves[number].into()
    }

    /// Which numbers share a tile.
    #[inline]
    pub(super) fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The numbers that are on an odd number of halves, a bit each.
    #[inline]
    pub(super) fn odd_numbers(&self) -> u16 {
        (0..NUMBERS).fold(0, |odd, number| odd | (self.halves[number] & 1) << number)
    }

    /// Each different tile, in index order.
    pub(super) fn distinct(&self) -> impl Iterator<Item = Tile> {
        TileSet::ALL.iter().filter(|tile| self.copies(tile.high().into(), tile.low().into()) > 0)
    }
}
