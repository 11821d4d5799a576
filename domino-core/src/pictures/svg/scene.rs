//! The hands, and the whole scene.

use alloc::{format, vec::Vec};

use super::block::{Block, CHALK, FAINT, FELT, GOLD};
use super::pieces::{GAP, Pips, die, single};
use super::{board::board, table::table, table::token};
use crate::pictures::captions::Caption;
use crate::pictures::facts::{self, Berth, Hand};
use crate::pictures::{Bounds, Geometry, Options, geometry};
use crate::play::View;

const NARROWEST: i32 = 22 * Geometry::HALF;
const ROOMIEST: i32 = 36 * Geometry::HALF;
const SPACING: [i32; 2] = [130, 40];

/// One seat sits below the table, and the others above it.
pub(super) fn scene(view: &View, options: &Options) -> Block {
    let mut table = table(view, &geometry::of_table(view, options), Bounds::default(), options);
    // A large table shrinks, so that the hands and names around it stay legible.
    let extent = table.width.max(table.height * 3 / 2);
    if extent > ROOMIEST {
        table = table.scaled((100 * ROOMIEST / extent).max(50));
    }
    fitted(options, |width| around(&table, view, options, table.width.max(width)))
}

/// The scene at the width that the options ask for, or that suits their screen.
pub fn fitted(options: &Options, at_least: impl Fn(i32) -> Block) -> Block {
    let Some(screen) = options.screen else {
        let asked = options.width.map(|width| ROOMIEST.min(width * Geometry::HALF));
        return at_least(asked.unwrap_or(NARROWEST));
    };
    // Hands and scores wrap to the width, so one of these suits the screen's shape best.
    let scenes = [12, 16, 22, 30, 42].map(|halves| at_least(halves * Geometry::HALF));
    let largest = scenes.into_iter().min_by_key(|scene| screen.around(scene.width, scene.height));
    largest.unwrap_or_default()
}

/// The seat below the table: the one whose train is nearest, or else seat 0.
fn nearest_seat(view: &View, options: &Options) -> usize {
    if facts::is_in_rows(view, options) { facts::viewer(view) } else { 0 }
}

fn around(table: &Block, view: &View, options: &Options, width: i32) -> Block {
    let flow = |parts: Vec<Block>| Block::flow(parts, SPACING, width);
    let header = Vec::from([
        Block::label(&facts::heading(view, options), 54, CHALK),
        Block::label(&facts::status(view, options), 54, GOLD),
        facts::count(view, options)
            .map_or_else(Block::default, |count| Block::label(&count, 54, CHALK)),
    ]);
    let players = view.rules().players();
    let nearest = nearest_seat(view, options);
    let far = (1..players).map(|after| hand(view, (nearest + after) % players, options, width));
    let dice = view.dice().map_or_else(Block::default, |dice| Block::row(dice.map(die), 24));
    let near =
        flow(Vec::from([hand(view, nearest, options, width), dice, boneyard(view, options)]));
    let near = flow(Vec::from([near, board(view, options, width)]));
    let parts = [flow(header), flow(far.collect()), table.clone().at_least(width, 0), near];
    Block::column(parts, 44, true)
}

pub(super) fn hand(view: &View, seat: usize, options: &Options, width: i32) -> Block {
    let pips = Pips::for_tiles(view.tiles());
    let tiles = match facts::hand(view, seat) {
        Hand::Hidden(count) => face_down(count, pips, width),
        Hand::Open(tiles) => {
            let tiles = tiles.into_iter().map(|tile| single(Some(tile), true, pips));
            Block::flow(tiles, [GAP; 2], width)
        }
        Hand::Rows(mut rows) => {
            // The front row is the one nearest the table.
            if seat != nearest_seat(view, options) {
                rows.reverse();
            }
            let row = |row: &Vec<Berth>| Block::row(row.iter().map(|&at| berth(at, pips)), GAP);
            Block::column(rows.iter().map(row), GAP, false)
        }
    };
    let chalk = if view.to_move() == Some(seat) { GOLD } else { CHALK };
    let name = Block::label(&options.seat_name(seat), 48, chalk);
    let held = Block::label(&format!("({})", view.hand_size(seat)), 40, FAINT);
    let name = Block::row([token(view.rules().seating().side(seat)), name, held], 16);
    Block::column([name, tiles], 12, true)
}

fn face_down(count: usize, pips: Pips, width: i32) -> Block {
    const PERCENT: i32 = 60;
    let backs = (0..count).map(|_| single(None, true, pips));
    Block::flow(backs, [GAP; 2], width * 100 / PERCENT).scaled(PERCENT)
}

fn berth(berth: Berth, pips: Pips) -> Block {
    let (mut block, paint) = match berth {
        Berth::Free(tile) => return single(Some(tile), false, pips),
        Berth::Covered(tile) => {
            (single(Some(tile), false, pips), format!(r#"fill="{FELT}" opacity=".27""#))
        }
        Berth::Played => {
            (Block::new(200, 100), format!(r#"fill="none" stroke="{FAINT}" opacity=".3""#))
        }
    };
    block.rect([2, 2, 196, 96], 12, paint);
    block
}

/// A heap face down, whoever is looking.
fn boneyard(view: &View, options: &Options) -> Block {
    const OVERLAP: i32 = 26;
    let count = view.boneyard_size();
    let pips = Pips::for_tiles(view.tiles());
    if count == 0 {
        return Block::default();
    }
    let shown = count.min(14) as i32;
    let mut heap = Block::new(100 + (shown - 1) * OVERLAP, 200);
    for place in 0..shown {
        heap.tile([50 + place * OVERLAP, 100], 90, None, pips);
    }
    let label = Block::label(&options.phrase(Caption::Boneyard, &[&count]), 40, FAINT);
    Block::column([label, heap.scaled(60)], 12, true)
}
