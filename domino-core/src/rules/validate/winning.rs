//! What the options that end a match need.

use super::needs::{Checked, when};
use crate::rules::{Rules, RulesError};
use crate::scoring::{CornerRule, Goal, RoundPoints};

pub(super) fn check_options(rules: &Rules) -> Checked {
    let has_target = rules.target.is_some();
    when(true, "a match")
        .needs(has_target || rules.rounds.is_some(), "a target or a number of rounds")?;
    when(rules.exact, "exact").needs(has_target, "a target")?;
    when(!rules.corners.is_empty(), "corners").needs(has_target, "a target")?;
    when(rules.corner_rule != CornerRule::Each, "a corner_rule that is a race")
        .needs(rules.goal == Goal::High, "goal = high")?
        .needs(!rules.corners.is_empty(), "at least one score in corners")?
        .needs(rules.round_points != RoundPoints::Own, "round_points other than own")?;
    Ok(())
}

/// Every score that must be landed on can be.
pub(super) fn check_scores(rules: &Rules) -> Checked {
    let Some(target) = rules.target else { return Ok(()) };
    if let Some(&corner) = rules.corners.iter().find(|&&corner| corner >= target) {
        return Err(RulesError::CornerBeyondTarget { corner, target });
    }
    for &corner in rules.corners.iter() {
        check_reachable(rules, "corners", corner)?;
    }
    if rules.exact {
        check_reachable(rules, "an exact target", target)?;
    }
    Ok(())
}

fn check_reachable(rules: &Rules, option: &'static str, score: i32) -> Checked {
    let profile = rules.scoring_profile();
    let board = rules.peg_board();
    for side in 0..rules.sides() {
        let step = board.step_up_to(score, profile.step(side));
        if score.checked_rem(step) != Some(0) {
            return Err(RulesError::Unreachable { option, score, side, step });
        }
    }
    Ok(())
}
