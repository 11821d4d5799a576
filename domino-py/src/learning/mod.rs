//! The native half of `domino_engine.rl`.

mod arrays;
mod batch;
mod chance;
mod encoder;
mod opponents;

use domino_core::analysis::learning::LearningError;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::errors::{DominoError, IllegalMoveError, Raise};

impl Raise for LearningError {
    fn raise(self) -> PyErr {
        match self {
            Self::NoSuchAction { .. }
            | Self::NoSuchMove { .. }
            | Self::NoSuchActionInGame { .. }
            | Self::IllegalAction { .. } => IllegalMoveError::new_err(self.to_string()),
            Self::OutOfMemory { .. } => PyMemoryError::new_err(self.to_string()),
            _ => DominoError::new_err(self.to_string()),
        }
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    batch::register(module)?;
    chance::register(module)?;
    encoder::register(module)
}
