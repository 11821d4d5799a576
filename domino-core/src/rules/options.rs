//! The one table of options. Everything that is per option is generated from it.

use super::value::MAX_POINTS;
use super::{
    Draw, FirstLead, LayoutKind, Matching, NextLead, OptionInfo, OptionKind, OptionValue,
    RoundEnds, RoundWinner, RulesBuilder, Starter, Variant,
};
use crate::layouts::Spinners;
use crate::scoring::{
    CornerRule, Fours, Goal, MAX_CORNERS, PlayPoints, RoundPoints, RoundScale, ScoreList,
};
use crate::tiles::TileSet;

/// A type that an option is stored as.
trait Stored: Sized {
    fn to_value(self) -> OptionValue<'static>;
    /// The value has been checked against the option's kind.
    fn from_value(value: OptionValue<'_>) -> Option<Self>;
}

macro_rules! stored {
    ($($type:ty),+ => $variant:ident, |$own:ident| $to:expr, |$inner:ident| $from:expr) => {$(
        impl Stored for $type {
            fn to_value(self) -> OptionValue<'static> {
                let $own = self;
                OptionValue::$variant($to)
            }

            fn from_value(value: OptionValue<'_>) -> Option<Self> {
                if let OptionValue::$variant($inner) = value { $from } else { None }
            }
        }
    )+};
}
stored!(bool => Bool, |on| on, |on| Some(on));
stored!(TileSet => Tiles, |tiles| tiles, |tiles| Some(tiles));
stored!(ScoreList => Scores, |scores| scores, |scores| Some(scores));
stored!(u8, usize, i32 => Number, |n| i64::try_from(n as i128).unwrap_or(i64::MAX), |n| n.try_into().ok());
stored!(
    Starter, FirstLead, NextLead, Draw, RoundEnds, RoundWinner, LayoutKind, Matching, Spinners,
    PlayPoints, Fours, RoundPoints, RoundScale, Goal, CornerRule
    => Text, |choice| choice.name(), |name| name.parse().ok()
);

impl<T: Stored> Stored for Option<T> {
    fn to_value(self) -> OptionValue<'static> {
        self.map_or(OptionValue::None, T::to_value)
    }

    fn from_value(value: OptionValue<'_>) -> Option<Self> {
        Some(T::from_value(value))
    }
}

/// The typed getter and setter of one option.
macro_rules! accessors {
    ($help:literal $name:ident: ScoreList) => {
        accessors!(@getter $help $name, &[i32], |rules| &rules.$name);
        impl RulesBuilder {
            #[doc = $help]
            #[must_use]
            pub fn $name(self, scores: &[i32]) -> Self {
                self.with_scores(stringify!($name), scores)
            }
        }
    };
    ($help:literal $name:ident: $type:tt $(<$inner:ty>)?) => {
        accessors!(@getter $help $name, $type$(<$inner>)?, |rules| rules.$name);
        impl RulesBuilder {
            #[doc = $help]
            #[must_use]
            pub fn $name(self, value: accessors!(@argument $type $(<$inner>)?)) -> Self {
                let value: $type$(<$inner>)? = value$(.into().map(core::convert::identity::<$inner>))?;
                self.option(stringify!($name), value.to_value())
            }
        }
    };
    (@argument Option<$inner:ty>) => { impl Into<Option<$inner>> };
    (@argument $type:ty) => { $type };
    (@getter $help:literal $name:ident, $type:ty, |$rules:ident| $get:expr) => {
        impl Rules {
            #[doc = $help]
            #[inline(always)]
            pub fn $name(&self) -> $type {
                let $rules = self;
                $get
            }
        }
    };
}

macro_rules! options {
    ($(#[doc = $help:literal] $setting:ident $name:ident: $type:tt $(<$inner:ty>)? = $plain:expr, $kind:expr;)+) => {
        /// A variant with every option resolved and checked.
        ///
        /// ```
        /// use domino_core::Rules;
        /// use domino_core::scoring::Fours;
        ///
        /// let rules = Rules::builder("froggy").players(3).fours(Fours::Gift).build()?;
        /// assert_eq!((rules.hand_size(), rules.target()), (5, Some(121)));
        ///
        /// let refused = Rules::builder("block").teams(true).build().unwrap_err();
        /// assert_eq!(refused.to_string(), "teams needs players = 4, 6 or 8");
        /// # Ok::<(), domino_core::RulesError>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct Rules {
            pub(super) variant: &'static Variant,
            $(pub(super) $name: $type$(<$inner>)?,)+
        }

        /// One option with its value.
        #[derive(Clone, Copy, Debug)]
        #[allow(dead_code, reason = "no variant sets some options, and no sentence reads them")]
        pub(super) enum Setting {
            $($setting($type$(<$inner>)?),)+
        }

        /// The options that a user has chosen.
        #[derive(Clone, Debug, Default)]
        pub(super) struct Overrides {
            $(pub $name: Option<$type$(<$inner>)?>,)+
        }

        pub(super) const OPTIONS: &[OptionInfo] = {
            use OptionKind::*;
            &[$(OptionInfo { name: stringify!($name), help: $help, kind: $kind },)+]
        };

        impl Rules {
            /// The options that hold unless the variant says otherwise.
            pub(super) fn plain(variant: &'static Variant) -> Self {
                Self { variant, $($name: $plain,)+ }
            }

            pub(super) fn apply(&mut self, setting: &Setting) {
                match *setting { $(Setting::$setting(value) => self.$name = value,)+ }
            }

            pub(super) fn apply_overrides(&mut self, overrides: &Overrides) {
                $(self.$name = overrides.$name.unwrap_or(self.$name);)+
            }

            pub(super) fn setting(&self, name: &str) -> Option<Setting> {
                match name {
                    $(stringify!($name) => Some(Setting::$setting(self.$name)),)+
                    _ => None,
                }
            }

            pub(super) fn value_of(&self, info: &OptionInfo) -> OptionValue<'static> {
                match info.name {
                    $(stringify!($name) => self.$name.to_value(),)+
                    _ => OptionValue::None,
                }
            }
        }

        impl Overrides {
            pub fn set(&mut self, info: &OptionInfo, checked: OptionValue<'_>) {
                match info.name {
                    $(stringify!($name) => self.$name = Stored::from_value(checked),)+
                    _ => {}
                }
            }
        }

        $(accessors!($help $name: $type$(<$inner>)?);)+
    };
}

// Snapshots store the options in this order, so a new one goes last.
options! {
    /// The highest number of the set.
    Set set: u8 = 6, Set;
    /// Whether the set has its doubles.
    Doubles doubles: bool = true, Bool;
    /// How many seats there are.
    Players players: usize = 2, Number(2, 8);
    /// Whether the even seats play against the odd ones.
    Teams teams: bool = false, Bool;
    /// How many tiles each seat is dealt.
    HandSize hand_size: usize = 7, Number(1, 45);
    /// Whether every seat sees every hand.
    OpenHands open_hands: bool = false, Bool;
    /// Above 1, hands lie in that many rows, and only the front tile of a column can be placed.
    Rows rows: usize = 1, Number(1, 45);
    /// The tile that the deal puts on the table.
    Starter starter: Starter = Starter::None, Choice(Starter::NAMES);
    /// Whether every second round repeats the deal before it, with the two hands swapped.
    Exchange exchange: bool = false, Bool;
    /// Who moves first in round 1.
    FirstLead first_lead: FirstLead = FirstLead::Lot, Choice(FirstLead::NAMES);
    /// Who moves first in later rounds.
    NextLead next_lead: NextLead = NextLead::Rotate, Choice(NextLead::NAMES);
    /// Whether the holder of the highest double may lead another tile.
    FreeLead free_lead: bool = false, Bool;
    /// Whether a seat that cannot place a tile draws.
    Draw draw: Draw = Draw::None, Choice(Draw::NAMES);
    /// How many tiles at the back of the boneyard are never drawn.
    Reserve reserve: usize = 0, Number(0, 91);
    /// Whether a seat may follow its double with a tile on it.
    AgainAfterDouble again_after_double: bool = false, Bool;
    /// Whether two dice are rolled before each placement, and score when the ends match them.
    Dice dice: bool = false, Bool;
    /// What ends a round.
    RoundEnds round_ends: RoundEnds = RoundEnds::FirstOut, Choice(RoundEnds::NAMES);
    /// The shape of the table.
    Layout layout: LayoutKind = LayoutKind::Line, Choice(LayoutKind::NAMES);
    /// Which numbers may touch in a line.
    Matching matching: Matching = Matching::Equal, Choice(Matching::NAMES);
    /// Tiles that go on either end of a line, either way round.
    Wild wild: TileSet = TileSet::EMPTY, Tiles;
    /// Which doubles take tiles on their short ends, in the spinner layout.
    Spinners spinners: Spinners = Spinners::First, Choice(Spinners::NAMES);
    /// Whether the brick grows only at the end that was used first.
    OneWay one_way: bool = false, Bool;
    /// How many tiles the starter takes, in the chicken foot.
    OpeningToes opening_toes: u8 = 4, Number(1, 8);
    /// What a placement gives.
    PlayPoints play_points: PlayPoints = PlayPoints::None, Choice(PlayPoints::NAMES);
    /// Whether all the pips of the lead go to the leader, under odd-even.
    LeadToLeader lead_to_leader: bool = false, Bool;
    /// Extra points for leaving 5 and 3 at the two ends.
    FiveThreePremium five_three_premium: i32 = 0, Number(0, 10_000);
    /// What happens when 4 divides the count.
    Fours fours: Fours = Fours::None, Choice(Fours::NAMES);
    /// Whether a score can fall below 0.
    BelowZero below_zero: bool = false, Bool;
    /// Who wins a round.
    RoundWinner round_winner: RoundWinner = RoundWinner::OutOrLightestSide, Choice(RoundWinner::NAMES);
    /// What the end of a round gives.
    RoundPoints round_points: RoundPoints = RoundPoints::None, Choice(RoundPoints::NAMES);
    /// How pips left in hand turn into points.
    RoundScale round_scale: RoundScale = RoundScale::Pips, Choice(RoundScale::NAMES);
    /// Whether the point for going out is an award of its own, after the last tile's.
    OutPointApart out_point_apart: bool = false, Bool;
    /// Whether a blocked round gives its winner the point for going out.
    BlockedPoint blocked_point: bool = false, Bool;
    /// What 0-0 is worth in hand, when sides score their own pips.
    DoubleBlank double_blank: i32 = 0, Number(0, 10_000);
    /// Whether mate scores when both hands are empty.
    FullEndScores full_end_scores: bool = true, Bool;
    /// The score that ends the match.
    Target target: Option<i32> = None, NumberOrNone(1, MAX_POINTS);
    /// Whether an award that would pass the target is void.
    Exact exact: bool = false, Bool;
    /// How many rounds the match lasts at most.
    Rounds rounds: Option<usize> = None, NumberOrNone(1, 10_000);
    /// Whether the highest or the lowest score wins.
    Goal goal: Goal = Goal::High, Choice(Goal::NAMES);
    /// Scores on the way to the target that must be landed on.
    Corners corners: ScoreList = ScoreList::EMPTY, Scores(MAX_CORNERS);
    /// Whether corners bind every side, or are raced for.
    CornerRule corner_rule: CornerRule = CornerRule::Each, Choice(CornerRule::NAMES);
    /// Scores that give 10 more to a side that lands on them.
    Hops hops: ScoreList = ScoreList::EMPTY, Scores(ScoreList::CAPACITY);
}
