//! Calls into the core that may call back into Python, or run for long.
//!
//! The core only learns that a callback failed. The exception waits here until the call returns,
//! and is then raised in place of whatever the core made of it.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use domino_core::play::AnyEngine;
use domino_core::round::CustomParts;
use domino_core::{Budget, Engine, Rules};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{Any, whole};
use crate::errors::{DominoError, ScorerError};
use crate::nesting;
use crate::scorer::{PythonScorer, ScorerOwner};

/// Looking for Ctrl-C takes the GIL, which a busy thread gives up only every few milliseconds.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(40);

thread_local! {
    /// Whether this thread is inside `Hooks::guard`, as opposed to being a worker.
    static GUARDED: Cell<bool> = const { Cell::new(false) };
    /// Copies of a game share a scorer, so each calling thread keeps its own exception.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Where a callback leaves its exception. The shared place is for worker threads.
#[derive(Clone, Default)]
pub struct Failure(Arc<Mutex<Option<PyErr>>>);

impl Failure {
    /// Runs a callback, unless one has already failed in this call, and keeps its exception.
    pub fn attempt<T>(&self, callback: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        if self.is_set() {
            return None;
        }
        Python::attach(|py| {
            let error = match nesting::call_back(|| callback(py)) {
                Ok(value) => return Some(value),
                Err(error) => error,
            };
            if GUARDED.get() {
                RAISED.set(Some(error));
            } else if let shared @ None = &mut *self.shared() {
                *shared = Some(error);
            }
            None
        })
    }

    fn is_set(&self) -> bool {
        RAISED.with_borrow(Option::is_some) || self.shared().is_some()
    }

    fn shared(&self) -> MutexGuard<'_, Option<PyErr>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The Python callbacks behind an engine. Whatever holds the engine must hold these too.
#[derive(Default)]
pub struct Hooks {
    owner: Option<Py<ScorerOwner>>,
    failure: Option<Failure>,
}

impl Hooks {
    /// The engine for these rules, with a Python scorer if one is given.
    pub fn engine(rules: &Rules, scorer: Option<&Any<'_>>) -> PyResult<(AnyEngine, Self)> {
        let Some(scorer) = scorer else {
            return Ok((rules.into(), Self::default()));
        };
        let failure = Failure::default();
        let (scorer, owner) = PythonScorer::new(rules, scorer, failure.clone())?;
        let engine = Engine::new(rules).with_scorer(scorer).into();
        Ok((engine, Self { owner: Some(owner), failure: Some(failure) }))
    }

    /// The hooks for a copy or a view of the same game.
    pub fn clone_ref(&self, py: Python<'_>) -> Self {
        let owner = self.owner.as_ref().map(|owner| owner.clone_ref(py));
        Self { owner, failure: self.failure.clone() }
    }

    /// The scorer as the user gave it.
    pub fn scorer<'py>(&self, py: Python<'py>) -> Option<Any<'py>> {
        self.owner.as_ref().map(|owner| owner.get().given().bind(py).clone())
    }

    /// Refuses a view that was loaded without the scorer of its game.
    pub fn check_scorer(&self, needed: CustomParts) -> PyResult<()> {
        if needed.scorer && self.owner.is_none() {
            return Err(ScorerError::new_err(
                "this needs the game's scorer: load the view with the same, as scorer=...",
            ));
        }
        Ok(())
    }

    /// Where a further callback, such as a bot, leaves its exception for these hooks to raise.
    pub fn failure(&mut self) -> Failure {
        self.failure.get_or_insert_default().clone()
    }

    /// Whether there is a scorer, or any further callback.
    pub fn calls_python(&self) -> bool {
        self.failure.is_some()
    }

    /// For `__traverse__`.
    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.owner)
    }

    /// Runs `call`, and raises the exception of any callback that failed in it, on any thread.
    /// Every call into the core that can reach a scorer or a bot must go through here.
    #[inline]
    pub fn guard<T>(&self, call: impl FnOnce() -> T) -> PyResult<T> {
        let Some(failure) = &self.failure else {
            return Ok(call());
        };
        nesting::check_room()?;
        let was_guarded = GUARDED.replace(true);
        let value = call();
        GUARDED.set(was_guarded);
        let from_worker = failure.shared().take();
        RAISED.take().or(from_worker).map_or(Ok(value), Err)
    }

    /// The same for a long search: the GIL is released, and the budget that `search` gets is
    /// cancelled by Ctrl-C or by a failed callback, either of which is then raised.
    pub fn search<T: Send>(
        &self,
        py: Python<'_>,
        limits: Limits,
        search: impl Send + FnOnce(Budget<'_>) -> T,
    ) -> PyResult<T> {
        let mut hooks = self.clone_ref(py);
        let failure = hooks.failure();
        hooks.guard(|| {
            py.detach(|| {
                let last_look = Cell::new(Instant::now());
                let cancel = || {
                    if last_look.get().elapsed() >= SIGNAL_INTERVAL {
                        failure.attempt(|py| py.check_signals());
                        last_look.set(Instant::now());
                    }
                    failure.is_set()
                };
                search(limits.budget().cancel_when(&cancel))
            })
        })
    }
}

/// The `nodes` and `seconds` arguments of a search. The default is no limit.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl Limits {
    pub fn new(nodes: Option<&Any<'_>>, seconds: Option<f64>) -> PyResult<Self> {
        let nodes = nodes.map(|nodes| whole(nodes, "nodes", 0..=u64::MAX)).transpose()?;
        if let Some(seconds) = seconds.filter(|seconds| seconds.is_nan() || *seconds < 0.0) {
            return Err(DominoError::new_err(format!("seconds must be 0 or more, not {seconds}")));
        }
        // Only a time too long to count fails to convert, and that is no limit.
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Ok(Self { nodes, time })
    }

    fn budget<'a>(self) -> Budget<'a> {
        let budget = self.nodes.into_iter().fold(Budget::unlimited(), Budget::nodes);
        self.time.into_iter().fold(budget, Budget::time)
    }
}

/// The `threads` argument of a search or a batch. The default is 1.
pub fn threads_from(threads: Option<&Any<'_>>) -> PyResult<usize> {
    threads.map_or(Ok(1), |threads| whole(threads, "threads", 0..=Budget::MAX_THREADS))
}
