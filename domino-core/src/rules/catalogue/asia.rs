//! The games of Asia.

use super::traditional::TRADITIONAL;
use crate::rules::options::Setting::*;
use crate::rules::{self, Variant};
use crate::scoring;
use crate::tiles::Tile;

const ASIA: Variant = Variant { region: "Asia", ..TRADITIONAL };

pub(super) static GAPLE: Variant = Variant {
    name: "gaple",
    title: "Gaple",
    aliases: &["Gapleh"],
    summary: "Indonesia's single round for four, led with a double.",
    settings: &[
        Players(4),
        FirstLead(rules::FirstLead::LowestDouble),
        LeadTile(Some(Tile::BLANK)),
        LeadDouble(true),
        NextLead(rules::NextLead::Winner),
        RoundWinner(rules::RoundWinner::OutOrLightestPlayer),
        Tie(scoring::Tie::LightestTile),
        RoundPoints(scoring::RoundPoints::Win),
        Rounds(Some(1)),
    ],
    ..ASIA
};
