//! `Move`, and moves as arguments.

use domino_core::play::Seated;
use domino_core::{Move, View};
use pyo3::prelude::*;

use crate::arguments::{Any, as_text, whole, wrong_type};
use crate::errors::{OrRaise, ParseError};
use crate::tile::PyTile;

/// What a seat does on its turn: `Move("3-5@R")`, a lead such as `Move("6-3")`, `Move("draw")` or
/// `Move("pass")`. In a placement the first number touches the end, and the second is left showing.
#[pyclass(name = "Move", module = "domino_engine", frozen, eq, ord, hash)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PyMove(pub Move);

#[pymethods]
impl PyMove {
    #[new]
    #[pyo3(signature = (text, /))]
    fn new(text: &Any<'_>) -> PyResult<Self> {
        if let Ok(mv) = text.cast::<Self>() {
            return Ok(*mv.get());
        }
        let wrong = || wrong_type(text, "a move", "text such as '3-5@R'");
        as_text(text).ok_or_else(wrong)?.parse::<Move>().map(Self).or_raise()
    }

    /// The move whose `code` this is.
    #[staticmethod]
    fn from_code(code: &Any<'_>) -> PyResult<Self> {
        let code = whole(code, "code", 0..=u16::MAX)?;
        let unused = || ParseError::new_err(format!("no move has the code {code}"));
        Move::from_code(code).map(Self).ok_or_else(unused)
    }

    /// A number for this move, the same in every position, language and release.
    #[getter]
    fn code(&self) -> u16 {
        self.0.code()
    }

    /// "place", "draw" or "pass".
    #[getter]
    fn kind(&self) -> &'static str {
        match self.0 {
            Move::Draw => "draw",
            Move::Pass => "pass",
            _ => "place",
        }
    }

    /// The tile placed; None for a draw or a pass.
    #[getter]
    fn tile(&self) -> Option<PyTile> {
        self.0.tile().map(PyTile)
    }

    /// The name of the end that the tile goes on; None for a lead, a draw or a pass.
    #[getter]
    fn end(&self) -> Option<String> {
        self.0.placement().filter(|placed| !placed.is_lead()).map(|placed| placed.end().to_string())
    }

    /// The number that touches the end, or the left number of a lead.
    #[getter]
    fn touching(&self) -> Option<u8> {
        self.0.placement().map(|placed| placed.touching())
    }

    /// The number left showing, or the right number of a lead.
    #[getter]
    fn showing(&self) -> Option<u8> {
        self.0.placement().map(|placed| placed.showing())
    }
}

/// A `Move` as it is, or the legal move that some text or a `Tile` names in `view`.
#[inline]
pub fn move_from<R: Seated + ?Sized>(value: &Any<'_>, view: &View<R>) -> PyResult<Move> {
    if let Ok(mv) = value.cast_exact::<PyMove>() {
        return Ok(mv.get().0);
    }
    let tile = || value.cast::<PyTile>().ok().map(|tile| tile.get().0.to_string().into());
    match as_text(value).or_else(tile) {
        Some(text) => view.read_move(&text).or_raise(),
        None => Err(wrong_type(value, "a move", "a Move, a Tile or text such as '3-5@R'")),
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyMove>()
}
