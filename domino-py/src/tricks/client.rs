//! Serving a trick game: deltas, `tricks.Client`, and checking a deal.

use domino_tricks::Client;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use super::view::summary;
use super::{TrickGame, TrickView, event_list};
use crate::arguments::{Any, observer_from};
use crate::client::message_from;
use crate::errors::OrRaise;
use crate::families::revision_from;
use crate::tile::rising_tiles;

/// Follows one trick game as one observer, from the messages of `Game.delta_since`. After each
/// message that it accepts, its `view` is exactly the server's.
#[pyclass(name = "Client", module = "domino_engine.tricks")]
struct TrickClient(Client);

#[pymethods]
impl TrickClient {
    #[new]
    fn new() -> Self {
        Self(Client::new())
    }

    /// Applies a message, and returns the events that are new: none for one that is repeated or
    /// overtaken. After an undo the first is "undone".
    ///
    /// `GapError` means that one was missed: ask for the delta since `revision`. That and any other
    /// `MessageError` change nothing.
    fn apply<'py>(&mut self, message: &Any<'py>) -> PyResult<Bound<'py, PyList>> {
        event_list(message.py(), &self.0.apply(&message_from(message)?).or_raise()?)
    }

    /// The revision of its view, to send with a move or a request for a delta; 0 without a view.
    #[getter]
    fn revision(&self) -> u64 {
        self.0.revision()
    }

    /// The game as the last message left it; None before the first.
    #[getter]
    fn view(&self) -> Option<TrickView> {
        self.0.view().copied().map(TrickView)
    }

    /// The last round that has ended, with all its tricks or splits. Animate the move that ends a
    /// round on this, since `view` may already have the next deal.
    #[getter]
    fn finished_view(&self) -> Option<TrickView> {
        self.0.finished_view().copied().map(TrickView)
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Any<'_>) -> Self {
        self.__copy__()
    }

    fn __repr__(&self) -> String {
        let state = self.0.view().map_or_else(|| "no message yet".into(), summary);
        format!("<Client at revision {}: {state}>", self.0.revision())
    }
}

#[pymethods]
impl TrickGame {
    /// The JSON text that brings the `Client` of a seat, or of a "spectator", from `revision` up to
    /// date. It holds no hidden tile. Any revision will do.
    fn delta_since(&self, revision: &Any<'_>, seat: &Any<'_>) -> PyResult<String> {
        let revision = revision_from(revision)?;
        let observer = observer_from(seat, self.seen()?.rules().players())?;
        self.read()?.delta_since(revision, observer).or_raise()
    }
}

#[pymethods]
impl TrickView {
    /// Raises `SecretError` unless `secret` is the one behind `commitment`, and its deal allows every
    /// move that this view has seen. Returns the whole deal, as the arguments of `Game.deal`.
    fn check_deal<'py>(
        &self,
        py: Python<'py>,
        commitment: &str,
        secret: &str,
    ) -> PyResult<Bound<'py, PyDict>> {
        let hands = self.0.check_deal(commitment, secret).or_raise()?;
        let hands: Vec<_> = hands.iter().map(|hand| rising_tiles(hand.iter())).collect();
        let parts = PyDict::new(py);
        parts.set_item("hands", hands)?;
        parts.set_item("leader", self.0.leader())?;
        Ok(parts)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<TrickClient>()
}
