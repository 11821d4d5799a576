//! `review`.

use domino_core::analysis::{MatchResult, Review, Reviewer, Verdict};
use domino_core::{MAX_SEATS, Stop};
use pyo3::prelude::*;

use crate::arguments::{Any, seat_from, whole, wrong_type};
use crate::errors::{DominoError, OrRaise};
use crate::game::PyGame;
use crate::hooks::Limits;
use crate::moves::PyMove;
use crate::scoresheet::PyScoresheet;
use crate::values::{copies_as_itself, plain};

/// The verdicts on a game. `print` lists the mistakes.
#[pyclass(name = "Review", module = "domino_engine", frozen, eq)]
#[derive(PartialEq)]
pub struct PyReview(Review);

/// The judgement on one move for which there was a choice.
#[pyclass(name = "Verdict", module = "domino_engine", frozen, eq)]
#[derive(PartialEq)]
pub struct PyVerdict(Verdict);

copies_as_itself!(PyReview, PyVerdict);

#[pymethods]
impl PyReview {
    /// One for each move for which there was a real choice, in order.
    #[getter]
    fn verdicts(&self) -> Vec<PyVerdict> {
        self.0.verdicts().iter().copied().map(PyVerdict).collect()
    }

    /// The verdicts on the moves for which there was a better one.
    #[getter]
    fn mistakes(&self) -> Vec<PyVerdict> {
        self.0.mistakes().copied().map(PyVerdict).collect()
    }

    /// Whether the moves were judged with every tile in sight, which the players may not have had.
    #[getter]
    fn hindsight(&self) -> bool {
        self.0.hindsight()
    }

    /// "time" if the review ended before the last move; otherwise None.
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
        let choices = self.0.verdicts().len();
        let mistakes = self.0.mistakes().count();
        format!("<Review: choices {choices}, mistakes {mistakes}>")
    }
}

#[pymethods]
impl PyVerdict {
    /// The move's place in the game, from 1, draws and passes included.
    #[getter]
    fn number(&self) -> usize {
        self.0.number
    }

    /// Its round, from 1.
    #[getter]
    fn round(&self) -> usize {
        self.0.round
    }

    /// Who made it.
    #[getter]
    fn seat(&self) -> usize {
        self.0.seat
    }

    /// The move.
    #[getter]
    fn played(&self) -> PyMove {
        PyMove(self.0.played)
    }

    /// A better move if this is a mistake, and otherwise the move played.
    #[getter]
    fn best(&self) -> PyMove {
        PyMove(self.0.best)
    }

    /// Whether there was a better move.
    #[getter]
    fn is_mistake(&self) -> bool {
        self.0.is_mistake()
    }

    /// The points that it gives away. This can be 0 or less in a mistake that costs the match.
    #[getter]
    fn cost(&self) -> f64 {
        self.0.cost
    }

    /// "win", "draw" or "loss" if the solver sees the match end after the move played.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.0.result.map(MatchResult::name)
    }

    /// The same after the best move.
    #[getter]
    fn best_result(&self) -> Option<&'static str> {
        self.0.best_result.map(MatchResult::name)
    }

    /// Whether all of this is proven. If not, it is an estimate.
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
        format!("<Verdict {}>", self.0)
    }
}

/// Goes through a game and marks each mistake with its cost and the better move.
///
/// With `hindsight` it sees every tile; without, only what the mover saw. `nodes` is the most for
/// one move (10 million), and `seconds` the most for the whole game. Ctrl-C stops it. `seat`
/// keeps to one seat's moves. A `Scoresheet` is judged for its own seat, and without hindsight.
#[pyfunction]
#[pyo3(signature = (game, *, hindsight=true, nodes=None, seconds=None, seat=None))]
fn review(
    game: &Any<'_>,
    hindsight: bool,
    nodes: Option<&Any<'_>>,
    seconds: Option<f64>,
    seat: Option<&Any<'_>>,
) -> PyResult<PyReview> {
    let nodes = nodes.map(|nodes| whole(nodes, "nodes", 1..=u64::MAX)).transpose()?;
    let reviewer =
        Reviewer::new().hindsight(hindsight).nodes(nodes.unwrap_or(Reviewer::DEFAULT_NODES));
    let limits = Limits::new(None, seconds)?;
    if let Ok(sheet) = game.cast::<PyScoresheet>() {
        let PyScoresheet { sheet, hooks, .. } = sheet.get();
        let seat = seat.map(|seat| seat_from(seat, MAX_SEATS)).transpose()?;
        if seat.is_some_and(|seat| sheet.observer() != seat.into()) {
            return Err(DominoError::new_err("a scoresheet can be reviewed only for its own seat"));
        }
        let found =
            hooks.search(game.py(), limits, |budget| reviewer.review_scoresheet(sheet, budget));
        return found?.map(PyReview).or_raise();
    }
    let game =
        game.cast::<PyGame>().map_err(|_| wrong_type(game, "game", "a Game or a Scoresheet"))?;
    let copy = game.get().read()?.clone();
    let reviewer =
        reviewer.seat(seat.map(|seat| seat_from(seat, copy.rules().players())).transpose()?);
    let found = game.get().hooks.search(game.py(), limits, |budget| reviewer.review(&copy, budget));
    found?.map(PyReview).or_raise()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyReview>()?;
    module.add_class::<PyVerdict>()?;
    module.add_function(wrap_pyfunction!(review, module)?)
}
