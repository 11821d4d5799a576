//! Magic squares.

use alloc::{format, vec::Vec};

use super::block::{Block, CHALK, FAINT, GOLD, put};
use super::pieces::{Pips, loose};
use crate::pictures::captions::Caption;
use crate::pictures::{Geometry, Options};
use crate::puzzles::{Family, MagicSquare, SquarePlacement, SquarePuzzle};

const HALF: i32 = Geometry::HALF;

pub(super) fn square(square: &MagicSquare) -> Block {
    let grid = grid(square.side(), square.placements(), Pips::for_tiles(square.tiles()));
    with_sums(&grid, square.sum())
}

pub(super) fn puzzle(puzzle: &SquarePuzzle) -> Block {
    let pips = Pips::for_tiles(puzzle.tiles());
    let side = puzzle.side();
    let left: Vec<_> = puzzle.tile_list_left().into_iter().rev().collect();
    let square = with_sums(&grid(side, puzzle.placements(), pips), puzzle.sum());
    Block::row([square, loose(&left, pips, side as i32 * 110)], 70)
}

pub(super) fn family(family: &Family, options: &Options) -> Block {
    let squares = family.squares().iter().enumerate().map(|(index, square)| {
        let square = square.solution();
        let (star, chalk) = if index == family.known_index() { ("*", GOLD) } else { ("", CHALK) };
        let sum = Block::label(&format!("{}{star}", square.sum()), 80, chalk);
        let tiles = grid(square.side(), square.placements(), Pips::for_tiles(square.tiles()));
        (tiles, sum.at_least(160, 130))
    });
    let (tiles, sums): (Vec<_>, Vec<_>) = squares.unzip();
    let tiles = Block::flow(tiles, [24; 2], 13 * HALF);
    let heading = Block::label(&options.word(Caption::Sums), 48, FAINT);
    let key = [heading, Block::flow(sums, [0; 2], 3 * 160)];
    let picture = Block::row([tiles, Block::column(key, 20, true)], 70);
    let credit = Block::label(&options.word(Caption::FamilyCredit), 44, FAINT);
    Block::column([picture, credit], 36, true)
}

fn grid(side: usize, placements: &[SquarePlacement], pips: Pips) -> Block {
    let length = side as i32 * HALF;
    let mut block = Block::new(length, length);
    if 2 * placements.len() < side * side {
        put!(block, r#"<path stroke="{FAINT}" opacity=".5" d=""#);
        for at in (0..=length).step_by(HALF as usize) {
            put!(block, "M0 {at}H{length}M{at} 0V{length}");
        }
        put!(block, r#""/>"#);
    }
    for placement in placements {
        let [a, b] = placement.cells();
        let middle = |a: u8, b: u8| (i32::from(a) + i32::from(b) + 1) * HALF / 2;
        let centre = [middle(a.column, b.column), middle(a.row, b.row)];
        let upright = placement.is_upright();
        block.tile(centre, 90 * u16::from(upright), Some(placement.numbers()), pips);
    }
    block
}

/// The sum at the end of each row, column and diagonal.
fn with_sums(grid: &Block, sum: u32) -> Block {
    const BORDER: i32 = 80;
    let mut block = Block::new(grid.width + 2 * BORDER, grid.height + BORDER);
    block.place([BORDER, 0], grid);
    let right = block.width - 30;
    let below = block.height - 30;
    for middle in (HALF / 2..grid.width).step_by(HALF as usize) {
        block.write([right, middle], 42, CHALK, sum);
        block.write([BORDER + middle, below], 42, CHALK, sum);
    }
    for x in [30, right] {
        block.write([x, below], 42, GOLD, sum);
    }
    block
}
