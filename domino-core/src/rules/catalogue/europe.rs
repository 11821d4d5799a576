//! The games of Europe.

use super::WHOLE_SET;
use super::traditional::{FIVES_AND_THREES, PARTNERSHIP, TRADITIONAL};
use crate::rules::options::Setting::*;
use crate::rules::variant::When;
use crate::rules::{self, Variant};
use crate::scoring;
use crate::tiles::Tile;

const EUROPE: Variant = Variant { region: "Europe", ..TRADITIONAL };

const ONE_ONE: Tile = Tile::new(1, 1).unwrap();

pub(super) static KOZEL: Variant = Variant {
    name: "kozel",
    title: "Kozel",
    aliases: &["Goat", "Kozyol", "Козёл"],
    summary: "Goat, from Russia and its neighbours: to 101, with 13 to open and ties carried over.",
    base: Some(&PARTNERSHIP),
    settings: &[
        LeadTile(Some(ONE_ONE)),
        NextLead(rules::NextLead::Winner),
        LeadAfterBlock(rules::LeadAfterBlock::Blocker),
        LeadAfterTie(rules::LeadAfterTie::AsFirst),
        Target(Some(101)),
        OpeningScore(13),
        DoubleBlank(25),
        DoubleBlankWhen(scoring::DoubleBlankWhen::Alone),
        TieCarry(scoring::TieCarry::Pips),
        RedealDoubles(5),
    ],
    ..EUROPE
};

pub(super) static PUB_LEAGUE: Variant = Variant {
    name: "pub-league",
    title: "Pub League",
    summary: "Fives and Threes as Britain's leagues deal it: nine tiles each, or six for more players.",
    base: Some(&FIVES_AND_THREES),
    settings: &[HandSize(9)],
    adjustments: &[(When::PlayersFrom(3), HandSize(6))],
    ..EUROPE
};

pub(super) static TIDDLE_A_WINK: Variant = Variant {
    name: "tiddle-a-wink",
    title: "Tiddle-a-wink",
    aliases: &["Tidley Wink"],
    summary: "Britain's game for a crowd: the set is shared out, and a double earns a second tile.",
    settings: &[
        Players(5),
        HandSize(WHOLE_SET),
        FirstLead(rules::FirstLead::HighestDouble),
        NextLead(rules::NextLead::AsFirst),
        AgainAfterDouble(true),
        RoundPoints(scoring::RoundPoints::Win),
        Rounds(Some(1)),
    ],
    ..EUROPE
};
