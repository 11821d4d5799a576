//! `Advice`, and the figures of each move in it.

use domino_core::analysis::simulation::Estimate;
use domino_core::analysis::{Advice, AdvisedMove};
use pyo3::prelude::*;

use crate::arguments::Any;
use crate::families::AnyMove;
use crate::values::{copies_as_itself, plain};

/// Every legal move with its figures, from `advise`. `print` shows them as a table.
#[pyclass(name = "Advice", module = "domino_engine", frozen, eq, generic)]
#[derive(PartialEq)]
pub struct PyAdvice(pub Advice<AnyMove>);

/// What a move is worth to the side that makes it. The intervals cover the luck of the search's
/// sample, not how far real players differ from those that it imagines.
#[pyclass(name = "AdvisedMove", module = "domino_engine", frozen, eq, generic)]
#[derive(PartialEq)]
pub struct PyAdvisedMove(AdvisedMove<AnyMove>);

copies_as_itself!(PyAdvice, PyAdvisedMove);

pub fn estimate(py: Python<'_>, of: Estimate) -> PyResult<Any<'_>> {
    py.import("domino_engine")?.call_method1("Estimate", (of.value, of.low, of.high))
}

#[pymethods]
impl PyAdvice {
    /// Every legal move, the best first. Moves of the same effect share their figures.
    #[getter]
    fn moves(&self) -> Vec<PyAdvisedMove> {
        self.0.moves().iter().copied().map(PyAdvisedMove).collect()
    }

    /// The first of the moves.
    #[getter]
    fn best(&self) -> PyAdvisedMove {
        PyAdvisedMove(*self.0.best())
    }

    /// Whether a move of another effect may be as good as the best.
    #[getter]
    fn too_close_to_call(&self) -> bool {
        self.0.is_too_close_to_call()
    }

    /// Whether the round was solved, so that no figure comes from a sample of worlds.
    #[getter]
    fn exact(&self) -> bool {
        self.0.is_exact()
    }

    /// On how many guesses at the hidden tiles and the dice the figures rest; 0 if they are exact.
    #[getter]
    fn worlds(&self) -> u64 {
        self.0.worlds()
    }

    /// How many nodes were searched.
    #[getter]
    fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// The same as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        plain(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Advice: moves {}, best {}>", self.0.moves().len(), self.0.best())
    }
}

#[pymethods]
impl PyAdvisedMove {
    /// The move.
    #[getter(r#move)]
    fn mv(&self) -> AnyMove {
        self.0.mv
    }

    /// The chance of winning the match, from 0 to 1. A shared win counts as its share.
    #[getter]
    fn win<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        estimate(py, self.0.win)
    }

    /// The points that the side gains on the average of the others by the end of the round, with
    /// the sign turned where the lowest score wins.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        estimate(py, self.0.points)
    }

    /// How much less its chance is than the best move's, on the same deals.
    #[getter]
    fn behind<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        estimate(py, self.0.behind)
    }

    /// Whether it may be as good as the best move, which itself is.
    #[getter]
    fn close(&self) -> bool {
        self.0.is_close()
    }

    /// The same as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        plain(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<AdvisedMove {}>", self.0)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyAdvice>()?;
    module.add_class::<PyAdvisedMove>()
}
