//! What the options that give points need.

use super::needs::{Checked, HIGH, LINE, NO_DRAW, NO_STARTER, TWO_PLAYERS, when};
use crate::rules::{Draw, LayoutKind, Matching, RoundEnds, Rules, Starter};
use crate::scoring::{Fours, Goal, PlayPoints, RoundPoints, TieCarry};

pub(super) fn check(rules: &Rules) -> Checked {
    check_placements(rules)?;
    check_line_points(rules)?;
    check_round(rules)?;
    check_passes(rules)?;
    let profile = rules.scoring_profile();
    let has_gains = profile.gain_steps[0] != 0;
    let subtracts = rules.round_points == RoundPoints::OwnSubtracted;
    when(subtracts, "round_points = own-subtracted")
        .needs(has_gains || rules.rounds.is_some(), "rounds, or something else that scores")?;
    when(true, "a match").needs(
        has_gains || subtracts || (profile.can_fall() && rules.below_zero),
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
    when(rules.scoring_profile().scores_count, counter).needs(
        (is_line || on(LayoutKind::Spinner)) && rules.matching != Matching::Matador,
        "a count: layout = line or spinner, and matching other than matador",
    )?;
    when(gives(PlayPoints::FiveVersusThree), "play_points = five-versus-three")
        .needs(rules.sides() == 2, "two sides: players = 2, or teams")?;
    when(gives(PlayPoints::Apples), "play_points = apples")
        .needs(on(LayoutKind::Gardens), "layout = gardens")?;
    let scores_multiples = gives(PlayPoints::Multiples) || gives(PlayPoints::MultiplesPegged);
    let divisors = &*rules.divisors;
    let is_repeat = |place: usize| divisors[..place].contains(&divisors[place]);
    when(scores_multiples, "this play_points").needs(!divisors.is_empty(), "divisors")?;
    when(!divisors.is_empty(), "divisors")
        .needs(scores_multiples, "play_points = multiples or multiples-pegged")?
        .needs(!(0..divisors.len()).any(is_repeat), "numbers that all differ")?;
    Ok(())
}

/// The points that go by the two ends showing certain numbers.
fn check_line_points(rules: &Rules) -> Checked {
    let options = [
        (rules.play_points == PlayPoints::Headers, "play_points = headers"),
        (rules.both_ends_bonus > 0, "both_ends_bonus"),
        (rules.double_both_bonus > 0, "double_both_bonus"),
        (rules.key_bonus > 0, "key_bonus"),
    ];
    for (is_used, option) in options {
        when(is_used, option)
            .needs(rules.layout == LayoutKind::Line, LINE)?
            .needs(rules.matching == Matching::Equal, "matching = equal")?
            .needs(rules.wild.is_empty(), "no wild tiles")?;
    }
    Ok(())
}

fn check_round(rules: &Rules) -> Checked {
    use RoundPoints::{All, Margin, Net, Opponents, Own, Win};
    let additions = [
        (rules.double_bonus > 0, "double_bonus"),
        (rules.blank_bonus > 0, "blank_bonus"),
        (rules.both_ends_bonus > 0, "both_ends_bonus"),
        (rules.double_both_bonus > 0, "double_both_bonus"),
        (rules.key_bonus > 0, "key_bonus"),
        (!rules.round_bonuses.is_empty(), "round_bonuses"),
        (rules.tie_carry != TieCarry::None, "tie_carry"),
    ];
    for (is_used, option) in additions {
        when(is_used, option).needs(
            matches!(rules.round_points, Opponents | All | Margin | Net | Win),
            "round_points = opponents, all, margin, net or win",
        )?;
    }
    let doublings = [
        (rules.held_double_doubles, "held_double_doubles"),
        (rules.double_out_doubles, "double_out_doubles"),
    ];
    for (is_used, option) in doublings {
        when(is_used, option).needs(rules.round_points == Own, "round_points = own")?;
    }
    Ok(())
}

fn check_passes(rules: &Rules) -> Checked {
    let options = [
        (rules.pass_points, "pass_points"),
        (rules.all_pass, "all_pass"),
        (rules.third_pass, "third_pass"),
        (rules.opening_pass, "opening_pass"),
    ];
    for (points, option) in options {
        when(points > 0, option)
            .needs(rules.draw == Draw::None, NO_DRAW)?
            .needs(rules.round_ends == RoundEnds::FirstOut, "round_ends = first-out")?
            .needs(!rules.again_after_double, "again_after_double = false")?
            .needs(rules.layout != LayoutKind::Trains, "a layout other than trains")?;
    }
    when(rules.pass_points > 0, "pass_points").needs(rules.goal == Goal::High, HIGH)?;
    when(rules.third_pass > 0, "third_pass").needs(rules.goal == Goal::Low, "goal = low")?;
    when(rules.opening_pass > 0, "opening_pass")
        .needs(rules.goal == Goal::High, HIGH)?
        .needs(rules.players >= 3, "players = 3 or more")?
        .needs(rules.starter == Starter::None, NO_STARTER)?;
    Ok(())
}
