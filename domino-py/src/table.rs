//! The small values that a position is read through: laid tiles, ends, steps and results.

use domino_core::layouts::{Face, Joint, Laid};
use domino_core::play::{Preview, Step, TableEnd};
use domino_core::round::Outcome;
use pyo3::prelude::*;

use crate::moves::PyMove;
use crate::tile::PyTile;
use crate::values::{copies_as_itself, hash_of, pickles_with_serde};

pickles_with_serde!(PyLaid, PyTableEnd, PyStep, PyOutcome);
copies_as_itself!(PyPreview);

fn face_name(joint: Joint) -> String {
    match joint.face {
        Face::Tip(tip) => format!("tip-{tip}"),
        Face::Toe(toe) => format!("toe-{toe}"),
        other => format!("{other:?}").to_lowercase(),
    }
}

/// A tile on the table.
#[pyclass(name = "Laid", module = "domino_engine", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyLaid(pub Laid);

#[pymethods]
impl PyLaid {
    /// The tile.
    #[getter]
    fn tile(&self) -> PyTile {
        PyTile(self.0.tile())
    }

    /// The move that laid it. A starter reads as a lead.
    #[getter]
    fn r#move(&self) -> PyMove {
        PyMove(self.0.placement().into())
    }

    /// The seat that placed it; None for a starter.
    #[getter]
    fn seat(&self) -> Option<usize> {
        self.0.seat()
    }

    /// The tile that it touches; None for the first tile.
    #[getter]
    fn parent(&self) -> Option<PyTile> {
        self.0.joint().map(|joint| PyTile(joint.parent))
    }

    /// The part of the parent that it touches: "front", "back", "tip-0", "tip-1", "toe-0", ...
    #[getter]
    fn face(&self) -> Option<String> {
        self.0.joint().map(face_name)
    }

    /// Whether it lies across the direction of play.
    #[getter]
    fn crosswise(&self) -> bool {
        self.0.crosswise()
    }

    fn __repr__(&self) -> String {
        match self.0.seat() {
            Some(seat) => format!("<Laid: {} by seat {seat}>", self.0.placement()),
            None => format!("<Laid: the starter {}>", self.0.tile()),
        }
    }
}

/// An open end of the table.
#[pyclass(name = "TableEnd", module = "domino_engine", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyTableEnd(pub TableEnd);

#[pymethods]
impl PyTableEnd {
    /// Its name, as written after the @ of a move.
    #[getter]
    fn name(&self) -> String {
        self.0.end.to_string()
    }

    /// The number that it shows.
    #[getter]
    fn number(&self) -> u8 {
        self.0.number
    }

    /// The tile that the next one on this end would touch.
    #[getter]
    fn parent(&self) -> PyTile {
        PyTile(self.0.joint.parent)
    }

    /// The part of that tile, as in `Laid.face`.
    #[getter]
    fn face(&self) -> String {
        face_name(self.0.joint)
    }

    /// Why the seat to move may not use it, as in "train-unmarked"; None if it may.
    #[getter]
    fn closed(&self) -> Option<&'static str> {
        self.0.closed.map(|reason| reason.name())
    }

    fn __repr__(&self) -> String {
        let closed = self.closed().map(|reason| format!(", {reason}")).unwrap_or_default();
        format!("<TableEnd: {} shows {}{closed}>", self.0.end, self.0.number)
    }
}

/// A deal, a roll or a move in a game's history.
#[pyclass(name = "Step", module = "domino_engine", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyStep(pub Step);

#[pymethods]
impl PyStep {
    /// "deal", "roll", "move", "resign", "forfeit" or "abandon".
    #[getter]
    fn kind(&self) -> &'static str {
        match self.0 {
            Step::Deal => "deal",
            Step::Roll(_) => "roll",
            Step::Resign(_) => "resign",
            Step::Forfeit(_) => "forfeit",
            Step::Abandon => "abandon",
            _ => "move",
        }
    }

    /// The seat that moved, resigned or forfeited.
    #[getter]
    fn seat(&self) -> Option<usize> {
        match self.0 {
            Step::Move(seat, _) | Step::Resign(seat) | Step::Forfeit(seat) => Some(seat),
            _ => None,
        }
    }

    /// The move.
    #[getter]
    fn r#move(&self) -> Option<PyMove> {
        if let Step::Move(_, mv) = self.0 { Some(PyMove(mv)) } else { None }
    }

    /// The dice of a roll.
    #[getter]
    fn dice(&self) -> Option<(u8, u8)> {
        if let Step::Roll(dice) = self.0 { Some(dice.into()) } else { None }
    }

    fn __repr__(&self) -> String {
        match self.0 {
            Step::Move(seat, mv) => format!("<Step: {mv} by seat {seat}>"),
            Step::Roll([a, b]) => format!("<Step: roll {a} and {b}>"),
            _ => format!("<Step: {}>", self.kind()),
        }
    }
}

/// The result of a match. `str()` tells it in words.
#[pyclass(name = "Outcome", module = "domino_engine", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyOutcome(pub Outcome);

#[pymethods]
impl PyOutcome {
    /// The winning sides. Several winners is a draw.
    #[getter]
    fn winners(&self) -> Vec<usize> {
        self.0.winners().collect()
    }

    /// The side that won alone; None after a draw.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.winner()
    }

    /// What ended the match: "target", "corners", "rounds", "round-limit", "resigned",
    /// "forfeited" or "abandoned".
    #[getter]
    fn reason(&self) -> &'static str {
        self.0.reason().name()
    }

    /// The corners that each side holds, the target counting as one; empty unless it was a race.
    #[getter]
    fn corners(&self) -> Vec<usize> {
        self.0.corners().iter().copied().map(usize::from).collect()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Outcome: {}>", self.0)
    }
}

/// What a move would do at once. Where the round's points depend on hidden tiles, it takes the
/// worse case for the mover.
#[pyclass(name = "Preview", module = "domino_engine", frozen, eq)]
#[derive(PartialEq, Eq)]
pub struct PyPreview(pub Preview);

#[pymethods]
impl PyPreview {
    /// The scores after the move, by side.
    #[getter]
    fn scores(&self) -> Vec<i32> {
        self.0.scores().into()
    }

    /// What the mover gains on the opponent, with the sign turned where the lowest score wins.
    #[getter]
    fn gain(&self) -> i64 {
        self.0.gain()
    }

    /// Whether the move is sure to end the round.
    #[getter]
    fn ends_round(&self) -> bool {
        self.0.ends_round()
    }

    /// Whether the move wins the match for the mover alone.
    #[getter]
    fn wins(&self) -> bool {
        self.0.wins()
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.scores())
    }

    fn __repr__(&self) -> String {
        format!("<Preview: gain {}, scores {:?}>", self.0.gain(), self.0.scores())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyLaid>()?;
    module.add_class::<PyTableEnd>()?;
    module.add_class::<PyStep>()?;
    module.add_class::<PyOutcome>()?;
    module.add_class::<PyPreview>()
}
