//! What can be read from both a `tricks.Game` and a `tricks.View`, beyond what
//! `families::position` has.

use domino_tricks::Trick;
use pyo3::prelude::*;

use super::moves::legal_move_from;
use super::{TrickGame, TrickMove, TrickView};
use crate::arguments::{Any, seat_from};
use crate::tile::{PyTile, rising_tiles};

/// The package's module that has the named tuples `Bid` and `Trick`.
fn package(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import("domino_engine.tricks")
}

fn trick_to_python<'py>(py: Python<'py>, trick: Trick<'_>) -> PyResult<Any<'py>> {
    let moves: Vec<_> = trick.moves().map(|(seat, mv)| (seat, TrickMove(mv))).collect();
    package(py)?.call_method1("Trick", (moves, trick.winner(), trick.worth(), trick.is_complete()))
}

macro_rules! position_methods {
    ($($class:ty),+) => {$(
        #[pymethods]
        impl $class {
            /// What kind of move is due: "auction", "discard", "contract", "trick" or "split".
            #[getter]
            fn stage(&self) -> PyResult<Option<&'static str>> {
                Ok(self.read()?.stage().map(|stage| stage.name()))
            }

            /// How the round on the table ended, once it has: "thrown-in", "made", "set",
            /// "last-trick" or "showdown".
            #[getter]
            fn round_end(&self) -> PyResult<Option<&'static str>> {
                Ok(self.read()?.round_end().map(|end| end.name()))
            }

            /// The tiles that `seat` was dealt, without the widow, or None if they are hidden.
            fn dealt(&self, seat: &Any<'_>) -> PyResult<Option<Vec<PyTile>>> {
                let view = self.read()?;
                let dealt = view.dealt(seat_from(seat, view.rules().players())?);
                Ok(dealt.map(|tiles| rising_tiles(tiles.iter())))
            }

            /// The tiles that this observer has not seen in this round: in other hands, put down by
            /// other seats, in the widow, or unused.
            #[getter]
            fn unseen(&self) -> PyResult<Vec<PyTile>> {
                Ok(rising_tiles(self.read()?.unseen().iter()))
            }

            /// The tiles that `seat` has shown it does not hold, by failing to follow suit.
            fn lacks(&self, seat: &Any<'_>) -> PyResult<Vec<PyTile>> {
                let view = self.read()?;
                Ok(rising_tiles(view.lacks(seat_from(seat, view.rules().players())?).iter()))
            }

            /// The widow of Moon, which only the referee sees, and the bidder once it has taken it.
            #[getter]
            fn widow(&self) -> PyResult<Option<PyTile>> {
                Ok(self.read()?.widow().map(PyTile))
            }

            /// The highest bid so far.
            #[getter]
            fn bid<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
                let bid = self.read()?.bid().map(|bid| (bid.seat(), bid.value(), bid.kind().name()));
                bid.map(|fields| package(py)?.call_method1("Bid", fields)).transpose()
            }

            /// The contract once it has been named, as in "trump:5", "trump:none" or "nello".
            #[getter]
            fn contract(&self) -> PyResult<Option<&'static str>> {
                Ok(self.read()?.contract().map(|contract| contract.name()))
            }

            /// The tiles of the set that are trumps.
            #[getter]
            fn trumps(&self) -> PyResult<Vec<PyTile>> {
                Ok(rising_tiles(self.read()?.trumps().iter()))
            }

            /// The tricks of this round that have been led, in order.
            #[getter]
            fn tricks<'py>(&self, py: Python<'py>) -> PyResult<Vec<Any<'py>>> {
                let view = self.seen()?;
                view.tricks().map(|trick| trick_to_python(py, trick)).collect()
            }

            /// The trick that has been led and is not yet complete.
            #[getter]
            fn trick<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
                self.seen()?.trick().map(|trick| trick_to_python(py, trick)).transpose()
            }

            /// By seat, the tricks taken in this round, or in Tien Gow the stacks.
            #[getter]
            fn taken(&self) -> PyResult<Vec<usize>> {
                let view = self.read()?;
                Ok((0..view.rules().players()).map(|seat| view.taken(seat)).collect())
            }

            /// By side, the points taken in this round of 42; empty in the other games.
            #[getter]
            fn points(&self) -> PyResult<Vec<usize>> {
                Ok(self.read()?.points().iter().copied().map(usize::from).collect())
            }

            /// What multiplies the payments to and from the banker of Tien Gow; otherwise 1.
            #[getter]
            fn multiplier(&self) -> PyResult<i32> {
                Ok(self.read()?.multiplier())
            }

            /// The legal move that some text names, without making it. A name that two Chinese
            /// tiles share means the one that is held.
            #[pyo3(signature = (mv, /))]
            pub fn read_move(&self, mv: &Any<'_>) -> PyResult<TrickMove> {
                legal_move_from(mv, &self.seen()?).map(TrickMove)
            }
        }
    )+};
}

position_methods!(TrickGame, TrickView);
