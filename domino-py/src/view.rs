//! `View`, and views as arguments.

use domino_core::records::GameView;
use domino_core::round::Outcome;
use domino_core::{Observer, Phase};
use pyo3::prelude::*;

use crate::arguments::{Any, wrong_type};
use crate::errors::DominoError;
use crate::game::PyGame;
use crate::hooks::Hooks;
use crate::table::PyStep;
use crate::values::{copies_as_itself, hash_of};

/// What one observer knows of the current round. It holds no hidden tile and no seed, so it is safe
/// to hand to a bot or a client. It never changes; ask the game for a new one after each move.
///
/// `View(rules, seat, hand, moves)` is the view of a player at a real table. `hand` is what it was
/// dealt, or `hands` by seat if they are open; `moves` is text such as "6-6 pass draw=4-2" or a list;
/// `scores` are those when the round began. A history that cannot have happened is a `LoadError`.
#[pyclass(name = "View", module = "domino_engine", frozen)]
pub struct PyView {
    pub view: GameView,
    pub hooks: Hooks,
}

copies_as_itself!(PyView);

impl PyView {
    /// As `PyGame::read`, so that the two classes can share methods.
    #[inline]
    pub fn read(&self) -> PyResult<&GameView> {
        Ok(&self.view)
    }
}

#[pymethods]
impl PyView {
    /// The seat whose view this is; None for a spectator or the referee.
    #[getter]
    fn seat(&self) -> Option<usize> {
        if let Observer::Seat(seat) = self.view.observer() { Some(seat) } else { None }
    }

    /// The rolls and moves of this round, in order.
    #[getter]
    fn steps(&self) -> Vec<PyStep> {
        self.view.steps().map(PyStep).collect()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.view == other.view
    }

    fn __hash__(&self) -> u64 {
        let view = &self.view;
        let own = self.seat().and_then(|seat| self.view.hand(seat));
        hash_of((view.observer(), view.scores(), view.to_move(), view.table(), own))
    }

    fn __repr__(&self) -> String {
        format!("<View for {}: {}>", observer_in_words(self.view.observer()), summary(&self.view))
    }
}

pub fn observer_in_words(observer: Observer) -> String {
    match observer {
        Observer::Seat(seat) => format!("seat {seat}"),
        Observer::Referee => "the referee".into(),
        _ => "a spectator".into(),
    }
}

pub fn state_in_words(outcome: Option<Outcome>, to_move: Option<usize>, phase: Phase) -> String {
    match (outcome, to_move) {
        (Some(outcome), _) => outcome.to_string(),
        (None, Some(seat)) => format!("seat {seat} to {phase}"),
        (None, None) => "waiting for a deal".into(),
    }
}

/// The rules and how the match stands, in one line that names no tile of a hand.
pub fn summary(view: &GameView) -> String {
    let state = state_in_words(view.outcome(), view.to_move(), view.phase());
    format!("{}, round {}, scores {:?}, {state}", view.rules(), view.round(), view.scores())
}

/// A `View` as it is, or from a `Game` the view of the seat to move.
pub fn mover_view_from<'py>(value: &Any<'py>) -> PyResult<Bound<'py, PyView>> {
    if let Ok(view) = value.cast::<PyView>() {
        return Ok(view.clone());
    }
    let game = value.cast::<PyGame>().map_err(|_| wrong_type(value, "view", "a View or a Game"))?;
    let hooks = game.get().hooks.clone_ref(value.py());
    let game = game.get().read()?;
    let none_due =
        || DominoError::new_err(format!("no move is due: the phase is '{}'", game.phase()));
    let view = game.mover_view().ok_or_else(none_due)?;
    drop(game);
    Bound::new(value.py(), PyView { view, hooks })
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyView>()
}
