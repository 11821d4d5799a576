//! The title, author and description of a game, as keywords.

use domino_core::records::Credits;
use domino_core::rules::OptionValue;
use pyo3::prelude::*;

use crate::arguments::{Any, as_text, shown};
use crate::errors::{OrRaise, RulesError};

const NAMES: [&str; 3] = ["title", "author", "description"];

fn texts(credits: &Credits) -> [Option<&str>; NAMES.len()] {
    [credits.title(), credits.author(), credits.description()]
}

/// The name and text of each credit that is given.
pub fn given(credits: &Credits) -> impl Iterator<Item = (&'static str, OptionValue<'_>)> {
    let all = NAMES.into_iter().zip(texts(credits));
    all.filter_map(|(name, text)| Some((name, OptionValue::Text(text?))))
}

/// The credits with text or None under `name`, if that is the name of one.
pub fn changed(credits: &Credits, name: &str, value: &Any<'_>) -> PyResult<Option<Credits>> {
    let Some(place) = NAMES.iter().position(|credit| name.eq_ignore_ascii_case(credit)) else {
        return Ok(None);
    };
    let text = as_text(value);
    if text.is_none() && !value.is_none() {
        let message = format!("{} must be text, not {}", NAMES[place], shown(value));
        return Err(RulesError::new_err(message));
    }
    let mut texts = texts(credits);
    texts[place] = text.as_deref();
    let [title, author, description] = texts.map(Option::unwrap_or_default);
    Credits::new(title, author, description).map(Some).or_raise()
}
