//! `solve` and `analyze`.

use std::time::Duration;

use domino_core::analysis::{MatchResult, MoveValue, Solution, SolveError as Refusal, Solver};
use domino_core::{Stop, View};
use pyo3::prelude::*;

use crate::arguments::{Any, whole, wrong_type};
use crate::errors::{OrRaise, Raise, SolveError};
use crate::game::PyGame;
use crate::hooks::{Limits, threads_from};
use crate::moves::PyMove;
use crate::values::{copies_as_itself, plain};
use crate::view::PyView;

/// The nodes alone could take an hour with a Python scorer.
const DEFAULT_LIMITS: Limits =
    Limits { nodes: Some(Solver::DEFAULT_NODES), time: Some(Duration::from_secs(60)) };

impl Raise for Refusal {
    fn raise(self) -> PyErr {
        match self {
            Self::Scorer(failed) => failed.raise(),
            _ => SolveError::new_err(self.to_string()),
        }
    }
}

/// The best play that `solve` has found.
#[pyclass(name = "Solution", module = "domino_engine", frozen, eq)]
#[derive(PartialEq)]
pub struct PySolution(Solution);

/// What a move is worth to the side that makes it, if both sides then play their best.
#[pyclass(name = "MoveValue", module = "domino_engine", frozen, eq)]
#[derive(PartialEq)]
pub struct PyMoveValue(MoveValue);

copies_as_itself!(PySolution, PyMoveValue);

#[pymethods]
impl PySolution {
    /// The points that the side to move gains on the other by the end of the round, as pegged, with
    /// the sign turned under `goal="low"`.
    #[getter]
    fn value(&self) -> i64 {
        self.0.value()
    }

    /// "win", "draw" or "loss" for the side to move if best play ends the match in this round, which
    /// outranks any points; otherwise None.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.0.result().map(MatchResult::name)
    }

    /// A best move.
    #[getter]
    fn best(&self) -> PyMove {
        PyMove(self.0.best())
    }

    /// Best play from here, draws and passes included: to the end of the round unless `stopped`.
    #[getter]
    fn line(&self) -> Vec<PyMove> {
        self.0.line().iter().copied().map(PyMove).collect()
    }

    /// Whether the value, the result and the best move are proven. If not, they are estimates.
    #[getter]
    fn exact(&self) -> bool {
        self.0.is_exact()
    }

    /// How many placements ahead an estimate has looked; when exact, how many are in the line.
    #[getter]
    fn depth(&self) -> usize {
        self.0.depth()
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
impl PyMoveValue {
    /// The move.
    #[getter]
    fn r#move(&self) -> PyMove {
        PyMove(self.0.mv)
    }

    /// The points gained, as in a `Solution`.
    #[getter]
    fn value(&self) -> i64 {
        self.0.value
    }

    /// "win", "draw" or "loss" if the match ends in this round; otherwise None.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.0.result.map(MatchResult::name)
    }

    /// Whether the value and the result are proven. If not, they are estimates.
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

fn search(
    game: &Any<'_>,
    (nodes, seconds, memory): (Option<&Any<'_>>, Option<f64>, Option<&Any<'_>>),
    threads: Option<&Any<'_>>,
    every_move: bool,
) -> PyResult<Solution> {
    let is_limited = nodes.is_some() || seconds.is_some();
    let limits = if is_limited { Limits::new(nodes, seconds)? } else { DEFAULT_LIMITS };
    let memory = memory.map(|bytes| whole(bytes, "memory", 0..=usize::MAX)).transpose()?;
    let threads = threads_from(threads)?;
    let py = game.py();
    let (view, hooks) = if let Ok(view) = game.cast::<PyView>() {
        (view.get().view.clone(), view.get().hooks.clone_ref(py))
    } else {
        let wrong = |_| wrong_type(game, "game", "a Game or a View");
        let game = game.cast::<PyGame>().map_err(wrong)?.get();
        (View::clone(&*game.read()?), game.hooks.clone_ref(py))
    };
    // Threads would only take turns at the GIL.
    let threads = if hooks.calls_python() { 1 } else { threads };
    let found = hooks.search(py, limits, |budget| {
        let solver = Solver::new(&view)?.memory(memory.unwrap_or(Solver::DEFAULT_MEMORY));
        (if every_move { solver.every_move() } else { solver }).run(budget.threads(threads))
    });
    found?.or_raise()
}

/// The value, a best move and the best line of the round, with every tile seen.
///
/// It needs two sides and no dice. It stops after `nodes` or `seconds`, or if neither is given after
/// 100 million nodes or a minute, and then returns its best so far, which is not `exact`. `memory`
/// caps its table, in bytes (64 MiB). Ctrl-C stops it, and other threads run meanwhile.
///
/// A long search uses up to `threads`: 1 by default and with a scorer of your own, 0 for one per core,
/// and at most 64. On several, an exact value is the same, but `nodes` and the line can differ.
#[pyfunction]
#[pyo3(signature = (game, *, nodes=None, seconds=None, memory=None, threads=None))]
fn solve(
    game: &Any<'_>,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
    memory: Option<&Any<'_>>,
    threads: Option<&Any<'_>>,
) -> PyResult<PySolution> {
    search(game, (nodes, seconds, memory), threads, false).map(PySolution)
}

/// Every legal move with its value, the best first. The arguments are those of `solve`.
#[pyfunction]
#[pyo3(signature = (game, *, nodes=None, seconds=None, memory=None, threads=None))]
fn analyze(
    game: &Any<'_>,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
    memory: Option<&Any<'_>>,
    threads: Option<&Any<'_>>,
) -> PyResult<Vec<PyMoveValue>> {
    let solution = search(game, (nodes, seconds, memory), threads, true)?;
    Ok(solution.moves().iter().copied().map(PyMoveValue).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PySolution>()?;
    module.add_class::<PyMoveValue>()?;
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(analyze, module)?)
}
