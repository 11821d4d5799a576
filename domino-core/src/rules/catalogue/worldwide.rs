//! Games of the rule books and of tournaments, which have no one home.

use super::traditional::{PARTNERSHIP, TRADITIONAL};
use crate::rules::options::Setting::*;
use crate::rules::variant::When;
use crate::rules::{self, Variant};
use crate::scoring;

pub(super) static INTERNATIONAL: Variant = Variant {
    name: "international",
    title: "International",
    summary: "The federation's Partnership, to 200: the winners score every pip left.",
    base: Some(&PARTNERSHIP),
    settings: &[
        FirstLead(rules::FirstLead::Lot),
        RoundPoints(scoring::RoundPoints::All),
        Target(Some(200)),
    ],
    ..TRADITIONAL
};

pub(super) static BERGEN: Variant = Variant {
    name: "bergen",
    title: "Bergen",
    summary: "Score 2 for making both ends alike, or 3 with a double at one of them.",
    settings: &[
        HandSize(6),
        Draw(rules::Draw::UntilPlayable),
        Reserve(2),
        FirstLead(rules::FirstLead::HighestDouble),
        NextLead(rules::NextLead::AsFirst),
        PlayPoints(scoring::PlayPoints::Headers),
        RoundPoints(scoring::RoundPoints::Win),
        Target(Some(15)),
    ],
    adjustments: &[(When::PlayersFrom(4), HandSize(5))],
    ..TRADITIONAL
};

pub(super) static SEBASTOPOL: Variant = Variant {
    name: "sebastopol",
    title: "Sebastopol",
    summary: "Four players build four arms from the highest double.",
    settings: &[
        Players(4),
        Layout(rules::LayoutKind::Cross),
        FirstLead(rules::FirstLead::HighestDouble),
        LeadDouble(true),
        NextLead(rules::NextLead::AsFirst),
        RoundPoints(scoring::RoundPoints::Net),
        Target(Some(60)),
    ],
    ..TRADITIONAL
};

pub(super) static CROSS: Variant = Variant {
    name: "cross",
    title: "Cross",
    summary: "Sebastopol for two or more, with drawing.",
    base: Some(&SEBASTOPOL),
    settings: &[Players(2), Draw(rules::Draw::UntilPlayable), Reserve(2)],
    adjustments: &[(When::PlayersFrom(3), HandSize(6)), (When::PlayersFrom(4), HandSize(5))],
    ..TRADITIONAL
};

pub(super) static CYPRUS: Variant = Variant {
    name: "cyprus",
    title: "Cyprus",
    summary: "Cross on the double-nine set, with a star of eight arms.",
    base: Some(&CROSS),
    settings: &[
        Set(9),
        Players(4),
        HandSize(9),
        OpeningToes(8),
        Draw(rules::Draw::One),
        Reserve(1),
    ],
    adjustments: &[
        (When::PlayersFrom(5), HandSize(8)),
        (When::PlayersFrom(6), HandSize(7)),
        (When::PlayersFrom(8), HandSize(6)),
    ],
    ..TRADITIONAL
};
