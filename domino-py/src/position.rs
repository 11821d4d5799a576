//! What can be read from both a `Game` and a `View`, beyond what `families::position` has.

use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{Any, seat_from};
use crate::errors::OrRaise;
use crate::game::PyGame;
use crate::moves::{PyMove, move_from};
use crate::table::{PyLaid, PyPreview, PyTableEnd};
use crate::tile::{PyTile, tile_list};
use crate::view::PyView;

macro_rules! position_methods {
    ($($class:ty),+) => {$(
        #[pymethods]
        impl $class {
            /// The Python scorer that the game was given, if any.
            #[getter]
            fn scorer<'py>(&self, py: Python<'py>) -> Option<Any<'py>> {
                self.hooks.scorer(py)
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
