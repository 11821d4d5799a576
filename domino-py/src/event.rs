//! `Event`. It keeps the core's event as it is, so that one which nobody reads costs little.

use domino_core::Event;
use domino_core::scoring::Award;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::moves::PyMove;
use crate::table::{PyLaid, PyOutcome};
use crate::tile::{PyTile, tile_list};
use crate::values::pickles_with_serde;

/// One thing that happened. `kind` says what, and `str()` tells it in words. An attribute that does
/// not belong to the kind is None.
///
/// A game reports events as the referee sees them: pass each through `seen_by` for a player.
#[pyclass(name = "Event", module = "domino_engine", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyEvent(pub Event);

pickles_with_serde!(PyEvent);

/// The value that a pattern binds, if the event matches it.
macro_rules! field {
    ($event:expr, $pattern:pat => $value:expr) => {
        if let $pattern = $event.0 { Some($value) } else { None }
    };
}
pub(crate) use field;

impl PyEvent {
    fn award(&self) -> Option<Award> {
        field!(self, Event::Awarded { award, .. } | Event::Voided { award, .. } => award)
    }
}

#[pymethods]
impl PyEvent {
    /// "round-started", "dealt", "rolled", "placed", "drew", "passed", "marked", "awarded",
    /// "voided", "corner-reached", "round-ended", "revealed", "wiped", "resigned", "forfeited",
    /// "abandoned", "match-ended" or, from a `Client`, "undone". More may be added.
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// The seat concerned; None for a starter.
    #[getter]
    fn seat(&self) -> Option<usize> {
        match self.0 {
            Event::Placed { laid, .. } => laid.seat(),
            Event::Dealt { seat, .. }
            | Event::Rolled { seat, .. }
            | Event::Drew { seat, .. }
            | Event::Passed { seat, .. }
            | Event::Marked { seat, .. }
            | Event::Resigned { seat, .. }
            | Event::Forfeited { seat, .. }
            | Event::Revealed { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// The side of an award, or the one that reached a corner or was wiped.
    #[getter]
    fn side(&self) -> Option<usize> {
        field!(self, Event::CornerReached { side, .. } | Event::Wiped { side, .. } => side)
            .or(self.award().map(|award| award.side()))
    }

    /// The round that started, counted from 1.
    #[getter]
    fn round(&self) -> Option<usize> {
        field!(self, Event::RoundStarted { round, .. } => round)
    }

    /// The seat that moves first in it.
    #[getter]
    fn leader(&self) -> Option<usize> {
        field!(self, Event::RoundStarted { leader, .. } => leader)
    }

    /// Whether it repeats the last deal with the hands exchanged.
    #[getter]
    fn exchanged(&self) -> Option<bool> {
        field!(self, Event::RoundStarted { exchanged, .. } => exchanged)
    }

    /// How many tiles were dealt.
    #[getter]
    fn size(&self) -> Option<usize> {
        field!(self, Event::Dealt { size, .. } => size)
    }

    /// The tiles dealt or revealed, unless they are hidden.
    #[getter]
    fn tiles(&self) -> Option<Vec<PyTile>> {
        field!(self, Event::Dealt { tiles: Some(tiles), .. } | Event::Revealed { tiles, .. } => tiles)
            .map(tile_list)
    }

    /// The tile placed or drawn, unless it is hidden.
    #[getter]
    fn tile(&self) -> Option<PyTile> {
        let drawn = field!(self, Event::Drew { tile: Some(tile), .. } => tile);
        drawn.or(self.laid().map(|laid| laid.0.tile())).map(PyTile)
    }

    /// The move of a placement, a draw or a pass.
    #[getter]
    fn r#move(&self) -> Option<PyMove> {
        match self.0 {
            Event::Placed { laid, .. } => Some(PyMove(laid.placement().into())),
            Event::Drew { .. } => Some(PyMove(domino_core::Move::Draw)),
            Event::Passed { .. } => Some(PyMove(domino_core::Move::Pass)),
            _ => None,
        }
    }

    /// Where and how the tile was placed.
    #[getter]
    fn laid(&self) -> Option<PyLaid> {
        field!(self, Event::Placed { laid, .. } => PyLaid(laid))
    }

    /// The count of the table after the placement.
    #[getter]
    fn count(&self) -> Option<i32> {
        field!(self, Event::Placed { count, .. } => count)
    }

    /// The dice rolled.
    #[getter]
    fn dice(&self) -> Option<(u8, u8)> {
        field!(self, Event::Rolled { dice, .. } => dice.into())
    }

    /// Whether the marker was put on the train, rather than taken off.
    #[getter]
    fn on(&self) -> Option<bool> {
        field!(self, Event::Marked { on, .. } => on)
    }

    /// The points awarded or void. A loss is negative.
    #[getter]
    fn points(&self) -> Option<i32> {
        self.award().map(|award| award.points())
    }

    /// Why they were given, as in `["count", "going-out"]`.
    #[getter]
    fn reasons(&self) -> Option<Vec<&'static str>> {
        self.award().map(|award| award.reasons().map(|reason| reason.name()).collect())
    }

    /// What a scorer of your own called its reason, if it named one.
    #[getter]
    fn label(&self) -> Option<String> {
        self.award()?.label().map(Into::into)
    }

    /// The side's score after the award.
    #[getter]
    fn score(&self) -> Option<i32> {
        field!(self, Event::Awarded { score, .. } => score)
    }

    /// The corner or the exact target that the void award would have passed, or the opening
    /// score that it fell short of.
    #[getter]
    fn limit(&self) -> Option<i32> {
        field!(self, Event::Voided { limit, .. } => limit)
    }

    /// Whether the void award fell short of `limit`, rather than passing it.
    #[getter]
    fn too_small(&self) -> Option<bool> {
        field!(self, Event::Voided { too_small, .. } => too_small)
    }

    /// The points that a side lost when its score was wiped.
    #[getter]
    fn lost(&self) -> Option<i32> {
        field!(self, Event::Wiped { lost, .. } => lost)
    }

    /// How many of the latest events an undo took back.
    #[getter]
    fn events(&self) -> Option<usize> {
        field!(self, Event::Undone { events, .. } => events)
    }

    /// The corner reached.
    #[getter]
    fn corner(&self) -> Option<i32> {
        field!(self, Event::CornerReached { corner, .. } => corner)
    }

    /// How the round ended: "out", "blocked", or "cut" short by the end of the match.
    #[getter]
    fn end(&self) -> Option<&'static str> {
        field!(self, Event::RoundEnded { end, .. } => end.name())
    }

    /// The side that won the round or the match, if one did alone.
    #[getter]
    fn winner(&self) -> Option<usize> {
        field!(self, Event::RoundEnded { winner: Some(side), .. } => side)
            .or(self.outcome().and_then(|outcome| outcome.0.winner()))
    }

    /// The result of the match.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        field!(self, Event::MatchEnded { outcome, .. } => PyOutcome(outcome))
    }
}

/// Events as a Python list.
#[inline]
pub fn event_list<'py>(py: Python<'py>, events: &[Event]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, events.iter().copied().map(PyEvent))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyEvent>()
}
