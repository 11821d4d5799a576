//! `tricks.solve` and `tricks.analyze`.

use domino_core::Stop;
use domino_tricks::analysis::{self, MoveValue, Solution, Solver};
use pyo3::prelude::*;

use super::TrickMove;
use super::view::view_from;
use crate::arguments::{Any, wrong_type};
use crate::errors::{OrRaise, SolveError, raises};
use crate::hooks::{Hooks, Limits};
use crate::values::{copies_as_itself, plain};

raises!(analysis::SolveError => SolveError);

/// The best play that `solve` has found.
#[pyclass(name = "Solution", module = "domino_engine.tricks", frozen, eq)]
#[derive(PartialEq)]
struct TrickSolution(Solution);

/// What a move leads to, if both sides then play their best.
#[pyclass(name = "MoveValue", module = "domino_engine.tricks", frozen, eq)]
#[derive(PartialEq)]
struct TrickMoveValue(MoveValue);

copies_as_itself!(TrickSolution, TrickMoveValue);

#[pymethods]
impl TrickSolution {
    /// The points that the bidder's side takes in all seven tricks, those so far included.
    #[getter]
    fn value(&self) -> u8 {
        self.0.value()
    }

    /// A best move.
    #[getter]
    fn best(&self) -> TrickMove {
        TrickMove(self.0.best())
    }

    /// Best play from here until the round ends; the best move alone if the search was `stopped`.
    #[getter]
    fn line(&self) -> Vec<TrickMove> {
        self.0.line().iter().copied().map(TrickMove).collect()
    }

    /// Whether the value and the best move are proven. If not, the value is the best that the side
    /// to move is sure of so far.
    #[getter]
    fn exact(&self) -> bool {
        self.0.is_exact()
    }

    /// How many positions were searched.
    #[getter]
    fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// "nodes" or "time" if that limit ended the search; otherwise None.
    #[getter]
    fn stopped(&self) -> Option<&'static str> {
        self.0.stopped().map(Stop::name)
    }

    /// The same as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        plain(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Solution {}>", self.0)
    }
}

#[pymethods]
impl TrickMoveValue {
    /// The move.
    #[getter]
    fn r#move(&self) -> TrickMove {
        TrickMove(self.0.mv)
    }

    /// The points that the bidder's side takes, whichever side makes the move.
    #[getter]
    fn value(&self) -> u8 {
        self.0.value
    }

    /// Whether the value is proven.
    #[getter]
    fn exact(&self) -> bool {
        self.0.exact
    }

    /// The same as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        plain(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<MoveValue {}>", self.0)
    }
}

fn solver_for(game: &Any<'_>) -> PyResult<Solver> {
    let wrong = || wrong_type(game, "game", "a tricks.Game or a tricks.View");
    Solver::new(&view_from(game)?.ok_or_else(wrong)?).or_raise()
}

fn search(py: Python<'_>, mut solver: Solver, limits: Limits) -> PyResult<Solution> {
    Hooks::default().search(py, limits, |budget| solver.run(budget))
}

/// Best play for a round of 42 in which trumps have been named, with every hand in sight.
///
/// It runs to the end unless `nodes` or `seconds` stop it, and its answer is then not `exact`.
#[pyfunction]
#[pyo3(signature = (game, *, nodes=None, seconds=None))]
fn solve(game: &Any<'_>, nodes: Option<&Any<'_>>, seconds: Option<f64>) -> PyResult<TrickSolution> {
    search(game.py(), solver_for(game)?, Limits::new(nodes, seconds)?).map(TrickSolution)
}

/// Every legal move with its value, the mover's best first. The arguments are those of `solve`.
#[pyfunction]
#[pyo3(signature = (game, *, nodes=None, seconds=None))]
fn analyze(
    game: &Any<'_>,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
) -> PyResult<Vec<TrickMoveValue>> {
    let solution = search(game.py(), solver_for(game)?.every_move(), Limits::new(nodes, seconds)?)?;
    Ok(solution.moves().iter().copied().map(TrickMoveValue).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<TrickSolution>()?;
    module.add_class::<TrickMoveValue>()?;
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(analyze, module)?)
}
