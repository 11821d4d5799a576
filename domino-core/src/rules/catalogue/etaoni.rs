//! Etaoni's games.

use super::traditional::{BLOCK, FIVES_AND_THREES, TRADITIONAL};
use crate::rules::options::Setting::*;
use crate::rules::{self, Variant};
use crate::scoring;

const BY_ETAONI: Variant = Variant { inventor: "Etaoni", region: "Invented", ..TRADITIONAL };

pub(super) static FALSE_STONE: Variant = Variant {
    name: "false-stone",
    title: "False Stone",
    summary: "Any tile goes anywhere, but one that does not match gives its pips to the opponent.",
    base: Some(&BLOCK),
    settings: &[
        Matching(rules::Matching::Any),
        PlayPoints(scoring::PlayPoints::Mismatch),
        RoundPoints(scoring::RoundPoints::None),
    ],
    ..BY_ETAONI
};

pub(super) static BAD_NEIGHBOR: Variant = Variant {
    name: "bad-neighbor",
    title: "Bad Neighbor",
    aliases: &["Bad Neighbour"],
    summary: "Each tile drops apples in one of two gardens; the fewest apples win.",
    settings: &[
        Layout(rules::LayoutKind::Gardens),
        Draw(rules::Draw::UntilPlayable),
        PlayPoints(scoring::PlayPoints::Apples),
        Goal(scoring::Goal::Low),
        Rounds(Some(1)),
    ],
    ..BY_ETAONI
};

pub(super) static MINUS_FOUR: Variant = Variant {
    name: "minus-four",
    title: "Minus Four",
    aliases: &["Minus 4"],
    summary: "Fives and Threes in which making a multiple of four costs 4.",
    base: Some(&FIVES_AND_THREES),
    settings: &[Fours(scoring::Fours::Penalty)],
    ..BY_ETAONI
};
