//! Chains that use every tile.

use super::chain::Chain;
use crate::puzzles::error::PuzzleError;
use crate::puzzles::graph::{Graph, bits};
use crate::tiles::TileSet;

/// One line of all the tiles, or the reason why there is none. It is a ring if it can be.
pub fn full_line(tiles: TileSet) -> Result<Chain, PuzzleError> {
    full_chain(tiles, 2)
}

/// One ring of all the tiles, or the reason why there is none. A lone double counts as a ring.
pub fn full_ring(tiles: TileSet) -> Result<Chain, PuzzleError> {
    full_chain(tiles, 0)
}

/// Euler's condition: the tiles hang together, and only a loose end has an odd number of halves.
fn full_chain(tiles: TileSet, loose_ends: usize) -> Result<Chain, PuzzleError> {
    let first = tiles.iter().next().ok_or(PuzzleError::NoTiles)?;
    let graph = Graph::new(tiles);
    let reached = graph.reach(first.low().into());
    if let Some(second) = tiles.iter().find(|tile| reached & 1 << tile.low() == 0) {
        return Err(PuzzleError::Disconnected { first, second });
    }
    let odd = graph.odd_numbers();
    let count = odd.count_ones() as usize;
    if count > loose_ends {
        return Err(PuzzleError::OddNumbers { count });
    }
    Ok(Chain::lay(graph, bits(odd).next().unwrap_or(first.low().into())))
}
