//! `tricks.Event` and `tricks.Step`.

use domino_tricks::{Event, Step};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::TrickMove;
use crate::errors::LoadError;
use crate::event::field;
use crate::table::PyOutcome;
use crate::tile::{PyTile, rising_tiles};
use crate::values::{Reduced, copies_as_itself, pickles_with_serde};

pickles_with_serde!(TrickEvent);
copies_as_itself!(TrickStep);

/// One thing that happened. `kind` says what, and `str()` tells it in words. An attribute that does
/// not belong to the kind is None.
///
/// A game reports events as the referee sees them: pass each through `seen_by` for a player.
#[pyclass(name = "Event", module = "domino_engine.tricks", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct TrickEvent(pub Event);

#[pymethods]
impl TrickEvent {
    /// "round-started", "dealt", "moved", "auction-won", "widow-taken", "trick-taken", "revealed",
    /// "round-ended", "awarded", "resigned", "forfeited", "abandoned", "match-ended" or, from a
    /// `Client`, "undone". More may be added.
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// The seat concerned.
    #[getter]
    fn seat(&self) -> Option<usize> {
        match self.0 {
            Event::Dealt { seat, .. }
            | Event::Moved { seat, .. }
            | Event::AuctionWon { seat, .. }
            | Event::WidowTaken { seat, .. }
            | Event::TrickTaken { seat, .. }
            | Event::Resigned { seat, .. }
            | Event::Forfeited { seat, .. }
            | Event::Revealed { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// The side of an award.
    #[getter]
    fn side(&self) -> Option<usize> {
        field!(self, Event::Awarded { side, .. } => side)
    }

    /// The round that started, counted from 1.
    #[getter]
    fn round(&self) -> Option<usize> {
        field!(self, Event::RoundStarted { round, .. } => round)
    }

    /// The seat that speaks first in it, or is its banker.
    #[getter]
    fn leader(&self) -> Option<usize> {
        field!(self, Event::RoundStarted { leader, .. } => leader)
    }

    /// How many tiles were dealt.
    #[getter]
    fn size(&self) -> Option<usize> {
        field!(self, Event::Dealt { size, .. } => size)
    }

    /// The tiles dealt, unless they are hidden.
    #[getter]
    fn tiles(&self) -> Option<Vec<PyTile>> {
        field!(self, Event::Dealt { tiles: Some(tiles), .. } => rising_tiles(tiles.iter()))
    }

    /// The widow that was taken, unless it is hidden.
    #[getter]
    fn tile(&self) -> Option<PyTile> {
        field!(self, Event::WidowTaken { tile: Some(tile), .. } => PyTile(tile))
    }

    /// The move that was made, or the split that was revealed.
    #[getter]
    fn r#move(&self) -> Option<TrickMove> {
        field!(self, Event::Moved { mv, .. } | Event::Revealed { mv, .. } => TrickMove(mv))
    }

    /// The bid that won the auction.
    #[getter]
    fn bid(&self) -> Option<u8> {
        field!(self, Event::AuctionWon { bid, .. } => bid)
    }

    /// What the trick was worth: points in 42, stacks in Tien Gow, and 1 in Moon.
    #[getter]
    fn worth(&self) -> Option<u8> {
        field!(self, Event::TrickTaken { worth, .. } => worth)
    }

    /// The points awarded. A loss is negative.
    #[getter]
    fn points(&self) -> Option<i32> {
        field!(self, Event::Awarded { points, .. } => points)
    }

    /// Why they were given: "made", "set", "tricks", "supreme", "quartet", "stacks" or "hands".
    #[getter]
    fn reason(&self) -> Option<&'static str> {
        field!(self, Event::Awarded { reason, .. } => reason.name())
    }

    /// The side's score after the award.
    #[getter]
    fn score(&self) -> Option<i32> {
        field!(self, Event::Awarded { score, .. } => score)
    }

    /// How many of the latest events an undo took back.
    #[getter]
    fn events(&self) -> Option<usize> {
        field!(self, Event::Undone { events, .. } => events)
    }

    /// How the round ended, as in `Game.round_end`.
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

/// A deal or a move in a game's history.
#[pyclass(name = "Step", module = "domino_engine.tricks", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct TrickStep(pub Step);

#[pymethods]
impl TrickStep {
    /// "deal", "move", "resign", "forfeit" or "abandon".
    #[getter]
    fn kind(&self) -> &'static str {
        match self.0 {
            Step::Deal => "deal",
            Step::Resign(_) => "resign",
            Step::Forfeit(_) => "forfeit",
            Step::Abandon => "abandon",
            _ => "move",
        }
    }

    /// The seat that moved, resigned or forfeited.
    #[getter]
    fn seat(&self) -> Option<usize> {
        field!(self, Step::Move(seat, _) | Step::Resign(seat) | Step::Forfeit(seat) => seat)
    }

    /// The move.
    #[getter]
    fn r#move(&self) -> Option<TrickMove> {
        field!(self, Step::Move(_, mv) => TrickMove(mv))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        kind: &str,
        seat: Option<usize>,
        mv: Option<PyRef<'_, TrickMove>>,
    ) -> PyResult<Self> {
        Ok(Self(match (kind, seat, mv) {
            ("deal", ..) => Step::Deal,
            ("move", Some(seat), Some(mv)) => Step::Move(seat, mv.0),
            ("resign", Some(seat), _) => Step::Resign(seat),
            ("forfeit", Some(seat), _) => Step::Forfeit(seat),
            ("abandon", ..) => Step::Abandon,
            _ => return Err(LoadError::new_err("this is no step of a trick game")),
        }))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let arguments = (self.kind(), self.seat(), self.r#move()).into_pyobject(py)?;
        Ok((py.get_type::<Self>().getattr("_restore")?, arguments))
    }

    fn __repr__(&self) -> String {
        match self.0 {
            Step::Move(seat, mv) => format!("<Step: {mv} by seat {seat}>"),
            _ => format!("<Step: {}>", self.kind()),
        }
    }
}
