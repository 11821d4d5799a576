//! The title, author and description of a game, as keywords.

use domino_core::records::Credits;
use pyo3::prelude::*;

use crate::arguments::{Any, as_text, shown};
use crate::errors::{OrRaise, RulesError};

const NAMES: [&str; 3] = ["title", "author", "description"];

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
    let mut texts = [credits.title(), credits.author(), credits.description()];
    texts[place] = text.as_deref();
    let [title, author, description] = texts.map(Option::unwrap_or_default);
    Credits::new(title, author, description).map(Some).or_raise()
}
