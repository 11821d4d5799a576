//! The exception for a refused move, with its code and data as attributes.

use domino_core::play::{ReadMoveError, Refusal};
use domino_core::round::MoveError;
use pyo3::prelude::*;

use crate::errors::{AmbiguousMoveError, IllegalMoveError, Raise, with_code};
use crate::moves::PyMove;
use crate::tile::PyTile;

const ATTRIBUTES: [&str; 7] = ["seat", "tile", "end", "number", "closed", "phase", "choices"];
const TRICK_ATTRIBUTES: [&str; 7] = ["tiles", "best", "move", "given", "needed", "high", "stage"];

impl Raise for MoveError {
    fn raise(self) -> PyErr {
        ReadMoveError::from(self).raise()
    }
}

impl Raise for ReadMoveError {
    fn raise(self) -> PyErr {
        let refusal = Refusal::from(self);
        let error = match self {
            Self::Parse(error) => return with_code(error.raise(), refusal.code),
            Self::Illegal(MoveError::Scorer(error)) => {
                return with_code(error.raise(), refusal.code);
            }
            Self::Ambiguous { .. } => AmbiguousMoveError::new_err(self.to_string()),
            _ => IllegalMoveError::new_err(self.to_string()),
        };
        match Python::attach(|py| describe(error.value(py), &refusal)) {
            Ok(()) => with_code(error, refusal.code),
            Err(failure) => failure,
        }
    }
}

fn describe(error: &Bound<'_, PyAny>, refusal: &Refusal) -> PyResult<()> {
    let choices =
        refusal.choices.map(|moves| moves.iter().copied().map(PyMove).collect::<Vec<_>>());
    error.setattr("seat", refusal.seat)?;
    error.setattr("tile", refusal.tile.map(PyTile))?;
    error.setattr("end", refusal.end.map(|end| end.to_string()))?;
    error.setattr("number", refusal.number)?;
    error.setattr("closed", refusal.closed.map(|closed| closed.name()))?;
    error.setattr("phase", refusal.phase.map(|phase| phase.name()))?;
    error.setattr("choices", choices)
}

/// Gives the attributes to an exception that a user makes, too.
pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    ATTRIBUTES
        .iter()
        .chain(&TRICK_ATTRIBUTES)
        .try_for_each(|name| py.get_type::<IllegalMoveError>().setattr(name, py.None()))
}
