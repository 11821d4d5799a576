//! The sentence for each value of the options that are choices. No `match` here has a default, so a
//! new value does not compile until it is described.

use crate::layouts::{Cover, Spinners};
use crate::rules::{
    Draw, FirstLead, LayoutKind, LeadAfterBlock, LeadAfterTie, Matching, NextLead, RoundEnds,
    RoundWinner, Rules, Starter,
};
use crate::scoring::{
    CornerRule, DoubleBlankWhen, Fours, PlayPoints, RoundPoints, RoundScale, Streak, Tie, TieCarry,
};

/// None where the option makes no difference, or another's sentence tells of it.
pub(super) type Sentence = Option<&'static str>;

pub(super) fn starter(value: Starter) -> Sentence {
    match value {
        Starter::None => None,
        Starter::Random => Some("A random tile starts the table."),
        Starter::DescendingDouble => {
            Some("The highest double starts the table, then the next lower.")
        }
    }
}

pub(super) fn first_lead(value: FirstLead) -> &'static str {
    match value {
        FirstLead::Lot => "A player chosen by lot moves first.",
        FirstLead::Seat0 => "Seat 0 moves first.",
        FirstLead::HighestDouble => "The highest double, or heaviest tile, moves first.",
        FirstLead::LowestDouble => "Whoever has the lowest double, or lightest tile, starts.",
    }
}

pub(super) fn next_lead(value: NextLead) -> &'static str {
    match value {
        NextLead::Rotate => "In later rounds the first move passes to the next seat.",
        NextLead::Winner => "In later rounds the last winner moves first.",
        NextLead::AsFirst => "Later rounds start in the same way.",
    }
}

pub(super) fn lead_after_tie(value: LeadAfterTie) -> Sentence {
    Some(match value {
        LeadAfterTie::Usual => return None,
        LeadAfterTie::AsFirst => "After a tie, a round starts as the first did.",
        LeadAfterTie::Same => "After a tie, the same player moves first.",
    })
}

pub(super) fn lead_after_block(value: LeadAfterBlock) -> Sentence {
    Some(match value {
        LeadAfterBlock::Usual => return None,
        LeadAfterBlock::AsFirst => "After a blocked round, the next starts as the first did.",
        LeadAfterBlock::Blocker => "After a blocked round, whoever placed last moves first.",
    })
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
            "In turn, add a tile to your own train, a marked one, or the Mexican. A pass marks \
             your train until you next play on it."
        }
    }
}

pub(super) fn cover(value: Cover) -> &'static str {
    match value {
        Cover::AtOnce => "After a double you move again, and it must be covered first of all.",
        Cover::Anywhere => {
            "After a double you move again, anywhere; if it stays open, it must then be covered."
        }
        Cover::Never => "After a double you move again, and nobody has to cover it.",
    }
}

pub(super) fn spinners(value: Spinners) -> &'static str {
    match value {
        Spinners::First => "The first double takes two more tiles once both sides are covered.",
        Spinners::All => "Every double takes two more tiles once both sides are covered.",
        Spinners::FirstClosed => {
            "The first double to have both sides covered takes two more tiles."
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
            "You must place a tile; draw until you can, or pass if none is left."
        }
        Draw::One => "You must place a tile if you can; if not, draw one, then place it or pass.",
        Draw::Free => {
            "You may draw whenever you like; pass only if you can neither place nor draw."
        }
    }
}

pub(super) fn round_ends(value: RoundEnds) -> &'static str {
    match value {
        RoundEnds::FirstOut => "A round ends when a hand is empty or nobody can place.",
        RoundEnds::SideOut => "A round ends when a side's hands are empty or nobody can place.",
        RoundEnds::FirstStuck => "A round ends when the player to move cannot place.",
    }
}

pub(super) fn play_points(value: PlayPoints) -> Sentence {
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
        PlayPoints::Headers => "Making both ends alike scores 2, or 3 if one is a double.",
        PlayPoints::Multiples => "Score the count when one of these divides it: {divisors}.",
        PlayPoints::MultiplesPegged => {
            "Score count / d for each d of these that divides it: {divisors}."
        }
    })
}

pub(super) fn fours(value: Fours) -> Sentence {
    Some(match value {
        Fours::None => return None,
        Fours::Gift => "When 4 divides the count, your opponent gains 4.",
        Fours::Penalty => "When 4 divides the count, you lose 4.",
        Fours::PenaltyToOpponent => "When 4 divides the count, your opponent loses 4.",
    })
}

pub(super) fn round_winner(value: RoundWinner) -> &'static str {
    match value {
        RoundWinner::OutOrLightestSide => "Going out wins a round; if blocked, fewest pips do.",
        RoundWinner::OutOrLightestPlayer => {
            "Going out wins a round; if blocked, the lightest single hand wins it for its side."
        }
        RoundWinner::LightestSide => "The side with the fewest pips left wins a round.",
        RoundWinner::OutOrDuel => {
            "Going out wins a round; if blocked, the lighter of two hands wins it for its side: \
             that of whoever placed last, and the next player's."
        }
    }
}

pub(super) fn tie(value: Tie) -> Sentence {
    Some(match value {
        Tie::None => return None,
        Tie::Leader => "A tie goes to the side that led.",
        Tie::Blocker => "A tie goes to the side that placed last.",
        Tie::NotBlocker => "A tie goes against the side that placed last.",
        Tie::LightestTile => "A tie goes to the side with the lightest tile.",
    })
}

pub(super) fn round_points(value: RoundPoints) -> Sentence {
    Some(match value {
        RoundPoints::None => return None,
        RoundPoints::One => "Going out scores 1.",
        RoundPoints::OneToOpponent => "Going out gives your opponent 1.",
        RoundPoints::Opponents => "The winner scores the pips left with the other sides.",
        RoundPoints::All => "The winner scores all the pips left, its own too.",
        RoundPoints::Margin => "The winner scores each other side's pips, less its own.",
        RoundPoints::Own => "When a round ends, every side scores its own pips.",
        RoundPoints::Mate => "The winner scores the last tile's pips times the tiles laid.",
        RoundPoints::Win => "The winner scores 1.",
        RoundPoints::Net => "The winner scores the other sides' pips, less its own once.",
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
        TieCarry::Double => "After a tie, the next win counts double.",
        TieCarry::Pips => "The pips left in a tied round go to the next winner.",
    })
}

pub(super) fn streak(value: Streak) -> Sentence {
    Some(match value {
        Streak::None => return None,
        Streak::WipeAll => "Once every side has scored, all go back to 0 and start as at first.",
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
