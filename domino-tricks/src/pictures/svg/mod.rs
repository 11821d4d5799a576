//! Pictures as SVG.

mod chinese;
mod scene;
mod table;

use alloc::string::String;

use domino_core::Tile;
use domino_core::internal::{Block, Caption, GAP, Words, fitted, on_felt, wrapping_width};

use super::Options;
use super::facts::Facts;
use super::picture::Part;

pub(super) fn draw(facts: Facts<'_>, part: Part) -> String {
    let options = facts.words.0;
    let width = wrapping_width(options);
    let (title, block) = match part {
        Part::Scene => {
            let scene = fitted(options, |width| scene::scene(facts, width));
            return on_felt(scene, &facts.heading(), options);
        }
        Part::Table => (Caption::TableTitle, table::table(facts, width)),
        Part::Hand(seat) => (Caption::HandTitle, scene::hand(facts, seat, width)),
        Part::Board => (Caption::BoardTitle, scene::board(facts, width)),
    };
    on_felt(block, &facts.words.word(title), options)
}

pub(super) fn chinese_tiles(tiles: &[Tile], options: &Options) -> String {
    let tiles = tiles.iter().map(|&tile| chinese::upright(Some(tile)));
    let rows = Block::flow(tiles, [GAP; 2], wrapping_width(options));
    rows.document(&Words(options).word(Caption::TilesTitle))
}
