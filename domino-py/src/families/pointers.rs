//! Errors for a game that was asked of the wrong family, which say where it is.

use domino_core::internal::distance;
use domino_core::{Excerpt, RulesError as Refusal};
use pyo3::prelude::*;

use crate::arguments::Any;
use crate::errors::RulesError;
use crate::rules::PyRules;
use crate::tricks::{TrickRules, TrickVariant};
use crate::variant::PyVariant;

fn is_a_trick_game(name: &str) -> PyErr {
    RulesError::new_err(format!(
        "{name} is a trick game: use domino_engine.tricks, as in tricks.Game('{name}')"
    ))
}

fn is_a_layout_game(name: &str) -> PyErr {
    RulesError::new_err(format!(
        "{name} is no trick game: use domino_engine itself, as in domino_engine.Game('{name}')"
    ))
}

/// The error for a name that one family does not know. The other may, or may have a nearer one.
pub fn unknown_variant(name: Excerpt) -> PyErr {
    let typed = name.as_str();
    if [".toml", ".json"].iter().any(|ending| typed.ends_with(ending)) {
        return RulesError::new_err(format!(
            "there is no variant {name}: for a rules file, give its contents to Rules.from_text"
        ));
    }
    let refusals = match (domino_core::Variant::find(typed), domino_tricks::Variant::find(typed)) {
        (Ok(variant), _) => return is_a_layout_game(variant.name()),
        (_, Ok(variant)) => return is_a_trick_game(variant.name()),
        (Err(of_layouts), Err(of_tricks)) => [of_layouts, of_tricks],
    };
    let [of_layouts, of_tricks] = refusals.map(|refusal| match refusal {
        Refusal::UnknownVariant { nearest, .. } => nearest,
        _ => "",
    });
    let means_tricks = distance(typed, of_tricks) < distance(typed, of_layouts).min(3);
    let nearest = if means_tricks { of_tricks } else { of_layouts };
    RulesError::new_err(Refusal::UnknownVariant { name, nearest }.to_string())
}

/// Refuses the rules or the variant of a trick game.
pub fn refuse_trick_rules(value: &Any<'_>) -> PyResult<()> {
    let of_rules = value.cast::<TrickRules>().map(|rules| rules.get().0.variant());
    let variant = of_rules.or_else(|_| value.cast::<TrickVariant>().map(|variant| variant.get().0));
    variant.map_or(Ok(()), |variant| Err(is_a_trick_game(variant.name())))
}

/// Refuses the rules or the variant of a layout game.
pub fn refuse_layout_rules(value: &Any<'_>) -> PyResult<()> {
    let of_rules = value.cast::<PyRules>().map(|rules| rules.get().0.variant());
    let variant = of_rules.or_else(|_| value.cast::<PyVariant>().map(|variant| variant.get().0));
    variant.map_or(Ok(()), |variant| Err(is_a_layout_game(variant.name())))
}
