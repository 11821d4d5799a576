//! `Batch` and the `Timestep` that it returns.

use domino_core::FastRng;
use domino_core::analysis::learning::Batch;
use domino_core::rand_core::Rng;
use pyo3::prelude::*;

use super::arrays::{Buffers, actions_from, array_of, new_array};
use super::encoder::PyEncoder;
use super::opponents::opponents_from;
use crate::arguments::{Any, seed_from, whole};
use crate::errors::{DominoError, OrRaise};
use crate::hooks::{Hooks, threads_from};
use crate::view::PyView;

/// Many matches under the same rules, each of which always has a seat to move.
///
/// `step` makes a move in all of them, without the GIL, and starts a new match wherever one ends.
/// `reward` is "outcome" or "points", and `history` is as for `Encoder`. It works on up to
/// `threads`, with the same results: 1 by default, 0 for one per core, and at most 64.
///
/// `opponents` are built-in bots that move by themselves: a level's name or a `Bot` for every side
/// but that of seat 0, or a list by seat or by side with None where the learner sits.
#[pyclass(name = "Batch", module = "domino_engine.rl")]
struct PyBatch {
    batch: Batch,
    /// The encoder of its actions and observations.
    #[pyo3(get)]
    encoder: Py<PyEncoder>,
    /// What `reset` starts from if it is given no seed.
    next_seed: u64,
    observations: Buffers,
    masks: Buffers,
}

/// How a batch stands. The arrays are new at each step, so they can be kept and changed.
#[pyclass(name = "Timestep", module = "domino_engine.rl", frozen, get_all)]
struct PyTimestep {
    /// What the seat to move observes: float32, (games, observation size).
    observations: Py<PyAny>,
    /// The actions that it may take: bool, (games, actions).
    masks: Py<PyAny>,
    /// The seat to move: int64, (games,).
    to_move: Py<PyAny>,
    /// What the step paid each seat: float32, (games, seats).
    rewards: Py<PyAny>,
    /// Whether the step ended the match, so that the observation is of a new one: bool, (games,).
    done: Py<PyAny>,
    /// Each seat's last observation in the games that are done, in their order: float32,
    /// (done, seats, observation size).
    final_observations: Py<PyAny>,
    /// The scores of the games that are done: int32, (done, sides).
    final_scores: Py<PyAny>,
}

impl PyBatch {
    fn timestep(&mut self, py: Python<'_>) -> PyResult<PyTimestep> {
        let batch = &self.batch;
        let encoder = self.batch.encoder();
        let games = batch.size();
        let ended = batch.finished().len();
        let size = encoder.observation_size();
        let seats = encoder.rules().players();
        let sides = encoder.rules().sides();

        let mut masks = py.None();
        let observations =
            self.observations.array(py, "float32", &[games, size], |observations| {
                let observe =
                    |masks: &mut [u8]| py.detach(|| batch.observe(observations, masks)).or_raise();
                masks = self
                    .masks
                    .array(py, "bool", &[games, encoder.action_count()], observe)?
                    .unbind();
                Ok(())
            })?;
        let to_move = batch.to_move().map(|seat| seat as i64);
        let done = new_array(py, "bool", &[games], |done| {
            batch.finished().for_each(|(place, _)| done[place] = 1_u8);
            Ok(())
        })?;
        let final_observations = new_array(py, "float32", &[ended, seats, size], |observations| {
            py.detach(|| batch.observe_finished(observations)).or_raise()
        })?;
        let scores = batch.finished().flat_map(|(_, scores)| scores).copied();
        Ok(PyTimestep {
            observations: observations.unbind(),
            masks,
            to_move: array_of(py, "int64", &[games], to_move)?.unbind(),
            rewards: array_of(py, "float32", &[games, seats], batch.rewards().iter().copied())?
                .unbind(),
            done: done.unbind(),
            final_observations: final_observations.unbind(),
            final_scores: array_of(py, "int32", &[ended, sides], scores)?.unbind(),
        })
    }
}

#[pymethods]
impl PyBatch {
    #[new]
    #[pyo3(signature = (rules, games, *, seed=None, reward="outcome", history=false, opponents=None, threads=None))]
    fn new(
        rules: &Any<'_>,
        games: &Any<'_>,
        seed: Option<&Any<'_>>,
        reward: &str,
        history: bool,
        opponents: Option<&Any<'_>>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let py = rules.py();
        let encoder = PyEncoder::new(rules, history)?;
        let games = whole(games, "games", 1..=Batch::MAX_GAMES)?;
        let seed = seed_from(seed)?;
        let reward = reward.parse().or_raise()?;
        let core = encoder.encoder.clone();
        let opponents = opponents_from(opponents, core.rules().seating())?;
        let threads = threads_from(threads)?;
        let batch = py.detach(|| Batch::with_opponents(core, games, reward, seed, &opponents));
        let mut batch = batch.or_raise()?;
        batch.set_threads(threads);
        Ok(Self {
            batch,
            encoder: Py::new(py, encoder)?,
            next_seed: seed,
            observations: Buffers::default(),
            masks: Buffers::default(),
        })
    }

    /// Starts every game again, from `seed`. Without one, the first reset uses the batch's seed,
    /// and each later one a seed that follows from the one before.
    #[pyo3(signature = (seed=None))]
    fn reset(&mut self, py: Python<'_>, seed: Option<&Any<'_>>) -> PyResult<PyTimestep> {
        let seed = if seed.is_some() { seed_from(seed)? } else { self.next_seed };
        self.next_seed = FastRng::new(seed).next_u64();
        py.detach(|| self.batch.reset(seed));
        self.timestep(py)
    }

    /// Takes one action in each game. If any is not legal it raises, and no game moves.
    fn step(&mut self, actions: &Any<'_>) -> PyResult<PyTimestep> {
        let py = actions.py();
        let actions = actions_from(actions, self.__len__())?;
        py.detach(|| self.batch.step(&actions)).or_raise()?;
        self.timestep(py)
    }

    /// The view of the seat to move in one game, to draw it or to ask a bot for its move.
    fn view(&self, game: &Any<'_>) -> PyResult<PyView> {
        let view = self.batch.view(whole(game, "game", 0..=self.__len__() - 1)?);
        let view = view.ok_or_else(|| DominoError::new_err("no move is due"))?;
        Ok(PyView { view, hooks: Hooks::default() })
    }

    /// For each match in play, the seed with which a `Game` has the same deals and rolls.
    #[getter]
    fn seeds(&self) -> Vec<u64> {
        self.batch.seeds().collect()
    }

    fn __len__(&self) -> usize {
        self.batch.size()
    }

    fn __repr__(&self) -> String {
        format!("<Batch: {} games of {}>", self.__len__(), self.batch.encoder().rules())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyBatch>()?;
    module.add_class::<PyTimestep>()
}
