//! The traditional games.

use crate::layouts;
use crate::rules::options::Setting::*;
use crate::rules::variant::When;
use crate::rules::{self, Variant};
use crate::scoring;

pub(super) const TRADITIONAL: Variant = Variant {
    name: "",
    title: "",
    aliases: &[],
    inventor: "traditional",
    region: "Worldwide",
    summary: "",
    base: None,
    settings: &[],
    adjustments: &[],
    round_per_double: false,
};

pub(super) static BLOCK: Variant = Variant {
    name: "block",
    title: "Block",
    summary: "Match the ends or pass; the round's winner scores its margin in pips.",
    settings: &[RoundPoints(scoring::RoundPoints::Margin), Target(Some(100))],
    ..TRADITIONAL
};

pub(super) static DRAW: Variant = Variant {
    name: "draw",
    title: "Draw",
    summary: "Block, but a player who cannot place a tile draws until one fits.",
    base: Some(&BLOCK),
    settings: &[Draw(rules::Draw::UntilPlayable)],
    ..TRADITIONAL
};

pub(super) static MATADOR: Variant = Variant {
    name: "matador",
    title: "Matador",
    summary: "Touching numbers add up to seven, and four tiles are wild.",
    base: Some(&DRAW),
    settings: &[Matching(rules::Matching::Matador)],
    adjustments: &[(When::PlayersFrom(3), HandSize(6)), (When::PlayersFrom(4), HandSize(5))],
    ..TRADITIONAL
};

pub(super) static PARTNERSHIP: Variant = Variant {
    name: "partnership",
    title: "Partnership",
    aliases: &["Venezuelan"],
    region: "Latin America",
    summary: "Two pairs share all 28 tiles; the winners score the losers' pips.",
    settings: &[
        Players(4),
        Teams(true),
        FirstLead(rules::FirstLead::HighestDouble),
        RoundPoints(scoring::RoundPoints::Opponents),
        Target(Some(100)),
    ],
    ..TRADITIONAL
};

pub(super) static CUBAN: Variant = Variant {
    name: "cuban",
    title: "Cuban",
    region: "Caribbean",
    summary: "Two pairs with ten double-nine tiles each; the lightest hand wins a blocked round.",
    settings: &[
        Set(9),
        Players(4),
        Teams(true),
        HandSize(10),
        NextLead(rules::NextLead::Winner),
        RoundWinner(rules::RoundWinner::OutOrLightestPlayer),
        RoundPoints(scoring::RoundPoints::Opponents),
        Target(Some(100)),
    ],
    ..TRADITIONAL
};

pub(super) static MUGGINS: Variant = Variant {
    name: "muggins",
    title: "Muggins",
    region: "North America",
    summary: "Score the ends of the line whenever they add up to a multiple of five.",
    settings: &[
        Draw(rules::Draw::UntilPlayable),
        NextLead(rules::NextLead::Winner),
        PlayPoints(scoring::PlayPoints::Fives),
        RoundPoints(scoring::RoundPoints::Opponents),
        RoundScale(scoring::RoundScale::NearestFive),
        Target(Some(200)),
    ],
    adjustments: &[(When::PlayersFrom(3), HandSize(5))],
    ..TRADITIONAL
};

pub(super) static ALL_FIVES: Variant = Variant {
    name: "all-fives",
    title: "All Fives",
    aliases: &["All 5s"],
    region: "North America",
    summary: "Muggins in which the first double branches four ways.",
    base: Some(&MUGGINS),
    settings: &[Layout(rules::LayoutKind::Spinner), HandSize(9), Target(Some(250))],
    adjustments: &[
        (When::PlayersFrom(3), HandSize(7)),
        (When::PlayersFrom(4), HandSize(5)),
        (When::PlayersFrom(3), Target(Some(200))),
    ],
    ..TRADITIONAL
};

pub(super) static FIVE_UP: Variant = Variant {
    name: "five-up",
    title: "Five Up",
    aliases: &["5 Up"],
    region: "North America",
    summary: "All Fives in which every double branches, pegged to 61.",
    base: Some(&ALL_FIVES),
    settings: &[
        Spinners(layouts::Spinners::All),
        HandSize(5),
        PlayPoints(scoring::PlayPoints::FivesPegged),
        RoundScale(scoring::RoundScale::FivesPegged),
        Target(Some(61)),
    ],
    ..TRADITIONAL
};

pub(super) static CHICKEN_FOOT: Variant = Variant {
    name: "chicken-foot",
    title: "Chicken Foot",
    region: "North America",
    summary: "Every double needs three toes before play goes on; the fewest pips win.",
    settings: &[
        Set(9),
        Players(4),
        Layout(rules::LayoutKind::ChickenFoot),
        Starter(rules::Starter::DescendingDouble),
        Draw(rules::Draw::One),
        RoundPoints(scoring::RoundPoints::Own),
        DoubleBlank(50),
        Goal(scoring::Goal::Low),
    ],
    round_per_double: true,
    ..TRADITIONAL
};

pub(super) static MEXICAN_TRAIN: Variant = Variant {
    name: "mexican-train",
    title: "Mexican Train",
    region: "North America",
    summary: "Build your own train, or one that is open to all; the fewest pips win.",
    settings: &[
        Set(12),
        Players(4),
        HandSize(15),
        Layout(rules::LayoutKind::Trains),
        Starter(rules::Starter::DescendingDouble),
        Draw(rules::Draw::One),
        RoundPoints(scoring::RoundPoints::Own),
        Goal(scoring::Goal::Low),
    ],
    adjustments: &[(When::PlayersFrom(5), HandSize(12)), (When::PlayersFrom(7), HandSize(10))],
    round_per_double: true,
    ..TRADITIONAL
};

pub(super) static FIVES_AND_THREES: Variant = Variant {
    name: "fives-and-threes",
    title: "Fives and Threes",
    aliases: &["5s & 3s", "5s and 3s", "Fives & Threes"],
    region: "Europe",
    summary: "The British pub game: peg a point per five and per three in the ends, to exactly 61.",
    settings: &[
        PlayPoints(scoring::PlayPoints::FivesAndThrees),
        RoundPoints(scoring::RoundPoints::One),
        Exact(true),
        Target(Some(61)),
    ],
    adjustments: &[
        (When::PlayersFrom(3), HandSize(5)),
        (When::SetFrom(9), HandSize(10)),
        (When::Set(9), Target(Some(91))),
        (When::Set(12), Target(Some(121))),
        (When::Teams, RoundEnds(rules::RoundEnds::SideOut)),
    ],
    ..TRADITIONAL
};
