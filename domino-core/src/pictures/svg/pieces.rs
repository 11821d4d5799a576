//! Tiles and dice.

use alloc::vec::Vec;

use super::block::{Block, INK, put};
use crate::tiles::{Tile, TileSet};

const IVORY: &str = r##"fill="#fbf6e9" stroke="#4a4335""##;
const BACK: &str = r##"fill="#d9cfb6" stroke="#4a4335""##;
/// From the middle of a tile that lies flat to its edges, a little inside its 200 × 100.
const OUTLINE: [i32; 4] = [-97, -47, 194, 94];
/// Tiles that do not join are this far apart.
#[doc(hidden)]
pub const GAP: i32 = 14;

/// Large sets have a colour for each number, as real ones do, because twelve pips are slow to count.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Pips {
    coloured: bool,
}

impl Pips {
    pub const PLAIN: Self = Self { coloured: false };

    pub fn for_tiles(tiles: TileSet) -> Self {
        Self { coloured: tiles.iter().any(|tile| tile.high() > 6) }
    }

    fn colour(self, number: u8) -> &'static str {
        const COLOURS: [&str; 13] = [
            INK, "#0b87b5", "#2e8b32", "#d12f2f", "#8a5522", "#1f45b5", "#c48a00", "#a232b0",
            "#0a7d70", "#4b2a85", "#e2620c", "#8c1236", "#4d545c",
        ];
        COLOURS[if self.coloured { usize::from(number) % COLOURS.len() } else { 0 }]
    }

    /// Draws `number` on the half centred on `x`.
    fn draw(self, block: &mut Block, x: i32, number: u8) {
        let dots = pattern(number).into_iter().map(|[along, across]| [x + along, across]);
        block.dots(dots, if number > 9 { 15 } else { 18 }, self.colour(number));
    }
}

/// Where the pips of a half lie, along the tile and across it.
fn pattern(number: u8) -> Vec<[i32; 2]> {
    const FAR: i32 = 25;
    if number > 9 {
        let edges = [-29, -10, 10, 29].into_iter().flat_map(|along| [[along, -FAR], [along, FAR]]);
        let middle: &[i32] = match number {
            10 => &[-29, 29],
            11 => &[-29, 0, 29],
            _ => &[-29, -10, 10, 29],
        };
        return edges.chain(middle.iter().map(|&along| [along, 0])).collect();
    }
    let pairs = [[-FAR, FAR], [FAR, FAR], [0, FAR], [FAR, 0]].into_iter().take((number / 2).into());
    pairs.flat_map(|[x, y]| [[x, y], [-x, -y]]).chain((number % 2 == 1).then_some([0, 0])).collect()
}

impl Block {
    /// A tile with its middle on a point, turned clockwise; face down if it has no numbers.
    pub fn tile(&mut self, [x, y]: [i32; 2], degrees: u16, numbers: Option<[u8; 2]>, pips: Pips) {
        match degrees {
            0 => put!(self, r#"<g transform="translate({x} {y})">"#),
            _ => put!(self, r#"<g transform="translate({x} {y}) rotate({degrees})">"#),
        }
        if let Some([first, second]) = numbers {
            self.rect(OUTLINE, 12, IVORY);
            put!(self, r##"<path d="M0-35v70" stroke="#968c75"/>"##);
            pips.draw(self, -49, first);
            pips.draw(self, 49, second);
        } else {
            self.rect(OUTLINE, 12, BACK);
            put!(self, r##"<path d="M-80-30H80V30H-80zM-26 0 0-16 26 0 0 16z" "##);
            put!(self, r##"fill="none" stroke="#b3a683"/>"##);
        }
        put!(self, "</g>");
    }
}

/// One tile by itself, with its high half at the top or the left.
pub fn single(tile: Option<Tile>, upright: bool, pips: Pips) -> Block {
    let mut block = if upright { Block::new(100, 200) } else { Block::new(200, 100) };
    let middle = [block.width / 2, block.height / 2];
    let degrees = 90 * u16::from(upright);
    block.tile(middle, degrees, tile.map(|tile| [tile.high(), tile.low()]), pips);
    block
}

/// Tiles lying flat, in rows.
pub(super) fn loose(tiles: &[Tile], pips: Pips, width: i32) -> Block {
    Block::flow(tiles.iter().map(|&tile| single(Some(tile), false, pips)), [GAP; 2], width)
}

pub(super) fn die(number: u8) -> Block {
    let mut face = Block::default();
    face.rect([-50, -50, 100, 100], 22, r##"fill="#c8372d" stroke="#6e1a14""##);
    face.dots(pattern(number), 19, "#fff");
    let mut die = Block::new(100, 100);
    die.place([50, 50], &face);
    die
}
