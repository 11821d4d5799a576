//! A magic square that is being filled in, and the searches for its solutions.

use domino_core::pictures::Picture;
use domino_core::puzzles::{Distinct, SquarePuzzle};
use pyo3::prelude::*;

use super::search;
use super::square::{PyMagicSquare, PyPlacement, cell_from, placement_list};
use crate::arguments::Any;
use crate::errors::OrRaise;
use crate::pictures::drawn_as;
use crate::tile::{PyTile, tile_list, tiles_from};
use crate::values::pickles_with_serde;

pickles_with_serde!(mutable PySquarePuzzle);
drawn_as!(PySquarePuzzle => Picture::puzzle);

/// An empty or partly filled square for 8 or 18 tiles. Tiles that plainly cannot work are refused
/// with the reason. With `repeats`, a tile may be given more than once.
///
/// Its searches keep the tiles in place. They stop with a `PuzzleError` when their `nodes` or
/// `seconds` run out, and at Ctrl-C.
#[pyclass(name = "SquarePuzzle", module = "domino_engine.puzzles", eq)]
#[derive(PartialEq)]
pub struct PySquarePuzzle(pub SquarePuzzle);

#[pymethods]
impl PySquarePuzzle {
    #[new]
    #[pyo3(signature = (tiles, *, repeats=false))]
    fn new(tiles: &Any<'_>, repeats: bool) -> PyResult<Self> {
        let new = if repeats { SquarePuzzle::with_repeats } else { SquarePuzzle::new };
        new(tiles_from(tiles, "tiles")?).map(Self).or_raise()
    }

    /// The published puzzle: 5-5 5-4 4-2 3-2 3-1 4-3 6-5 5-3, with the sum 15.
    #[staticmethod]
    fn known() -> Self {
        Self(SquarePuzzle::known())
    }

    /// How many cells a row has: 4 or 6.
    #[getter]
    fn side(&self) -> usize {
        self.0.side()
    }

    /// The sum that each row, column and diagonal must have.
    #[getter]
    fn sum(&self) -> u32 {
        self.0.sum()
    }

    /// All the tiles, placed or not.
    #[getter]
    fn tiles(&self) -> Vec<PyTile> {
        tile_list(self.0.tile_list().iter().copied())
    }

    /// The tiles that are not placed yet.
    #[getter]
    fn tiles_left(&self) -> Vec<PyTile> {
        tile_list(self.0.tile_list_left())
    }

    /// The tiles in place, in the order placed.
    #[getter]
    fn placements(&self) -> Vec<PyPlacement> {
        placement_list(self.0.placements())
    }

    /// The numbers, as a list for each row, with None in an empty cell.
    #[getter]
    fn grid(&self) -> Vec<Vec<Option<u8>>> {
        self.0.grid()
    }

    /// Lays one of the tiles left on two empty cells, whether or not that leads to a solution.
    fn place(&mut self, placement: &PyPlacement) -> PyResult<()> {
        self.0.place(placement.0).or_raise()
    }

    /// Takes back and returns the tile that covers this (row, column), if one does.
    fn remove(&mut self, cell: &Any<'_>) -> PyResult<Option<PyPlacement>> {
        Ok(self.0.remove(cell_from(cell)?).map(PyPlacement))
    }

    /// The finished square, or a `PuzzleError` that says why the tiles in place are not one.
    fn check(&self) -> PyResult<PyMagicSquare> {
        self.0.check().map(PyMagicSquare).or_raise()
    }

    /// One solution, and the same one each time.
    #[pyo3(signature = (*, nodes=None, seconds=None))]
    fn solve(
        &self,
        py: Python<'_>,
        nodes: Option<&Any<'_>>,
        seconds: Option<f64>,
    ) -> PyResult<PyMagicSquare> {
        search(py, (nodes, seconds), |budget| self.0.solve(budget)).map(PyMagicSquare)
    }

    /// One more tile to `place`, after which the square can still be finished.
    #[pyo3(signature = (*, nodes=None, seconds=None))]
    fn hint(
        &self,
        py: Python<'_>,
        nodes: Option<&Any<'_>>,
        seconds: Option<f64>,
    ) -> PyResult<PyPlacement> {
        search(py, (nodes, seconds), |budget| self.0.hint(budget)).map(PyPlacement)
    }

    /// Every solution, with at most ten tiles left to place. `distinct` is as in `magic_squares`.
    #[pyo3(signature = (distinct="arrangements", *, nodes=None, seconds=None))]
    fn solutions(
        &self,
        py: Python<'_>,
        distinct: &str,
        nodes: Option<&Any<'_>>,
        seconds: Option<f64>,
    ) -> PyResult<Vec<PyMagicSquare>> {
        let distinct = distinct.parse::<Distinct>().or_raise()?;
        let squares = search(py, (nodes, seconds), |budget| self.0.solutions(distinct, budget))?;
        Ok(squares.into_iter().map(PyMagicSquare).collect())
    }

    /// How many `solutions` there are.
    #[pyo3(signature = (distinct="arrangements", *, nodes=None, seconds=None))]
    fn count(
        &self,
        py: Python<'_>,
        distinct: &str,
        nodes: Option<&Any<'_>>,
        seconds: Option<f64>,
    ) -> PyResult<usize> {
        let distinct = distinct.parse::<Distinct>().or_raise()?;
        search(py, (nodes, seconds), |budget| self.0.count(distinct, budget))
    }

    fn __str__(&self) -> PyResult<String> {
        Ok(self.text(None, false, None)?.trim_end().into())
    }

    fn __repr__(&self) -> String {
        let sum = self.0.sum();
        let placed = self.0.placements().len();
        let tiles: Vec<_> = self.0.tile_list().iter().map(ToString::to_string).collect();
        format!("<SquarePuzzle with the sum {sum}: {}, {placed} placed>", tiles.join(" "))
    }
}

/// Every 4 × 4 magic square of these eight tiles; none if they make none.
///
/// `distinct` says what must differ for two to count as two: "arrangements", "grids",
/// "arrangements-up-to-symmetry" or "grids-up-to-symmetry". Tiles that plainly cannot work raise a
/// `PuzzleError` with the reason. With `repeats`, a tile may be given more than once.
#[pyfunction]
#[pyo3(signature = (tiles, distinct="arrangements", *, nodes=None, seconds=None, repeats=false))]
fn magic_squares(
    tiles: &Any<'_>,
    distinct: &str,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
    repeats: bool,
) -> PyResult<Vec<PyMagicSquare>> {
    PySquarePuzzle::new(tiles, repeats)?.solutions(tiles.py(), distinct, nodes, seconds)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PySquarePuzzle>()?;
    module.add_function(wrap_pyfunction!(magic_squares, module)?)
}
