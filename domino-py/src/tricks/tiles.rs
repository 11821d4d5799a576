//! The Chinese tiles: their names, and the strength of a hand of Pai Gow.

use domino_tricks::{Tile, chinese};
use pyo3::prelude::*;

use crate::arguments::Any;
use crate::errors::DominoError;
use crate::tile::{tile_from, tiles_from};

/// A tile's name in the Chinese set, in English or in traditional `characters`. None if the set has
/// no such tile.
#[pyfunction]
#[pyo3(signature = (tile, *, characters=false))]
fn tile_name(tile: &Any<'_>, characters: bool) -> PyResult<Option<&'static str>> {
    let name = if characters { chinese::characters } else { chinese::name };
    tile_from(tile).map(name)
}

/// The strength of a Pai Gow `hand` of two tiles. The higher wins, and the numbers mean nothing else.
#[pyfunction]
fn strength(hand: &Any<'_>) -> PyResult<u8> {
    let is_in_set = |[first, second]: &[Tile; 2]| {
        let copies = if first == second { 2 } else { 1 };
        [first, second].iter().all(|&&tile| chinese::SET.count(tile) >= copies)
    };
    let hand = tiles_from(hand, "hand")?.try_into().ok().filter(is_in_set);
    let refusal = "a hand must be two tiles of the Chinese set, as in ['6-6', '6-3']";
    hand.map(chinese::strength).ok_or_else(|| DominoError::new_err(refusal))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(strength, module)?)?;
    module.add_function(wrap_pyfunction!(tile_name, module)?)
}
