//! Points given to a side, and why.

use core::fmt;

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
        /// Both ends showed the same number.
        Headers = "headers",
        /// A side won the round.
        RoundWon = "round-won",
        /// The last tile was a double: a carroça.
        DoubleBonus = "double-bonus",
        /// The last tile was `0-0`: a chuchazo.
        BlankBonus = "blank-bonus",
        /// The last tile fitted both ends: a capicúa.
        BothEndsBonus = "both-ends-bonus",
        /// The last tile was a double that fitted both ends: a cruzada.
        DoubleBothBonus = "double-both-bonus",
        /// The last tile was the key bone.
        KeyBonus = "key-bonus",
        /// A side went out in an early round.
        RoundBonus = "round-bonus",
        /// The rounds before had no winner.
        TieCarry = "tie-carry",
        /// A side won the round after 1 all.
        OneAll = "one-all",
        /// A double left in a hand doubled its pips.
        HeldDouble = "held-double",
        /// Going out on a double doubled the pips left.
        DoubleOut = "double-out",
        /// The next seat passed.
        Pass = "pass",
        /// Every other seat passed.
        AllPass = "all-pass",
        /// A seat passed three times running.
        ThirdPass = "third-pass",
        /// The next seat passed on the lead.
        OpeningPass = "opening-pass",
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
            Self::Headers => "both ends alike",
            Self::RoundWon => "winning the round",
            Self::DoubleBonus => "going out on a double",
            Self::BlankBonus => "going out on the double blank",
            Self::BothEndsBonus => "going out on both ends",
            Self::DoubleBothBonus => "going out on a double that fits both ends",
            Self::KeyBonus => "going out on the key bone",
            Self::RoundBonus => "going out in an early round",
            Self::TieCarry => "the tied rounds before",
            Self::OneAll => "the play-off after one all",
            Self::HeldDouble => "a double left in hand",
            Self::DoubleOut => "a round that ended on a double",
            Self::Pass => "making the next player pass",
            Self::AllPass => "a pass by all the other players",
            Self::ThirdPass => "a third pass running",
            Self::OpeningPass => "a pass on the lead",
        }
    }
}

const _: () = assert!(AwardReason::ALL.len() <= u32::BITS as usize, "widen Award::reasons");

/// Points for one side, which are pegged or void as a whole. A loss is negative.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Award {
    pub(crate) points: i32,
    /// A bit for each reason.
    reasons: u32,
    /// A whole word, since a copy that takes in padding must wait for the narrow store before it.
    side: u32,
    /// UTF-8, padded with zeros.
    label: [u8; Self::MAX_LABEL_SIZE],
}

impl Award {
    /// The most bytes in a [`label`](Self::label).
    pub const MAX_LABEL_SIZE: usize = 32;

    #[inline]
    pub(crate) const fn new(side: usize, points: i32, reason: AwardReason) -> Self {
        let label = [0; Self::MAX_LABEL_SIZE];
        Self { points, reasons: 1 << reason as u32, side: side as u32, label }
    }

    /// None unless `label` is fit to be one.
    pub(super) fn labelled(mut self, label: &str) -> Option<Self> {
        self.label.get_mut(..label.len())?.copy_from_slice(label.as_bytes());
        (!label.is_empty() && !label.contains(char::is_control)).then_some(self)
    }

    /// Adds more points, for another reason.
    #[inline]
    pub(super) fn add(&mut self, points: i32, reason: AwardReason) {
        self.points = self.points.saturating_add(points);
        self.reasons |= 1 << reason as u32;
    }

    /// What a scorer of your own called its reason, if it [named](super::Awards::give_for) one.
    pub fn label(&self) -> Option<&str> {
        let bytes = self.label.split(|&byte| byte == 0).next()?;
        core::str::from_utf8(bytes).ok().filter(|label| !label.is_empty())
    }

    /// The side that gets the points.
    #[inline]
    pub const fn side(&self) -> usize {
        self.side as usize
    }

    /// How many.
    #[inline]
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
        let words = |reason: AwardReason| match self.label() {
            Some(label) if reason == AwardReason::Custom => label,
            _ => reason.explanation(),
        };
        let reasons = Joined(self.reasons().map(words), " and ");
        write!(f, "{} for {reasons}", self.points)
    }
}

impl fmt::Debug for Award {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Award(side {}: {self})", self.side)
    }
}

#[cfg(feature = "serde")]
mod as_fields {
    use arrayvec::{ArrayString, ArrayVec};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Award, AwardReason};

    type Reasons = ArrayVec<AwardReason, { u32::BITS as usize }>;

    #[derive(Serialize, Deserialize)]
    struct Fields {
        side: u8,
        points: i32,
        reasons: Reasons,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label: Option<ArrayString<{ Award::MAX_LABEL_SIZE }>>,
    }

    /// A binary format may not be able to leave a field out, so it gets no label.
    #[derive(Serialize, Deserialize)]
    struct FixedFields {
        side: u8,
        points: i32,
        reasons: Reasons,
    }

    impl Serialize for Award {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let side = self.side as u8;
            let points = self.points;
            let reasons = self.reasons().collect();
            if !serializer.is_human_readable() {
                return FixedFields { side, points, reasons }.serialize(serializer);
            }
            let label = self.label().and_then(|label| ArrayString::from(label).ok());
            Fields { side, points, reasons, label }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Award {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Fields { side, points, reasons, label } = if deserializer.is_human_readable() {
                Fields::deserialize(deserializer)?
            } else {
                let FixedFields { side, points, reasons } = FixedFields::deserialize(deserializer)?;
                Fields { side, points, reasons, label: None }
            };
            let reasons = reasons.iter().fold(0, |bits, &reason| bits | 1 << reason as u32);
            let award = Self { reasons, ..Self::new(side.into(), points, AwardReason::Custom) };
            let Some(label) = label else { return Ok(award) };
            let wrong = "a label is some text with no control character";
            award.labelled(&label).ok_or_else(|| D::Error::custom(wrong))
        }
    }
}
