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
        /// The mover 2 if both ends show the same number, or 3 if one of them is a double.
        Headers = "headers",
        /// The mover the count, if any of `divisors` divides it.
        Multiples = "multiples",
        /// The mover count / d, for each d of `divisors` that divides it.
        MultiplesPegged = "multiples-pegged",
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
        /// The winner 1.
        Win = "win",
        /// The winner the other sides' pips less its own, taken off once, and at least 0.
        Net = "net",
        /// Every side loses its own pips.
        OwnSubtracted = "own-subtracted",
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
        /// Rounded down to a multiple of five.
        DownToFive = "down-to-five",
        /// Rounded up to a multiple of five.
        UpToFive = "up-to-five",
        /// Rounded to the nearest three.
        NearestThree = "nearest-three",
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
            Self::DownToFive => pips / 5 * 5,
            Self::UpToFive => (pips + 4) / 5 * 5,
            Self::NearestThree => (pips + 1) / 3 * 3,
        }
    }
}

named_enum! {
    /// Who wins a round.
    pub enum RoundWinner("value of round_winner") {
        /// The side that went out, or else the side with the fewest pips.
        OutOrLightestSide = "out-or-lightest-side",
        /// The side that went out, or else the side of the seat with the fewest pips.
        OutOrLightestPlayer = "out-or-lightest-player",
        /// The side with the fewest pips.
        LightestSide = "lightest-side",
        /// The side that went out, or else that of the lighter of two hands: the seat that placed
        /// last, and the next.
        OutOrDuel = "out-or-duel",
    }
}

named_enum! {
    /// Which of the sides that tie in a blocked round wins it.
    pub enum Tie("value of tie") {
        /// None of them.
        None = "none",
        /// The leader's.
        Leader = "leader",
        /// That of the seat that placed last.
        Blocker = "blocker",
        /// The one that did not place last.
        NotBlocker = "not-blocker",
        /// The one that holds the tile with the fewest pips, and then the lower low half.
        LightestTile = "lightest-tile",
    }
}

named_enum! {
    /// When `0-0` in hand is worth `double_blank`.
    pub enum DoubleBlankWhen("value of double_blank_when") {
        /// Only when sides score their own pips.
        Own = "own",
        /// Wherever pips left are counted.
        Always = "always",
        /// The same, but only as its seat's sole tile.
        Alone = "alone",
    }
}

named_enum! {
    /// What the rounds without a winner add to the next award for winning one.
    pub enum TieCarry("value of tie_carry") {
        /// Nothing.
        None = "none",
        /// A point each.
        PlusOne = "plus-one",
        /// They double it, once.
        Double = "double",
        /// All the pips left in them.
        Pips = "pips",
    }
}

named_enum! {
    /// Whether a match must be won without a setback.
    pub enum Streak("value of streak") {
        /// No.
        None = "none",
        /// Once every side has scored, all return to 0.
        WipeAll = "wipe-all",
        /// A round's winner sends the other sides back to 0.
        WipeLosers = "wipe-losers",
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
