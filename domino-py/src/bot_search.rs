//! `BotSearch`: a bot's thinking, a slice at a time.

use std::sync::{Mutex, MutexGuard};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::Any;
use crate::errors::ScorerError;
use crate::families::{AnyMove, Choosing};
use crate::game::unless_busy;
use crate::hooks::{Hooks, Limits};

/// A bot making up its mind about one move, from `Bot.search`. However it is sliced, it ends on the
/// move that `Bot.choose` would have given.
#[pyclass(name = "BotSearch", module = "domino_engine", frozen, generic)]
pub struct PyBotSearch {
    search: Mutex<Box<dyn Choosing>>,
    hooks: Hooks,
}

impl PyBotSearch {
    pub fn new(search: impl Choosing, hooks: Hooks) -> Self {
        Self { search: Mutex::new(Box::new(search)), hooks }
    }

    fn lock(&self) -> PyResult<MutexGuard<'_, Box<dyn Choosing>>> {
        unless_busy(self.search.try_lock())
            .map_err(|_| PyRuntimeError::new_err("the search is being advanced elsewhere"))
    }
}

#[pymethods]
impl PyBotSearch {
    /// Searches for `nodes` or `seconds` more, or to the end, and says whether it has finished.
    #[pyo3(signature = (nodes=None, *, seconds=None))]
    pub fn advance(
        &self,
        py: Python<'_>,
        nodes: Option<&Any<'_>>,
        seconds: Option<f64>,
    ) -> PyResult<bool> {
        let limits = Limits::new(nodes, seconds)?;
        let search = &mut *self.lock()?;
        if search.is_finished() && search.best().is_some() {
            return Ok(true);
        }
        Ok(self.hooks.search(py, limits, |budget| search.run(budget))??.is_none())
    }

    /// The best move so far.
    #[getter]
    pub fn best(&self) -> PyResult<AnyMove> {
        let failed = || ScorerError::new_err("the scorer failed while the bot was thinking");
        self.lock()?.best().ok_or_else(failed)
    }

    /// Whether the bot has made up its mind.
    #[getter]
    fn finished(&self) -> PyResult<bool> {
        Ok(self.lock()?.is_finished())
    }

    /// How many nodes have been searched.
    #[getter]
    fn nodes(&self) -> PyResult<u64> {
        Ok(self.lock()?.nodes())
    }

    fn __repr__(&self) -> PyResult<String> {
        let search = self.lock()?;
        let best = search.best().map_or_else(|| "failed".into(), |best| best.to_string());
        Ok(format!("<BotSearch: {best} after {} nodes>", search.nodes()))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.hooks.traverse(&visit)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyBotSearch>()
}
