//! `Rules`, and rules as an argument. Options pass by name, so none has code of its own here.

use domino_core::Rules;
use domino_core::records::Credits;
use domino_core::rules::{OptionInfo, RulesBuilder};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Any, as_text, wrong_type};
use crate::errors::{OrRaise, Raise, RulesError};
use crate::families::{refuse_trick_rules, unknown_variant};
use crate::variant::PyVariant;

impl Raise for domino_core::RulesError {
    fn raise(self) -> PyErr {
        if let Self::UnknownVariant { name, .. } = self {
            return unknown_variant(name);
        }
        let mut message = self.to_string();
        // Rules are checked before any scorer is seen, so say how Python's takes their place.
        if matches!(self, Self::Conflict { needs, .. } if needs.contains("scorer")) {
            message += ": in Python, keep rules that score and give it replaces_points = True";
        }
        RulesError::new_err(message)
    }
}

/// A variant with every option resolved and checked: `Rules("froggy", players=3, wild=["5-3"])`.
///
/// Each option reads as an attribute, as in `rules.hand_size`; `options()` lists them. Starting
/// from other `Rules` keeps all their options, so no default follows a new `set` or `players`.
///
/// `title`, `author` and `description` name a game of your own. They are kept in rules files, but
/// are no options: `==` ignores them, and a game's `rules` do not have them.
#[pyclass(name = "Rules", module = "domino_engine", frozen, eq, hash)]
pub struct PyRules(pub Rules, pub Credits);

impl PyRules {
    /// Finds an option by its name.
    pub fn option_finder(
        _builder: &RulesBuilder,
    ) -> PyResult<impl Fn(&str) -> PyResult<&'static OptionInfo> + use<>> {
        Ok(|name: &str| OptionInfo::find(name).or_raise())
    }
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (variant, **options))]
    fn new(variant: &Any<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let credits = variant.cast::<Self>().map(|rules| rules.get().1.clone());
        Self::build(builder_from(variant)?, credits.unwrap_or_default(), options)
    }
}

/// `Rules`, a `Variant`, or a variant's name.
pub fn rules_from(value: &Any<'_>) -> PyResult<Rules> {
    match value.cast::<PyRules>() {
        Ok(rules) => Ok(rules.get().0.clone()),
        Err(_) => builder_from(value)?.build().or_raise(),
    }
}

fn builder_from(value: &Any<'_>) -> PyResult<RulesBuilder> {
    if let Some(name) = as_text(value) {
        Ok(Rules::builder(&name))
    } else if let Ok(variant) = value.cast::<PyVariant>() {
        Ok(Rules::builder(variant.get().0.name()))
    } else if let Ok(rules) = value.cast::<PyRules>() {
        Ok(rules.get().0.to_builder())
    } else {
        refuse_trick_rules(value)?;
        Err(wrong_type(value, "rules", "a variant's name, a Variant or Rules"))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyRules>()
}
