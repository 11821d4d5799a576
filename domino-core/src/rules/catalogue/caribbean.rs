//! The games of the Caribbean.

use super::numbers;
use super::traditional::{PARTNERSHIP, TRADITIONAL};
use crate::layouts;
use crate::rules::options::Setting::*;
use crate::rules::variant::When;
use crate::rules::{self, Variant};
use crate::scoring;
use crate::tiles::{Tile, TileSet};

const CARIBBEAN: Variant = Variant { region: "Caribbean", ..TRADITIONAL };

pub(super) static DOMINICAN: Variant = Variant {
    name: "dominican",
    title: "Dominican",
    aliases: &["Dominó dominicano"],
    summary: "The Dominican Republic's street game to 200, with 25 for a capicúa or for passes.",
    base: Some(&PARTNERSHIP),
    settings: &[
        NextLead(rules::NextLead::Winner),
        RoundPoints(scoring::RoundPoints::All),
        Target(Some(200)),
        RoundWinner(rules::RoundWinner::OutOrDuel),
        Tie(scoring::Tie::Leader),
        BothEndsBonus(25),
        AllPass(25),
    ],
    adjustments: &[(When::PlayersFrom(3), OpeningPass(25))],
    ..CARIBBEAN
};

pub(super) static DOSCIENTOS: Variant = Variant {
    name: "doscientos",
    title: "Doscientos",
    summary: "Puerto Rico's game to 200, in which the winners score every pip left.",
    base: Some(&PARTNERSHIP),
    settings: &[
        NextLead(rules::NextLead::Winner),
        LeadAfterTie(rules::LeadAfterTie::AsFirst),
        RoundPoints(scoring::RoundPoints::All),
        Target(Some(200)),
    ],
    ..CARIBBEAN
};

pub(super) static PUERTO_RICAN: Variant = Variant {
    name: "puerto-rican",
    title: "Puerto Rican",
    aliases: &["Quinientos"],
    summary: "Puerto Rico's game to 500, with bonuses for early rounds, capicú and chuchazo.",
    base: Some(&DOSCIENTOS),
    settings: &[
        Target(Some(500)),
        RoundBonuses(&numbers(&[100, 75, 50, 25])),
        BothEndsBonus(100),
        BlankBonus(100),
    ],
    ..CARIBBEAN
};

pub(super) static CHIVA: Variant = Variant {
    name: "chiva",
    title: "Chiva",
    summary: "Puerto Rico's game of four wins in a row.",
    base: Some(&PARTNERSHIP),
    settings: &[
        NextLead(rules::NextLead::Winner),
        LeadAfterTie(rules::LeadAfterTie::AsFirst),
        RoundPoints(scoring::RoundPoints::Win),
        Target(Some(4)),
        Streak(scoring::Streak::WipeAll),
    ],
    ..CARIBBEAN
};

pub(super) static JAMAICAN: Variant = Variant {
    name: "jamaican",
    title: "Jamaican",
    aliases: &["Six Love"],
    summary: "Jamaica's partner game: win six rounds before the other side wins one.",
    base: Some(&CHIVA),
    settings: &[RoundWinner(rules::RoundWinner::OutOrLightestPlayer), Target(Some(6)), KeyBonus(1)],
    adjustments: &[(When::Teams, OneAll(true)), (When::Teams, PassLead(true))],
    ..CARIBBEAN
};

pub(super) static CUT_THROAT: Variant = Variant {
    name: "cut-throat",
    title: "Cut-throat",
    summary: "Jamaica's game without partners: reach six while somebody has not won a round.",
    base: Some(&JAMAICAN),
    settings: &[Players(3), Teams(false), HandSize(14)],
    adjustments: &[
        (When::PlayersFrom(3), HandSize(9)),
        (When::PlayersFrom(4), HandSize(7)),
        (When::Players(3), Without(TileSet::EMPTY.with(Tile::BLANK))),
    ],
    ..CARIBBEAN
};

pub(super) static HAITIAN: Variant = Variant {
    name: "haitian",
    title: "Haitian",
    aliases: &["Domino ayisyen"],
    summary: "Haiti's game to 4, in which losing a round wipes your score and a dekabès counts two.",
    base: Some(&PARTNERSHIP),
    settings: &[
        NextLead(rules::NextLead::Winner),
        LeadAfterTie(rules::LeadAfterTie::Same),
        RoundWinner(rules::RoundWinner::OutOrLightestPlayer),
        RoundPoints(scoring::RoundPoints::Win),
        Target(Some(4)),
        Streak(scoring::Streak::WipeLosers),
        BothEndsBonus(1),
        TieCarry(scoring::TieCarry::Double),
        RedealDoubles(5),
    ],
    adjustments: &[(When::Teams, PassLead(true))],
    ..CARIBBEAN
};

pub(super) static FRENCH: Variant = Variant {
    name: "french",
    title: "French",
    summary: "Jamaica's cross, in which a number's double must come first; the fewest points win.",
    settings: &[
        Players(4),
        Layout(rules::LayoutKind::Cross),
        Arms(layouts::Arms::DoubleFirst),
        FirstLead(rules::FirstLead::LowestDouble),
        LeadTile(Some(Tile::BLANK)),
        LeadDouble(true),
        NextLead(rules::NextLead::Winner),
        LeadAfterTie(rules::LeadAfterTie::AsFirst),
        RoundPoints(scoring::RoundPoints::Own),
        HeldDoubleDoubles(true),
        DoubleOutDoubles(true),
        AllPass(10),
        ThirdPass(10),
        Goal(scoring::Goal::Low),
        Target(Some(100)),
        FinishRound(true),
    ],
    ..CARIBBEAN
};
