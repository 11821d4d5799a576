//! The sentence for each option. The `match` has no default, so a new option does not compile until
//! it is described. Braces take an option's value.

use super::choices::{self, Sentence};
use super::lead;
use crate::layouts::Arms;
use crate::rules::options::Setting;
use crate::rules::{Draw, LayoutKind, NextLead, RoundEnds, Rules};
use crate::scoring::{Goal, PlayPoints, RoundPoints, Streak};

fn when(matters: bool, sentence: &'static str) -> Sentence {
    matters.then_some(sentence)
}

pub(super) fn sentence(rules: &Rules, setting: Setting<'_>) -> Sentence {
    let profile = rules.scoring_profile();
    let on = |layout| rules.layout == layout;
    let ends_when_stuck = rules.round_ends == RoundEnds::FirstStuck;
    let scores_one = matches!(rules.round_points, RoundPoints::One | RoundPoints::OneToOpponent);
    match setting {
        Setting::Players(_) => {
            Some("{players} players get {hand_size} tiles each from the double-{set} set.")
        }
        Setting::Set(_) => None,
        Setting::HandSize(size) => when(
            size * rules.players < rules.dealable(rules.tiles()),
            if rules.draw == Draw::None {
                "The rest stay out of play."
            } else {
                "The rest are the boneyard."
            },
        ),
        Setting::Without(tiles) => when(!tiles.is_empty(), "These tiles are left out: {without}."),
        Setting::RedealDoubles(doubles) => when(
            doubles > 0,
            "If anyone gets {redeal_doubles} doubles or more, the tiles are dealt again.",
        ),
        Setting::Doubles(doubles) => when(!doubles, "The doubles are left out."),
        Setting::Teams(teams) => when(teams, "The even seats play as a team against the odd ones."),
        Setting::OpenHands(open) => when(open, "Hands lie face up."),
        Setting::Rows(rows) => {
            when(rows > 1, "They lie in {rows} rows, and only a column's front tile can be placed.")
        }
        Setting::Starter(value) => choices::starter(value),
        Setting::Exchange(exchange) => {
            when(exchange, "Every second round repeats the deal, with the hands swapped.")
        }
        Setting::LeadTile(tile) => when(tile.is_some(), "Whoever has {lead_tile} moves first."),
        Setting::FirstLead(_) => lead::first_lead(rules),
        Setting::FreeLead(_) => lead::free_lead(rules),
        Setting::LeadDouble(_) => lead::lead_double(rules),
        Setting::NextLead(_) => lead::next_lead(rules),
        Setting::PassLead(may) => when(
            may && !lead::is_one_round(rules),
            "The winner may also pass the lead to a partner.",
        ),
        Setting::LeadAfterBlock(_) => lead::lead_after_block(rules),
        Setting::LeadAfterTie(_) => lead::lead_after_tie(rules),

        Setting::Layout(value) => Some(choices::layout(value)),
        Setting::OpeningToes(_) if on(LayoutKind::Cross) => {
            Some("The first double must get {opening_toes} tiles before any goes elsewhere.")
        }
        Setting::OpeningToes(_) => when(
            on(LayoutKind::ChickenFoot),
            "The first double must get {opening_toes} tiles before any goes elsewhere, and each later \
             double three.",
        ),
        Setting::Arms(Arms::Free) => None,
        Setting::Arms(Arms::DoubleFirst) => {
            Some("Until a number's double is on the table, no other tile may touch that number.")
        }
        Setting::Cover(value) => when(on(LayoutKind::Trains), choices::cover(value)),
        Setting::OpeningRun(run) => when(
            run,
            "Your first turn of a round is different: lay as many tiles as you like, on your own \
             train only, with no drawing and no rule for doubles. A pass stops your run, and marks \
             your train only if you laid nothing. Everybody gets this turn before the round can end.",
        ),
        Setting::MatchNumber(_) => None,
        Setting::Spinners(value) => when(on(LayoutKind::Spinner), choices::spinners(value)),
        Setting::OneWay(one_way) => when(one_way, "The first placement settles which end is used."),
        Setting::Matching(value) => when(!on(LayoutKind::Gardens), choices::matching(value)),
        Setting::Wild(wild) => {
            when(!wild.is_empty(), "Wild tiles go on either end, either way round: {wild}.")
        }
        Setting::AgainAfterDouble(again) => {
            when(again, "After a double you may at once place a second tile, on that double.")
        }
        Setting::Draw(value) => when(!ends_when_stuck, choices::draw(value)),
        Setting::Reserve(1) => {
            when(rules.draw != Draw::None, "The last tile of the boneyard is never drawn.")
        }
        Setting::Reserve(reserve) => when(
            reserve > 0 && rules.draw != Draw::None,
            "The last {reserve} tiles of the boneyard are never drawn.",
        ),
        Setting::RoundEnds(value) => Some(choices::round_ends(value, rules)),

        Setting::PlayPoints(value) => choices::play_points(value),
        Setting::Divisors(_) => None,
        Setting::SpinnerCounts(_) if !profile.scores_count || !on(LayoutKind::Spinner) => None,
        Setting::SpinnerCounts(false) => Some("A spinner with both sides covered counts nothing."),
        Setting::SpinnerCounts(true) => Some(
            "Once both sides of a spinner are covered, each of its bare ends counts its number.",
        ),
        Setting::LeadToLeader(to_leader) => when(
            to_leader && rules.play_points == PlayPoints::OddEven,
            "All the pips of the lead go to the leader.",
        ),
        Setting::FiveThreePremium(points) => {
            when(points > 0, "Leaving 5 and 3 at the ends adds {five_three_premium}.")
        }
        Setting::Dice(dice) => when(
            dice,
            "Roll two dice before you place. If the ends then show them, add their sum, or 16 for \
             5 and 3.",
        ),
        Setting::Fours(value) => choices::fours(value),
        Setting::PassPoints(points) => {
            when(points > 0, "Making the next player pass scores {pass_points}.")
        }
        Setting::AllPass(points) if rules.goal == Goal::Low => when(
            points > 0,
            "If everyone else passes on your tile, each other side gets {all_pass}.",
        ),
        Setting::AllPass(points) if rules.pass_points > 0 => {
            when(points > 0, "Making everyone else pass scores {all_pass} more.")
        }
        Setting::AllPass(points) => {
            when(points > 0, "Making everyone else pass scores {all_pass}.")
        }
        Setting::OpeningPass(points) => when(
            points > 0,
            "If the next player passes on the lead and the one after does not, the leader's side \
             scores {opening_pass}.",
        ),
        Setting::ThirdPass(points) => {
            when(points > 0, "Passing three turns running gives you {third_pass}.")
        }
        Setting::BelowZero(true) => when(profile.can_fall(), "Scores can fall below 0."),
        Setting::BelowZero(false) => when(profile.can_fall(), "No score falls below 0."),
        Setting::RoundWinner(_) if ends_when_stuck => Some("Whoever placed last wins the round."),
        Setting::RoundWinner(value) => when(winning_matters(rules), choices::round_winner(value)),
        Setting::Tie(value) => {
            when(winning_matters(rules) && !ends_when_stuck, choices::tie(value))
        }
        Setting::RoundPoints(value) => choices::round_points(value),
        Setting::RoundScale(value) => choices::round_scale(value).filter(|_| profile.scales_pips),
        Setting::OutPointApart(false) => when(
            rules.round_points == RoundPoints::One && rules.exact && profile.scores_in_play,
            "That point and the last tile's are pegged as one.",
        ),
        Setting::OutPointApart(true) => {
            when(scores_one, "That point is pegged apart from the last tile's.")
        }
        Setting::BlockedPoint(point) if ends_when_stuck => {
            when(point && scores_one, "Winning the round counts as going out.")
        }
        Setting::BlockedPoint(point) => {
            when(point && scores_one, "Winning a blocked round counts as going out.")
        }
        Setting::DoubleBlank(_) => None,
        Setting::DoubleBlankWhen(value) => {
            choices::double_blank(value, rules).filter(|_| rules.double_blank > 0)
        }
        Setting::HeldDoubleDoubles(doubles) => {
            when(doubles, "A hand that still has a double counts twice.")
        }
        Setting::DoubleOutDoubles(doubles) => {
            when(doubles, "Going out on a double doubles everyone's pips.")
        }
        Setting::DoubleBonus(points) => {
            when(points > 0, "Going out on a double adds {double_bonus}.")
        }
        Setting::BlankBonus(points) => when(points > 0, "Going out on 0-0 adds {blank_bonus}."),
        Setting::BothEndsBonus(points) => when(
            points > 0,
            "Going out on a tile that fits both ends, when they differ, adds {both_ends_bonus}.",
        ),
        Setting::EqualEnds(equal) => when(
            equal && rules.both_ends_bonus > 0,
            "So does any tile but a double, if both ends show the same number.",
        ),
        Setting::DoubleBothBonus(points) => {
            when(points > 0, "Going out on a double that fits both ends adds {double_both_bonus}.")
        }
        Setting::KeyBonus(points) => when(
            points > 0,
            "Going out on the key bone adds {key_bonus}: it fits two different ends, and every \
             other tile with either number is down.",
        ),
        Setting::RoundBonuses(bonuses) => when(
            !bonuses.is_empty(),
            "Going out also adds a bonus by the round, from the first on: {round_bonuses}.",
        ),
        Setting::TieCarry(value) => choices::tie_carry(value),
        Setting::FullEndScores(scores) => when(
            !scores && rules.round_points == RoundPoints::Mate,
            "Nothing is scored when both hands are empty.",
        ),

        Setting::Target(target) => {
            when(target.is_some(), "The match ends when a side reaches {target}.")
        }
        Setting::Exact(exact) => {
            when(exact, "It must land there exactly: points that would pass it are void.")
        }
        Setting::FinishRound(finish) => when(
            finish,
            "The round is finished first, and if the best score is shared, another is played.",
        ),
        Setting::OpeningScore(least) => {
            when(least > 0, "While a side has 0, a gain of less than {opening_score} is void.")
        }
        Setting::Streak(value) => choices::streak(value),
        Setting::OneAll(one_all) => when(
            one_all && rules.streak == Streak::WipeAll,
            "If that happens at 1 all, the next win is worth exactly 2.",
        ),
        Setting::Rounds(rounds) if rules.target.is_some() => {
            when(rounds.is_some(), "The match ends after round {rounds} at the latest.")
        }
        Setting::Rounds(Some(1)) => Some("The match is a single round."),
        Setting::Rounds(_) => Some("The match ends after round {rounds}."),
        Setting::Goal(Goal::High) => Some("The highest score wins."),
        Setting::Goal(Goal::Low) => Some("The lowest score wins."),
        Setting::Corners(_) => None,
        Setting::CornerRule(value) => when(!rules.corners.is_empty(), choices::corner_rule(value)),
        Setting::Hops(hops) => when(!hops.is_empty(), "Landing on one of {hops} gives 10 more."),
    }
}

/// What must be said before the sentence of `option`, and belongs to no one option.
pub(super) fn preface(rules: &Rules, option: &str) -> Sentence {
    let bonuses = rules.point_rules().bonuses.points();
    match option {
        "pass_lead" => lead::later_leads(rules),
        "spinner_counts" => the_count(rules),
        "round_bonuses" => when(
            bonuses.iter().filter(|&&points| points > 0).count() > 1,
            "Only the largest of these bonuses counts.",
        ),
        _ => None,
    }
}

fn the_count(rules: &Rules) -> Sentence {
    when(
        rules.scoring_profile().scores_count,
        "The count is the sum of the open ends; a double across an end counts both halves.",
    )
}

fn winning_matters(rules: &Rules) -> bool {
    rules.scoring_profile().reads_winner || rules.next_lead == NextLead::Winner
}
