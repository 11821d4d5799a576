//! The sentence for each option. The `match` has no default, so a new option does not compile until
//! it is described. Braces take an option's value.

use super::choices::{self, Sentence};
use crate::layouts::Arms;
use crate::rules::options::Setting;
use crate::rules::{Draw, FirstLead, LayoutKind, NextLead, RoundEnds, Rules};
use crate::scoring::{Goal, PlayPoints, RoundPoints, Streak};

fn when(matters: bool, sentence: &'static str) -> Sentence {
    matters.then_some(sentence)
}

pub(super) fn sentence(rules: &Rules, setting: Setting) -> Sentence {
    let profile = rules.scoring_profile();
    let on = |layout| rules.layout == layout;
    let ends_when_stuck = rules.round_ends == RoundEnds::FirstStuck;
    let scores_one = matches!(rules.round_points, RoundPoints::One | RoundPoints::OneToOpponent);
    match setting {
        Setting::Players(_) => {
            Some("{players} players get {hand_size} tiles each from the double-{set} set.")
        }
        Setting::Set(_) | Setting::HandSize(_) => None,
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
        Setting::FirstLead(value) => Some(choices::first_lead(value)),
        Setting::LeadTile(tile) => {
            when(tile.is_some(), "But if {lead_tile} was dealt, its holder moves first instead.")
        }
        Setting::FreeLead(false) => when(
            !rules.forced_leads().is_empty(),
            if rules.first_lead == FirstLead::HighestDouble {
                "That tile must be led."
            } else {
                "{lead_tile} must then be led."
            },
        ),
        Setting::FreeLead(true) => when(
            rules.first_lead == FirstLead::HighestDouble || rules.lead_tile.is_some(),
            "Its holder may lead any tile.",
        ),
        Setting::LeadDouble(double) => when(
            double,
            "The lead must be a double: a player who has none leaves it to the next who has.",
        ),
        Setting::LeadAfterTie(value) => choices::lead_after_tie(value),
        Setting::LeadAfterBlock(value) => choices::lead_after_block(value),
        Setting::PassLead(may) => when(may, "A winner may pass the lead to a partner."),
        Setting::NextLead(value) => when(rules.rounds != Some(1), choices::next_lead(value)),

        Setting::Layout(value) => Some(choices::layout(value)),
        Setting::OpeningToes(_) if on(LayoutKind::Cross) => {
            Some("The first double must get {opening_toes} tiles before any goes elsewhere.")
        }
        Setting::OpeningToes(_) => when(
            on(LayoutKind::ChickenFoot),
            "The first double must get {opening_toes} tiles at once, and any later one three.",
        ),
        Setting::Arms(Arms::Free) => None,
        Setting::Arms(Arms::DoubleFirst) => {
            Some("Until a number's double is on the table, no other tile may touch that number.")
        }
        Setting::Cover(value) => when(on(LayoutKind::Trains), choices::cover(value)),
        Setting::OpeningRun(run) => when(
            run,
            "On your first turn, lay as many tiles as you like on your own train, and pass to \
             stop. Nobody draws in those turns, and their doubles earn nothing.",
        ),
        Setting::MatchNumber(_) => None,
        Setting::Spinners(value) => when(on(LayoutKind::Spinner), choices::spinners(value)),
        Setting::OneWay(one_way) => when(one_way, "The first placement settles which end is used."),
        Setting::Matching(value) => when(!on(LayoutKind::Gardens), choices::matching(value)),
        Setting::Wild(wild) => {
            when(!wild.is_empty(), "Wild tiles go on either end, either way round: {wild}.")
        }
        Setting::AgainAfterDouble(again) => {
            when(again, "After a double you may place a tile on it at once.")
        }
        Setting::Draw(value) => when(!ends_when_stuck, choices::draw(value)),
        Setting::Reserve(reserve) => when(
            reserve > 0 && rules.draw != Draw::None,
            "The last {reserve} of the boneyard are never drawn.",
        ),
        Setting::RoundEnds(value) => Some(choices::round_ends(value)),

        Setting::PlayPoints(value) => choices::play_points(value),
        Setting::Divisors(_) => None,
        Setting::SpinnerCounts(counts) => when(
            counts,
            "Once both sides of a spinner are covered, each of its bare ends counts its number.",
        ),
        Setting::LeadToLeader(to_leader) => when(
            to_leader && rules.play_points == PlayPoints::OddEven,
            "All the pips of the lead go to the leader.",
        ),
        Setting::FiveThreePremium(points) => {
            when(points > 0, "Leaving 5 and 3 at the ends adds {five_three_premium}.")
        }
        Setting::Dice(dice) => {
            when(dice, "Two dice are rolled: ends that show them add their sum, or 16 for 5 and 3.")
        }
        Setting::Fours(value) => choices::fours(value),
        Setting::PassPoints(points) => {
            when(points > 0, "Making the next player pass scores {pass_points}.")
        }
        Setting::AllPass(points) if rules.goal == Goal::Low => when(
            points > 0,
            "If everyone else passes on your tile, each other side gets {all_pass}.",
        ),
        Setting::AllPass(points) => {
            when(points > 0, "Making everyone else pass scores {all_pass}.")
        }
        Setting::OpeningPass(points) => when(
            points > 0,
            "If only the next player passes on the lead, the leader scores {opening_pass}.",
        ),
        Setting::ThirdPass(points) => {
            when(points > 0, "Passing three turns running gives you {third_pass}.")
        }
        Setting::BelowZero(below) => when(below, "Scores can fall below 0."),
        Setting::RoundWinner(_) if ends_when_stuck => {
            Some("Whoever placed last wins a round, which counts as blocked.")
        }
        Setting::RoundWinner(value) => when(winning_matters(rules), choices::round_winner(value)),
        Setting::Tie(value) => {
            choices::tie(value).filter(|_| winning_matters(rules) && !ends_when_stuck)
        }
        Setting::RoundPoints(value) => choices::round_points(value),
        Setting::RoundScale(value) => choices::round_scale(value).filter(|_| profile.scales_pips),
        Setting::OutPointApart(apart) => {
            when(apart && scores_one, "That point is pegged apart from the last tile's.")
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
            "Going out on a tile whose two different numbers the ends show adds {both_ends_bonus}.",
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
            "Going out on the key bone, the last tile of both end numbers, adds {key_bonus}.",
        ),
        Setting::RoundBonuses(bonuses) => when(
            !bonuses.is_empty(),
            "Going out in the first rounds adds, in order, {round_bonuses}.",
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
        "play_points" => the_count(rules),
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
        "The count is the sum of the open ends; a double there counts in full.",
    )
}

fn winning_matters(rules: &Rules) -> bool {
    rules.scoring_profile().reads_winner || rules.next_lead == NextLead::Winner
}
