//! What can be read from a game or a view of either family.

use domino_core::{Observer, Phase};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::arguments::{Any, seat_from};
use crate::errors::DominoError;
use crate::game::PyGame;
use crate::moves::PyMove;
use crate::rules::PyRules;
use crate::table::PyOutcome;
use crate::tile::{PyTile, rising_tiles};
use crate::tricks::{TrickGame, TrickMove, TrickRules, TrickView};
use crate::view::PyView;

fn phase_name(py: Python<'_>, phase: Phase) -> Bound<'_, PyString> {
    match phase {
        // A loop asks before every move.
        Phase::Move => intern!(py, "move").clone(),
        other => PyString::new(py, other.name()),
    }
}

macro_rules! position_methods {
    ($class:ty, $rules:ident, $mv:ident) => {
        #[pymethods]
        impl $class {
            /// The rules.
            #[getter]
            fn rules(&self) -> PyResult<$rules> {
                Ok($rules::from(self.read()?.rules().to_owned()))
            }

            /// What the match is waiting for: "deal", "roll", "move" or "over".
            #[getter]
            fn phase<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
                Ok(phase_name(py, self.read()?.phase()))
            }

            /// Whether the match has ended.
            #[getter]
            fn is_over(&self) -> PyResult<bool> {
                Ok(self.read()?.phase() == Phase::Over)
            }

            /// The round on the table, counted from 1; 0 before the first deal.
            #[getter]
            fn round(&self) -> PyResult<usize> {
                Ok(self.read()?.round())
            }

            /// The seat that moves first in this round; None before the first deal.
            #[getter]
            fn leader(&self) -> PyResult<Option<usize>> {
                Ok(self.read()?.leader())
            }

            /// The seat whose turn it is; None between rounds and after the match.
            #[getter]
            fn to_move(&self) -> PyResult<Option<usize>> {
                Ok(self.read()?.to_move())
            }

            /// The scores, by side.
            #[getter]
            fn scores(&self) -> PyResult<Vec<i32>> {
                Ok(self.read()?.scores().into())
            }

            /// The winning sides; empty until the end. Several winners is a draw.
            #[getter]
            fn winners(&self) -> PyResult<Vec<usize>> {
                Ok(self.read()?.outcome().iter().flat_map(|outcome| outcome.winners()).collect())
            }

            /// The result, once the match is over.
            #[getter]
            fn outcome(&self) -> PyResult<Option<PyOutcome>> {
                Ok(self.read()?.outcome().map(PyOutcome))
            }

            /// The tiles of `seat`, or None if they are hidden. Without a seat: a view's own
            /// seat, or else the seat to move.
            #[pyo3(signature = (seat=None))]
            fn hand(&self, seat: Option<&Any<'_>>) -> PyResult<Option<Vec<PyTile>>> {
                let view = self.read()?;
                let seat = match (seat, view.observer()) {
                    (Some(seat), _) => seat_from(seat, view.rules().players())?,
                    (None, Observer::Seat(own)) => own,
                    (None, _) => view.to_move().ok_or_else(|| {
                        DominoError::new_err("nobody is to move, so say whose hand: hand(seat)")
                    })?,
                };
                Ok(view.hand(seat).map(|hand| rising_tiles(hand.iter())))
            }

            /// How many tiles each seat holds.
            #[getter]
            fn hand_sizes(&self) -> PyResult<Vec<usize>> {
                let view = self.read()?;
                Ok((0..view.rules().players()).map(|seat| view.hand_size(seat)).collect())
            }

            /// The legal moves of the seat to move; none if no move is due or its hand is hidden.
            fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
                PyList::new(py, self.read()?.legal_moves().iter().copied().map($mv))
            }

            /// Whether `play` would take this move.
            #[pyo3(signature = (mv, /))]
            fn is_legal(&self, mv: &Any<'_>) -> PyResult<bool> {
                match self.read_move(mv) {
                    Err(error) if error.is_instance_of::<DominoError>(mv.py()) => Ok(false),
                    read => read.map(|_| true),
                }
            }
        }
    };
}

position_methods!(PyGame, PyRules, PyMove);
position_methods!(PyView, PyRules, PyMove);
position_methods!(TrickGame, TrickRules, TrickMove);
position_methods!(TrickView, TrickRules, TrickMove);
