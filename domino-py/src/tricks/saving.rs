//! Trick games and their views as text, and pickling through it.

use domino_tricks::{Game, LoadCause, LoadError, View};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::{TrickGame, TrickView};
use crate::arguments::{Any, seat_from};
use crate::errors::OrRaise;
use crate::saving::text_from;
use crate::values::{Reduced, plain};

#[pymethods]
impl TrickGame {
    /// The game as `seat` saw it: a transcript with ? for hidden tiles, which `View.from_text` reads.
    fn to_scoresheet(&self, seat: &Any<'_>) -> PyResult<String> {
        let game = self.read()?;
        game.to_scoresheet(seat_from(seat, game.rules().players())?).or_raise()
    }

    /// Loads a saved game, checking every step.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, text: &Any<'_>) -> PyResult<Self> {
        Game::from_json(&text_from(text)?).map(Self::from).or_raise()
    }

    /// Loads a transcript, in the same way.
    #[staticmethod]
    fn from_transcript(text: &Any<'_>) -> PyResult<Self> {
        Game::from_transcript(&text_from(text)?).map(Self::from).or_raise()
    }

    /// Loads a saved game or a transcript, whichever `text` is.
    #[staticmethod]
    fn from_text(text: &Any<'_>) -> PyResult<Self> {
        Game::from_text(&text_from(text)?).map(Self::from).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let arguments = (self.read()?.to_json(),).into_pyobject(py)?;
        Ok((py.get_type::<Self>().getattr("from_json")?, arguments))
    }
}

#[pymethods]
impl TrickView {
    /// The view as JSON, for a client. It holds no hidden tile.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// The same as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        plain(py, &self.0)
    }

    /// Loads what `to_json` wrote, checking every step.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, text: &Any<'_>) -> PyResult<Self> {
        View::from_json(&text_from(text)?).map(Self).or_raise()
    }

    /// Loads a view's JSON, or a transcript in which the other hands are unknown, as a player at a
    /// real table can write one. A whole game gives the view of the seat to move.
    #[staticmethod]
    fn from_text(text: &Any<'_>) -> PyResult<Self> {
        View::from_text(&text_from(text)?).map(Self).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json(),).into_pyobject(py)?))
    }
}

/// Whether a game, a view, a transcript or a rules file is of a trick game. It need not load.
#[pyfunction]
fn _is_of_trick_game(text: &Any<'_>) -> PyResult<bool> {
    let text = text_from(text)?;
    let says_so = |error: LoadError| matches!(error.cause(), LoadCause::OtherFamily { .. });
    Ok(domino_core::Game::rules_in(&text).is_err_and(says_so)
        || domino_core::Rules::credits_in(&text).is_err_and(says_so))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_is_of_trick_game, module)?)
}
