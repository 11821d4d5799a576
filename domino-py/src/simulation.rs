//! The native half of simulation. The public classes are in the package's `_simulation`.

use std::ops::ControlFlow;

use domino_core::analysis::simulation::{
    BotFactory, Estimate, MatchRow, Results, Simulation, SimulationError as Error, Summary, Watch,
};
use domino_core::analysis::{BotLevel, BuiltinBot};
use domino_core::{MAX_SEATS, View};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::arguments::{Any, items, seed_from, whole};
use crate::bot::BotSpec;
use crate::errors::{LoadError, OrRaise, Raise, ScorerError, SimulationError};
use crate::game::PyGame;
use crate::hooks::{Failure, Hooks};
use crate::nesting;
use crate::rules::{PyRules, rules_from};

/// Rows go to Python in batches of about this many bytes, so that the GIL is seldom taken.
const BATCH: usize = 1 << 18;

impl Raise for Error {
    fn raise(self) -> PyErr {
        match self {
            Self::Unreadable { .. } => LoadError::new_err(self.to_string()),
            Self::Scorer { .. } => ScorerError::new_err(self.to_string()),
            _ => SimulationError::new_err(self.to_string()),
        }
    }
}

/// A simulation for one call. Each of `bots` is a level with any nodes, or a name and a function
/// from a seed to a bot.
#[pyclass(name = "_Simulation", module = "domino_engine._native", frozen)]
struct PySimulation {
    simulation: Simulation,
    hooks: Hooks,
    failure: Failure,
    seed: u64,
    /// Whether a bot or the scorer is written in Python.
    calls_python: bool,
}

fn factory_from(bot: &Any<'_>, hooks: &mut Hooks) -> PyResult<BotFactory> {
    if let Ok((level, nodes)) = bot.extract::<(String, Option<u64>)>() {
        let level = level.parse::<BotLevel>().or_raise()?;
        return Ok(BuiltinBot::new(level, 0).with_nodes(nodes.unwrap_or(level.nodes())).into());
    }
    let (name, make) = bot.extract::<(String, Py<PyAny>)>()?;
    let failure = hooks.failure();
    let hooks = hooks.clone_ref(bot.py());
    Ok(BotFactory::new(name, move |seed| {
        let made =
            |py: Python<'_>| BotSpec::new(&make.bind(py).call1((seed,))?, &mut hooks.clone_ref(py));
        let mut bot = failure.attempt(made).map(|bot| bot.start(seed));
        move |view: &View| bot.as_mut()?.choose(view)
    }))
}

/// A row as the bytes that `_simulation.rows` reads.
fn pack(row: &MatchRow, bytes: &mut Vec<u8>) {
    let or_none = |number: Option<usize>| number.map_or(-1, |number| number as i8) as u8;
    bytes.extend(row.index().to_le_bytes());
    bytes.extend([row.rotation() as u8, row.first_mover() as u8]);
    bytes.extend([row.winner(), row.winning_bot()].map(or_none));
    let counts = [row.rounds(), row.blocked_rounds(), row.moves()].map(|count| count as i32);
    counts.iter().chain(row.scores()).for_each(|number| bytes.extend(number.to_le_bytes()));
}

impl PySimulation {
    /// Runs `callback`, after looking for Ctrl-C. An exception from either ends the run.
    fn call_back(&self, callback: impl FnOnce(Python<'_>) -> PyResult<()>) -> ControlFlow<()> {
        match self.failure.attempt(|py| py.check_signals().and_then(|()| callback(py))) {
            Some(()) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        }
    }
}

#[pymethods]
impl PySimulation {
    #[new]
    fn new(
        rules: &Any<'_>,
        bots: &Any<'_>,
        seed: Option<&Any<'_>>,
        paired: bool,
        scorer: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let (engine, mut hooks) = Hooks::engine(&rules_from(rules)?, scorer)?;
        let seed = seed_from(seed)?;
        let bots = items(bots, "bots", MAX_SEATS)?;
        let bots = bots.iter().map(|bot| factory_from(bot, &mut hooks));
        let simulation = Simulation::new(engine, bots.collect::<PyResult<Vec<_>>>()?).or_raise()?;
        let simulation = simulation.seed(seed).paired(paired);
        let calls_python = hooks.calls_python();
        let failure = hooks.failure();
        Ok(Self { simulation, hooks, failure, seed, calls_python })
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.seed
    }

    #[getter]
    fn group_size(&self) -> u64 {
        self.simulation.group_size()
    }

    /// Checks the arguments of a run, and returns its start, its stop and its threads.
    fn check(
        &self,
        start: &Any<'_>,
        matches: &Any<'_>,
        threads: &Any<'_>,
    ) -> PyResult<(u64, u64, usize)> {
        let start = whole(start, "start", 0..=Simulation::MAX_MATCHES - 1)?;
        let stop = start + whole(matches, "matches", 1..=Simulation::MAX_MATCHES)?;
        self.simulation.check(&(start..stop)).or_raise()?;
        Ok((start, stop, whole(threads, "threads", 0..=Simulation::MAX_THREADS)?))
    }

    fn run(
        &self,
        py: Python<'_>,
        start: u64,
        stop: u64,
        threads: usize,
        progress: Option<Py<PyAny>>,
        rows: Option<Py<PyAny>>,
    ) -> PyResult<PySummary> {
        // Each new thread has a new stack, so a bot that simulates itself would never run out.
        let threads = if self.calls_python && nesting::is_in_callback() { 1 } else { threads };
        let simulation = self.simulation.clone().threads(threads);
        let send = |py: Python<'_>, batch: &[u8]| {
            rows.iter().try_for_each(|rows| rows.call1(py, (PyBytes::new(py, batch),)).map(drop))
        };
        let mut batch = Vec::new();
        let run = || {
            let mut on_progress = |done| {
                self.call_back(|py| {
                    progress.iter().try_for_each(|callback| callback.call1(py, (done,)).map(drop))
                })
            };
            let mut on_row = |row: &MatchRow| {
                pack(row, &mut batch);
                if batch.len() >= BATCH {
                    self.call_back(|py| send(py, &batch))?;
                    batch.clear();
                }
                ControlFlow::Continue(())
            };
            let watch = Watch::new().progress(&mut on_progress);
            let watch = if rows.is_some() { watch.rows(&mut on_row) } else { watch };
            simulation.run_part(start..stop, watch)
        };
        let summary = self.hooks.guard(|| py.detach(run))?.or_raise()?;
        send(py, &batch)?;
        Ok(PySummary(summary))
    }

    fn replay(&self, index: &Any<'_>) -> PyResult<PyGame> {
        let py = index.py();
        let index = whole(index, "index", 0..=Simulation::MAX_MATCHES - 1)?;
        let replay = || {
            let mut on_progress = |_| self.call_back(|_| Ok(()));
            self.simulation.replay_watched(index, Watch::new().progress(&mut on_progress))
        };
        let game = self.hooks.guard(|| py.detach(replay))?.or_raise()?;
        Ok(PyGame::wrap(game, self.hooks.clone_ref(py)))
    }
}

/// The exact sums of some matches.
#[pyclass(name = "_Summary", module = "domino_engine._native", frozen, eq)]
#[derive(PartialEq)]
struct PySummary(Summary);

type Interval = (f64, f64, f64);

fn interval(estimate: Estimate) -> Interval {
    (estimate.value, estimate.low, estimate.high)
}

fn results(of: &Results) -> (u64, Interval, Interval, Interval) {
    (of.wins(), interval(of.win_rate()), interval(of.share()), interval(of.score()))
}

#[pymethods]
impl PySummary {
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        Summary::from_json(json).map(Self).or_raise()
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.to_json(),)
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn merged(&self, other: &Self) -> PyResult<Self> {
        let mut merged = self.0.clone();
        merged.merge(&other.0).or_raise()?;
        Ok(Self(merged))
    }

    fn figures<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let summary = &self.0;
        let figures = PyDict::new(py);
        let parts: Vec<_> = summary.parts().iter().map(|part| (part.start, part.end)).collect();
        figures.set_item("rules", PyRules::from(summary.rules().clone()))?;
        figures.set_item("bot_names", summary.bot_names())?;
        figures.set_item("seed", summary.seed())?;
        figures.set_item("paired", summary.is_paired())?;
        figures.set_item("parts", parts)?;
        figures.set_item("draws", summary.draws())?;
        figures.set_item("stopped", summary.stopped())?;
        figures.set_item("sides", summary.sides().iter().map(results).collect::<Vec<_>>())?;
        figures.set_item("bots", summary.bots().iter().map(results).collect::<Vec<_>>())?;
        figures.set_item("first_mover", results(&summary.first_mover()))?;
        figures.set_item("draw_rate", interval(summary.draw_rate()))?;
        figures.set_item("rounds", interval(summary.rounds()))?;
        figures.set_item("moves", interval(summary.moves()))?;
        figures.set_item("blocked_rate", interval(summary.blocked_rate()))?;
        Ok(figures)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PySimulation>()?;
    module.add_class::<PySummary>()
}
