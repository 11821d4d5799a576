//! A line of matching tiles.

use alloc::vec::Vec;
use core::fmt;

use arrayvec::ArrayVec;

use crate::puzzles::error::{PuzzleError, add_once, tile_of};
use crate::puzzles::graph::{Graph, bits};
use crate::tiles::{Tile, TileSet};

/// Different tiles laid end to end, with neighbouring halves equal. It prints as `6-4 4-4 4-5`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<[u8; 2]>"))]
pub struct Chain(Vec<[u8; 2]>);

impl Chain {
    /// Checks that tiles, each given as its left and right half, form a chain.
    pub fn new(halves: &[[u8; 2]]) -> Result<Self, PuzzleError> {
        let mut tiles = TileSet::EMPTY;
        for &pair in halves {
            add_once(&mut tiles, tile_of(pair)?)?;
        }
        match halves.windows(2).find(|pair| pair[0][1] != pair[1][0]) {
            Some(pair) => Err(PuzzleError::Mismatch { left: pair[0][1], right: pair[1][0] }),
            None => Ok(Self(halves.to_vec())),
        }
    }

    /// Lays tiles that are known to form a line from `start`, by Hierholzer's method.
    pub(super) fn lay(mut tiles: Graph, start: usize) -> Self {
        let mut path = ArrayVec::<u8, { Tile::COUNT + 1 }>::new();
        let mut backwards = path.clone();
        path.push(start as u8);
        while let Some(&last) = path.last() {
            let at = usize::from(last);
            // A double goes down at the first chance, so that it is last only if it has to be.
            let double = tiles.partners(at) & 1 << at;
            match bits(if double == 0 { tiles.partners(at) } else { double }).last() {
                Some(next) => {
                    tiles.toggle(at, next);
                    path.push(next as u8);
                }
                None => backwards.extend(path.pop()),
            }
        }
        Self(backwards.windows(2).rev().map(|pair| [pair[1], pair[0]]).collect())
    }

    /// The left and right half of each tile, in order.
    pub fn halves(&self) -> &[[u8; 2]] {
        &self.0
    }

    /// The tiles in order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        self.0.iter().filter_map(|&[left, right]| Tile::new(left, right))
    }

    /// How many tiles there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The pips of all the tiles together.
    pub fn pips(&self) -> i32 {
        self.tiles().map(|tile| i32::from(tile.pips())).sum()
    }

    /// The first and the last number, unless the chain is empty.
    pub fn ends(&self) -> Option<[u8; 2]> {
        Some([self.0.first()?[0], self.0.last()?[1]])
    }

    /// Whether the two ends match.
    pub fn is_ring(&self) -> bool {
        self.ends().is_some_and(|[first, last]| first == last)
    }
}

impl TryFrom<Vec<[u8; 2]>> for Chain {
    type Error = PuzzleError;

    fn try_from(halves: Vec<[u8; 2]>) -> Result<Self, PuzzleError> {
        Self::new(&halves)
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, [left, right]) in self.0.iter().enumerate() {
            write!(f, "{}{left}-{right}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
