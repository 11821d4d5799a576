//! The sentence for each value of each option. No `match` here has a default, so a new option or
//! value does not compile until it is described. Braces take an option's value.

use crate::layouts::Spinners;
use crate::rules::options::Setting;
use crate::rules::{
    Draw, FirstLead, LayoutKind, Matching, NextLead, RoundEnds, RoundWinner, Rules, Starter,
};
use crate::scoring::{CornerRule, Fours, Goal, PlayPoints, RoundPoints, RoundScale};

/// None where the option makes no difference, or another's sentence tells of it.
type Sentence = Option<&'static str>;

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
        Setting::Doubles(doubles) => when(!doubles, "The doubles are left out."),
        Setting::Teams(teams) => when(teams, "The even seats play as a team against the odd ones."),
        Setting::OpenHands(open) => when(open, "Hands lie face up."),
        Setting::Rows(rows) => {
            when(rows > 1, "They lie in {rows} rows, and only a column's front tile can be placed.")
        }
        Setting::Starter(value) => starter(value),
        Setting::Exchange(exchange) => {
            when(exchange, "Every second round repeats the deal, with the hands swapped.")
        }
        Setting::FirstLead(value) => Some(first_lead(value)),
        Setting::FreeLead(free) => when(
            free && rules.first_lead == FirstLead::HighestDouble,
            "Its holder may lead any tile.",
        ),
        Setting::NextLead(value) => when(rules.rounds != Some(1), next_lead(value)),

        Setting::Layout(value) => Some(layout(value)),
        Setting::OpeningToes(_) => when(
            on(LayoutKind::ChickenFoot),
            "First the starter must get {opening_toes}, and any double three.",
        ),
        Setting::Spinners(value) => when(on(LayoutKind::Spinner), spinners(value)),
        Setting::OneWay(one_way) => when(one_way, "The first placement settles which end is used."),
        Setting::Matching(value) => when(!on(LayoutKind::Gardens), matching(value)),
        Setting::Wild(wild) => {
            when(!wild.is_empty(), "Wild tiles go on either end, either way round: {wild}.")
        }
        Setting::AgainAfterDouble(again) => {
            when(again, "After a double you may place a tile on it at once.")
        }
        Setting::Draw(value) => when(!ends_when_stuck, draw(value)),
        Setting::Reserve(reserve) => when(
            reserve > 0 && rules.draw != Draw::None,
            "The last {reserve} of the boneyard are never drawn.",
        ),
        Setting::RoundEnds(value) => Some(round_ends(value)),

        Setting::PlayPoints(value) => play_points(value),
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
        Setting::Fours(value) => fours(value),
        Setting::BelowZero(below) => when(below, "Scores can fall below 0."),
        Setting::RoundWinner(_) if ends_when_stuck => {
            Some("Whoever placed last wins a round, which counts as blocked.")
        }
        Setting::RoundWinner(value) => when(winning_matters(rules), round_winner(value)),
        Setting::RoundPoints(value) => round_points(value),
        Setting::RoundScale(value) => round_scale(value).filter(|_| profile.scales_pips),
        Setting::OutPointApart(apart) => {
            when(apart && scores_one, "That point is pegged apart from the last tile's.")
        }
        Setting::BlockedPoint(point) => {
            when(point && scores_one, "Winning a blocked round counts as going out.")
        }
        Setting::DoubleBlank(points) => when(
            points > 0 && rules.round_points == RoundPoints::Own,
            "0-0 counts as {double_blank}.",
        ),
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
        Setting::Rounds(rounds) if rules.target.is_some() => {
            when(rounds.is_some(), "The match ends after round {rounds} at the latest.")
        }
        Setting::Rounds(_) => Some("The match ends after round {rounds}."),
        Setting::Goal(Goal::High) => Some("The highest score wins."),
        Setting::Goal(Goal::Low) => Some("The lowest score wins."),
        Setting::Corners(_) => None,
        Setting::CornerRule(value) => when(!rules.corners.is_empty(), corner_rule(value)),
        Setting::Hops(hops) => when(!hops.is_empty(), "Landing on one of {hops} gives 10 more."),
    }
}

/// What the count is, for rules that score by it.
pub(super) fn the_count(rules: &Rules) -> Sentence {
    when(
        rules.scoring_profile().reads.count,
        "The count is the sum of the open ends; a double there counts in full.",
    )
}

fn winning_matters(rules: &Rules) -> bool {
    rules.scoring_profile().reads_winner || rules.next_lead == NextLead::Winner
}

fn starter(value: Starter) -> Sentence {
    match value {
        Starter::None => None,
        Starter::Random => Some("A random tile starts the table."),
        Starter::DescendingDouble => {
            Some("The highest double starts the table, then the next lower.")
        }
    }
}

fn first_lead(value: FirstLead) -> &'static str {
    match value {
        FirstLead::Lot => "A player chosen by lot moves first.",
        FirstLead::Seat0 => "Seat 0 moves first.",
        FirstLead::HighestDouble => "The highest double, or heaviest tile, moves first.",
        FirstLead::LowestDouble => "Whoever has the lowest double, or lightest tile, starts.",
    }
}

fn next_lead(value: NextLead) -> &'static str {
    match value {
        NextLead::Rotate => "In later rounds the first move passes to the next seat.",
        NextLead::Winner => "In later rounds the last winner moves first.",
        NextLead::AsFirst => "Later rounds start in the same way.",
    }
}

fn layout(value: LayoutKind) -> &'static str {
    match value {
        LayoutKind::Line => "In turn, add a tile to either end of the line, L or R.",
        LayoutKind::Spinner | LayoutKind::ChickenFoot => {
            "In turn, add a tile to any open end, which is named by its tile."
        }
        LayoutKind::Brick => {
            "In turn, add a tile at L or R, in two layers that overlap like bricks."
        }
        LayoutKind::Gardens => {
            "In turn, stand a tile at either end of a row between two gardens. One half must \
             match its neighbour; the other need not."
        }
        LayoutKind::Trains => {
            "In turn, add a tile to your own train, a marked one, or the Mexican. A pass marks \
             your train until you next play on it. After a double you move again, and it must be \
             covered first of all."
        }
    }
}

fn spinners(value: Spinners) -> &'static str {
    match value {
        Spinners::First => "The first double takes two more tiles once both sides are covered.",
        Spinners::All => "Every double takes two more tiles once both sides are covered.",
    }
}

fn matching(value: Matching) -> &'static str {
    match value {
        Matching::Equal => "Touching numbers must be equal.",
        Matching::Matador => {
            "Touching numbers must add up to {set + 1}. 0-0 and the tiles with {set + 1} pips go \
             anywhere."
        }
        Matching::Any => "Any tile goes anywhere, either way round.",
    }
}

fn draw(value: Draw) -> &'static str {
    match value {
        Draw::None => "You must place a tile if you can, and otherwise pass.",
        Draw::UntilPlayable => {
            "You must place a tile; draw until you can, or pass if none is left."
        }
        Draw::One => "You must place a tile if you can; if not, draw one, then place it or pass.",
    }
}

fn round_ends(value: RoundEnds) -> &'static str {
    match value {
        RoundEnds::FirstOut => "A round ends when a hand is empty or nobody can place.",
        RoundEnds::SideOut => "A round ends when a side's hands are empty or nobody can place.",
        RoundEnds::FirstStuck => "A round ends when the player to move cannot place.",
    }
}

fn play_points(value: PlayPoints) -> Sentence {
    Some(match value {
        PlayPoints::None => return None,
        PlayPoints::FivesAndThrees => "Score count / 3 if 3 divides it, and count / 5 if 5 does.",
        PlayPoints::Fives => "Score the count when 5 divides it.",
        PlayPoints::Threes => "Score the count when 3 divides it.",
        PlayPoints::FivesPegged => "Score count / 5 when 5 divides it.",
        PlayPoints::FiveVersusThree => "Side 0 scores counts that 5 divides, side 1 those 3 does.",
        PlayPoints::Misses => "Your opponent scores a count that neither 3 nor 5 divides.",
        PlayPoints::Mismatch => "If your tile does not match, your opponent scores its pips.",
        PlayPoints::OddEven => {
            "Score the number left showing if it is odd on your left or even on your right; \
             otherwise your opponent does. L is seat 0's left."
        }
        PlayPoints::Apples => "The unmatched half scores for the owner of its garden.",
    })
}

fn fours(value: Fours) -> Sentence {
    Some(match value {
        Fours::None => return None,
        Fours::Gift => "When 4 divides the count, your opponent gains 4.",
        Fours::Penalty => "When 4 divides the count, you lose 4.",
        Fours::PenaltyToOpponent => "When 4 divides the count, your opponent loses 4.",
    })
}

fn round_winner(value: RoundWinner) -> &'static str {
    match value {
        RoundWinner::OutOrLightestSide => "Going out wins a round; if blocked, fewest pips do.",
        RoundWinner::OutOrLightestPlayer => {
            "Going out wins a round; if blocked, the lightest single hand wins it for its side."
        }
        RoundWinner::LightestSide => "The side with the fewest pips left wins a round.",
    }
}

fn round_points(value: RoundPoints) -> Sentence {
    Some(match value {
        RoundPoints::None => return None,
        RoundPoints::One => "Going out scores 1.",
        RoundPoints::OneToOpponent => "Going out gives your opponent 1.",
        RoundPoints::Opponents => "The winner scores the pips left with the other sides.",
        RoundPoints::All => "The winner scores all the pips left, its own too.",
        RoundPoints::Margin => "The winner scores each other side's pips, less its own.",
        RoundPoints::Own => "When a round ends, every side scores its own pips.",
        RoundPoints::Mate => "The winner scores the last tile's pips times the tiles laid.",
    })
}

fn round_scale(value: RoundScale) -> Sentence {
    Some(match value {
        RoundScale::Pips => return None,
        RoundScale::NearestFive => "They are rounded to the nearest five.",
        RoundScale::FivesPegged => "They are rounded to the nearest five, and divided by 5.",
    })
}

fn corner_rule(value: CornerRule) -> &'static str {
    match value {
        CornerRule::Each => "On the way, every side must land exactly on {corners}.",
        CornerRule::Race => {
            "The first to land on a corner ({corners}) takes it; until then nobody can pass it. \
             Two corners win at once."
        }
        CornerRule::RaceSkippable => {
            "The first to land on a corner ({corners}) takes it. Two corners win at once."
        }
    }
}
