//! Aikidomino's games.

use super::scores;
use super::traditional::{DRAW, FIVES_AND_THREES, TRADITIONAL};
use crate::rules::options::Setting::*;
use crate::rules::{self, Variant};
use crate::scoring;

const BY_AIKIDOMINO: Variant =
    Variant { inventor: "Aikidomino", region: "Invented", ..TRADITIONAL };

pub(super) static PROFESSIONAL: Variant = Variant {
    name: "professional",
    title: "Professional",
    summary: "Fives and Threes as a race for 61, 91 and 121: the best of three.",
    base: Some(&FIVES_AND_THREES),
    settings: &[
        Target(Some(121)),
        Corners(&scores(&[61, 91])),
        CornerRule(scoring::CornerRule::Race),
    ],
    ..BY_AIKIDOMINO
};

pub(super) static THREE_ROWS: Variant = Variant {
    name: "three-rows",
    title: "Three Rows",
    aliases: &["3 rows"],
    summary: "Fives and Threes with 27 double-nine tiles each, face up in rows and played from the front.",
    base: Some(&FIVES_AND_THREES),
    settings: &[
        Set(9),
        HandSize(27),
        Rows(3),
        OpenHands(true),
        Starter(rules::Starter::Random),
        FirstLead(rules::FirstLead::LowestDouble),
        NextLead(rules::NextLead::AsFirst),
    ],
    ..BY_AIKIDOMINO
};

pub(super) static ODD_EVEN: Variant = Variant {
    name: "odd-even",
    title: "Odd-Even",
    summary: "Draw, scoring odd numbers on your left and even ones on your right.",
    base: Some(&DRAW),
    settings: &[PlayPoints(scoring::PlayPoints::OddEven)],
    ..BY_AIKIDOMINO
};

pub(super) static MATE: Variant = Variant {
    name: "mate",
    title: "Mate",
    summary: "Leave the other player without a move, then swap hands and play the deal again.",
    settings: &[
        Doubles(false),
        HandSize(10),
        OpenHands(true),
        Starter(rules::Starter::Random),
        Layout(rules::LayoutKind::Brick),
        OneWay(true),
        RoundEnds(rules::RoundEnds::FirstStuck),
        RoundPoints(scoring::RoundPoints::Mate),
        Exchange(true),
        Rounds(Some(2)),
    ],
    ..BY_AIKIDOMINO
};
