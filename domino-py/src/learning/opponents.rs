//! The `opponents` of a batch.

use domino_core::MAX_SEATS;
use domino_core::analysis::BuiltinBot;
use domino_core::scoring::Seating;
use pyo3::prelude::*;

use crate::arguments::{Any, as_text, items, wrong_type};
use crate::bot::PyBot;
use crate::errors::OrRaise;

fn opponent_from(bot: &Any<'_>) -> PyResult<Option<BuiltinBot>> {
    if bot.is_none() {
        return Ok(None);
    }
    if let Ok(bot) = bot.cast::<PyBot>() {
        return Ok(Some(BuiltinBot::new(bot.get().level, 0).with_nodes(bot.get().nodes)));
    }
    let not_built_in = || wrong_type(bot, "an opponent", "a level's name, a Bot or None");
    let level = as_text(bot).ok_or_else(not_built_in)?.parse().or_raise()?;
    Ok(Some(BuiltinBot::new(level, 0)))
}

/// A bot or none for each seat, unless a list of the wrong length was given.
pub fn opponents_from(
    opponents: Option<&Any<'_>>,
    seating: Seating,
) -> PyResult<Vec<Option<BuiltinBot>>> {
    let is_list = |given: &Any<'_>| as_text(given).is_none() && given.try_iter().is_ok();
    let given = match opponents {
        Some(list) if is_list(list) => items(list, "opponents", MAX_SEATS)?
            .iter()
            .map(opponent_from)
            .collect::<PyResult<_>>()?,
        one => {
            let mut by_side = vec![one.map(opponent_from).transpose()?.flatten(); seating.sides()];
            by_side[0] = None;
            by_side
        }
    };
    if given.len() != seating.sides() {
        return Ok(given);
    }
    Ok((0..seating.players()).map(|seat| given[seating.side(seat)].clone()).collect())
}
