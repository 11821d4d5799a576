//! `tricks.Game`: making one, and its steps. What it shares with a view is in `position`.

use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};

use domino_core::{MAX_SEATS, Observer};
use domino_tricks::{Event, Game, ScoresError, View};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::moves::legal_move_from;
use super::view::summary;
use super::{TrickEvent, TrickStep, TrickView, rules_from};
use crate::arguments::{Any, items, observer_from, whole};
use crate::errors::{DealError, DominoError, HistoryError, OrRaise, raises, recast};
use crate::game::{dealer_from, scores_from, unless_busy};
use crate::tile::tiles_from;

raises!(ScoresError => DominoError);

/// A match of a trick game, with its whole history.
///
/// It deals by itself: from `seed`, from a `key` of 32 bytes, or else from a fresh secret key. With
/// `manual=True` you supply each `deal`. `scores` starts it from those scores, by side.
///
/// A game is the referee: it shows every hand. Give a player only `view(seat)`. A call that fails
/// changes nothing.
#[pyclass(name = "Game", module = "domino_engine.tricks", frozen, weakref)]
pub struct TrickGame(RwLock<Game>);

impl From<Game> for TrickGame {
    fn from(game: Game) -> Self {
        Self(RwLock::new(game))
    }
}

impl TrickGame {
    #[inline]
    pub fn read(&self) -> PyResult<RwLockReadGuard<'_, Game>> {
        unless_busy(self.0.try_read())
    }

    #[inline]
    pub fn write(&self) -> PyResult<RwLockWriteGuard<'_, Game>> {
        unless_busy(self.0.try_write())
    }

    /// The referee's view, which can be kept while Python runs.
    pub fn seen(&self) -> PyResult<View> {
        Ok(***self.read()?)
    }
}

pub fn event_list<'py>(py: Python<'py>, events: &[Event]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, events.iter().copied().map(TrickEvent))
}

#[pymethods]
impl TrickGame {
    #[new]
    #[pyo3(signature = (rules, seed=None, *, key=None, manual=false, scores=None))]
    fn new(
        rules: &Any<'_>,
        seed: Option<&Any<'_>>,
        key: Option<&Any<'_>>,
        manual: bool,
        scores: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let mut builder = Game::builder(&rules_from(rules)?);
        if let Some(dealer) = dealer_from(seed, key, manual)? {
            builder = builder.dealer(dealer);
        }
        if let Some(scores) = scores {
            builder = builder.scores(&scores_from(scores)?);
        }
        builder.build().map(Self::from).or_raise()
    }

    /// Makes a move for the seat to move, and returns the events, with those of any deal that
    /// followed by itself. It takes a `Move`, or whatever `read_move` does.
    ///
    /// A server gives `seat` and `revision`: the move is then refused unless that seat is to move at
    /// that revision.
    #[pyo3(signature = (mv, /, seat=None, revision=None))]
    fn play<'py>(
        &self,
        mv: &Any<'py>,
        seat: Option<&Any<'py>>,
        revision: Option<&Any<'py>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let mut game = self.write()?;
        Self::check_turn(&game, seat, revision)?;
        let legal = legal_move_from(mv, &game)?;
        event_list(mv.py(), game.play(legal).or_raise()?)
    }

    /// Supplies the deal that a manual game is waiting for, and returns the events.
    ///
    /// `hands` is by seat, and what is left is the widow, or unused. `leader` is needed in round 1,
    /// and follows from the rules after that.
    #[pyo3(signature = (hands, leader=None))]
    fn deal<'py>(
        &self,
        hands: &Any<'py>,
        leader: Option<&Any<'py>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = hands.py();
        let last_seat = self.read()?.rules().players() - 1;
        let hands = items(hands, "hands", MAX_SEATS).map_err(recast::<DealError>(py))?;
        let hands = hands.iter().map(|hand| tiles_from(hand, "a hand"));
        let hands = hands.collect::<PyResult<Vec<_>>>()?;
        let leader = leader.map(|seat| whole(seat, "leader", 0..=last_seat)).transpose();
        let leader = leader.map_err(recast::<DealError>(py))?;
        event_list(py, self.write()?.deal(&hands, leader).or_raise()?)
    }

    /// Takes back the last move, with any deal that followed by itself, and returns that step. In a
    /// manual game your deals are taken back one at a time too.
    fn undo(&self) -> PyResult<TrickStep> {
        self.write()?.undo().map(TrickStep).or_raise()
    }

    /// An independent game with the same past and the same deals to come.
    pub fn copy(&self, _py: Python<'_>) -> PyResult<Self> {
        Ok(self.read()?.clone().into())
    }

    /// The match as a seat, a "spectator" or the "referee" sees it. None is a spectator.
    fn view(&self, seat: &Any<'_>) -> PyResult<TrickView> {
        let game = self.read()?;
        game.view(observer_from(seat, game.rules().players())?).map(TrickView).or_raise()
    }

    /// A copy of the game as it stood after that many moves.
    fn after_moves(&self, moves: &Any<'_>) -> PyResult<Self> {
        let py = moves.py();
        let game = self.read()?;
        let moves =
            whole(moves, "moves", 0..=game.move_count()).map_err(recast::<HistoryError>(py))?;
        game.after_moves(moves).map(Self::from).or_raise()
    }

    /// The view at the end of a round, counted from 1, with that round's tricks; for the current
    /// round, as it stands. `seat` is as for `view`.
    #[pyo3(signature = (round, seat=None))]
    fn after_round(&self, round: &Any<'_>, seat: Option<&Any<'_>>) -> PyResult<TrickView> {
        let py = round.py();
        let game = self.read()?;
        let round =
            whole(round, "round", 1..=game.round().max(1)).map_err(recast::<HistoryError>(py))?;
        let observer = seat.map(|seat| observer_from(seat, game.rules().players())).transpose()?;
        let ended = game.after_round(round).or_raise()?;
        ended.view(observer.unwrap_or(Observer::Spectator)).map(TrickView).or_raise()
    }

    fn __repr__(&self) -> PyResult<String> {
        Ok(format!("<Game: {}>", summary(&self.seen()?)))
    }
}
