//! What the options for the turn and the layout need.

use super::needs::{Checked, LINE, NO_DRAW, TWO_PLAYERS, when};
use crate::rules::{Draw, LayoutKind, Matching, RoundEnds, Rules, Starter};

pub(super) fn check(rules: &Rules) -> Checked {
    check_turn(rules)?;
    check_layout(rules)
}

fn check_turn(rules: &Rules) -> Checked {
    let is_line = rules.layout == LayoutKind::Line;
    when(rules.round_ends == RoundEnds::FirstStuck, "round_ends = first-stuck")
        .needs(rules.players == 2, TWO_PLAYERS)?
        .needs(rules.draw == Draw::None, NO_DRAW)?
        .needs(!rules.again_after_double, "again_after_double = false")?;
    when(rules.dice, "dice").needs(is_line, LINE)?;
    when(rules.again_after_double, "again_after_double").needs(is_line, LINE)?;
    Ok(())
}

fn check_layout(rules: &Rules) -> Checked {
    let on = |layout| rules.layout == layout;
    let descends = rules.starter == Starter::DescendingDouble;
    when(rules.matching != Matching::Equal, "matching other than equal")
        .needs(on(LayoutKind::Line), LINE)?;
    when(!rules.wild.is_empty(), "wild").needs(on(LayoutKind::Line), LINE)?;
    when(on(LayoutKind::Gardens), "layout = gardens").needs(rules.players == 2, TWO_PLAYERS)?;
    when(rules.one_way, "one_way").needs(on(LayoutKind::Brick), "layout = brick")?;
    when(on(LayoutKind::Brick), "layout = brick")
        .needs(rules.starter != Starter::None, "a starter")?;
    when(on(LayoutKind::ChickenFoot), "layout = chicken-foot")
        .needs(descends, "starter = descending-double")?;
    when(on(LayoutKind::Trains), "layout = trains")
        .needs(descends, "starter = descending-double")?
        .needs(rules.round_ends != RoundEnds::SideOut, "round_ends other than side-out")?;
    Ok(())
}
