//! Chinese tiles: long and black, with red and white pips and no line between the halves.

use alloc::{vec, vec::Vec};

use domino_core::Tile;
use domino_core::internal::{Block, Pips, single};

use crate::pictures::facts::Face;
use crate::tiles::chinese::{HEAVEN, SET};
use crate::tiles::tile;

const WIDTH: i32 = 100;
const HEIGHT: i32 = 250;
const EBONY: &str = r##"fill="#1b1918" stroke="#8d8577""##;
const RED: &str = "#f0392f";
const WHITE: &str = "#f7f3e8";
const PIP: i32 = 28;
/// From the middle line to a column of pips.
const SIDE: i32 = 22;
/// From the middle of the tile to the outermost pips, and from there to each further row.
const END: i32 = 96;
const ROW: i32 = 17;
const LONG_THREE: Tile = tile(3, 3);

/// One tile by itself, with its high half at the top.
pub(super) fn upright(face: Face) -> Block {
    if let Some(stranger) = face.filter(|&tile| !SET.contains(tile)) {
        return single(face, true, Pips::for_tiles([stranger].iter().collect()));
    }
    let mut block = Block::new(WIDTH, HEIGHT);
    block.rect([3, 3, WIDTH - 6, HEIGHT - 6], 12, EBONY);
    let Some(tile) = face else {
        block.rect([20, 20, WIDTH - 40, HEIGHT - 40], 6, r##"fill="none" stroke="#4b453d""##);
        return block;
    };
    for (number, outward) in [(tile.high(), -1), (tile.low(), 1)] {
        let is_red = |across| number == 1 || number == 4 || tile == HEAVEN && across < 0;
        // The lower half is the upper one turned round, so the red pips of 6-6 lie crosswise.
        let place = |[across, row]: [i32; 2]| {
            [WIDTH / 2 - outward * across * SIDE, HEIGHT / 2 + outward * (END - row * ROW)]
        };
        let size = if number == 1 { PIP * 3 / 2 } else { PIP };
        for (colour, red) in [(RED, true), (WHITE, false)] {
            let pips = pattern(tile, number).into_iter().filter(|pip| is_red(pip[0]) == red);
            block.dots(pips.map(place), size, colour);
        }
    }
    block
}

/// The pips of a half: each one's column from -1 to 1, and its row from the end of the tile.
fn pattern(tile: Tile, number: u8) -> Vec<[i32; 2]> {
    let pairs = |rows: &[i32]| rows.iter().flat_map(|&row| [[-1, row], [1, row]]).collect();
    match number {
        1 => vec![[0, 1]],
        2 => pairs(&[0]),
        3 if tile == LONG_THREE => vec![[-1, 0], [1, 0], [0, 4]],
        3 => vec![[-1, 0], [0, 2], [1, 4]],
        4 => pairs(&[0, 2]),
        5 => vec![[-1, 0], [1, 0], [0, 2], [-1, 4], [1, 4]],
        _ => pairs(&[0, 2, 4]),
    }
}
