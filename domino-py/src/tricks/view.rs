//! `tricks.View`, and such views as arguments.

use domino_core::Observer;
use domino_tricks::{Step, View};
use pyo3::prelude::*;

use super::{TrickGame, TrickStep};
use crate::arguments::Any;
use crate::bot::nothing_to_choose;
use crate::values::{copies_as_itself, hash_of};
use crate::view::{observer_in_words, state_in_words};

/// What one observer knows of the current round. It holds no hidden tile and no seed, so it is safe
/// to hand to a bot or a client. It never changes; ask the game for a new one after each move.
///
/// `View(rules, seat, hand, moves)` is the view of a player at a real table: the `hand` as it was
/// dealt, and the round's `moves` so far, with `down:?` for tiles that others put down. `leader`
/// spoke first or is the banker, and may be left out if the first move names its seat, as in
/// "1: pass". `widow` is the one that this seat took, and `scores` are those before the round.
#[pyclass(name = "View", module = "domino_engine.tricks", frozen, eq)]
#[derive(PartialEq)]
pub struct TrickView(pub View);

copies_as_itself!(TrickView);

impl TrickView {
    /// As `TrickGame::read`, so that the two classes can share methods.
    #[inline]
    pub fn read(&self) -> PyResult<&View> {
        Ok(&self.0)
    }

    /// As `TrickGame::seen`.
    pub fn seen(&self) -> PyResult<View> {
        Ok(self.0)
    }
}

#[pymethods]
impl TrickView {
    /// The seat whose view this is; None for a spectator or the referee.
    #[getter]
    fn seat(&self) -> Option<usize> {
        if let Observer::Seat(seat) = self.0.observer() { Some(seat) } else { None }
    }

    /// The moves of this round, in order, without the tiles that are hidden.
    #[getter]
    fn steps(&self) -> Vec<TrickStep> {
        self.0.moves().map(|(seat, mv)| TrickStep(Step::Move(seat, mv))).collect()
    }

    fn __hash__(&self) -> u64 {
        let view = &self.0;
        let own = self.seat().and_then(|seat| view.hand(seat));
        hash_of((view.observer(), view.scores(), view.moves().collect::<Vec<_>>(), own))
    }

    fn __repr__(&self) -> String {
        format!("<View for {}: {}>", observer_in_words(self.0.observer()), summary(&self.0))
    }
}

/// The rules and how the match stands, in one line that names no tile.
pub fn summary(view: &View) -> String {
    let state = state_in_words(view.outcome(), view.to_move(), view.phase());
    format!("{}, round {}, scores {:?}, {state}", view.rules(), view.round(), view.scores())
}

/// A `tricks.View` as it is, or the referee's view of a `tricks.Game`. None for anything else.
pub fn view_from(value: &Any<'_>) -> PyResult<Option<View>> {
    match value.cast::<TrickView>() {
        Ok(view) => Ok(Some(view.get().0)),
        Err(_) => value.cast::<TrickGame>().ok().map(|game| game.get().seen()).transpose(),
    }
}

/// The same, but from a game the view of the seat to move. A view without a move is refused.
pub fn mover_view_from(value: &Any<'_>) -> PyResult<Option<View>> {
    let Some(mut view) = view_from(value)? else { return Ok(None) };
    if let Ok(game) = value.cast::<TrickGame>() {
        view = game.get().read()?.mover_view().unwrap_or(view);
    }
    if view.legal_moves().is_empty() {
        return Err(nothing_to_choose(view.phase(), view.to_move()));
    }
    Ok(Some(view))
}
