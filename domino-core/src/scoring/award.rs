//! Points given to a side, and the sink that scorers write them into.

use core::fmt;

use arrayvec::ArrayVec;

use crate::base::names::named_enum;
use crate::base::parse_error::Joined;

named_enum! {
    /// Why points were given.
    pub enum AwardReason("reason for an award") {
        /// A rule of a scorer of your own.
        Custom = "custom",
        /// The count was a scoring one.
        Count = "count",
        /// The mover's count was not a scoring one.
        Miss = "miss",
        /// The touching numbers differed.
        Mismatch = "mismatch",
        /// An odd or even number was left showing.
        OddEven = "odd-even",
        /// An unmatched half fell in a garden.
        Apples = "apples",
        /// The ends showed 5 and 3.
        Premium = "premium",
        /// The ends showed the dice.
        Dice = "dice",
        /// A side went out.
        GoingOut = "going-out",
        /// A side won a blocked round.
        Blocked = "blocked",
        /// Four divided the count.
        Fours = "fours",
        /// The round's winner got the pips left in hand.
        PipsLeft = "pips-left",
        /// A side got its own pips.
        OwnPips = "own-pips",
        /// The seat to move was mated.
        Mate = "mate",
        /// A side landed on a hop.
        Hop = "hop",
    }
}

impl AwardReason {
    /// The reason as a player would say it, after "for".
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Custom => "a house rule",
            Self::Count => "the count",
            Self::Miss => "a count that missed",
            Self::Mismatch => "a false tile",
            Self::OddEven => "the number left showing",
            Self::Apples => "apples in the garden",
            Self::Premium => "five and three at the ends",
            Self::Dice => "matching the dice",
            Self::GoingOut => "going out",
            Self::Blocked => "the blocked round",
            Self::Fours => "a multiple of four",
            Self::PipsLeft => "the pips left in hand",
            Self::OwnPips => "its own pips left in hand",
            Self::Mate => "mate",
            Self::Hop => "a hop",
        }
    }
}

/// Points for one side, which are pegged or void as a whole. A loss is negative.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Award {
    pub(crate) points: i32,
    /// A bit for each reason.
    reasons: u32,
    /// A whole word, since a copy that takes in padding must wait for the narrow store before it.
    side: u32,
}

impl Award {
    #[inline(always)]
    pub(crate) const fn new(side: usize, points: i32, reason: AwardReason) -> Self {
        Self { points, reasons: 1 << reason as u32, side: side as u32 }
    }

    /// The side that gets the points.
    #[inline(always)]
    pub const fn side(&self) -> usize {
        self.side as usize
    }

    /// How many.
    #[inline(always)]
    pub const fn points(&self) -> i32 {
        self.points
    }

    /// The first of the [`reasons`](Self::reasons).
    pub fn reason(&self) -> AwardReason {
        self.reasons().next().unwrap_or(AwardReason::Custom)
    }

    /// Every reason: one award can join points for the count and for going out, say.
    pub fn reasons(&self) -> impl Iterator<Item = AwardReason> + Clone + use<> {
        let bits = self.reasons;
        AwardReason::ALL.iter().copied().filter(move |&reason| bits >> reason as u32 & 1 == 1)
    }
}

impl fmt::Display for Award {
    /// As in `3 for the count and going out`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons = Joined(self.reasons().map(AwardReason::explanation), " and ");
        write!(f, "{} for {reasons}", self.points)
    }
}

impl fmt::Debug for Award {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Award(side {}: {self})", self.side)
    }
}

/// Where a scorer writes its awards. They are pegged in order once the scorer returns.
#[derive(Debug)]
pub struct Awards {
    pub(crate) list: ArrayVec<Award, { Self::CAPACITY }>,
    sides: u8,
    pub(crate) together: bool,
    pub(crate) failed: bool,
}

impl Awards {
    /// The most awards for one placement or one round's end.
    pub const CAPACITY: usize = 32;

    #[inline(always)]
    pub(crate) fn new(sides: usize) -> Self {
        Self { list: ArrayVec::new(), sides: sides as u8, together: false, failed: false }
    }

    /// Gives `points` to `side`, as an award of its own. Zero points are no award. A side that does
    /// not exist, or an award beyond the capacity, [fails](Self::fail) the move.
    #[inline(always)]
    pub fn give(&mut self, side: usize, points: i32, reason: AwardReason) {
        if side >= usize::from(self.sides)
            || (points != 0 && self.list.try_push(Award::new(side, points, reason)).is_err())
        {
            self.fail();
        }
    }

    /// Adds `points` to the first award that `side` already has here, so that an exact target takes
    /// or refuses them together. If it has none, this is [`give`](Self::give).
    #[inline]
    pub fn join(&mut self, side: usize, points: i32, reason: AwardReason) {
        match self.list.iter_mut().find(|award| award.side() == side) {
            Some(award) if points != 0 => {
                award.points = award.points.saturating_add(points);
                award.reasons |= 1 << reason as u32;
            }
            _ => self.give(side, points, reason),
        }
    }

    /// Has all of these awards pegged before the match can end.
    #[inline]
    pub fn peg_together(&mut self) {
        self.together = true;
    }

    /// Gives up: the move is refused, and the match stays as it was.
    #[inline]
    pub fn fail(&mut self) {
        self.failed = true;
    }

    /// The awards so far.
    #[inline]
    pub fn as_slice(&self) -> &[Award] {
        &self.list
    }
}

#[cfg(feature = "serde")]
mod as_fields {
    use super::{ArrayVec, Award, AwardReason};

    #[derive(serde::Serialize, serde::Deserialize)]
    struct Fields {
        side: u8,
        points: i32,
        reasons: ArrayVec<AwardReason, 32>,
    }

    impl serde::Serialize for Award {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Fields { side: self.side as u8, points: self.points, reasons: self.reasons().collect() }
                .serialize(serializer)
        }
    }

    impl<'de> serde::Deserialize<'de> for Award {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Fields { side, points, reasons } = Fields::deserialize(deserializer)?;
            let reasons = reasons.iter().fold(0, |bits, &reason| bits | 1 << reason as u32);
            Ok(Self { points, reasons, side: side.into() })
        }
    }
}
