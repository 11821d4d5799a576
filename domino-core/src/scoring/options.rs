//! The values of the options that concern points.

use core::{fmt, ops::Deref};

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

impl PlayPoints {
    pub(crate) fn reads_count(self) -> bool {
        !matches!(self, Self::None | Self::Mismatch | Self::OddEven | Self::Apples)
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

/// Up to 32 different scores in rising order, such as the corners. It reads as a slice.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ScoreList {
    scores: [i32; Self::CAPACITY],
    len: u8,
}

impl ScoreList {
    /// The most scores in one list.
    pub const CAPACITY: usize = 32;
    /// No scores.
    pub const EMPTY: Self = Self { scores: [0; Self::CAPACITY], len: 0 };

    /// The scores sorted and without repeats, unless there are too many.
    pub const fn new(scores: &[i32]) -> Option<Self> {
        if scores.len() > Self::CAPACITY {
            return None;
        }
        // An insertion sort, so that the catalogue can call this at compile time.
        let (mut list, mut next) = (Self::EMPTY, 0);
        while next < scores.len() {
            let (len, mut place) = (list.len as usize, 0);
            while place < len && list.scores[place] < scores[next] {
                place += 1;
            }
            if place == len || list.scores[place] != scores[next] {
                let mut later = len;
                while later > place {
                    list.scores[later] = list.scores[later - 1];
                    later -= 1;
                }
                list.scores[place] = scores[next];
                list.len += 1;
            }
            next += 1;
        }
        Some(list)
    }
}

impl Deref for ScoreList {
    type Target = [i32];

    #[inline(always)]
    fn deref(&self) -> &[i32] {
        &self.scores[..usize::from(self.len).min(Self::CAPACITY)]
    }
}

impl fmt::Debug for ScoreList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
