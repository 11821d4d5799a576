//! What a Python scorer is told.

use domino_core::scoring::{PlacementContext, RoundContext};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::moves::PyMove;
use crate::tile::{PyTile, tile_list};

/// What a scorer remembers. Keep it here and not on `self`, so that undo, copies and searches each
/// see the memory of their own position.
#[pyclass(module = "domino_engine", subclass, get_all, set_all)]
pub struct ScorerContext {
    /// Any hashable value that the scorer assigns. It is None at the start of each round.
    pub memory: Py<PyAny>,
    /// A 64-bit integer that the scorer assigns. It starts at 0 and lasts the whole match.
    pub carried: i64,
}

#[pymethods]
impl ScorerContext {
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.memory)
    }

    fn __clear__(&mut self, py: Python<'_>) {
        self.memory = py.None();
    }
}

/// A placement that has just been made, as a scorer is told of it.
#[pyclass(name = "PlacementContext", module = "domino_engine", extends = ScorerContext, get_all)]
pub struct PyPlacementContext {
    /// The seat that moved.
    seat: usize,
    /// Its side.
    side: usize,
    /// The side of the next seat.
    opponent: usize,
    /// The scores by side, before this placement's awards.
    scores: Vec<i32>,
    /// The tile, its end, and which way round it went.
    r#move: PyMove,
    /// The tile.
    tile: PyTile,
    /// The number that the end showed before; None for a lead.
    touched: Option<u8>,
    /// The count of the table now.
    count: i32,
    /// The numbers now at the left and the right, in a layout with just those ends.
    two_ends: Option<(u8, u8)>,
    /// The dice rolled for this move, if the rules have dice.
    dice: Option<(u8, u8)>,
    /// How many tiles are on the table, this one and any starter included.
    tiles_on_table: usize,
    /// Whether the mover's side ends the round by going out with this tile.
    goes_out: bool,
}

impl From<&PlacementContext<'_>> for PyPlacementContext {
    fn from(placed: &PlacementContext<'_>) -> Self {
        Self {
            seat: placed.seat(),
            side: placed.side(),
            opponent: placed.opponent(),
            scores: placed.scores().into(),
            r#move: PyMove(placed.placement().into()),
            tile: PyTile(placed.tile()),
            touched: placed.touched(),
            count: placed.count(),
            two_ends: placed.two_ends().map(Into::into),
            dice: placed.dice().map(Into::into),
            tiles_on_table: placed.tiles_on_table(),
            goes_out: placed.goes_out(),
        }
    }
}

#[pymethods]
impl PyPlacementContext {
    fn __repr__(&self) -> String {
        format!(
            "<PlacementContext: seat {} plays {}, count {}>",
            self.seat, self.r#move.0, self.count
        )
    }
}

/// A round that has just ended, with every hand turned face up, as a scorer is told of it.
#[pyclass(name = "RoundContext", module = "domino_engine", extends = ScorerContext, get_all)]
pub struct PyRoundContext {
    /// The scores by side, after the last placement's awards.
    scores: Vec<i32>,
    /// The tiles left, by seat.
    hands: Vec<Vec<PyTile>>,
    /// The pips left, by side.
    pips: Vec<i32>,
    /// "out" or "blocked".
    end: &'static str,
    /// The side that won the round; None after a tie.
    winner: Option<usize>,
    /// The side that went out, if one did.
    went_out: Option<usize>,
    /// The last tile that a seat placed, if any did.
    last_tile: Option<PyTile>,
    /// How many tiles are on the table, any starter included.
    tiles_on_table: usize,
}

impl From<&RoundContext<'_>> for PyRoundContext {
    fn from(round: &RoundContext<'_>) -> Self {
        Self {
            scores: round.scores().into(),
            hands: round.hands().iter().copied().map(tile_list).collect(),
            pips: round.pips().into(),
            end: round.end().name(),
            winner: round.winner(),
            went_out: round.went_out(),
            last_tile: round.last_tile().map(PyTile),
            tiles_on_table: round.tiles_on_table(),
        }
    }
}

#[pymethods]
impl PyRoundContext {
    fn __repr__(&self) -> String {
        format!("<RoundContext: {}, pips left {:?}>", self.end, self.pips)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<ScorerContext>()?;
    module.add_class::<PyPlacementContext>()?;
    module.add_class::<PyRoundContext>()
}
