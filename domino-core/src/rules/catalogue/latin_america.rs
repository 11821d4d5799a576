//! The games of Latin America.

use super::traditional::{PARTNERSHIP, TRADITIONAL};
use crate::rules::options::Setting::*;
use crate::rules::{self, Variant};
use crate::scoring;

const LATIN_AMERICA: Variant = Variant { region: "Latin America", ..TRADITIONAL };

pub(super) static MEXICAN_PARTNERS: Variant = Variant {
    name: "mexican-partners",
    title: "Mexican Partners",
    summary: "Partnership as Mexico plays it: the winner leads, and a tie goes to the leader.",
    base: Some(&PARTNERSHIP),
    settings: &[NextLead(rules::NextLead::Winner), Tie(scoring::Tie::Leader)],
    ..LATIN_AMERICA
};

pub(super) static COLOMBIAN: Variant = Variant {
    name: "colombian",
    title: "Colombian",
    aliases: &["Dominó colombiano"],
    summary: "Partnership as Colombia plays it: the winner leads, and a tie goes to the blocker.",
    base: Some(&PARTNERSHIP),
    settings: &[NextLead(rules::NextLead::Winner), Tie(scoring::Tie::Blocker)],
    ..LATIN_AMERICA
};

pub(super) static BRAZILIAN: Variant = Variant {
    name: "brazilian",
    title: "Brazilian",
    aliases: &["Dominó pernambucano"],
    summary: "Brazil's game to 6, in which the last tile makes a win worth 1, 2, 3 or 4.",
    base: Some(&PARTNERSHIP),
    settings: &[
        HandSize(6),
        NextLead(rules::NextLead::Winner),
        LeadAfterTie(rules::LeadAfterTie::AsFirst),
        RoundWinner(rules::RoundWinner::OutOrLightestPlayer),
        RoundPoints(scoring::RoundPoints::Win),
        Target(Some(6)),
        DoubleBonus(1),
        BothEndsBonus(2),
        DoubleBothBonus(3),
        TieCarry(scoring::TieCarry::Double),
        RedealDoubles(5),
    ],
    ..LATIN_AMERICA
};

pub(super) static MANAUS: Variant = Variant {
    name: "manaus",
    title: "Manaus",
    aliases: &["Dominó amazonense"],
    summary: "Fives on four ends for two pairs, from Brazil's Amazon, with points for passes.",
    base: Some(&PARTNERSHIP),
    settings: &[
        Layout(rules::LayoutKind::Spinner),
        PlayPoints(scoring::PlayPoints::Fives),
        RoundScale(scoring::RoundScale::DownToFive),
        Target(Some(200)),
        NextLead(rules::NextLead::Winner),
        LeadAfterTie(rules::LeadAfterTie::AsFirst),
        LeadDouble(true),
        PassPoints(20),
        AllPass(50),
        DoubleBonus(20),
    ],
    ..LATIN_AMERICA
};
