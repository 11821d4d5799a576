//! The catalogue of trick games, and their options.

use domino_tricks::{Rules, Variant};
use pyo3::prelude::*;

use crate::variant::PyOptionInfo;

/// A named trick game. `Variant("42")` finds one by any of its names.
#[pyclass(name = "Variant", module = "domino_engine.tricks", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct TrickVariant(pub &'static Variant);

#[pymethods]
impl TrickVariant {
    /// The options that it has.
    #[getter]
    fn options(&self) -> Vec<PyOptionInfo> {
        self.0.options().iter().map(PyOptionInfo).collect()
    }
}

/// Every trick game.
#[pyfunction]
fn variants() -> Vec<TrickVariant> {
    Variant::all().iter().copied().map(TrickVariant).collect()
}

/// Every option that any trick game has.
#[pyfunction]
fn options() -> Vec<PyOptionInfo> {
    Rules::OPTIONS.iter().map(PyOptionInfo).collect()
}

/// The option with this name, for a pickle.
#[pyfunction]
fn _option(name: &str) -> Option<PyOptionInfo> {
    Rules::OPTIONS.iter().find(|info| info.name() == name).map(PyOptionInfo)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<TrickVariant>()?;
    module.add_function(wrap_pyfunction!(variants, module)?)?;
    module.add_function(wrap_pyfunction!(options, module)?)?;
    module.add_function(wrap_pyfunction!(_option, module)?)
}
