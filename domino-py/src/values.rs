//! What the immutable classes share: plain data through serde, pickling, and copying.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::Any;
use crate::errors::LoadError;

/// JSON as Python's dicts, lists, strings and numbers.
pub fn parse_json<'py>(py: Python<'py>, json: &str) -> PyResult<Any<'py>> {
    py.import("json")?.call_method1("loads", (json,))
}

/// Anything serialisable as JSON.
pub fn to_json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| LoadError::new_err(error.to_string()))
}

/// The value that `to_json` wrote.
pub fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(|error| LoadError::new_err(error.to_string()))
}

/// Anything serialisable as plain Python data.
pub fn plain<'py>(py: Python<'py>, value: &impl serde::Serialize) -> PyResult<Any<'py>> {
    parse_json(py, &to_json(value)?)
}

/// For the `__hash__` of a class whose core type has none: hash a part of what `==` compares.
pub fn hash_of(part: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(part)
}

/// What `__reduce__` returns: a callable, and the arguments with which it rebuilds the object.
pub type Reduced<'py> = (Any<'py>, Bound<'py, PyTuple>);

/// Has an immutable class be its own copy.
macro_rules! copies_as_itself {
    ($($class:ty),+) => {$(
        #[pyo3::pymethods]
        impl $class {
            fn __copy__(slf: pyo3::Py<Self>) -> pyo3::Py<Self> {
                slf
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(slf: pyo3::Py<Self>, _memo: &$crate::arguments::Any<'_>) -> pyo3::Py<Self> {
                slf
            }
        }
    )+};
}
pub(crate) use copies_as_itself;

/// Lets a class that wraps one serde value be pickled and copied.
macro_rules! pickles_with_serde {
    (mutable $class:ty) => {
        #[pyo3::pymethods]
        impl $class {
            #[classmethod]
            fn _restore(_class: &pyo3::Bound<'_, pyo3::types::PyType>, json: &str) -> pyo3::PyResult<Self> {
                $crate::values::from_json(json).map(Self)
            }

            fn __reduce__<'py>(&self, py: pyo3::Python<'py>) -> pyo3::PyResult<$crate::values::Reduced<'py>> {
                let arguments = pyo3::types::PyTuple::new(py, [$crate::values::to_json(&self.0)?])?;
                Ok((py.get_type::<Self>().getattr("_restore")?, arguments))
            }
        }
    };
    ($($class:ty),+) => {$(
        $crate::values::copies_as_itself!($class);
        $crate::values::pickles_with_serde!(mutable $class);
    )+};
}
pub(crate) use pickles_with_serde;
