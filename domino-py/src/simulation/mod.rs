//! The native half of simulation. The public classes are in the package's `_simulation`.

mod csv;
mod layout_games;
mod plan;
mod rows;
mod summary;
mod tournament;
mod trick_games;

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};

use domino_core::analysis::simulation::{
    Details, MatchRow, MoveRow, RoundRow, Simulation, SimulationError as Error, Watch,
};
use domino_core::scoring::Seating;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use self::layout_games::LayoutPlan;
use self::plan::{Plan, Settings};
use self::rows::Packer;
use self::summary::PySummary;
use self::trick_games::TrickPlan;
use crate::arguments::{Any, seed_from, whole};
use crate::errors::{LoadError, OrRaise, Raise, ScorerError, SimulationError};
use crate::hooks::{Failure, Hooks};
use crate::nesting;
use crate::tricks::TrickRules;

impl Raise for Error {
    fn raise(self) -> PyErr {
        match self {
            Self::Unreadable { .. } => LoadError::new_err(self.to_string()),
            Self::Scorer { .. } => ScorerError::new_err(self.to_string()),
            _ => SimulationError::new_err(self.to_string()),
        }
    }
}

enum AnyPlan {
    Layout(Box<LayoutPlan>),
    Tricks(Box<TrickPlan>),
}

/// Evaluates an expression for the plan, whichever family it is of.
macro_rules! with_plan {
    ($simulation:expr, |$plan:ident| $body:expr) => {
        match &$simulation.plan {
            AnyPlan::Layout(plan) => {
                let $plan = &**plan;
                $body
            }
            AnyPlan::Tricks(plan) => {
                let $plan = &**plan;
                $body
            }
        }
    };
}

/// A simulation for one call. Each of `bots` is a level with any nodes, or a name and a function
/// from a seed to a bot.
#[pyclass(name = "_Simulation", module = "domino_engine._native", frozen)]
struct PySimulation {
    plan: AnyPlan,
    hooks: Hooks,
    failure: Failure,
    seed: u64,
    /// Whether a bot or the scorer is written in Python.
    calls_python: bool,
}

/// "matches", "rounds" or "moves", and the function that takes each batch of those rows.
type WantedRows = (String, Py<PyAny>);

impl PySimulation {
    fn seating(&self) -> Seating {
        with_plan!(self, |plan| plan.seating())
    }

    /// Runs `callback`, after looking for Ctrl-C. An exception from either ends the run.
    fn call_back(&self, callback: impl FnOnce(Python<'_>) -> PyResult<()>) -> ControlFlow<()> {
        match self.failure.attempt(|py| py.check_signals().and_then(|()| callback(py))) {
            Some(()) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        }
    }

    /// Runs without the GIL, which it takes for each batch of rows and each report of progress.
    fn play<P: Plan>(
        &self,
        plan: &P,
        matches: Range<u64>,
        threads: usize,
        progress: Option<&Py<PyAny>>,
        rows: Option<&WantedRows>,
    ) -> Result<PySummary, Error> {
        let packer = RefCell::new(Packer::new(plan.seating().sides()));
        let send = |py: Python<'_>| {
            let Some(((_, take), (packed, labels))) = rows.zip(packer.borrow_mut().take()) else {
                return Ok(());
            };
            take.call1(py, (PyBytes::new(py, &packed), labels)).map(drop)
        };
        // The last report comes after the last row, and so sends what is left.
        let mut on_progress = |done| {
            self.call_back(|py| {
                send(py)?;
                progress.iter().try_for_each(|callback| callback.call1(py, (done,)).map(drop))
            })
        };
        let add = |pack: &dyn Fn(&mut Packer<P::Move>)| {
            pack(&mut packer.borrow_mut());
            let is_full = packer.borrow().is_full();
            if is_full { self.call_back(send) } else { ControlFlow::Continue(()) }
        };
        let mut on_match = |row: &MatchRow| add(&|packer| packer.add_match(row));
        let mut on_round = |row: &RoundRow| add(&|packer| packer.add_round(row));
        let mut on_move = |row: &MoveRow<P::Move>| add(&|packer| packer.add_move(row));
        let watch = Watch::new().progress(&mut on_progress);
        let (watch, details) = match rows.map(|(grain, _)| grain.as_str()) {
            None => (watch, None),
            Some("rounds") => (watch, Some(Details::Rounds(&mut on_round))),
            Some("moves") => (watch, Some(Details::Moves(&mut on_move))),
            Some(_) => (watch.rows(&mut on_match), None),
        };
        plan.play(matches, threads, watch, details)
    }

    fn play_again<'py, P: Plan>(
        &self,
        py: Python<'py>,
        plan: &P,
        index: u64,
    ) -> PyResult<Any<'py>> {
        let replay = || {
            let mut on_progress = |_| self.call_back(|_| Ok(()));
            plan.replay(index, Watch::new().progress(&mut on_progress))
        };
        P::wrap(py, self.hooks.guard(|| py.detach(replay))?.or_raise()?, &self.hooks)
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
        start_from: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let seed = seed_from(seed)?;
        let settings = Settings { rules, bots, seed, paired, scorer, start_from };
        let (plan, mut hooks) = if rules.is_instance_of::<TrickRules>() {
            TrickPlan::new(&settings).map(|(plan, hooks)| (AnyPlan::Tricks(plan.into()), hooks))?
        } else {
            LayoutPlan::new(&settings).map(|(plan, hooks)| (AnyPlan::Layout(plan.into()), hooks))?
        };
        let calls_python = hooks.calls_python();
        let failure = hooks.failure();
        Ok(Self { plan, hooks, failure, seed, calls_python })
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.seed
    }

    #[getter]
    fn group_size(&self) -> u64 {
        with_plan!(self, |plan| plan.group_size())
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
        with_plan!(self, |plan| plan.check(&(start..stop))).or_raise()?;
        Ok((start, stop, whole(threads, "threads", 0..=Simulation::MAX_THREADS)?))
    }

    fn run(
        &self,
        py: Python<'_>,
        start: u64,
        stop: u64,
        threads: usize,
        progress: Option<Py<PyAny>>,
        rows: Option<WantedRows>,
    ) -> PyResult<PySummary> {
        // Each new thread has a new stack, so a bot that simulates itself would never run out.
        let threads = if self.calls_python && nesting::is_in_callback() { 1 } else { threads };
        let run = || {
            with_plan!(self, |plan| {
                self.play(plan, start..stop, threads, progress.as_ref(), rows.as_ref())
            })
        };
        self.hooks.guard(|| py.detach(run))?.or_raise()
    }

    fn replay<'py>(&self, index: &Any<'py>) -> PyResult<Any<'py>> {
        let py = index.py();
        let index = whole(index, "index", 0..=Simulation::MAX_MATCHES - 1)?;
        with_plan!(self, |plan| self.play_again(py, plan, index))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PySimulation>()?;
    module.add_class::<PySummary>()?;
    module.add_class::<tournament::PyTournament>()?;
    module.add_function(wrap_pyfunction!(csv::_csv_lines, module)?)
}
