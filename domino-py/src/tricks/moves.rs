//! `tricks.Move`, moves as arguments, and the exception for a refused one.

use domino_tricks::{Move, MoveError, ReadMoveError, Refusal, TileBag, View};
use pyo3::prelude::*;

use crate::arguments::{Any, as_text, whole, wrong_type};
use crate::errors::{IllegalMoveError, OrRaise, ParseError, Raise, with_code};
use crate::tile::{PyTile, tile_list};

/// What a seat does on its turn: `Move("pass")`, `Move("bid:31")`, `Move("trump:5")`, tiles as in
/// `Move("6-6+6-3")`, `Move("down:5-1")`, or a split as in `Move("6-6+6-2/6-3+4-1")`. A Chinese tile
/// may be given by its name, as in `Move("heaven+nine")`.
#[pyclass(name = "Move", module = "domino_engine.tricks", frozen, eq, ord, hash)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TrickMove(pub Move);

#[pymethods]
impl TrickMove {
    #[new]
    #[pyo3(signature = (text, /))]
    fn new(text: &Any<'_>) -> PyResult<Self> {
        if let Ok(mv) = text.cast::<Self>() {
            return Ok(*mv.get());
        }
        let wrong = || wrong_type(text, "a move", "text such as 'bid:31'");
        as_text(text).ok_or_else(wrong)?.parse::<Move>().map(Self).or_raise()
    }

    /// The move whose `code` this is.
    #[staticmethod]
    fn from_code(code: &Any<'_>) -> PyResult<Self> {
        let code = whole(code, "code", 0..=u32::MAX)?;
        let unused = || ParseError::new_err(format!("no move has the code {code}"));
        Move::from_code(code).map(Self).ok_or_else(unused)
    }

    /// A number for this move, the same in every position, language and release.
    #[getter]
    fn code(&self) -> u32 {
        self.0.code()
    }

    /// "pass", "bid", "plunge", "splash", "contract", "play", "down" or "split".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// The number of an ordinary bid.
    #[getter]
    fn bid(&self) -> Option<u8> {
        if let Move::Bid(bid) = self.0 { Some(bid) } else { None }
    }

    /// The tiles that it names, in the order written; none if they are hidden.
    #[getter]
    fn tiles(&self) -> Vec<PyTile> {
        match self.0 {
            Move::Split(split) => tile_list(split.hands().into_iter().flatten()),
            mv => tile_list(mv.tiles().iter()),
        }
    }

    /// How many tiles it takes from the hand, hidden ones too.
    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }
}

/// The legal move that a `Move`, a `Tile` or some text names in `view`.
#[inline]
pub fn legal_move_from(value: &Any<'_>, view: &View) -> PyResult<Move> {
    if let Ok(mv) = value.cast_exact::<TrickMove>() {
        let mv = mv.get().0;
        return view.check(mv).map(|()| mv).or_raise();
    }
    let tile = || value.cast::<PyTile>().ok().map(|tile| tile.get().0.to_string().into());
    match as_text(value).or_else(tile) {
        Some(text) => view.read_move(&text).or_raise(),
        None => Err(wrong_type(value, "a move", "a tricks.Move, a Tile or text such as 'bid:31'")),
    }
}

impl Raise for ReadMoveError {
    fn raise(self) -> PyErr {
        match self {
            Self::Illegal(error) => error.raise(),
            _ => with_code(ParseError::new_err(self.to_string()), "unreadable"),
        }
    }
}

impl Raise for MoveError {
    fn raise(self) -> PyErr {
        let error = IllegalMoveError::new_err(self.to_string());
        match Python::attach(|py| describe(error.value(py), &self.into())) {
            Ok(()) => with_code(error, self.code()),
            Err(failure) => failure,
        }
    }
}

fn describe(error: &Any<'_>, refusal: &Refusal) -> PyResult<()> {
    let tiles = |bag: Option<TileBag>| bag.map(|bag| tile_list(bag.iter()));
    error.setattr("seat", refusal.seat)?;
    error.setattr("tile", refusal.tile.map(PyTile))?;
    error.setattr("tiles", tiles(refusal.tiles))?;
    error.setattr("best", tiles(refusal.best))?;
    error.setattr("move", refusal.mv.map(TrickMove))?;
    error.setattr("given", refusal.given)?;
    error.setattr("needed", refusal.needed)?;
    error.setattr("high", refusal.high)?;
    error.setattr("phase", refusal.phase.map(|phase| phase.name()))?;
    error.setattr("stage", refusal.stage.map(|stage| stage.name()))
}
