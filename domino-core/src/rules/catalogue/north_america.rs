//! The games of North America.

use super::traditional::{ALL_FIVES, MEXICAN_TRAIN, MUGGINS, TRADITIONAL};
use crate::layouts;
use crate::rules::Variant;
use crate::rules::options::Setting::*;
use crate::rules::variant::When;
use crate::scoring;

const NORTH_AMERICA: Variant = Variant { region: "North America", ..TRADITIONAL };

pub(super) static MEXICAN_TRAIN_RUN: Variant = Variant {
    name: "mexican-train-run",
    title: "Mexican Train with a Run",
    summary: "Mexican Train as many clubs play it: a first turn lays as long a train as it can.",
    base: Some(&MEXICAN_TRAIN),
    settings: &[OpeningRun(true), Cover(layouts::Cover::Anywhere)],
    adjustments: &[
        (When::Set(9), HandSize(12)),
        (When::Both(&When::Set(9), &When::PlayersFrom(3)), HandSize(11)),
        (When::Both(&When::Set(9), &When::PlayersFrom(4)), HandSize(10)),
    ],
    ..NORTH_AMERICA
};

pub(super) static SNIFF: Variant = Variant {
    name: "sniff",
    title: "Sniff",
    summary: "All Fives in which the spinner's bare ends count too.",
    base: Some(&ALL_FIVES),
    settings: &[HandSize(7), SpinnerCounts(true)],
    adjustments: &[(When::PlayersFrom(3), HandSize(6)), (When::PlayersFrom(4), HandSize(5))],
    ..NORTH_AMERICA
};

pub(super) static ALL_THREES: Variant = Variant {
    name: "all-threes",
    title: "All Threes",
    aliases: &["All 3s"],
    summary: "Muggins with multiples of three.",
    base: Some(&MUGGINS),
    settings: &[
        PlayPoints(scoring::PlayPoints::Threes),
        RoundScale(scoring::RoundScale::NearestThree),
    ],
    ..NORTH_AMERICA
};
