//! What a server asks of a game of either family: revisions, resignations, its own data and secrets.

use domino_core::play::ResignError;
use domino_core::records::HostDataError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::arguments::{Any, seat_from, whole, wrong_type};
use crate::errors::{DominoError, OrRaise, SecretError, raises, recast};
use crate::game::PyGame;
use crate::tricks::TrickGame;

raises! {
    ResignError => DominoError,
    HostDataError => DominoError,
    domino_core::records::SecretError => SecretError,
}

pub fn revision_from(revision: &Any<'_>) -> PyResult<u64> {
    whole(revision, "revision", 0..=u64::MAX)
}

fn round_from(round: &Any<'_>) -> PyResult<usize> {
    whole(round, "round", 0..=usize::MAX).map_err(recast::<SecretError>(round.py()))
}

macro_rules! hosting_methods {
    ($class:ty, $game:ty, $event_list:path) => {
        impl $class {
            /// Refuses a move unless `seat` is to move at `revision`, as far as they are given.
            pub fn check_turn(
                game: &$game,
                seat: Option<&Any<'_>>,
                revision: Option<&Any<'_>>,
            ) -> PyResult<()> {
                let seat = seat.map(|seat| seat_from(seat, game.rules().players())).transpose()?;
                game.check_turn(seat, revision.map(revision_from).transpose()?).or_raise()
            }
        }

        #[pymethods]
        impl $class {
            /// A number for the present state. It is above 0 and rises with every change, an undo included,
            /// so it never repeats. Once it has been read, a saved game keeps it too.
            #[getter]
            fn revision(&self) -> PyResult<u64> {
                Ok(self.read()?.revision())
            }

            /// Gives up the match for a seat and its side, and returns the events. The match ends at once,
            /// and of the other sides the one with the best score wins. No hand is shown or scored.
            fn resign<'py>(&self, seat: &Any<'py>) -> PyResult<Bound<'py, PyList>> {
                let players = self.read()?.rules().players();
                let number = seat_from(seat, players)?;
                $event_list(seat.py(), self.write()?.resign(number).or_raise()?)
            }

            /// The same by the host's ruling, as when a seat runs out of time.
            fn forfeit<'py>(&self, seat: &Any<'py>) -> PyResult<Bound<'py, PyList>> {
                let players = self.read()?.rules().players();
                let number = seat_from(seat, players)?;
                $event_list(seat.py(), self.write()?.forfeit(number).or_raise()?)
            }

            /// Ends the match with no winner, and returns the events.
            fn abandon<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
                $event_list(py, self.write()?.abandon().or_raise()?)
            }

            /// Text of your own, up to 1 MiB, such as JSON with player ids and clocks. It is saved with the
            /// game and never sent to a client.
            #[getter]
            fn host_data(&self) -> PyResult<String> {
                Ok(self.read()?.host_data().into())
            }

            #[setter]
            fn set_host_data(&self, data: &Any<'_>) -> PyResult<()> {
                let wrong = |_| wrong_type(data, "host_data", "text, such as json.dumps gives");
                let text = data.cast::<PyString>().map_err(wrong)?.to_cow()?;
                self.write()?.set_host_data(&text).or_raise()
            }

            /// A hash that fixes the deal and the dice of a round, counted from 1. Publish it before the
            /// round. It hides the deal only if the key cannot be guessed, as a small seed can.
            fn commitment(&self, round: &Any<'_>) -> PyResult<String> {
                self.read()?.commitment(round_from(round)?).or_raise()
            }

            /// The text from which anyone can work out the deal and the dice of that round, and of no
            /// other. It is refused while it would give away tiles.
            fn secret(&self, round: &Any<'_>) -> PyResult<String> {
                self.read()?.secret(round_from(round)?).or_raise()
            }
        }
    };
}

hosting_methods!(PyGame, domino_core::Game, crate::event::event_list);
hosting_methods!(TrickGame, domino_tricks::Game, crate::tricks::event_list);
