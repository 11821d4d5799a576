//! Scores and corners as a player states them.

use alloc::vec::Vec;

use super::error::{LoadCause, LoadError};
use crate::rules::Rules;
use crate::scoring::{CornerRule, Pegs};

/// The pegs with these scores, and these owners of the corners.
pub fn read_pegs(
    rules: &Rules,
    scores: &[i32],
    owners: &[Option<usize>],
) -> Result<Pegs, LoadError> {
    let sides = rules.sides();
    let corners = rules.corners().len();
    if scores.len() != sides {
        let error = crate::play::ScoresError::Count { given: scores.len(), sides };
        return Err(LoadCause::Start(error.into()).into());
    }
    if owners.len() != corners || owners.iter().flatten().any(|&side| side >= sides) {
        return Err(LoadError::inconsistent(format_args!(
            "give each of the {corners} corners a side from 0 to {}, or none",
            sides - 1
        )));
    }
    let mut pegs = Pegs::default();
    pegs.scores[..sides].copy_from_slice(scores);
    for (corner, owner) in owners.iter().enumerate() {
        if let Some(side) = *owner {
            pegs.claim(corner, side);
        }
    }
    Ok(pegs)
}

/// Who holds each corner, where the scores show it: the only side that has reached it.
pub fn evident_owners(rules: &Rules, scores: &[i32]) -> Result<Vec<Option<usize>>, LoadError> {
    let owner = |&corner: &i32| {
        let mut there = (0..scores.len()).filter(|&side| scores[side] >= corner);
        match (rules.corner_rule(), there.next(), there.next()) {
            (CornerRule::Each, ..) | (_, None, _) => Ok(None),
            (CornerRule::Race, side, None) => Ok(side),
            _ => Err(LoadError::inconsistent(format_args!(
                "the scores do not show who holds the corner {corner}: give the corner owners"
            ))),
        }
    };
    rules.corners().iter().map(owner).collect()
}
