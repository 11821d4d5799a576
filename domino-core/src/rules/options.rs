//! The one table of options. Everything that is per option is generated from it.

use super::value::MAX_POINTS;
use super::{
    Draw, FirstLead, LayoutKind, LeadAfterBlock, LeadAfterTie, Matching, NextLead, OptionInfo,
    OptionKind, OptionValue, RoundEnds, RoundWinner, RulesBuilder, Starter, Variant,
};
use crate::layouts::{Arms, Cover, Spinners};
use crate::scoring::{
    CornerRule, Divisors, DoubleBlankWhen, Fours, Goal, MAX_CORNERS, NumberList, Numbers,
    PlayPoints, RoundBonuses, RoundPoints, RoundScale, ScoreList, Streak, Tie, TieCarry,
};
use crate::tiles::{Tile, TileSet};

/// A type that an option is stored as.
pub trait Stored: Sized {
    /// The value as it is given by name.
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
stored!(Tile => Tile, |tile| tile, |tile| Some(tile));
stored!(TileSet => Tiles, |tiles| tiles, |tiles| Some(tiles));
stored!(ScoreList => Scores, |scores| scores, |scores| Some(scores));
stored!(u8, usize, i32 => Number, |n| i64::try_from(n as i128).unwrap_or(i64::MAX), |n| n.try_into().ok());
stored!(
    Starter, FirstLead, NextLead, Draw, RoundEnds, RoundWinner, LayoutKind, Matching, Spinners,
    PlayPoints, Fours, RoundPoints, RoundScale, Goal, CornerRule, LeadAfterTie, LeadAfterBlock,
    Cover, Arms, Tie, DoubleBlankWhen, TieCarry, Streak
    => Text, |choice| choice.name(), |name| name.parse().ok()
);

impl<const MOST: usize> Stored for Numbers<MOST> {
    fn to_value(self) -> OptionValue<'static> {
        NumberList::new(&self).map_or(OptionValue::None, OptionValue::Numbers)
    }

    fn from_value(value: OptionValue<'_>) -> Option<Self> {
        if let OptionValue::Numbers(numbers) = value { Self::new(&numbers) } else { None }
    }
}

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
    ($help:literal $name:ident: ScoreList) => { accessors!(@list $help $name, scores); };
    ($help:literal $name:ident: RoundBonuses) => { accessors!(@list $help $name, points); };
    ($help:literal $name:ident: Divisors) => { accessors!(@list $help $name, divisors); };
    (@list $help:literal $name:ident, $list:ident) => {
        accessors!(@getter $help $name, &[i32], |rules| rules.$name.as_slice());
        impl RulesBuilder {
            #[doc = $help]
            #[must_use]
            pub fn $name(self, $list: &[i32]) -> Self {
                self.with_numbers(stringify!($name), $list)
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
            #[inline]
            pub const fn $name(&self) -> $type {
                let $rules = self;
                $get
            }
        }
    };
}

/// What differs between lists and other options.
macro_rules! by_type {
    ($what:tt ScoreList) => { by_type!(@list $what ScoreList) };
    ($what:tt RoundBonuses) => { by_type!(@list $what RoundBonuses) };
    ($what:tt Divisors) => { by_type!(@list $what Divisors) };

    // A setting refers to its list, or every setting of the catalogue would be as large as one.
    (@list (setting $life:lifetime) $type:ty) => { &$life $type };
    ((setting $life:lifetime) $type:ty) => { $type };
    (@list (to_setting $value:expr) $type:ty) => { &$value };
    ((to_setting $value:expr) $type:ty) => { $value };
    (@list (from_setting $value:expr) $type:ty) => { *$value };
    ((from_setting $value:expr) $type:ty) => { $value };

    // Constants cannot use `==` on most types. Lists are plainly empty, and optional values absent.
    (@list (is $value:expr, $plain:expr) $type:ty) => { $value.as_slice().is_empty() };
    ((is $value:expr, $plain:expr) TileSet) => { $value.is_empty() };
    ((is $value:expr, $plain:expr) Option<$inner:ty>) => { $value.is_none() };
    ((is $value:expr, $plain:expr) $type:ty) => { $value as i64 == $plain as i64 };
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
        pub(super) enum Setting<'a> {
            $($setting(by_type!((setting 'a) $type$(<$inner>)?)),)+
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
            pub(super) const fn plain(variant: &'static Variant) -> Self {
                Self { variant, $($name: $plain,)+ }
            }

            pub(super) const fn apply(&mut self, setting: &Setting<'_>) {
                match *setting { $(Setting::$setting(value) => {
                    self.$name = by_type!((from_setting value) $type$(<$inner>)?);
                })+ }
            }

            pub(super) const fn apply_overrides(&mut self, overrides: &Overrides) {
                $(if let Some(value) = overrides.$name {
                    self.$name = value;
                })+
            }

            /// For each option in order, whether it is at its plain default.
            pub(super) const fn is_at_plain_default(&self) -> [bool; OPTIONS.len()] {
                [$(by_type!((is self.$name, $plain) $type$(<$inner>)?),)+]
            }

            pub(super) fn setting(&self, name: &str) -> Option<Setting<'_>> {
                match name {
                    $(stringify!($name) => {
                        Some(Setting::$setting(by_type!((to_setting self.$name) $type$(<$inner>)?)))
                    })+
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
    /// Whether the holder of the highest double, or of lead_tile, may lead another tile.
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
    /// How many tiles the first double takes, in the chicken foot and the cross.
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
    /// What 0-0 is worth in hand, when double_blank_when says that it counts.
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
    /// Tiles that are taken out of the set.
    Without without: TileSet = TileSet::EMPTY, Tiles;
    /// A deal that gives a seat this many doubles does not count; 0 for no such rule.
    RedealDoubles redeal_doubles: usize = 0, Number(0, 13);
    /// The tile whose holder leads it, whenever first_lead applies and it was dealt.
    LeadTile lead_tile: Option<Tile> = None, TileOrNone;
    /// Whether the lead must be a double.
    LeadDouble lead_double: bool = false, Bool;
    /// Who moves first after a round with no winner, where winners lead.
    LeadAfterTie lead_after_tie: LeadAfterTie = LeadAfterTie::Usual, Choice(LeadAfterTie::NAMES);
    /// Who moves first after a blocked round, where winners lead.
    LeadAfterBlock lead_after_block: LeadAfterBlock = LeadAfterBlock::Usual, Choice(LeadAfterBlock::NAMES);
    /// Whether a winner that is due to lead may pass the lead to its partner.
    PassLead pass_lead: bool = false, Bool;
    /// When an open double must be covered, among trains.
    Cover cover: Cover = Cover::AtOnce, Choice(Cover::NAMES);
    /// Whether a seat's first turn lays any number of tiles on its own train.
    OpeningRun opening_run: bool = false, Bool;
    /// Whether a number's double must be down before other tiles touch it, in the cross.
    Arms arms: Arms = Arms::Free, Choice(Arms::NAMES);
    /// Whether a spinner's uncovered short ends add to the count.
    SpinnerCounts spinner_counts: bool = false, Bool;
    /// Which of the sides that tie in a blocked round wins it.
    Tie tie: Tie = Tie::None, Choice(Tie::NAMES);
    /// When 0-0 in hand is worth double_blank.
    DoubleBlankWhen double_blank_when: DoubleBlankWhen = DoubleBlankWhen::Own, Choice(DoubleBlankWhen::NAMES);
    /// The bonus for going out on a double.
    DoubleBonus double_bonus: i32 = 0, Number(0, 10_000);
    /// The bonus for going out on 0-0.
    BlankBonus blank_bonus: i32 = 0, Number(0, 10_000);
    /// The bonus for going out on a tile whose two numbers the ends show.
    BothEndsBonus both_ends_bonus: i32 = 0, Number(0, 10_000);
    /// Whether ends that show the same number earn both_ends_bonus too.
    EqualEnds equal_ends: bool = false, Bool;
    /// The bonus for going out on a double whose number both ends show.
    DoubleBothBonus double_both_bonus: i32 = 0, Number(0, 10_000);
    /// The bonus for going out on the last tile of both numbers that the ends show.
    KeyBonus key_bonus: i32 = 0, Number(0, 10_000);
    /// The bonuses for going out in the first round, the second, and so on.
    RoundBonuses round_bonuses: RoundBonuses = RoundBonuses::EMPTY, Numbers(RoundBonuses::MOST, 0, 10_000);
    /// What rounds without a winner add to the next award for winning one.
    TieCarry tie_carry: TieCarry = TieCarry::None, Choice(TieCarry::NAMES);
    /// Whether a seat that still holds a double counts its own pips twice.
    HeldDoubleDoubles held_double_doubles: bool = false, Bool;
    /// Whether going out on a double doubles every side's own pips.
    DoubleOutDoubles double_out_doubles: bool = false, Bool;
    /// What the first pass after a placement gives the side that placed.
    PassPoints pass_points: i32 = 0, Number(0, 10_000);
    /// What a placement is worth when every other seat passes on it.
    AllPass all_pass: i32 = 0, Number(0, 10_000);
    /// What a seat's third pass running gives its side.
    ThirdPass third_pass: i32 = 0, Number(0, 10_000);
    /// What the leader's side gets when only the next seat passes on the lead.
    OpeningPass opening_pass: i32 = 0, Number(0, 10_000);
    /// The least gain that counts while a side's score is 0.
    OpeningScore opening_score: i32 = 0, Number(0, MAX_POINTS);
    /// Whether the target is tested only once a round is over.
    FinishRound finish_round: bool = false, Bool;
    /// Whether scores are wiped, so that a match must be won in one run.
    Streak streak: Streak = Streak::None, Choice(Streak::NAMES);
    /// Whether the round after scores of 1 all were wiped is worth exactly 2.
    OneAll one_all: bool = false, Bool;
    /// The numbers whose multiples score, under multiples and multiples-pegged.
    Divisors divisors: Divisors = Divisors::EMPTY, Numbers(Divisors::MOST, 2, 1000);
    /// What touching numbers add up to under sum, or differ by under difference.
    MatchNumber match_number: u8 = 0, Number(0, 24);
}
