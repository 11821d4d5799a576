//! Deltas and fair deals. The rest of what a server asks of a `Game` is in `families::hosting`.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Any, observer_from};
use crate::errors::OrRaise;
use crate::families::revision_from;
use crate::game::PyGame;
use crate::tile::{PyTile, tile_list};
use crate::view::PyView;

#[pymethods]
impl PyGame {
    /// The JSON text that brings the `Client` of a seat, or of a "spectator", from `revision` up to
    /// date. It holds no hidden tile. Any revision will do.
    fn delta_since(&self, revision: &Any<'_>, seat: &Any<'_>) -> PyResult<String> {
        let game = self.read()?;
        let revision = revision_from(revision)?;
        let observer = observer_from(seat, game.rules().players())?;
        self.hooks.guard(|| game.delta_since(revision, observer))?.or_raise()
    }
}

#[pymethods]
impl PyView {
    /// Raises `SecretError` unless `secret` is the one behind `commitment`, and gives every tile and
    /// roll that this view has seen. Returns the whole deal, as the arguments of `Game.deal`.
    fn check_deal<'py>(
        &self,
        py: Python<'py>,
        commitment: &str,
        secret: &str,
    ) -> PyResult<Bound<'py, PyDict>> {
        let deal = self.view.check_deal(commitment, secret).or_raise()?;
        let hands: Vec<_> = deal.hands().map(|hand| tile_list(hand.iter().copied())).collect();
        let parts = PyDict::new(py);
        parts.set_item("hands", hands)?;
        parts.set_item("boneyard", tile_list(deal.boneyard().iter().copied()))?;
        parts.set_item("starter", deal.starter().map(PyTile))?;
        parts.set_item("leader", deal.leader())?;
        Ok(parts)
    }
}
