//! What a Python scorer is told.

use domino_core::scoring::{PassContext, PlacementContext, RoundContext};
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
    /// The numbers that were there before this tile; None for a lead.
    ends_before: Option<(u8, u8)>,
    /// The seat that made the placement before this one, if any did.
    previous_seat: Option<usize>,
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
            ends_before: placed.ends_before().map(Into::into),
            previous_seat: placed.previous_seat(),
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

/// A pass that has just been made, as a scorer is told of it. Passing the lead is not one.
#[pyclass(name = "PassContext", module = "domino_engine", extends = ScorerContext, get_all)]
pub struct PyPassContext {
    /// The seat that passed.
    seat: usize,
    /// Its side.
    side: usize,
    /// The scores by side, before this pass's awards.
    scores: Vec<i32>,
    /// The seat that made the last placement, if any did.
    previous_seat: Option<usize>,
    /// How many passes there have been since the last placement or draw, this one included.
    passes_in_a_row: usize,
    /// The numbers at the left and the right, in a layout with just those ends.
    two_ends: Option<(u8, u8)>,
    /// How many tiles are on the table, any starter included.
    tiles_on_table: usize,
}

impl From<&PassContext<'_>> for PyPassContext {
    fn from(passed: &PassContext<'_>) -> Self {
        Self {
            seat: passed.seat(),
            side: passed.side(),
            scores: passed.scores().into(),
            previous_seat: passed.previous_seat(),
            passes_in_a_row: passed.passes_in_a_row(),
            two_ends: passed.two_ends().map(Into::into),
            tiles_on_table: passed.tiles_on_table(),
        }
    }
}

#[pymethods]
impl PyPassContext {
    fn __repr__(&self) -> String {
        format!("<PassContext: seat {} passes, {} in a row>", self.seat, self.passes_in_a_row)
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
    /// The seat that placed it: the one that went out, or the blocker.
    last_seat: Option<usize>,
    /// The seat that led the round, or moved first after a starter.
    leader: usize,
    /// The numbers that were at the left and the right before the tile that went out.
    ends_before: Option<(u8, u8)>,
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
            last_seat: round.last_seat(),
            leader: round.leader(),
            ends_before: round.ends_before().map(Into::into),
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
    module.add_class::<PyPassContext>()?;
    module.add_class::<PyRoundContext>()
}
