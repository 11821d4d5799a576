//! Tiles as a graph: each number is a vertex, and each tile an edge.

use crate::tiles::{Tile, TileSet};

/// How many different numbers there are.
pub(super) const NUMBERS: usize = Tile::MAX_NUMBER as usize + 1;

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    core::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// For each number, a bit for each number that shares a tile with it.
#[derive(Clone, Copy, Default)]
pub(super) struct Graph([u16; NUMBERS]);

impl Graph {
    pub(super) fn new(tiles: TileSet) -> Self {
        let mut graph = Self::default();
        for tile in tiles {
            graph.toggle(tile.high().into(), tile.low().into());
        }
        graph
    }

    #[inline]
    pub(super) fn partners(&self, number: usize) -> u16 {
        self.0[number]
    }

    /// Takes out the tile `a-b`, or puts it back.
    #[inline]
    pub(super) fn toggle(&mut self, a: usize, b: usize) {
        self.0[a] ^= 1 << b;
        self.0[b] ^= u16::from(a != b) << a;
    }

    /// The numbers that are on some tile.
    #[inline]
    pub(super) fn numbers(&self) -> u16 {
        self.0.iter().fold(0, |all, partners| all | partners)
    }

    /// The numbers to which tiles lead from `start`, itself included.
    #[inline]
    pub(super) fn reach(&self, start: usize) -> u16 {
        let mut reached = 0;
        let mut fresh = 1_u16 << start;
        while fresh != 0 {
            reached |= fresh;
            fresh = bits(fresh).fold(0, |next, number| next | self.0[number]) & !reached;
        }
        reached
    }
}
