//! What a Python scorer returns, as awards.

use domino_core::scoring::{Award, AwardReason, Awards};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::arguments::{Any, as_text, items, shown, whole, wrong_type};
use crate::errors::ScorerError;

const MOST_POINTS: i32 = 1_000_000;

/// Who can be given points.
#[derive(Clone, Copy)]
pub struct Earners {
    pub sides: usize,
    /// The side that gets points for which no side is named.
    pub usual: Option<usize>,
}

/// Gives what a scorer returned: None, points, a dict of points by side, or a list of those.
pub fn give(returned: &Any<'_>, earners: Earners, awards: &mut Awards) -> PyResult<()> {
    if !returned.is_instance_of::<PyList>() {
        return give_item(returned, earners, awards);
    }
    for item in items(returned, "the list that a scorer returns", Awards::CAPACITY)? {
        give_item(&item, earners, awards)?;
    }
    Ok(())
}

fn give_item(item: &Any<'_>, earners: Earners, awards: &mut Awards) -> PyResult<()> {
    if let Ok(by_side) = item.cast::<PyDict>() {
        for (side, points) in by_side.copy()? {
            let side = whole(&side, "the side that a scorer names", 0..=earners.sides - 1)?;
            give_points(&points, "the points that a scorer gives", Some(side), awards)?;
        }
    } else if !item.is_none() {
        let what = "what a scorer returns, unless None or a dict by side,";
        give_points(item, what, earners.usual, awards)?;
    }
    Ok(())
}

/// Gives a number, or a pair of a number and its label.
fn give_points(
    given: &Any<'_>,
    what: &str,
    side: Option<usize>,
    awards: &mut Awards,
) -> PyResult<()> {
    let (points, label) = match given.cast::<PyTuple>() {
        Ok(pair) if pair.len() == 2 => (pair.get_item(0)?, Some(label_from(&pair.get_item(1)?)?)),
        _ => (given.clone(), None),
    };
    let points = whole(&points, what, -MOST_POINTS..=MOST_POINTS)?;
    match (side, label) {
        (Some(side), Some(label)) => awards.give_for(side, points, &label),
        (Some(side), None) => awards.give(side, points, AwardReason::Custom),
        (None, _) => {}
    }
    Ok(())
}

/// The core would only say that the scorer failed.
fn label_from(label: &Any<'_>) -> PyResult<String> {
    let text = as_text(label).ok_or_else(|| wrong_type(label, "the label of an award", "text"))?;
    if text.is_empty() || text.len() > Award::MAX_LABEL_SIZE || text.contains(char::is_control) {
        return Err(ScorerError::new_err(format!(
            "the label of an award must be 1 to {} bytes of UTF-8 with no control character, not {}",
            Award::MAX_LABEL_SIZE,
            shown(label)
        )));
    }
    Ok(text.into())
}
