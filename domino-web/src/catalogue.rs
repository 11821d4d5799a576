//! The lists of games and options.

use domino_core::Tile;
use domino_core::rules::{OptionInfo, OptionKind};
use domino_tricks::chinese;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
use crate::json::{from_json, to_json};

#[derive(Serialize)]
struct VariantData {
    name: &'static str,
    title: &'static str,
    aliases: &'static [&'static str],
    family: &'static str,
    region: &'static str,
    inventor: &'static str,
    summary: &'static str,
}

macro_rules! variant_data {
    ($variants:expr, $family:literal) => {
        $variants.iter().map(|variant| VariantData {
            name: variant.name(),
            title: variant.title(),
            aliases: variant.aliases(),
            family: $family,
            region: variant.region(),
            inventor: variant.inventor(),
            summary: variant.summary(),
        })
    };
}

#[wasm_bindgen]
pub fn variants() -> String {
    let layout_games = variant_data!(domino_core::Variant::all(), "layout");
    let trick_games = variant_data!(domino_tricks::Variant::all(), "tricks");
    to_json(&layout_games.chain(trick_games).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn chinese_names() -> String {
    let named = |tile| (tile, chinese::name(tile), chinese::characters(tile));
    to_json(&chinese::SET.iter().map(named).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn rank_hand(tiles: &str) -> Result<String> {
    let hand: [Tile; 2] = from_json(tiles, "the hand")?;
    let copies = if hand[0] == hand[1] { 2 } else { 1 };
    if hand.iter().any(|&tile| chinese::SET.count(tile) < copies) {
        return Err(Failure::general("a hand must be two tiles of the Chinese set"));
    }
    Ok(to_json(&(chinese::hand_name(hand), chinese::strength(hand))))
}

#[derive(Serialize)]
pub struct OptionData {
    name: &'static str,
    help: &'static str,
    kind: &'static str,
    takes: String,
    choices: &'static [&'static str],
}

impl From<&OptionInfo> for OptionData {
    fn from(info: &OptionInfo) -> Self {
        let (kind, choices): (_, &[_]) = match info.kind() {
            OptionKind::Bool => ("boolean", &[]),
            OptionKind::Choice(choices) => ("choice", choices),
            OptionKind::Choices(choices) => ("choices", choices),
            OptionKind::Number(..) | OptionKind::Set => ("number", &[]),
            OptionKind::NumberOrNone(..) => ("number-or-none", &[]),
            OptionKind::TileOrNone => ("tile-or-none", &[]),
            OptionKind::Tiles => ("tiles", &[]),
            _ => ("numbers", &[]),
        };
        let takes = info.kind().to_string();
        Self { name: info.name(), help: info.help(), kind, takes, choices }
    }
}
