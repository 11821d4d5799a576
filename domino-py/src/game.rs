//! `Game`: making one, and its steps. What it shares with a view is in `position`.

use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError, TryLockResult};

use domino_core::{Dealer, Game, MAX_SEATS, ManualDeal, Observer};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use crate::arguments::{Any, entropy, items, observer_from, seed_from, whole, wrong_type};
use crate::errors::{DealError, DominoError, HistoryError, OrRaise, RollError, recast};
use crate::event::event_list;
use crate::hooks::Hooks;
use crate::moves::move_from;
use crate::rules::rules_from;
use crate::table::PyStep;
use crate::tile::{tile_from, tiles_from};
use crate::view::{PyView, summary};

/// A match under any rules, with its whole history.
///
/// It deals and rolls by itself: from `seed`, from a `key` of 32 bytes, or else from a fresh secret
/// key. With `manual=True` you supply each `deal` and `roll`. `scores` starts it from those scores,
/// by side, and `scorer` adds points of your own (see `Scorer`).
///
/// A game is the referee: it shows every hand. Give a player only `view(seat)`. A call that fails
/// changes nothing.
#[pyclass(name = "Game", module = "domino_engine", frozen, weakref)]
pub struct PyGame {
    game: RwLock<Game>,
    pub hooks: Hooks,
}

/// The lock is never waited for: its holder may be further up this very stack.
#[inline]
pub fn unless_busy<T>(attempt: TryLockResult<T>) -> PyResult<T> {
    match attempt {
        Ok(guard) => Ok(guard),
        Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => Err(PyRuntimeError::new_err(
            "the game is in the middle of a step: its scorer must use only what it is passed, and \
             each thread needs its own copy",
        )),
    }
}

impl PyGame {
    pub fn wrap(game: Game, hooks: Hooks) -> Self {
        Self { game: RwLock::new(game), hooks }
    }

    /// The game. Clone it before a long search, so that other threads can go on playing.
    #[inline]
    pub fn read(&self) -> PyResult<RwLockReadGuard<'_, Game>> {
        unless_busy(self.game.try_read())
    }

    #[inline]
    pub fn write(&self) -> PyResult<RwLockWriteGuard<'_, Game>> {
        unless_busy(self.game.try_write())
    }
}

pub fn dealer_from(
    seed: Option<&Any<'_>>,
    key: Option<&Any<'_>>,
    manual: bool,
) -> PyResult<Option<Dealer>> {
    Ok(Some(match (seed, key, manual) {
        (None, None, true) => return Ok(None),
        (None, None, false) => Dealer::from_key(entropy()?),
        (Some(_), None, false) => Dealer::new(seed_from(seed)?),
        (None, Some(key), false) => {
            let key =
                key.cast::<PyBytes>().map_err(|_| wrong_type(key, "key", "bytes"))?.as_bytes();
            let wrong =
                |_| DominoError::new_err(format!("key must be 32 bytes, not {}", key.len()));
            Dealer::from_key(key.try_into().map_err(wrong)?)
        }
        _ => return Err(DominoError::new_err("give only one of seed, key and manual=True")),
    }))
}

/// Scores by side.
pub fn scores_from(scores: &Any<'_>) -> PyResult<Vec<i32>> {
    let scores = items(scores, "scores", MAX_SEATS)?;
    scores.iter().map(|score| whole(score, "a score", i32::MIN..=i32::MAX)).collect()
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (rules, seed=None, *, key=None, manual=false, scores=None, scorer=None))]
    fn new(
        rules: &Any<'_>,
        seed: Option<&Any<'_>>,
        key: Option<&Any<'_>>,
        manual: bool,
        scores: Option<&Any<'_>>,
        scorer: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let (engine, hooks) = Hooks::engine(&rules_from(rules)?, scorer)?;
        let mut builder = Game::builder(engine);
        if let Some(dealer) = dealer_from(seed, key, manual)? {
            builder = builder.dealer(dealer);
        }
        if let Some(scores) = scores {
            builder = builder.scores(&scores_from(scores)?);
        }
        Ok(Self::wrap(hooks.guard(|| builder.build())?.or_raise()?, hooks))
    }

    /// Makes a move for the seat to move, and returns the events, with those of any deal or roll
    /// that followed by itself. It takes a `Move`, or whatever `read_move` does.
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
        let game = &mut *game;
        Self::check_turn(game, seat, revision)?;
        let events = self.hooks.guard(|| game.play(move_from(mv, game)?).or_raise())??;
        event_list(mv.py(), events)
    }

    /// Supplies the deal that a manual game is waiting for, and returns the events.
    ///
    /// `hands` is by seat. The boneyard defaults to the remaining tiles in index order. `starter`
    /// is needed only when it is random, and `leader` only when the lead goes by lot.
    #[pyo3(signature = (hands, boneyard=None, starter=None, leader=None))]
    fn deal<'py>(
        &self,
        hands: &Any<'py>,
        boneyard: Option<&Any<'py>>,
        starter: Option<&Any<'py>>,
        leader: Option<&Any<'py>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = hands.py();
        let last_seat = self.read()?.rules().players() - 1;
        let hands = items(hands, "hands", MAX_SEATS).map_err(recast::<DealError>(py))?;
        let hands = hands.iter().map(|hand| tiles_from(hand, "a hand"));
        let hands = hands.collect::<PyResult<Vec<_>>>()?;
        let boneyard = boneyard.map(|tiles| tiles_from(tiles, "boneyard")).transpose()?;
        let leader = leader.map(|seat| whole(seat, "leader", 0..=last_seat)).transpose();
        let mut deal = ManualDeal::new(&hands)
            .starter(starter.map(tile_from).transpose()?)
            .leader(leader.map_err(recast::<DealError>(py))?);
        if let Some(boneyard) = &boneyard {
            deal = deal.boneyard(boneyard);
        }
        let mut game = self.write()?;
        let game = &mut *game;
        event_list(py, self.hooks.guard(|| game.deal(&deal))?.or_raise()?)
    }

    /// Supplies the two dice that a manual game is waiting for, and returns the events.
    fn roll<'py>(&self, first: &Any<'py>, second: &Any<'py>) -> PyResult<Bound<'py, PyList>> {
        let py = first.py();
        let die = |face| whole(face, "a die", 1..=6).map_err(recast::<RollError>(py));
        let dice = [die(first)?, die(second)?];
        event_list(py, self.write()?.roll(dice).or_raise()?)
    }

    /// Takes back the last move, with any deal or roll that followed by itself, and returns that
    /// step. In a manual game your deals and rolls are taken back one at a time too.
    fn undo(&self) -> PyResult<PyStep> {
        let mut game = self.write()?;
        self.hooks.guard(|| game.undo())?.map(PyStep).or_raise()
    }

    /// An independent game with the same past and the same deals to come.
    pub fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        Ok(Self::wrap(self.read()?.clone(), self.hooks.clone_ref(py)))
    }

    /// The match as a seat, a "spectator" or the "referee" sees it. None is a spectator.
    fn view(&self, seat: &Any<'_>) -> PyResult<PyView> {
        let game = self.read()?;
        let view = game.view(observer_from(seat, game.rules().players())?).or_raise()?;
        Ok(PyView { view, hooks: self.hooks.clone_ref(seat.py()) })
    }

    /// A copy of the game as it stood after that many moves.
    fn after_moves(&self, moves: &Any<'_>) -> PyResult<Self> {
        let py = moves.py();
        let game = self.read()?;
        let moves =
            whole(moves, "moves", 0..=game.move_count()).map_err(recast::<HistoryError>(py))?;
        let earlier = self.hooks.guard(|| game.after_moves(moves))?.or_raise()?;
        Ok(Self::wrap(earlier, self.hooks.clone_ref(py)))
    }

    /// The view at the end of a round, counted from 1, with that round's table and hands; for the
    /// current round, as it stands. `seat` is as for `view`.
    #[pyo3(signature = (round, seat=None))]
    fn after_round(&self, round: &Any<'_>, seat: Option<&Any<'_>>) -> PyResult<PyView> {
        let py = round.py();
        let game = self.read()?;
        let round =
            whole(round, "round", 1..=game.round().max(1)).map_err(recast::<HistoryError>(py))?;
        let observer = seat.map(|seat| observer_from(seat, game.rules().players())).transpose()?;
        let ended = self.hooks.guard(|| game.after_round(round))?.or_raise()?;
        let view = ended.view(observer.unwrap_or(Observer::Spectator)).or_raise()?;
        Ok(PyView { view, hooks: self.hooks.clone_ref(py) })
    }

    fn __repr__(&self) -> String {
        let state =
            self.read().map_or_else(|_| "in the middle of a step".into(), |game| summary(&game));
        format!("<Game: {state}>")
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyGame>()
}
