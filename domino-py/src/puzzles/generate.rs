//! Magic square puzzles from a seed.

use domino_core::TileSet;
use domino_core::pictures::Picture;
use domino_core::puzzles::{self, Family, GeneratedSquare};
use pyo3::prelude::*;

use super::square::{PyMagicSquare, PyPlacement, placement_list};
use super::square_puzzle::PySquarePuzzle;
use super::{number_from, rows, search, set_from};
use crate::arguments::{Any, seed_from};
use crate::pictures::drawn_as;
use crate::values::{hash_of, pickles_with_serde};

pickles_with_serde!(PyGeneratedSquare, PyFamily);
drawn_as!(PyFamily => Picture::family);

/// A puzzle that is known to be solvable.
#[pyclass(name = "GeneratedSquare", module = "domino_engine.puzzles", frozen, eq)]
#[derive(PartialEq)]
struct PyGeneratedSquare(GeneratedSquare);

#[pymethods]
impl PyGeneratedSquare {
    /// The tiles, as a new puzzle with none placed.
    fn puzzle(&self) -> PySquarePuzzle {
        PySquarePuzzle(self.0.puzzle())
    }

    /// One of the solutions.
    #[getter]
    fn solution(&self) -> PyMagicSquare {
        PyMagicSquare(self.0.solution().clone())
    }

    /// How many solutions there are: the fewer, the harder. None for a 6 × 6 square.
    #[getter]
    fn arrangements(&self) -> Option<usize> {
        self.0.arrangements()
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.solution())
    }

    fn __repr__(&self) -> String {
        let solution = self.0.solution();
        format!("<GeneratedSquare with the sum {}: {}>", solution.sum(), solution.tiles())
    }
}

/// Nine puzzles whose sums form a 3 × 3 magic square. One is the published puzzle; the other eight
/// are this library's, not its inventor's.
#[pyclass(name = "Family", module = "domino_engine.puzzles", frozen, eq)]
#[derive(PartialEq)]
struct PyFamily(Family);

#[pymethods]
impl PyFamily {
    /// The nine puzzles in reading order, three to a row.
    #[getter]
    fn squares(&self) -> Vec<PyGeneratedSquare> {
        self.0.squares().iter().cloned().map(PyGeneratedSquare).collect()
    }

    /// Which of the squares is the inventor's.
    #[getter]
    fn known_index(&self) -> usize {
        self.0.known_index()
    }

    /// The sum of each puzzle, as a list for each row.
    #[getter]
    fn sums(&self) -> [[u32; 3]; 3] {
        self.0.sums()
    }

    /// The 72 tiles of the nine solutions, as they lie in one 12 × 12 square.
    #[getter]
    fn placements(&self) -> Vec<PyPlacement> {
        placement_list(&self.0.placements())
    }

    /// The numbers of the 12 × 12 square, as a list for each row.
    #[getter]
    fn grid(&self) -> Vec<Vec<u32>> {
        rows(self.0.grid())
    }

    fn __str__(&self) -> PyResult<String> {
        Ok(self.text(None, false, None)?.trim_end().into())
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.grid())
    }

    fn __repr__(&self) -> String {
        format!("<Family with the sums {:?}>", self.0.sums())
    }
}

/// A solvable puzzle with this sum, and a `side` of 4 (unless given) or 6.
///
/// `set` is the highest number of the set to pick from (6 unless given), or some tiles. Double-six
/// makes the sums 5 to 19 with a side of 4, and 13 to 23 with a side of 6.
#[pyfunction]
#[pyo3(signature = (sum, *, side=None, set=None, seed=None, nodes=None, seconds=None))]
fn generate_square(
    sum: &Any<'_>,
    side: Option<&Any<'_>>,
    set: Option<&Any<'_>>,
    seed: Option<&Any<'_>>,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
) -> PyResult<PyGeneratedSquare> {
    let py = sum.py();
    let sum = number_from(sum, "sum", 72)?.into();
    let side = side.map_or(Ok(4), |side| number_from(side, "side", 6))?.into();
    let set = set.map_or(Ok(TileSet::up_to(6)), set_from)?;
    let seed = seed_from(seed)?;
    search(py, (nodes, seconds), |budget| puzzles::generate_square(side, sum, set, seed, budget))
        .map(PyGeneratedSquare)
}

/// A `Family` with the sums 7 to 15.
#[pyfunction]
#[pyo3(signature = (seed=None, *, nodes=None, seconds=None))]
fn generate_family(
    py: Python<'_>,
    seed: Option<&Any<'_>>,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
) -> PyResult<PyFamily> {
    let seed = seed_from(seed)?;
    search(py, (nodes, seconds), |budget| puzzles::generate_family(seed, budget)).map(PyFamily)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyGeneratedSquare>()?;
    module.add_class::<PyFamily>()?;
    module.add_function(wrap_pyfunction!(generate_square, module)?)?;
    module.add_function(wrap_pyfunction!(generate_family, module)?)
}
