//! A line of matching tiles.

use alloc::{vec, vec::Vec};
use core::fmt;

use crate::puzzles::error::{PuzzleError, tile_of};
use crate::puzzles::graph::bits;
use crate::puzzles::limits::MOST_CHAINED;
use crate::puzzles::multiset::Multiset;
use crate::tiles::Tile;

/// Tiles laid end to end, with neighbouring halves equal. It prints as `6-4 4-4 4-5`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<[u8; 2]>"))]
pub struct Chain(Vec<[u8; 2]>);

impl Chain {
    /// Checks that tiles, each given as its left and right half, form a chain. A tile may come
    /// more than once.
    pub fn new(halves: &[[u8; 2]]) -> Result<Self, PuzzleError> {
        if halves.len() > MOST_CHAINED {
            return Err(PuzzleError::TooManyToLay);
        }
        for &pair in halves {
            tile_of(pair)?;
        }
        match halves.windows(2).find(|pair| pair[0][1] != pair[1][0]) {
            Some(pair) => Err(PuzzleError::Mismatch { left: pair[0][1], right: pair[1][0] }),
            None => Ok(Self(halves.to_vec())),
        }
    }

    /// Lays tiles that are known to form a line from `start`, by Hierholzer's algorithm (1873) for an
    /// Euler trail. Tiles that cannot be reached from `start` are left out.
    pub(super) fn lay(mut tiles: Multiset, start: usize) -> Self {
        let mut path = vec![start as u8];
        let mut backwards = Vec::new();
        while let Some(&last) = path.last() {
            let at = usize::from(last);
            // A double goes down at the first chance, so that it is last only if it has to be.
            let partners = tiles.graph().partners(at);
            let double = partners & 1 << at;
            match bits(if double == 0 { partners } else { double }).last() {
                Some(next) => {
                    tiles.remove(at, next);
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

    /// Whether no end is left unmatched, which is true of an empty chain.
    pub fn is_ring(&self) -> bool {
        self.ends().is_none_or(|[first, last]| first == last)
    }
}

/// The tiles for a chain, unless they are too many.
pub(super) fn tiles_to_lay(tiles: impl IntoIterator<Item = Tile>) -> Result<Multiset, PuzzleError> {
    let mut tiles = tiles.into_iter().fuse();
    let multiset = Multiset::new(tiles.by_ref().take(MOST_CHAINED));
    if tiles.next().is_some() { Err(PuzzleError::TooManyToLay) } else { Ok(multiset) }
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
