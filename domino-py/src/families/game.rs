//! What the games of both families have in common.

use domino_core::MAX_SEATS;
use domino_core::records::NamesError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use crate::arguments::{Any, as_text, items, wrong_type};
use crate::errors::{DominoError, OrRaise, raises};
use crate::event::PyEvent;
use crate::game::PyGame;
use crate::table::PyStep;
use crate::tricks::{TrickEvent, TrickGame, TrickStep};

raises!(NamesError => DominoError);

macro_rules! game_methods {
    ($class:ty, $event:ident, $step:ident) => {
        #[pymethods]
        impl $class {
            /// Every event so far, as the referee sees it.
            #[getter]
            fn events<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
                PyList::new(py, self.read()?.events().iter().copied().map($event))
            }

            /// Every deal, roll and move so far.
            #[getter]
            fn history(&self) -> PyResult<Vec<$step>> {
                Ok(self.read()?.history().iter().copied().map($step).collect())
            }

            /// How many moves have been made, draws and passes included.
            #[getter]
            fn move_count(&self) -> PyResult<usize> {
                Ok(self.read()?.move_count())
            }

            /// The scores that the match started from, by side.
            #[getter]
            fn starting_scores(&self) -> PyResult<Vec<i32>> {
                Ok(self.read()?.starting_scores().into())
            }

            /// Whether the host supplies the deals and rolls.
            #[getter]
            fn manual(&self) -> PyResult<bool> {
                Ok(self.read()?.dealer().is_none())
            }

            /// The 32 bytes that give away every deal and roll; None in a manual game.
            #[getter]
            fn key<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
                Ok(self.read()?.dealer().map(|dealer| PyBytes::new(py, &dealer.key())))
            }

            /// The players' names by seat, which saved games and transcripts keep; empty if they have none.
            #[getter]
            fn names(&self) -> PyResult<Vec<String>> {
                Ok(self.read()?.names().into())
            }

            #[setter]
            fn set_names(&self, names: &Any<'_>) -> PyResult<()> {
                let names = items(names, "names", MAX_SEATS)?;
                let names = names
                    .iter()
                    .map(|name| as_text(name).ok_or_else(|| wrong_type(name, "a name", "text")));
                let names = names.collect::<PyResult<Vec<_>>>()?;
                self.write()?.set_names(&names).or_raise()
            }

            /// The saved game. It holds every hand and the deals to come, so keep it from the players.
            fn to_json(&self) -> PyResult<String> {
                Ok(self.read()?.to_json())
            }

            /// The same, as text for people to read and write.
            fn to_transcript(&self) -> PyResult<String> {
                Ok(self.read()?.to_transcript())
            }

            fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
                self.copy(py)
            }

            #[pyo3(signature = (memo, /))]
            fn __deepcopy__(&self, memo: &Any<'_>) -> PyResult<Self> {
                self.copy(memo.py())
            }

            fn __eq__(&self, other: &Self) -> PyResult<bool> {
                Ok(*self.read()? == *other.read()?)
            }
        }
    };
}

game_methods!(PyGame, PyEvent, PyStep);
game_methods!(TrickGame, TrickEvent, TrickStep);
