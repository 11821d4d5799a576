//! `Scoresheet`.

use domino_core::Observer;
use domino_core::records::{GameView, Scoresheet};
use pyo3::prelude::*;
use pyo3::types::PyList;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{Any, seat_from, whole};
use crate::errors::{HistoryError, OrRaise, recast};
use crate::event::event_list;
use crate::game::PyGame;
use crate::hooks::Hooks;
use crate::rules::PyRules;
use crate::saving::{load_with_scorer, text_from};
use crate::values::{Reduced, copies_as_itself};
use crate::view::{PyView, summary};

/// A match as one player wrote it down: a transcript with ? for the hands that they never saw.
///
/// Each round that has ended needs the tiles `left` in the other hands, or else its `scores`. Every
/// move is checked. It gives that player's view at any moment, and `review` takes it.
#[pyclass(name = "Scoresheet", module = "domino_engine", frozen)]
pub struct PyScoresheet {
    pub sheet: Scoresheet,
    pub hooks: Hooks,
    text: String,
}

copies_as_itself!(PyScoresheet);
impl PyScoresheet {
    fn wrap(&self, py: Python<'_>, view: GameView) -> PyView {
        PyView { view, hooks: self.hooks.clone_ref(py) }
    }
}

#[pymethods]
impl PyScoresheet {
    #[new]
    #[pyo3(signature = (text, scorer=None))]
    fn new(text: &Any<'_>, scorer: Option<&Any<'_>>) -> PyResult<Self> {
        let (sheet, hooks) = load_with_scorer(
            text,
            scorer,
            Scoresheet::from_text,
            Scoresheet::from_text_with,
            |sheet| sheet.view().custom_parts(),
        )?;
        Ok(Self { sheet, hooks, text: text_from(text)?.into() })
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> PyRules {
        self.sheet.view().rules().clone().into()
    }

    /// The seat whose record this is; None for a spectator's.
    #[getter]
    fn seat(&self) -> Option<usize> {
        if let Observer::Seat(seat) = self.sheet.observer() { Some(seat) } else { None }
    }

    /// The players' names by seat; empty if it gives none.
    #[getter]
    fn names(&self) -> Vec<String> {
        self.sheet.names().into()
    }

    /// Every event that the seat saw. A round whose hands were not written down has none after
    /// its last move's points.
    #[getter]
    fn events<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        event_list(py, &self.sheet.events().collect::<Vec<_>>())
    }

    /// How many moves it has, draws and passes included.
    #[getter]
    fn move_count(&self) -> usize {
        self.sheet.move_count()
    }

    /// The view where the record ends.
    #[getter]
    fn view(&self, py: Python<'_>) -> PyView {
        self.wrap(py, self.sheet.view())
    }

    /// The view after that many moves.
    fn after_moves(&self, moves: &Any<'_>) -> PyResult<PyView> {
        let py = moves.py();
        let moves =
            whole(moves, "moves", 0..=self.move_count()).map_err(recast::<HistoryError>(py))?;
        Ok(self.wrap(py, self.hooks.guard(|| self.sheet.after_moves(moves))?.or_raise()?))
    }

    /// The view at the end of a round, counted from 1. Hands that were not written down stay hidden.
    fn after_round(&self, round: &Any<'_>) -> PyResult<PyView> {
        let py = round.py();
        let round =
            whole(round, "round", 1..=u16::MAX.into()).map_err(recast::<HistoryError>(py))?;
        Ok(self.wrap(py, self.sheet.after_round(round).or_raise()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let arguments = (&self.text, self.hooks.scorer(py)).into_pyobject(py)?;
        Ok((py.get_type::<Self>().into_any(), arguments))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.hooks.traverse(&visit)
    }

    fn __repr__(&self) -> String {
        format!("<Scoresheet: {}>", summary(&self.sheet.view()))
    }
}

#[pymethods]
impl PyGame {
    /// The game as `seat` saw it: a transcript with ? for hidden hands, which `Scoresheet` reads.
    fn to_scoresheet(&self, seat: &Any<'_>) -> PyResult<String> {
        let game = self.read()?;
        game.to_scoresheet(seat_from(seat, game.rules().players())?).or_raise()
    }

    /// The number of its first round: 1, unless the game began at a position.
    #[getter]
    fn first_round(&self) -> PyResult<usize> {
        Ok(self.read()?.first_round())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyScoresheet>()
}
