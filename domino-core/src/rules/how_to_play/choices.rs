//! The sentence for each value of the options that are choices. No `match` here has a default, so a
//! new value does not compile until it is described.

use crate::layouts::{Cover, Spinners};
use crate::rules::{Draw, LayoutKind, Matching, RoundEnds, RoundWinner, Rules, Starter};
use crate::scoring::{
    CornerRule, DoubleBlankWhen, Fours, PlayPoints, RoundPoints, RoundScale, Streak, Tie, TieCarry,
};

/// None where the option makes no difference, or another's sentence tells of it.
pub(super) type Sentence = Option<&'static str>;

pub(super) fn starter(value: Starter) -> Sentence {
    match value {
        Starter::None => None,
        Starter::Random => Some("One more tile, at random, starts the table."),
        Starter::DescendingDouble => {
            Some("The set's highest double starts the table, and the next lower each later round.")
        }
    }
}

pub(super) fn layout(value: LayoutKind) -> &'static str {
    match value {
        LayoutKind::Line => "In turn, add a tile to either end of the line, L or R.",
        LayoutKind::Spinner | LayoutKind::ChickenFoot | LayoutKind::Cross => {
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
            "In turn, add a tile to your own train, to a marked one, or to the Mexican train, which \
             is everybody's. A pass marks your train until you next play on it."
        }
    }
}

pub(super) fn cover(value: Cover) -> &'static str {
    match value {
        Cover::AtOnce => {
            "After a double you move again, and no tile may go anywhere else until it is covered, \
             unless every tile with its number is down."
        }
        Cover::Anywhere => {
            "After a double you move again, on any train open to you. If you leave it uncovered, no \
             tile may then go anywhere else, unless every tile with its number is down."
        }
        Cover::Never => "After a double you move again, and nobody has to cover it.",
    }
}

pub(super) fn spinners(value: Spinners) -> &'static str {
    match value {
        Spinners::First => {
            "The first double is a spinner: once both sides are covered, it takes two more tiles."
        }
        Spinners::All => {
            "Every double is a spinner: once both sides are covered, it takes two more tiles."
        }
        Spinners::FirstClosed => {
            "The first double to have both sides covered is a spinner, and takes two more tiles."
        }
    }
}

pub(super) fn matching(value: Matching) -> &'static str {
    match value {
        Matching::Equal => "Touching numbers must be equal.",
        Matching::Matador => {
            "Touching numbers must add up to {set + 1}. 0-0 and the tiles with {set + 1} pips go \
             anywhere."
        }
        Matching::Any => "Any tile goes anywhere, either way round.",
        Matching::Sum => "Touching numbers must add up to {match_number}.",
        Matching::Difference => "Touching numbers must differ by {match_number}.",
    }
}

pub(super) fn draw(value: Draw) -> &'static str {
    match value {
        Draw::None => "You must place a tile if you can, and otherwise pass.",
        Draw::UntilPlayable => {
            "You must place a tile if you can. If not, draw until you can, and pass only when \
             there is none to draw."
        }
        Draw::One => "You must place a tile if you can; if not, draw one, then place it or pass.",
        Draw::Free => {
            "Once a tile is down, you may draw even if you could place. Pass only if you can neither place nor draw."
        }
    }
}

pub(super) fn round_ends(value: RoundEnds, rules: &Rules) -> &'static str {
    match value {
        RoundEnds::SideOut if rules.teams => {
            "A round ends when a team goes out, by placing all its tiles, or when it is blocked, \
             so that nobody can go on."
        }
        RoundEnds::FirstOut | RoundEnds::SideOut => {
            "A round ends when a player goes out, by placing their last tile, or when it is \
             blocked, so that nobody can go on."
        }
        RoundEnds::FirstStuck => "A round ends when the player to move cannot place.",
    }
}

pub(super) fn play_points(value: PlayPoints) -> Sentence {
    Some(match value {
        PlayPoints::None => return None,
        PlayPoints::FivesAndThrees => {
            "If your tile makes the count a multiple of three, score 1 for each three, and if a \
             multiple of five, 1 for each five."
        }
        PlayPoints::Fives => "If your tile makes the count a multiple of five, score the count.",
        PlayPoints::Threes => "If your tile makes the count a multiple of three, score the count.",
        PlayPoints::FivesPegged => {
            "If your tile makes the count a multiple of five, score 1 for each five."
        }
        PlayPoints::FiveVersusThree => {
            "Side 0 scores the count when it makes a multiple of five, and side 1 when it makes a \
             multiple of three."
        }
        PlayPoints::Misses => {
            "If you make a count that is no multiple of three or five, your opponent scores it."
        }
        PlayPoints::Mismatch => "If your tile does not match, your opponent scores its pips.",
        PlayPoints::OddEven => {
            "Score the number left showing if it is odd on your left or even on your right; \
             otherwise your opponent does. A lead is judged at both ends. L is seat 0's left."
        }
        PlayPoints::Apples => {
            "Your unmatched half scores its number for the owner of the garden that it lies in. Both \
             halves of the lead do."
        }
        PlayPoints::Headers => {
            "Making both ends show the same number scores 2, or 3 with a double at one of them. \
             Leading a double scores 2."
        }
        PlayPoints::Multiples => {
            "If your tile makes the count a multiple of any of these, score it: {divisors}."
        }
        PlayPoints::MultiplesPegged => {
            "Score count / d for each d of these that divides it: {divisors}."
        }
    })
}

pub(super) fn fours(value: Fours) -> Sentence {
    Some(match value {
        Fours::None => return None,
        Fours::Gift => "If you make the count a multiple of four, your opponent gains 4.",
        Fours::Penalty => "If you make the count a multiple of four, you lose 4.",
        Fours::PenaltyToOpponent => {
            "If you make the count a multiple of four, your opponent loses 4."
        }
    })
}

pub(super) fn round_winner(value: RoundWinner) -> &'static str {
    match value {
        RoundWinner::OutOrLightestSide => {
            "Going out wins a round. A blocked round goes to the side with the fewest pips left."
        }
        RoundWinner::OutOrLightestPlayer => {
            "Going out wins a round. A blocked round goes to the side of the one player with the \
             fewest pips left."
        }
        RoundWinner::LightestSide => "The side with the fewest pips left wins a round.",
        RoundWinner::OutOrDuel => {
            "Going out wins a round. In a blocked round, whoever placed last compares hands with \
             the next player, and the one with fewer pips wins for their side."
        }
    }
}

pub(super) fn tie(value: Tie) -> &'static str {
    match value {
        Tie::None => "A tie has no winner.",
        Tie::Leader => "A tie goes to the side that led.",
        Tie::Blocker => "A tie goes to the side that placed last.",
        Tie::NotBlocker => "A tie goes against the side that placed last.",
        Tie::LightestTile => "A tie goes to the side with the lightest tile.",
    }
}

pub(super) fn round_points(value: RoundPoints) -> Sentence {
    Some(match value {
        RoundPoints::None => return None,
        RoundPoints::One => "Going out scores 1.",
        RoundPoints::OneToOpponent => "Going out gives your opponent 1.",
        RoundPoints::Opponents => "The round's winner scores the pips left with the other sides.",
        RoundPoints::All => "The round's winner scores all the pips left, its own too.",
        RoundPoints::Margin => {
            "The round's winner scores the margin between its pips and each other side's."
        }
        RoundPoints::Own => "When a round ends, every side scores its own pips.",
        RoundPoints::Mate => "The round's winner scores the last tile's pips times the tiles laid.",
        RoundPoints::Win => "The round's winner scores 1.",
        RoundPoints::Net => "The round's winner scores the other sides' pips, less its own once.",
        RoundPoints::OwnSubtracted => "When a round ends, every side loses its own pips.",
    })
}

pub(super) fn round_scale(value: RoundScale) -> Sentence {
    Some(match value {
        RoundScale::Pips => return None,
        RoundScale::NearestFive => "They are rounded to the nearest five.",
        RoundScale::FivesPegged => "They are rounded to the nearest five, and divided by 5.",
        RoundScale::DownToFive => "They are rounded down to a multiple of five.",
        RoundScale::UpToFive => "They are rounded up to a multiple of five.",
        RoundScale::NearestThree => "They are rounded to the nearest three.",
    })
}

pub(super) fn double_blank(value: DoubleBlankWhen, rules: &Rules) -> Sentence {
    match value {
        DoubleBlankWhen::Own if rules.round_points != RoundPoints::Own => None,
        DoubleBlankWhen::Own | DoubleBlankWhen::Always => Some("0-0 counts as {double_blank}."),
        DoubleBlankWhen::Alone => {
            Some("0-0 counts as {double_blank} if it is a player's only tile.")
        }
    }
}

pub(super) fn tie_carry(value: TieCarry) -> Sentence {
    Some(match value {
        TieCarry::None => return None,
        TieCarry::PlusOne => "Each tied round adds 1 to the next win.",
        TieCarry::Double => "After one tie or more, the next win counts double, bonus and all.",
        TieCarry::Pips => "The pips left in a tied round go to the next winner.",
    })
}

pub(super) fn streak(value: Streak) -> Sentence {
    Some(match value {
        Streak::None => return None,
        Streak::WipeAll => {
            "As soon as every side has scored, all go back to 0, and the next round starts as \
             the first did."
        }
        Streak::WipeLosers => "Losing a round sends a side back to 0.",
    })
}

pub(super) fn corner_rule(value: CornerRule) -> &'static str {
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
