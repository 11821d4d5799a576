//! The values of the options that concern points.

use crate::base::names::named_enum;

named_enum! {
    /// What a placement gives.
    pub enum PlayPoints("value of play_points") {
        /// Nothing.
        None = "none",
        /// The mover count / 3 if 3 divides the count, plus count / 5 if 5 does.
        FivesAndThrees = "fives-and-threes",
        /// The mover the count, if 5 divides it.
        Fives = "fives",
        /// The mover the count, if 3 divides it.
        Threes = "threes",
        /// The mover count / 5, if 5 divides it.
        FivesPegged = "fives-pegged",
        /// The mover the count, if 5 divides it (side 0) or 3 does (side 1).
        FiveVersusThree = "five-versus-three",
        /// The opponent the count, if neither 3 nor 5 divides it.
        Misses = "misses",
        /// The opponent the tile's pips, if the touching numbers differ.
        Mismatch = "mismatch",
        /// The number left showing: to the mover if odd on its left or even on its right, and
        /// otherwise to the opponent.
        OddEven = "odd-even",
        /// The unmatched half, to the seat in whose garden it lies.
        Apples = "apples",
    }
}

named_enum! {
    /// What happens when 4 divides the count.
    pub enum Fours("value of fours") {
        /// Nothing.
        None = "none",
        /// The opponent gains 4.
        Gift = "gift",
        /// The mover loses 4.
        Penalty = "penalty",
        /// The opponent loses 4.
        PenaltyToOpponent = "penalty-to-opponent",
    }
}

named_enum! {
    /// What the end of a round gives.
    pub enum RoundPoints("value of round_points") {
        /// Nothing.
        None = "none",
        /// One point for going out.
        One = "one",
        /// That point, but to the next side.
        OneToOpponent = "one-to-opponent",
        /// The winner the pips left with the other sides.
        Opponents = "opponents",
        /// The winner all pips left, its own too.
        All = "all",
        /// The winner each other side's pips less its own, and at least 0 in all.
        Margin = "margin",
        /// Every side its own pips.
        Own = "own",
        /// The winner the tiles on the table times the pips of the last one.
        Mate = "mate",
    }
}

named_enum! {
    /// How pips left in hand turn into points.
    pub enum RoundScale("value of round_scale") {
        /// As they are.
        Pips = "pips",
        /// Rounded to the nearest five.
        NearestFive = "nearest-five",
        /// Rounded to the nearest five, and divided by five.
        FivesPegged = "fives-pegged",
    }
}

impl RoundScale {
    /// The points for these pips.
    #[inline]
    pub(super) fn apply(self, pips: i32) -> i32 {
        match self {
            Self::Pips => pips,
            Self::NearestFive => (pips + 2) / 5 * 5,
            Self::FivesPegged => (pips + 2) / 5,
        }
    }
}

named_enum! {
    /// Which score wins.
    pub enum Goal("value of goal") {
        /// The highest.
        High = "high",
        /// The lowest.
        Low = "low",
    }
}

named_enum! {
    /// How corners bind.
    pub enum CornerRule("value of corner_rule") {
        /// Every side must land on every corner.
        Each = "each",
        /// A corner belongs to the first side to land on it, and cannot be passed until then.
        /// A side's second corner wins.
        Race = "race",
        /// A race in which corners may be passed.
        RaceSkippable = "race-skippable",
    }
}
