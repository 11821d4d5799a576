//! What the options that give points need.

use super::needs::{Checked, LINE, TWO_PLAYERS, when};
use crate::rules::{LayoutKind, Matching, Rules};
use crate::scoring::{Fours, PlayPoints};

pub(super) fn check(rules: &Rules) -> Checked {
    check_placements(rules)?;
    let profile = rules.scoring_profile();
    when(true, "a match").needs(
        profile.gain_steps[0] != 0 || (profile.can_fall() && rules.below_zero),
        "something that scores: play_points or round_points (mismatch also needs matching or \
         wild, and under first-stuck the single point needs blocked_point). A scorer of your own \
         can replace them",
    )?;
    Ok(())
}

fn check_placements(rules: &Rules) -> Checked {
    let on = |layout| rules.layout == layout;
    let gives = |points| rules.play_points == points;
    let is_line = on(LayoutKind::Line);
    when(rules.five_three_premium != 0, "five_three_premium").needs(is_line, LINE)?;
    when(gives(PlayPoints::Mismatch), "play_points = mismatch").needs(is_line, LINE)?;
    when(gives(PlayPoints::OddEven), "play_points = odd-even")
        .needs(is_line, LINE)?
        .needs(rules.players == 2, TWO_PLAYERS)?;
    let counter = if rules.fours == Fours::None { "this play_points" } else { "fours" };
    when(rules.scoring_profile().reads.count, counter).needs(
        (is_line || on(LayoutKind::Spinner)) && rules.matching != Matching::Matador,
        "a count: layout = line or spinner, and matching other than matador",
    )?;
    when(gives(PlayPoints::FiveVersusThree), "play_points = five-versus-three")
        .needs(rules.sides() == 2, "two sides: players = 2, or teams")?;
    when(gives(PlayPoints::Apples), "play_points = apples")
        .needs(on(LayoutKind::Gardens), "layout = gardens")?;
    Ok(())
}
