//! `EquityTable`.

use domino_core::analysis::EquityTable;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{Any, whole};
use crate::errors::OrRaise;
use crate::game::scores_from;
use crate::hooks::Hooks;
use crate::rules::rules_from;
use crate::values::copies_as_itself;

/// Match equity: the chance that each of evenly matched sides wins from the scores between two
/// rounds. It is learnt from up to 1,024 rounds of greedy play, and is the same every time.
#[pyclass(name = "EquityTable", module = "domino_engine", frozen)]
pub struct PyEquityTable {
    table: EquityTable,
    hooks: Hooks,
}

copies_as_itself!(PyEquityTable);

#[pymethods]
impl PyEquityTable {
    #[new]
    #[pyo3(signature = (rules, *, scorer=None))]
    fn new(rules: &Any<'_>, scorer: Option<&Any<'_>>) -> PyResult<Self> {
        let (engine, hooks) = Hooks::engine(&rules_from(rules)?, scorer)?;
        let table = hooks.guard(|| rules.py().detach(|| EquityTable::new(engine)))?.or_raise()?;
        Ok(Self { table, hooks })
    }

    /// By side, the chance of winning from `scores`, which must be ones that a match can start on.
    ///
    /// `leader` is the side that leads the next round, or None if the tiles or a lot will decide.
    /// `rounds_played` matters only in a match of so many rounds.
    #[pyo3(signature = (scores, leader=None, rounds_played=None))]
    fn chances(
        &self,
        scores: &Any<'_>,
        leader: Option<&Any<'_>>,
        rounds_played: Option<&Any<'_>>,
    ) -> PyResult<Vec<f64>> {
        let number = |given: Option<&Any<'_>>, what| {
            given.map(|given| whole(given, what, 0..=usize::MAX)).transpose()
        };
        let scores = scores_from(scores)?;
        let leader = number(leader, "leader")?;
        let rounds_played = number(rounds_played, "rounds_played")?.unwrap_or(0);
        self.hooks.guard(|| self.table.chances(&scores, leader, rounds_played))?.or_raise()
    }

    fn __repr__(&self) -> String {
        format!("<EquityTable: {}>", self.table.rules())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.hooks.traverse(&visit)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyEquityTable>()
}
