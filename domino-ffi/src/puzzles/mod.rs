//! Magic squares and chains.

pub mod chains;

pub mod square;

pub mod solve;

pub mod generate;

use domino_core::TileSet;
use domino_core::puzzles::PuzzleError;

use crate::boundary::{Error, Result};
use crate::status::{
    DOMINO_ERROR_NO_SOLUTION, DOMINO_ERROR_PUZZLE, DOMINO_ERROR_STOPPED, DOMINO_ERROR_UNSUPPORTED,
};
use crate::tiles::{domino_tile, read_tiles};

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        use PuzzleError as E;
        let status = match error {
            E::Stopped(_) => DOMINO_ERROR_STOPPED,
            E::TooManyToList { .. } | E::TooManyToCount { .. } | E::TooManyToLay => {
                DOMINO_ERROR_UNSUPPORTED
            }
            E::Total { .. }
            | E::Parity { .. }
            | E::SumOutOfRange { .. }
            | E::NoSquare { .. }
            | E::Unsolvable
            | E::DeadEnd
            | E::Disconnected { .. }
            | E::OddNumbers { .. } => DOMINO_ERROR_NO_SOLUTION,
            _ => DOMINO_ERROR_PUZZLE,
        };
        Self::new(status, error)
    }
}

/// Tiles of which none may be given twice.
unsafe fn read_tile_set(tiles: *const domino_tile, count: usize) -> Result<TileSet> {
    let mut set = TileSet::EMPTY;
    match unsafe { read_tiles(tiles, count, "tiles")? }.into_iter().find(|&tile| !set.insert(tile))
    {
        Some(tile) => Err(PuzzleError::Repeated { tile }.into()),
        None => Ok(set),
    }
}
