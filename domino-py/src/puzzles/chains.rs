//! Tiles laid end to end.

use domino_core::pictures::Picture;
use domino_core::puzzles::{self, BestLine, Chain, PuzzleError};
use domino_core::{Budget, Tile};
use pyo3::prelude::*;

use super::{halves_from, list_from, number_from, search, set_from};
use crate::arguments::{Any, items};
use crate::errors::OrRaise;
use crate::pictures::drawn_as;
use crate::tile::{PyTile, tile_list};
use crate::values::{hash_of, pickles_with_serde};

pickles_with_serde!(PyChain, PyBestLine);
drawn_as!(PyChain => Picture::chain);

/// Tiles laid end to end, with neighbouring halves equal. It prints as `6-4 4-4 4-5`.
/// `Chain([(6, 4), (4, 4), (4, 5)])` checks one. Tiles may repeat, up to 500 in all.
#[pyclass(name = "Chain", module = "domino_engine.puzzles", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
struct PyChain(Chain);

#[pymethods]
impl PyChain {
    #[new]
    fn new(halves: &Any<'_>) -> PyResult<Self> {
        let halves = items(halves, "halves", 1000)?;
        let halves = halves.iter().map(halves_from).collect::<PyResult<Vec<_>>>()?;
        Chain::new(&halves).map(Self).or_raise()
    }

    /// The left and right number of each tile, in order.
    #[getter]
    fn halves(&self) -> Vec<(u8, u8)> {
        self.0.halves().iter().copied().map(Into::into).collect()
    }

    /// The tiles in order.
    #[getter]
    fn tiles(&self) -> Vec<PyTile> {
        tile_list(self.0.tiles())
    }

    /// The pips of all the tiles together.
    #[getter]
    fn pips(&self) -> i32 {
        self.0.pips()
    }

    /// The first and the last number; None if the chain is empty.
    #[getter]
    fn ends(&self) -> Option<(u8, u8)> {
        self.0.ends().map(Into::into)
    }

    /// Whether no end is left unmatched, which is true of an empty chain.
    #[getter]
    fn is_ring(&self) -> bool {
        self.0.is_ring()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Chain({:?})", self.halves())
    }
}

/// The best line that a search found.
#[pyclass(name = "BestLine", module = "domino_engine.puzzles", frozen, eq)]
#[derive(PartialEq)]
struct PyBestLine(BestLine);

#[pymethods]
impl PyBestLine {
    /// The line, which is empty if no tile has the starting number.
    #[getter]
    fn chain(&self) -> PyChain {
        PyChain(self.0.chain().clone())
    }

    /// Whether the search finished, so that no line is better.
    #[getter]
    fn exact(&self) -> bool {
        self.0.is_exact()
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.chain())
    }

    fn __repr__(&self) -> String {
        format!("<BestLine{}: {}>", if self.exact() { "" } else { " so far" }, self.0.chain())
    }
}

/// One line of all the tiles, which is a ring if it can be. A `PuzzleError` says why there is none.
#[pyfunction]
fn full_line(tiles: &Any<'_>) -> PyResult<PyChain> {
    Chain::line_of(list_from(tiles)?).map(PyChain).or_raise()
}

/// One ring of all the tiles. A `PuzzleError` says why there is none.
#[pyfunction]
fn full_ring(tiles: &Any<'_>) -> PyResult<PyChain> {
    Chain::ring_of(list_from(tiles)?).map(PyChain).or_raise()
}

/// How many lines use all the tiles, or all of the set with this highest number. A line and its
/// reverse count as two. The tiles must differ.
#[pyfunction]
#[pyo3(signature = (tiles, *, nodes=None, seconds=None))]
fn count_full_lines(
    tiles: &Any<'_>,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
) -> PyResult<u128> {
    let set = set_from(tiles)?;
    search(tiles.py(), (nodes, seconds), |budget| puzzles::count_full_lines(set, budget))
}

fn best_line(
    find: fn(Vec<Tile>, Option<u8>, Budget<'_>) -> Result<BestLine, PuzzleError>,
    tiles: &Any<'_>,
    start: Option<&Any<'_>>,
    limits: (Option<&Any<'_>>, Option<f64>),
) -> PyResult<PyBestLine> {
    let start = start.map(|number| number_from(number, "start", Tile::MAX_NUMBER)).transpose()?;
    let hand = list_from(tiles)?;
    search(tiles.py(), limits, |budget| find(hand, start, budget)).map(PyBestLine)
}

/// The line with the most tiles, and of those the most pips, from the number `start` or from any.
/// If `nodes` or `seconds` run out, it gives the best so far.
#[pyfunction]
#[pyo3(signature = (tiles, start=None, *, nodes=None, seconds=None))]
fn longest_line(
    tiles: &Any<'_>,
    start: Option<&Any<'_>>,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
) -> PyResult<PyBestLine> {
    best_line(BestLine::longest_of, tiles, start, (nodes, seconds))
}

/// As `longest_line`, but with the most pips, and of those the most tiles.
#[pyfunction]
#[pyo3(signature = (tiles, start=None, *, nodes=None, seconds=None))]
fn heaviest_line(
    tiles: &Any<'_>,
    start: Option<&Any<'_>>,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
) -> PyResult<PyBestLine> {
    best_line(BestLine::heaviest_of, tiles, start, (nodes, seconds))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyChain>()?;
    module.add_class::<PyBestLine>()?;
    module.add_function(wrap_pyfunction!(full_line, module)?)?;
    module.add_function(wrap_pyfunction!(full_ring, module)?)?;
    module.add_function(wrap_pyfunction!(count_full_lines, module)?)?;
    module.add_function(wrap_pyfunction!(longest_line, module)?)?;
    module.add_function(wrap_pyfunction!(heaviest_line, module)?)
}
