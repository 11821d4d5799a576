//! `Client`.

use std::borrow::Cow;
use std::sync::RwLock;

use domino_core::Client;
use domino_core::records::GameView;
use pyo3::prelude::*;
use pyo3::types::PyList;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{Any, wrong_type};
use crate::errors::{DominoError, GapError, MessageError, OrRaise, Raise, with_code};
use crate::event::event_list;
use crate::game::unless_busy;
use crate::hooks::Hooks;
use crate::rules::rules_from;
use crate::saving::text_from;
use crate::view::{PyView, summary};

impl Raise for domino_core::records::MessageError {
    fn raise(self) -> PyErr {
        let error = match self {
            Self::Gap { .. } => GapError::new_err(self.to_string()),
            _ => MessageError::new_err(self.to_string()),
        };
        with_code(error, self.code())
    }
}

/// A message as text or bytes.
pub fn message_from<'a>(message: &'a Any<'_>) -> PyResult<Cow<'a, str>> {
    let py = message.py();
    text_from(message).map_err(|error| match error.is_instance_of::<DominoError>(py) {
        true => with_code(MessageError::new_err(error.value(py).to_string()), "malformed"),
        false => wrong_type(message, "message", "the JSON text from delta_since"),
    })
}

/// Follows one game as one observer, from the messages of `Game.delta_since`. After each message
/// that it accepts, its `view` is exactly the server's.
///
/// It needs no arguments. Give the game's `rules` and `scorer` only to have a scorer of your own
/// at hand, for previews and bots.
#[pyclass(name = "Client", module = "domino_engine", frozen)]
pub struct PyClient {
    client: RwLock<Client>,
    hooks: Hooks,
}

impl PyClient {
    fn shown(
        &self,
        py: Python<'_>,
        which: fn(&Client) -> Option<&GameView>,
    ) -> PyResult<Option<PyView>> {
        let client = unless_busy(self.client.try_read())?;
        Ok(which(&client)
            .map(|view| PyView { view: view.clone(), hooks: self.hooks.clone_ref(py) }))
    }
}

#[pymethods]
impl PyClient {
    #[new]
    #[pyo3(signature = (rules=None, *, scorer=None))]
    fn new(rules: Option<&Any<'_>>, scorer: Option<&Any<'_>>) -> PyResult<Self> {
        match (rules, scorer) {
            (Some(rules), _) => {
                let (engine, hooks) = Hooks::engine(&rules_from(rules)?, scorer)?;
                Ok(Self { client: Client::with_engine(engine).into(), hooks })
            }
            (None, None) => Ok(Self { client: Client::new().into(), hooks: Hooks::default() }),
            (None, Some(_)) => Err(DominoError::new_err("give the game's rules with its scorer")),
        }
    }

    /// Applies a message, and returns the events that are new: none for one that is repeated or
    /// overtaken. After an undo the first is "undone".
    ///
    /// `GapError` means that one was missed: ask for the delta since `revision`. That and any other
    /// `MessageError` change nothing.
    fn apply<'py>(&self, message: &Any<'py>) -> PyResult<Bound<'py, PyList>> {
        let py = message.py();
        let text = message_from(message)?;
        let mut client = unless_busy(self.client.try_write())?;
        event_list(py, &self.hooks.guard(|| client.apply(&text))?.or_raise()?)
    }

    /// The revision of its view, to send with a move or a request for a delta; 0 without a view.
    #[getter]
    fn revision(&self) -> PyResult<u64> {
        Ok(unless_busy(self.client.try_read())?.revision())
    }

    /// The game as the last message left it; None before the first.
    #[getter]
    fn view(&self, py: Python<'_>) -> PyResult<Option<PyView>> {
        self.shown(py, Client::view)
    }

    /// The last round that has ended, with its whole table and the hands shown. Animate the tile
    /// that ends a round on this, since `view` may already have the next deal.
    #[getter]
    fn finished_view(&self, py: Python<'_>) -> PyResult<Option<PyView>> {
        self.shown(py, Client::finished_view)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        let client = unless_busy(self.client.try_read())?.clone();
        Ok(Self { client: client.into(), hooks: self.hooks.clone_ref(py) })
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&self, memo: &Any<'_>) -> PyResult<Self> {
        self.__copy__(memo.py())
    }

    fn __repr__(&self) -> PyResult<String> {
        let client = unless_busy(self.client.try_read())?;
        let state = client.view().map_or_else(|| "no message yet".into(), summary);
        Ok(format!("<Client at revision {}: {state}>", client.revision()))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.hooks.traverse(&visit)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyClient>()
}
