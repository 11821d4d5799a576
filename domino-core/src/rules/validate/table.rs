//! What the options for the turn and the layout need.

use super::needs::{Checked, LINE, NO_DRAW, TWO_PLAYERS, when};
use crate::layouts::{Arms, Cover};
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
    when(rules.draw == Draw::Free, "draw = free")
        .needs(!rules.dice, "dice = false")?
        .needs(!rules.again_after_double, "again_after_double = false")?;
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
    for (layout, option) in
        [(LayoutKind::ChickenFoot, "layout = chicken-foot"), (LayoutKind::Cross, "layout = cross")]
    {
        when(on(layout), option)
            .needs(descends || rules.lead_double, "starter = descending-double, or lead_double")?;
    }
    when(rules.arms != Arms::Free, "arms").needs(on(LayoutKind::Cross), "layout = cross")?;
    when(rules.spinner_counts, "spinner_counts")
        .needs(on(LayoutKind::Spinner), "layout = spinner")?;
    for (is_used, option) in
        [(rules.cover != Cover::AtOnce, "cover"), (rules.opening_run, "opening_run")]
    {
        when(is_used, option).needs(on(LayoutKind::Trains), "layout = trains")?.needs(
            rules.round_ends != RoundEnds::FirstStuck,
            "round_ends other than first-stuck",
        )?;
    }
    when(on(LayoutKind::Trains), "layout = trains")
        .needs(descends, "starter = descending-double")?
        .needs(rules.round_ends != RoundEnds::SideOut, "round_ends other than side-out")?;
    Ok(())
}
