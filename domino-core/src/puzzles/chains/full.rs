//! Chains that use every tile, which are Euler trails and circuits.

use super::chain::{Chain, tiles_to_lay};
use crate::puzzles::error::PuzzleError;
use crate::puzzles::graph::bits;
use crate::puzzles::multiset::Multiset;
use crate::tiles::{Tile, TileSet};

/// One line of all the tiles, or the reason why there is none. It is a ring if it can be.
pub fn full_line(tiles: TileSet) -> Result<Chain, PuzzleError> {
    Chain::line_of(tiles)
}

/// One ring of all the tiles, or the reason why there is none. A lone double counts as a ring, and
/// no tiles make an empty one.
pub fn full_ring(tiles: TileSet) -> Result<Chain, PuzzleError> {
    Chain::ring_of(tiles)
}

impl Chain {
    /// As [`full_line`], for up to 500 tiles that may repeat.
    pub fn line_of(tiles: impl IntoIterator<Item = Tile>) -> Result<Self, PuzzleError> {
        full_chain(tiles_to_lay(tiles)?, 2)
    }

    /// As [`full_ring`], for up to 500 tiles that may repeat.
    pub fn ring_of(tiles: impl IntoIterator<Item = Tile>) -> Result<Self, PuzzleError> {
        full_chain(tiles_to_lay(tiles)?, 0)
    }
}

/// Euler's condition: the tiles hang together, and only a loose end has an odd number of halves.
fn full_chain(tiles: Multiset, loose_ends: usize) -> Result<Chain, PuzzleError> {
    let Some(first) = tiles.distinct().next() else { return Ok(Chain::default()) };
    let reached = tiles.graph().reach(first.low().into());
    if let Some(second) = tiles.distinct().find(|tile| reached & 1 << tile.low() == 0) {
        return Err(PuzzleError::Disconnected { first, second });
    }
    let odd = tiles.odd_numbers();
    let count = odd.count_ones() as usize;
    if count > loose_ends {
        return Err(PuzzleError::OddNumbers { count });
    }
    Ok(Chain::lay(tiles, bits(odd).next().unwrap_or(first.low().into())))
}
