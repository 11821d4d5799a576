//! The catalogue of variants, and the table of options.

use domino_core::Variant;
use domino_core::rules::{OptionInfo, OptionKind};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::OrRaise;
use crate::values::{Reduced, hash_of};

/// A named game. `Variant("Joker 53")` finds one by any of its names.
#[pyclass(name = "Variant", module = "domino_engine", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyVariant(pub &'static Variant);

#[pymethods]
impl PyVariant {
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        Variant::find(name).map(Self).or_raise()
    }

    /// The name used in files and code, as in "fives-and-threes".
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The name to show people, as in "Fives and Threes".
    #[getter]
    fn title(&self) -> &'static str {
        self.0.title()
    }

    /// Other names that find it.
    #[getter]
    fn aliases(&self) -> Vec<&'static str> {
        self.0.aliases().to_vec()
    }

    /// Who invented it, or "traditional".
    #[getter]
    fn inventor(&self) -> &'static str {
        self.0.inventor()
    }

    /// Where it is known, as in "Caribbean"; otherwise "Worldwide" or "Invented".
    #[getter]
    fn region(&self) -> &'static str {
        self.0.region()
    }

    /// The game in one sentence.
    #[getter]
    fn summary(&self) -> &'static str {
        self.0.summary()
    }

    /// The variant that this one is a twist on, if any.
    #[getter]
    fn base(&self) -> Option<Self> {
        self.0.base().map(Self)
    }

    fn __str__(&self) -> &'static str {
        self.0.name()
    }

    fn __repr__(&self) -> String {
        format!("Variant('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<Self>().into_any(), PyTuple::new(py, [self.0.name()])?))
    }
}

/// An option's name, meaning and type. `OptionInfo("hand_size")` finds one.
#[pyclass(name = "OptionInfo", module = "domino_engine", frozen, eq)]
#[derive(PartialEq, Eq)]
struct PyOptionInfo(&'static OptionInfo);

#[pymethods]
impl PyOptionInfo {
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        OptionInfo::find(name).map(Self).or_raise()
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

    /// The names that it takes, if it is a choice among names.
    #[getter]
    fn choices(&self) -> Option<Vec<&'static str>> {
        if let OptionKind::Choice(names) = self.0.kind() { Some(names.to_vec()) } else { None }
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.name())
    }

    fn __repr__(&self) -> String {
        format!("OptionInfo('{}')", self.0.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<Self>().into_any(), PyTuple::new(py, [self.0.name()])?))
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
