//! Magic squares and chains.

mod chains;
mod generate;
mod square;
mod square_puzzle;

use domino_core::{Budget, Tile, TileSet};
use pyo3::prelude::*;

use crate::arguments::{Any, items, whole};
use crate::errors::{OrRaise, PuzzleError, raises, recast};
use crate::hooks::{Hooks, Limits};
use crate::tile::{tile_set_from, tiles_from};

raises!(domino_core::puzzles::PuzzleError => PuzzleError);

/// Runs a search without the GIL, within its `nodes` and `seconds`, and until Ctrl-C.
fn search<T: Send>(
    py: Python<'_>,
    (nodes, seconds): (Option<&Any<'_>>, Option<f64>),
    run: impl Send + FnOnce(Budget<'_>) -> Result<T, domino_core::puzzles::PuzzleError>,
) -> PyResult<T> {
    Hooks::default().search(py, Limits::new(nodes, seconds)?, run)?.or_raise()
}

/// A number from 0 to `most`.
fn number_from(value: &Any<'_>, what: &str, most: u8) -> PyResult<u8> {
    whole(value, what, 0..=most).map_err(recast::<PuzzleError>(value.py()))
}

/// Exactly two of what `read` reads.
fn pair_from<T>(
    value: &Any<'_>,
    what: &str,
    read: impl Fn(&Any<'_>) -> PyResult<T>,
) -> PyResult<[T; 2]> {
    match &items(value, what, 2).map_err(recast::<PuzzleError>(value.py()))?[..] {
        [first, second] => Ok([read(first)?, read(second)?]),
        _ => Err(PuzzleError::new_err(format!("{what} must be a pair"))),
    }
}

/// The two numbers of a tile, in the order given.
fn halves_from(value: &Any<'_>) -> PyResult<[u8; 2]> {
    pair_from(value, "a tile's numbers", |half| number_from(half, "a number", Tile::MAX_NUMBER))
}

/// Some tiles, or a number for the whole set up to it.
fn set_from(value: &Any<'_>) -> PyResult<TileSet> {
    match value.try_iter() {
        Ok(_) => tile_set_from(value, "tiles"),
        Err(_) => {
            number_from(value, "a set's highest number", Tile::MAX_NUMBER).map(TileSet::up_to)
        }
    }
}

/// The same, where tiles may repeat.
fn list_from(value: &Any<'_>) -> PyResult<Vec<Tile>> {
    match value.try_iter() {
        Ok(_) => tiles_from(value, "tiles"),
        Err(_) => Ok(set_from(value)?.iter().collect()),
    }
}

/// Rows of numbers as lists of integers, where `Vec<u8>` would become `bytes`.
fn rows(grid: Vec<Vec<u8>>) -> Vec<Vec<u32>> {
    grid.into_iter().map(|row| row.into_iter().map(u32::from).collect()).collect()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    chains::register(module)?;
    generate::register(module)?;
    square::register(module)?;
    square_puzzle::register(module)
}
