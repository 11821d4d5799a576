//! What the options that end a match need.

use super::needs::{Checked, HIGH, when};
use crate::rules::{Rules, RulesError};
use crate::scoring::{CornerRule, Goal, RoundPoints, Streak, TieCarry};

pub(super) fn check_options(rules: &Rules) -> Checked {
    let has_target = rules.target.is_some();
    when(true, "a match")
        .needs(has_target || rules.rounds.is_some(), "a target or a number of rounds")?;
    when(rules.exact, "exact").needs(has_target, "a target")?;
    when(!rules.corners.is_empty(), "corners").needs(has_target, "a target")?;
    when(rules.corner_rule != CornerRule::Each, "a corner_rule that is a race")
        .needs(rules.goal == Goal::High, HIGH)?
        .needs(!rules.corners.is_empty(), "at least one score in corners")?
        .needs(rules.round_points != RoundPoints::Own, "round_points other than own")?;
    when(rules.finish_round, "finish_round")
        .needs(has_target, "a target")?
        .needs(!rules.exact, "exact = false")?
        .needs(rules.corners.is_empty(), "no corners")?;
    check_streak(rules)?;
    check_opening_score(rules)
}

fn check_streak(rules: &Rules) -> Checked {
    when(rules.streak != Streak::None, "streak")
        .needs(rules.round_points == RoundPoints::Win, "round_points = win")?
        .needs(rules.target.is_some(), "a target")?
        .needs(rules.goal == Goal::High, HIGH)?
        .needs(!rules.scoring_profile().scores_in_play, "no points for placements or passes")?
        .needs(!rules.exact, "exact = false")?
        .needs(rules.corners.is_empty(), "no corners")?
        .needs(rules.hops.is_empty(), "no hops")?
        .needs(rules.opening_score == 0, "opening_score = 0")?
        .needs(!rules.exchange, "exchange = false")?;
    Ok(())
}

fn check_opening_score(rules: &Rules) -> Checked {
    let has_other_points = rules.scoring_profile().scores_in_play
        || rules.point_rules().has_bonuses()
        || rules.tie_carry != TieCarry::None;
    when(rules.opening_score > 0, "opening_score")
        .needs(rules.goal == Goal::High, HIGH)?
        .needs(
            rules.target.is_none_or(|target| rules.opening_score <= target),
            "a target that is at least as high",
        )?
        .needs(
            rules.round_points != RoundPoints::Win || has_other_points,
            "other points beside the single one of round_points = win",
        )?;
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
