//! Which methods a Python scorer has.

use std::ffi::CString;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{Any, wrong_type};

/// A scorer's methods, without those that it inherits from `Scorer`: they do nothing, and a search
/// is faster for knowing so.
pub struct Methods {
    pub placement: Option<Py<PyAny>>,
    pub pass: Option<Py<PyAny>>,
    pub round_winner: Option<Py<PyAny>>,
    pub round_end: Option<Py<PyAny>>,
    pub next_leader: Option<Py<PyAny>>,
}

impl Methods {
    pub fn of(scorer: &Any<'_>) -> PyResult<Self> {
        // A scorer that is older than a method may have data of that name.
        let later = |name| -> PyResult<_> {
            Ok(scorer.getattr_opt(name)?.filter(|method| method.is_callable()))
        };
        let as_function = || scorer.is_callable().then(|| scorer.clone());
        let placement = scorer.getattr_opt("placement")?.or_else(as_function);
        let pass = later("pass_")?;
        let round_winner = later("round_winner")?;
        let round_end = scorer.getattr_opt("round_end")?;
        let next_leader = later("next_leader")?;

        let all = [&placement, &pass, &round_winner, &round_end, &next_leader];
        let found = || all.into_iter().flatten();
        if found().next().is_none() || !found().all(|method| method.is_callable()) {
            let wanted = "a function, or an object with a placement or a round_end method, or \
                          another of Scorer's";
            return Err(wrong_type(scorer, "scorer", wanted));
        }
        let base = scorer.py().import("domino_engine._scorer")?.getattr("Scorer")?;
        let methods = Self {
            placement: unless_inherited(placement, &base, "placement")?,
            pass: unless_inherited(pass, &base, "pass_")?,
            round_winner: unless_inherited(round_winner, &base, "round_winner")?,
            round_end: unless_inherited(round_end, &base, "round_end")?,
            next_leader: unless_inherited(next_leader, &base, "next_leader")?,
        };
        if methods.all().iter().all(|method| method.is_none()) && !scorer.get_type().is(&base) {
            warn_of_no_methods(scorer)?;
        }
        Ok(methods)
    }

    fn all(&self) -> [&Option<Py<PyAny>>; 5] {
        let Self { placement, pass, round_winner, round_end, next_leader } = self;
        [placement, pass, round_winner, round_end, next_leader]
    }

    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.all().into_iter().try_for_each(|method| visit.call(method))
    }
}

/// A subclass that overrides nothing has most likely misnamed a method.
fn warn_of_no_methods(scorer: &Any<'_>) -> PyResult<()> {
    let py = scorer.py();
    let message = format!(
        "{} overrides none of Scorer's methods, so it is never called: define placement, pass_, \
         round_winner, round_end or next_leader",
        scorer.get_type().name()?
    );
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(message)?, 1)
}

fn unless_inherited(
    method: Option<Any<'_>>,
    base: &Any<'_>,
    name: &str,
) -> PyResult<Option<Py<PyAny>>> {
    let Some(method) = method else {
        return Ok(None);
    };
    let default = base.getattr(name)?;
    let is_inherited = method.getattr_opt("__func__")?.is_some_and(|own| own.is(&default));
    Ok((!is_inherited).then(|| method.unbind()))
}
