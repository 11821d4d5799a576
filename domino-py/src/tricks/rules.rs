//! `tricks.Rules`, and such rules as an argument.

use domino_core::records::Credits;
use domino_tricks::Rules;
use domino_tricks::rules::{OptionInfo, RulesBuilder};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::TrickVariant;
use crate::arguments::{Any, as_text, wrong_type};
use crate::errors::{OrRaise, RulesError};
use crate::families::refuse_layout_rules;

/// A trick game with every option resolved and checked: `Rules("texas-42", contracts=["nello"])`.
///
/// Each option reads as an attribute, as in `rules.target`; `Variant.options` lists them. Starting
/// from other `Rules` keeps all their options, so no default follows a new `scoring` or `players`.
///
/// `title`, `author` and `description` name your house rules. They are kept in rules files, but are
/// no options: `==` ignores them, and a game's `rules` do not have them.
#[pyclass(name = "Rules", module = "domino_engine.tricks", frozen, eq, hash)]
pub struct TrickRules(pub Rules, pub Credits);

impl TrickRules {
    /// Finds an option of the builder's variant by its name.
    pub fn option_finder(
        builder: &RulesBuilder,
    ) -> PyResult<impl Fn(&str) -> PyResult<&'static OptionInfo> + use<>> {
        let variant = builder.build().or_raise()?.variant();
        Ok(move |name: &str| variant.option(name).map_err(|_| no_such_option(variant, name)))
    }
}

fn no_such_option(variant: &domino_tricks::Variant, name: &str) -> PyErr {
    let names: Vec<_> = variant.options().iter().map(OptionInfo::name).collect();
    let name = domino_core::Excerpt::from(name);
    let name = name.as_str();
    RulesError::new_err(format!("{variant} has no option {name}: it has {}", names.join(", ")))
}

#[pymethods]
impl TrickRules {
    #[new]
    #[pyo3(signature = (variant, **options))]
    fn new(variant: &Any<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let credits = variant.cast::<Self>().map(|rules| rules.get().1.clone());
        Self::build(builder_from(variant)?, credits.unwrap_or_default(), options)
    }

    /// How many tiles each seat is dealt.
    #[getter]
    fn hand_size(&self) -> usize {
        self.0.hand_size()
    }

    /// Whether the even seats play against the odd ones.
    #[getter]
    fn teams(&self) -> bool {
        self.0.teams()
    }

    /// Whether the set is the Chinese one.
    #[getter]
    fn is_chinese(&self) -> bool {
        self.0.is_chinese()
    }
}

/// `tricks.Rules`, a `tricks.Variant`, or a variant's name.
pub fn rules_from(value: &Any<'_>) -> PyResult<Rules> {
    builder_from(value)?.build().or_raise()
}

fn builder_from(value: &Any<'_>) -> PyResult<RulesBuilder> {
    if let Some(name) = as_text(value) {
        Ok(Rules::builder(&name))
    } else if let Ok(variant) = value.cast::<TrickVariant>() {
        Ok(Rules::builder(variant.get().0.name()))
    } else if let Ok(rules) = value.cast::<TrickRules>() {
        Ok(rules.get().0.to_builder())
    } else {
        refuse_layout_rules(value)?;
        Err(wrong_type(value, "rules", "a variant's name, a tricks.Variant or tricks.Rules"))
    }
}
