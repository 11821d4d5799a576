//! `advise`, and `AdviceSearch`: the same a slice at a time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use domino_core::View;
use domino_core::analysis::generic::Search;
use domino_core::analysis::{AdviceError, AdviceSearch, Adviser, EquityTable};
use domino_tricks::Match;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::advice::PyAdvice;
use crate::arguments::{Any, whole};
use crate::errors::OrRaise;
use crate::families::Advising;
use crate::game::unless_busy;
use crate::hooks::{Hooks, Limits, threads_from};
use crate::tricks;
use crate::view::{PyView, mover_view_from};

/// The table of the last game that had no scorer of the user's, since advice is often asked in a loop.
static LAST_TABLE: Mutex<Option<Arc<EquityTable>>> = Mutex::new(None);

fn start(adviser: Adviser<'_>, view: &View) -> Result<AdviceSearch, AdviceError> {
    if view.custom_parts().scorer {
        return adviser.search(view);
    }
    let last_table = || LAST_TABLE.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = last_table().clone();
    match kept.map(|table| adviser.equity(&table).search(view)) {
        None | Some(Err(AdviceError::OtherGame)) => {
            let table = Arc::new(EquityTable::new(view.engine())?);
            *last_table() = Some(Arc::clone(&table));
            adviser.equity(&table).search(view)
        }
        Some(started) => started,
    }
}

/// Advice being worked out, for you to `advance` a slice at a time. However it is sliced, it ends on
/// what `advise` gives for the same arguments.
#[pyclass(name = "AdviceSearch", module = "domino_engine", frozen, generic)]
pub struct PyAdviceSearch {
    search: Mutex<Box<dyn Advising>>,
    hooks: Hooks,
}

impl PyAdviceSearch {
    fn lock(&self) -> PyResult<MutexGuard<'_, Box<dyn Advising>>> {
        unless_busy(self.search.try_lock())
            .map_err(|_| PyRuntimeError::new_err("the advice is being worked out elsewhere"))
    }
}

#[pymethods]
impl PyAdviceSearch {
    #[new]
    #[pyo3(signature = (view, nodes=None, seed=None))]
    fn new(view: &Any<'_>, nodes: Option<&Any<'_>>, seed: Option<&Any<'_>>) -> PyResult<Self> {
        let py = view.py();
        let nodes = nodes.map(|nodes| whole(nodes, "nodes", 0..=u64::MAX)).transpose()?;
        let nodes = nodes.unwrap_or(Adviser::DEFAULT_NODES);
        let seed = seed.map_or(Ok(0), |seed| whole(seed, "seed", 0..=u64::MAX))?;
        if let Some(view) = tricks::mover_view_from(view)? {
            let search = py.detach(|| Search::<Match>::advising(&view, nodes, seed)).or_raise()?;
            return Ok(Self { search: Mutex::new(Box::new(search)), hooks: Hooks::default() });
        }
        let adviser = Adviser::new().nodes(nodes).seed(seed);
        let view = mover_view_from(view)?;
        let PyView { view, hooks } = view.get();
        hooks.check_scorer(view.custom_parts())?;
        let search = hooks.guard(|| py.detach(|| start(adviser, view)))?.or_raise()?;
        Ok(Self { search: Mutex::new(Box::new(search)), hooks: hooks.clone_ref(py) })
    }

    /// Searches for `nodes` or `seconds` more, or to the end, and says whether it has finished.
    /// `threads` is as for `advise`.
    #[pyo3(signature = (nodes=None, *, seconds=None, threads=None))]
    fn advance(
        &self,
        py: Python<'_>,
        nodes: Option<&Any<'_>>,
        seconds: Option<f64>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<bool> {
        let limits = Limits::new(nodes, seconds)?;
        let threads = threads_from(threads)?;
        // Threads would only take turns at the GIL.
        let threads = if self.hooks.calls_python() { 1 } else { threads };
        let search = &mut *self.lock()?;
        let stopped =
            self.hooks.search(py, limits, |budget| search.run(budget.threads(threads)))??;
        Ok(stopped.is_none())
    }

    /// The advice so far. Its intervals narrow as the search goes on.
    #[getter]
    fn advice(&self) -> PyResult<PyAdvice> {
        Ok(PyAdvice(self.lock()?.advice()))
    }

    /// Whether more nodes would change nothing.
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
        let advice = self.lock()?.advice();
        Ok(format!("<AdviceSearch: {} after {} nodes>", advice.best().mv, advice.nodes()))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.hooks.traverse(&visit)
    }
}

/// Ranks every legal move by its chance of winning the match, from what `view` shows. Given a game,
/// it sees only what the seat to move does.
///
/// The advice depends on the view, the `nodes` (a million) and the `seed` (0) alone. Four times the
/// nodes halve the intervals. Ctrl-C stops it.
///
/// A layout game can use up to `threads`: 1 by default and with a scorer of your own, 0 for one per
/// core, and at most 64. The figures are then as good, but depend on their number too.
#[pyfunction]
#[pyo3(signature = (view, nodes=None, seed=None, *, threads=None))]
fn advise(
    view: &Any<'_>,
    nodes: Option<&Any<'_>>,
    seed: Option<&Any<'_>>,
    threads: Option<&Any<'_>>,
) -> PyResult<PyAdvice> {
    let search = PyAdviceSearch::new(view, nodes, seed)?;
    search.advance(view.py(), None, None, threads)?;
    search.advice()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyAdviceSearch>()?;
    module.add_function(wrap_pyfunction!(advise, module)?)
}
