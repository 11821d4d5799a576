//! Games, views and rules as text, and pickling through it.

use std::borrow::Cow;

use domino_core::Game;
use domino_core::play::AnyEngine;
use domino_core::records::{Credits, LoadCause, decode};
use domino_core::round::CustomParts;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyType};

use crate::arguments::{Any, as_text, observer_from, whole, wrong_type};
use crate::errors::{HistoryError, LoadError, OrRaise, RulesError, raises, recast};
use crate::game::PyGame;
use crate::hooks::Hooks;
use crate::rules::PyRules;
use crate::values::{Reduced, plain};
use crate::view::PyView;

raises!(domino_core::records::LoadError => LoadError);

/// A file's contents: `str`, or `bytes` in UTF-8 or UTF-16.
pub fn text_from<'a>(value: &'a Any<'_>) -> PyResult<Cow<'a, str>> {
    match value.cast::<PyBytes>() {
        Ok(bytes) => decode(bytes.as_bytes()).or_raise(),
        Err(_) => as_text(value).ok_or_else(|| wrong_type(value, "text", "a file's contents")),
    }
}

fn load_game(
    text: &Any<'_>,
    scorer: Option<&Any<'_>>,
    load: fn(&str) -> Loaded<Game>,
) -> PyResult<PyGame> {
    let (game, hooks) =
        load_with_scorer(text, scorer, load, Game::from_text_with, |game| game.custom_parts())?;
    Ok(PyGame::wrap(game, hooks))
}

pub type Loaded<T> = Result<T, domino_core::records::LoadError>;

/// Loads a game or a view, by `load_with` if it was played with a scorer and that is given.
pub fn load_with_scorer<T>(
    text: &Any<'_>,
    scorer: Option<&Any<'_>>,
    load: fn(&str) -> Loaded<T>,
    load_with: fn(AnyEngine, &str) -> Loaded<T>,
    custom_parts: fn(&T) -> CustomParts,
) -> PyResult<(T, Hooks)> {
    let text = text_from(text)?;
    let refusal = match (load(&text), scorer) {
        (Ok(loaded), None) => return Ok((loaded, Hooks::default())),
        (Ok(loaded), Some(_)) if !custom_parts(&loaded).scorer => {
            "the game was played without a scorer: leave it out"
        }
        (Err(error), _) if !needs_scorer(error.cause()) => return Err(error).or_raise(),
        (Err(_), None) => "the game was played with a scorer: load it with the same, as scorer=...",
        (_, Some(_)) => {
            let (engine, hooks) = Hooks::engine(&Game::rules_in(&text).or_raise()?, scorer)?;
            return Ok((hooks.guard(|| load_with(engine, &text))?.or_raise()?, hooks));
        }
    };
    Err(LoadError::new_err(refusal))
}

fn needs_scorer(cause: &LoadCause) -> bool {
    matches!(cause, LoadCause::CustomParts(parts) if parts.scorer && !parts.set && !parts.layout)
}

#[pymethods]
impl PyGame {
    /// Loads a saved game, checking every step. One that had a `scorer` needs the same again.
    #[classmethod]
    #[pyo3(signature = (text, scorer=None))]
    fn from_json(
        _class: &Bound<'_, PyType>,
        text: &Any<'_>,
        scorer: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        load_game(text, scorer, Game::from_json)
    }

    /// Loads a transcript, in the same way.
    #[staticmethod]
    #[pyo3(signature = (text, scorer=None))]
    fn from_transcript(text: &Any<'_>, scorer: Option<&Any<'_>>) -> PyResult<Self> {
        load_game(text, scorer, Game::from_transcript)
    }

    /// Loads a saved game or a transcript, whichever `text` is.
    #[staticmethod]
    #[pyo3(signature = (text, scorer=None))]
    fn from_text(text: &Any<'_>, scorer: Option<&Any<'_>>) -> PyResult<Self> {
        load_game(text, scorer, Game::from_text)
    }

    /// The number that the next event will have. An undo takes it back.
    #[getter]
    fn sequence(&self) -> PyResult<usize> {
        Ok(self.read()?.sequence())
    }

    /// Plain data that brings a seat's client up to date: the `events` from number `sequence` on,
    /// the `view` that they lead to, and the next `sequence`. It holds no hidden tile.
    fn update_since<'py>(&self, sequence: &Any<'py>, seat: &Any<'py>) -> PyResult<Any<'py>> {
        let py = seat.py();
        let game = self.read()?;
        let sequence = whole(sequence, "sequence", 0..=game.sequence());
        let observer = observer_from(seat, game.rules().players())?;
        let update = game.update_since(sequence.map_err(recast::<HistoryError>(py))?, observer);
        plain(py, &update.or_raise()?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let arguments = (self.read()?.to_json(), self.hooks.scorer(py)).into_pyobject(py)?;
        Ok((py.get_type::<Self>().getattr("from_json")?, arguments))
    }
}

#[pymethods]
impl PyView {
    /// The view as JSON, for a client. It holds no hidden tile.
    fn to_json(&self) -> String {
        self.view.to_json()
    }

    /// The same as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        plain(py, &self.view)
    }
}

/// What `load` and `credits` read in a rules file. Any fault of the file is a `RulesError`.
pub fn load_rules<T>(
    text: &Any<'_>,
    load: fn(&str) -> Loaded<T>,
    credits: fn(&str) -> Loaded<Credits>,
) -> PyResult<(T, Credits)> {
    let text =
        text_from(text).map_err(|error| match error.is_instance_of::<LoadError>(text.py()) {
            true => RulesError::new_err(error.value(text.py()).to_string()),
            false => error,
        })?;
    let loaded = load(&text).and_then(|rules| Ok((rules, credits(&text)?)));
    loaded.map_err(|error| RulesError::new_err(error.to_string()))
}

#[pymethods]
impl PyRules {
    /// The variant, any credits and the options, as a rules file in JSON.
    fn to_json(&self) -> String {
        self.0.to_json_with(&self.1)
    }

    /// The same in TOML.
    fn to_toml(&self) -> String {
        self.0.to_toml_with(&self.1)
    }
}
