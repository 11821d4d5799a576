//! The catalogue of variants, and the table of options.

use domino_core::Variant;
use domino_core::rules::{OptionInfo, OptionKind};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::OrRaise;
use crate::tricks;
use crate::values::{Reduced, hash_of};

/// A named game. `Variant("Joker 53")` finds one by any of its names.
#[pyclass(name = "Variant", module = "domino_engine", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyVariant(pub &'static Variant);

#[pymethods]
impl PyVariant {
    /// The variant that this one is a twist on, if any.
    #[getter]
    fn base(&self) -> Option<Self> {
        self.0.base().map(Self)
    }
}

/// An option's name, meaning and type. `OptionInfo("hand_size")` finds one.
#[pyclass(name = "OptionInfo", module = "domino_engine", frozen, eq)]
#[derive(PartialEq, Eq)]
pub struct PyOptionInfo(pub &'static OptionInfo);

#[pymethods]
impl PyOptionInfo {
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        let of_tricks = || domino_tricks::Rules::OPTIONS.iter().find(|info| info.name() == name);
        OptionInfo::find(name).or_else(|error| of_tricks().ok_or(error)).map(Self).or_raise()
    }

    /// The keyword that sets it.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// What it means, in a sentence.
    #[getter]
    fn help(&self) -> &'static str {
        self.0.help()
    }

    /// What it takes, in words.
    #[getter]
    fn takes(&self) -> String {
        self.0.kind().to_string()
    }

    /// The names that it takes, if it is a choice among names or a list of them.
    #[getter]
    fn choices(&self) -> Option<Vec<&'static str>> {
        match self.0.kind() {
            OptionKind::Choice(names) | OptionKind::Choices(names) => Some(names.to_vec()),
            _ => None,
        }
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.name())
    }

    fn __repr__(&self) -> String {
        format!("OptionInfo('{}')", self.0.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        // The two families have options of the same name, such as `target`.
        let find = match OptionInfo::all().contains(self.0) {
            true => py.get_type::<Self>().into_any(),
            false => py.import(tricks::MODULE)?.getattr("_option")?,
        };
        Ok((find, PyTuple::new(py, [self.0.name()])?))
    }
}

/// Every variant.
#[pyfunction]
fn variants() -> Vec<PyVariant> {
    Variant::all().iter().copied().map(PyVariant).collect()
}

/// Every option that `Rules` takes.
#[pyfunction]
fn options() -> Vec<PyOptionInfo> {
    OptionInfo::all().iter().map(PyOptionInfo).collect()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyVariant>()?;
    module.add_class::<PyOptionInfo>()?;
    module.add_function(wrap_pyfunction!(variants, module)?)?;
    module.add_function(wrap_pyfunction!(options, module)?)
}
