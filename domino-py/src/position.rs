//! What can be read from both a `Game` and a `View`.

use domino_core::Phase;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use pyo3::{PyTraverseError, PyVisit, intern};

use crate::arguments::{Any, seat_from};
use crate::errors::{DominoError, OrRaise};
use crate::game::PyGame;
use crate::moves::{PyMove, move_from};
use crate::rules::PyRules;
use crate::table::{PyLaid, PyOutcome, PyPreview, PyTableEnd};
use crate::tile::{PyTile, tile_list};
use crate::view::PyView;

fn phase_name(py: Python<'_>, phase: Phase) -> Bound<'_, PyString> {
    match phase {
        // A loop asks before every move.
        Phase::Move => intern!(py, "move").clone(),
        other => PyString::new(py, other.name()),
    }
}

macro_rules! position_methods {
    ($($class:ty),+) => {$(
        #[pymethods]
        impl $class {
            /// The rules.
            #[getter]
            fn rules(&self) -> PyResult<PyRules> {
                Ok(PyRules::from(self.read()?.rules().clone()))
            }

            /// The Python scorer that the game was given, if any.
            #[getter]
            fn scorer<'py>(&self, py: Python<'py>) -> Option<Any<'py>> {
                self.hooks.scorer(py)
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

            /// The side that holds each of the rules' corners in a race, or None.
            #[getter]
            fn corner_owners(&self) -> PyResult<Vec<Option<usize>>> {
                Ok(self.read()?.corner_owners().collect())
            }

            /// How the round on the table ended, once it has: "out", "blocked" or "cut".
            #[getter]
            fn round_end(&self) -> PyResult<Option<&'static str>> {
                Ok(self.read()?.round_end().map(|end| end.name()))
            }

            /// The side that won the round on the table, once it has ended without a tie.
            #[getter]
            fn round_winner(&self) -> PyResult<Option<usize>> {
                Ok(self.read()?.round_winner())
            }

            /// The dice rolled for the move that is due.
            #[getter]
            fn dice(&self) -> PyResult<Option<(u8, u8)>> {
                Ok(self.read()?.dice().map(Into::into))
            }

            /// The tiles of `seat`, or None if they are hidden. Without a seat: a view's own
            /// seat, or else the seat to move.
            #[pyo3(signature = (seat=None))]
            fn hand(&self, seat: Option<&Any<'_>>) -> PyResult<Option<Vec<PyTile>>> {
                let view = self.read()?;
                let seat = match (seat, view.observer()) {
                    (Some(seat), _) => seat_from(seat, view.rules().players())?,
                    (None, domino_core::Observer::Seat(own)) => own,
                    (None, _) => view.to_move().ok_or_else(|| {
                        DominoError::new_err("nobody is to move, so say whose hand: hand(seat)")
                    })?,
                };
                Ok(view.hand(seat).map(tile_list))
            }

            /// How many tiles each seat holds.
            #[getter]
            fn hand_sizes(&self) -> PyResult<Vec<usize>> {
                let view = self.read()?;
                Ok((0..view.rules().players()).map(|seat| view.hand_size(seat)).collect())
            }

            /// The tiles that `seat` was dealt, in order, or None if they are hidden. Under `rows`
            /// they lie in this order, the front row first.
            fn dealt(&self, seat: &Any<'_>) -> PyResult<Option<Vec<PyTile>>> {
                let view = self.read()?;
                let dealt = view.dealt(seat_from(seat, view.rules().players())?);
                Ok(dealt.map(|tiles| tile_list(tiles.iter().copied())))
            }

            /// The boneyard in the order drawn, which only the referee sees; otherwise None.
            #[getter]
            fn boneyard(&self) -> PyResult<Option<Vec<PyTile>>> {
                Ok(self.read()?.boneyard().map(|tiles| tile_list(tiles.iter().copied())))
            }

            /// How many tiles are in the boneyard, whether or not they can be drawn.
            #[getter]
            fn boneyard_size(&self) -> PyResult<usize> {
                Ok(self.read()?.boneyard_size())
            }

            /// The tiles that are neither on the table nor in a hand that can be seen.
            #[getter]
            fn unseen(&self) -> PyResult<Vec<PyTile>> {
                Ok(tile_list(self.read()?.unseen()))
            }

            /// The tiles on the table, in the order laid.
            #[getter]
            fn table(&self) -> PyResult<Vec<PyLaid>> {
                Ok(self.read()?.table().iter().copied().map(PyLaid).collect())
            }

            /// The open ends; none while the table is empty.
            #[getter]
            fn ends(&self) -> PyResult<Vec<PyTableEnd>> {
                Ok(self.read()?.ends().map(PyTableEnd).collect())
            }

            /// The count of the table.
            #[getter]
            fn count(&self) -> PyResult<i32> {
                Ok(self.read()?.count())
            }

            /// The seats whose trains are marked.
            #[getter]
            fn marked(&self) -> PyResult<Vec<usize>> {
                let view = self.read()?;
                Ok((0..view.rules().players()).filter(|&seat| view.is_marked(seat)).collect())
            }

            /// The legal moves of the seat to move; none if no move is due or its hand is hidden.
            fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
                PyList::new(py, self.read()?.legal_moves().iter().copied().map(PyMove))
            }

            /// Whether `play` would take this move.
            #[pyo3(signature = (mv, /))]
            fn is_legal(&self, mv: &Any<'_>) -> PyResult<bool> {
                match self.read_move(mv) {
                    Err(error) if error.is_instance_of::<DominoError>(mv.py()) => Ok(false),
                    read => read.map(|_| true),
                }
            }

            /// The legal move that some text names, without making it. A tile alone is enough
            /// where it has one placement, or several with the same effect.
            #[pyo3(signature = (mv, /))]
            pub fn read_move(&self, mv: &Any<'_>) -> PyResult<PyMove> {
                let view = self.read()?;
                let mv = self.hooks.guard(|| move_from(mv, &view))??;
                view.check(mv).map(|()| PyMove(mv)).or_raise()
            }

            /// What a legal move would score, without making it.
            #[pyo3(signature = (mv, /))]
            fn preview(&self, mv: &Any<'_>) -> PyResult<PyPreview> {
                let mv = self.read_move(mv)?.0;
                let view = self.read()?;
                self.hooks.check_scorer(view.custom_parts())?;
                self.hooks.guard(|| view.preview(mv))?.map(PyPreview).or_raise()
            }

            fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
                self.hooks.traverse(&visit)
            }
        }
    )+};
}

position_methods!(PyGame, PyView);
