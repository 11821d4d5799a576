//! A trick game's view, built from what a player at a real table has seen.

use domino_core::internal::Joined;
use domino_tricks::{LoadError, Step, View};
use pyo3::prelude::*;

use super::{TrickMove, TrickStep, TrickView, rules_from};
use crate::arguments::{Any, as_text, items, seat_from, whole, wrong_type};
use crate::errors;
use crate::game::scores_from;
use crate::tile::{PyTile, tile_from, tiles_from};

/// More than any round has.
const MOST_MOVES: usize = 256;

/// The moves as lines of a scoresheet.
fn move_lines(moves: &Any<'_>) -> PyResult<Vec<String>> {
    match as_text(moves) {
        Some(text) => Ok(vec![text.into()]),
        None => items(moves, "moves", MOST_MOVES)?.iter().map(move_line).collect(),
    }
}

fn move_line(item: &Any<'_>) -> PyResult<String> {
    let is_move = item.is_instance_of::<TrickMove>() || item.is_instance_of::<PyTile>();
    match item.cast::<TrickStep>().map(|step| &step.get().0) {
        Ok(Step::Move(seat, mv)) => Ok(format!("{seat}: {mv}")),
        Err(_) if is_move || as_text(item).is_some() => Ok(item.str()?.to_string_lossy().into()),
        _ => Err(wrong_type(item, "a move", "text, a Move, a Tile or a view's Step")),
    }
}

/// The caller wrote no lines, and there is only one round, so the move is the whole place.
fn refusal(error: LoadError) -> PyErr {
    errors::LoadError::new_err(match error.move_number() {
        Some(number) => format!("move {number}: {}", error.cause()),
        None => error.cause().to_string(),
    })
}

#[pymethods]
impl TrickView {
    #[new]
    #[pyo3(signature = (rules, seat, hand, moves=None, *, leader=None, widow=None, scores=None))]
    fn new(
        rules: &Any<'_>,
        seat: &Any<'_>,
        hand: &Any<'_>,
        moves: Option<&Any<'_>>,
        leader: Option<&Any<'_>>,
        widow: Option<&Any<'_>>,
        scores: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let rules = rules_from(rules)?;
        let seat = seat_from(seat, rules.players())?;
        let mut lines = vec![format!("rules {rules}"), format!("observer {seat}")];
        if let Some(scores) = scores {
            lines.push(format!("scores {}", Joined(scores_from(scores)?.iter(), " ")));
        }
        lines.push(format!("hand {seat}: {}", Joined(tiles_from(hand, "hand")?.iter(), " ")));
        if let Some(widow) = widow {
            lines.push(format!("widow {}", tile_from(widow)?));
        }
        if let Some(leader) = leader {
            lines.push(format!("leader {}", whole(leader, "leader", 0..=rules.players() - 1)?));
        }
        if let Some(moves) = moves {
            lines.extend(move_lines(moves)?);
        }
        View::from_text(&lines.join("\n")).map(Self).map_err(refusal)
    }
}
