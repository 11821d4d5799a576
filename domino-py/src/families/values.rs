//! What the variants, moves and events of both families have in common.

use domino_core::MAX_SEATS;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Any, observer_from};
use crate::errors::OrRaise;
use crate::event::PyEvent;
use crate::moves::PyMove;
use crate::tricks::{TrickEvent, TrickMove, TrickVariant};
use crate::values::{Reduced, plain};
use crate::variant::PyVariant;

macro_rules! variant_methods {
    ($class:ty, $variant:ty) => {
        #[pymethods]
        impl $class {
            #[new]
            fn new(name: &str) -> PyResult<Self> {
                <$variant>::find(name).map(Self).or_raise()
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
    };
}

variant_methods!(PyVariant, domino_core::Variant);
variant_methods!(TrickVariant, domino_tricks::Variant);

macro_rules! move_methods {
    ($class:ty) => {
        #[pymethods]
        impl $class {
            fn __str__(&self) -> String {
                self.0.to_string()
            }

            fn __format__<'py>(&self, py: Python<'py>, spec: &str) -> PyResult<Any<'py>> {
                self.__str__().into_pyobject(py)?.call_method1("__format__", (spec,))
            }

            fn __repr__(&self) -> String {
                format!("Move('{}')", self.0)
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
                Ok((py.get_type::<Self>().into_any(), PyTuple::new(py, [self.__str__()])?))
            }
        }
    };
}

move_methods!(PyMove);
move_methods!(TrickMove);

macro_rules! event_methods {
    ($class:ty) => {
        #[pymethods]
        impl $class {
            /// The event without the tiles that are hidden from a seat, or from a "spectator".
            fn seen_by(&self, observer: &Any<'_>) -> PyResult<Self> {
                Ok(Self(self.0.seen_by(observer_from(observer, MAX_SEATS)?)))
            }

            /// The event as plain data, in the form that the other languages give as JSON.
            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
                plain(py, &self.0)
            }

            fn __str__(&self) -> String {
                self.0.to_string()
            }

            fn __repr__(&self) -> String {
                format!("<Event {}: {}>", self.0.kind(), self.0)
            }
        }
    };
}

event_methods!(PyEvent);
event_methods!(TrickEvent);
