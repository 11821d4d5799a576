//! A move of either family, for the classes that serve both.

use std::fmt;

use pyo3::prelude::*;

use crate::moves::PyMove;
use crate::tricks::TrickMove;

/// It reaches Python as a `Move` or as a `tricks.Move`.
#[derive(Clone, Copy, PartialEq, IntoPyObject)]
pub enum AnyMove {
    Layout(PyMove),
    Tricks(TrickMove),
}

impl From<domino_core::Move> for AnyMove {
    fn from(mv: domino_core::Move) -> Self {
        Self::Layout(PyMove(mv))
    }
}

impl From<domino_tricks::Move> for AnyMove {
    fn from(mv: domino_tricks::Move) -> Self {
        Self::Tricks(TrickMove(mv))
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Layout(mv) => mv.0.fmt(f),
            Self::Tricks(mv) => mv.0.fmt(f),
        }
    }
}

impl serde::Serialize for AnyMove {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
