//! What the rules of both families have in common.

use std::hash::{Hash, Hasher};

use domino_core::internal::records::credited;
use domino_core::records::Credits;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyType};

use crate::arguments::{Any, seat_from};
use crate::credits;
use crate::errors::OrRaise;
use crate::options::{dict_of, option_to_python, set_option};
use crate::rules::PyRules;
use crate::saving::load_rules;
use crate::tile::{PyTile, rising_tiles};
use crate::tricks::TrickRules;
use crate::values::{Reduced, copies_as_itself};

macro_rules! rules_methods {
    ($class:ty, $rules:ty, $builder:ty) => {
        copies_as_itself!($class);

        impl From<$rules> for $class {
            fn from(rules: $rules) -> Self {
                Self(rules, Credits::default())
            }
        }

        impl PartialEq for $class {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl Hash for $class {
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                self.0.hash(hasher);
            }
        }

        impl $class {
            /// The rules, after setting the options and credits that were given as keywords.
            pub fn build(
                mut builder: $builder,
                mut credits: Credits,
                keywords: Option<&Bound<'_, PyDict>>,
            ) -> PyResult<Self> {
                let find_option = Self::option_finder(&builder)?;
                for (name, value) in keywords.into_iter().flatten() {
                    let name = name.str()?;
                    let name = name.to_string_lossy();
                    match credits::changed(&credits, &name, &value)? {
                        Some(changed) => credits = changed,
                        None => {
                            let info = find_option(&name)?;
                            set_option(info, &value, |value| builder.try_option(&name, value))?;
                        }
                    }
                }
                Ok(Self(builder.build().or_raise()?, credits))
            }
        }

        #[pymethods]
        impl $class {
            /// What its author calls this game, if it has a name of its own.
            #[getter]
            fn title(&self) -> Option<&str> {
                self.1.title()
            }

            /// Who invented it, if they say.
            #[getter]
            fn author(&self) -> Option<&str> {
                self.1.author()
            }

            /// What they say about it, if anything.
            #[getter]
            fn description(&self) -> Option<&str> {
                self.1.description()
            }

            /// The variant, any credits and every option, as plain data that `Rules(**data)` reads back.
            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
                let dict = dict_of(
                    py,
                    [("variant", self.variant().into())].into_iter().chain(credited(&self.1)),
                )?;
                dict.update(dict_of(py, self.0.options())?.as_mapping())?;
                Ok(dict)
            }

            fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
                let mut text = format!("Rules('{}'", self.variant());
                for (name, value) in
                    dict_of(py, credited(&self.1))?.into_iter().chain(self.overrides(py)?)
                {
                    text += &format!(", {name}={}", value.repr()?);
                }
                Ok(text + ")")
            }

            /// These rules in plain English: a paragraph for each heading. The wording may change.
            fn how_to_play<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
                let sections = self.0.how_to_play();
                sections
                    .map(|(heading, paragraph)| (heading, paragraph.to_string()))
                    .into_py_dict(py)
            }

            /// The name of the variant that these rules started from.
            #[getter]
            pub fn variant(&self) -> &'static str {
                self.0.variant().name()
            }

            /// How many sides keep a score: two with teams, otherwise one for each seat.
            #[getter]
            fn sides(&self) -> usize {
                self.0.sides()
            }

            /// The tiles that the game is played with.
            #[getter]
            fn tiles(&self) -> Vec<PyTile> {
                rising_tiles(self.0.tiles().iter())
            }

            /// The side that `seat` scores for.
            fn side(&self, seat: &Any<'_>) -> PyResult<usize> {
                Ok(self.0.seating().side(seat_from(seat, self.0.players())?))
            }

            /// The fewest options that, set on the variant, give these rules.
            pub fn overrides<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
                dict_of(py, self.0.overrides())
            }

            /// Reads a rules file in JSON: `variant` and any options.
            #[staticmethod]
            fn from_json(text: &Any<'_>) -> PyResult<Self> {
                let (rules, credits) = load_rules(text, <$rules>::from_json, <$rules>::credits_in)?;
                Ok(Self(rules, credits))
            }

            /// Reads a rules file in TOML.
            #[staticmethod]
            fn from_toml(text: &Any<'_>) -> PyResult<Self> {
                let (rules, credits) = load_rules(text, <$rules>::from_toml, <$rules>::credits_in)?;
                Ok(Self(rules, credits))
            }

            /// Reads a rules file in either. Any `options` override the file's.
            #[staticmethod]
            #[pyo3(signature = (text, /, **options))]
            fn from_text(text: &Any<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
                let (builder, credits) =
                    load_rules(text, <$builder>::from_text, <$rules>::credits_in)?;
                Self::build(builder, credits, options)
            }

            fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Any<'py>> {
                match self.0.options().find(|(option, _)| *option == name) {
                    Some((_, value)) => option_to_python(py, value),
                    None => Err(PyAttributeError::new_err(format!("Rules has no option '{name}'"))),
                }
            }

            fn __dir__(slf: &Bound<'_, Self>) -> PyResult<Vec<String>> {
                let mut names: Vec<String> = slf.get_type().dir()?.extract()?;
                names.extend(slf.get().0.options().map(|(name, _)| name.into()));
                Ok(names)
            }

            fn __str__(&self) -> String {
                self.0.to_string()
            }

            #[classmethod]
            fn _restore<'py>(
                class: &Bound<'py, PyType>,
                data: &Bound<'py, PyDict>,
            ) -> PyResult<Any<'py>> {
                class.call((), Some(data))
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
                Ok((
                    py.get_type::<Self>().getattr("_restore")?,
                    (self.to_dict(py)?,).into_pyobject(py)?,
                ))
            }
        }
    };
}

rules_methods!(PyRules, domino_core::Rules, domino_core::rules::RulesBuilder);
rules_methods!(TrickRules, domino_tricks::Rules, domino_tricks::rules::RulesBuilder);
