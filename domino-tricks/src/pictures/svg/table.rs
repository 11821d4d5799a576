//! The auction, the tricks and the splits.

use alloc::{format, string::String, string::ToString};
use core::iter;

use domino_core::internal::{Block, CHALK, Caption, FAINT, GOLD, token};

use super::scene::{SPACING, name, tiles};
use crate::pictures::facts::{Face, Facts};
use crate::pictures::table::{Heap, LaidSplit, Spread};

/// How large a spread is drawn beside the trick in hand, in percent.
const ASIDE: i32 = 70;
/// The room around tiles for the ring that marks the best.
const HALO: i32 = 14;
const PADDING: i32 = 40;

/// Everything between the players, on a darker patch of felt.
pub(super) fn table(facts: Facts<'_>, width: i32) -> Block {
    let width = width - 2 * PADDING;
    let spreads = facts.spreads();
    let splits = facts.splits();
    let state = facts.state_of_round();
    let state = state.iter().map(|line| Block::label(line, 54, CHALK));
    let parts = [
        auction(facts, width),
        Block::flow(state.chain([points(facts)]), [80, 10], width),
        Block::flow(spreads.iter().map(|laid| spread(facts, laid, width)), SPACING, width),
        Block::flow(splits.iter().map(|laid| split(facts, laid, width)), SPACING, width),
    ];
    let mut content = Block::column(parts, 30, true);
    if content.height == 0 {
        content = Block::label(&facts.words.word(Caption::EmptyTable), 44, FAINT).at_least(0, 200);
    }
    let content = content.at_least(width, 0);
    let mut patch = Block::new(content.width + 2 * PADDING, content.height + 2 * PADDING);
    patch.rect([0, 0, patch.width, patch.height], 36, r##"fill="#000" opacity=".16""##);
    patch.place([PADDING; 2], &content);
    patch
}

fn auction(facts: Facts<'_>, width: i32) -> Block {
    let calls = facts.calls();
    if calls.is_empty() {
        return Block::default();
    }
    let title = Block::label(&facts.words.word(Caption::Auction), 44, FAINT);
    let call = |(seat, call): &(usize, String)| {
        Block::label(&format!("{}: {call}", facts.words.seat_name(*seat)), 44, CHALK)
    };
    Block::flow(iter::once(title).chain(calls.iter().map(call)), [50, 10], width)
}

fn points(facts: Facts<'_>) -> Block {
    if facts.points().is_empty() {
        return Block::default();
    }
    let title = Block::label(&facts.words.word(Caption::PointsTaken), 44, FAINT);
    let of_side = |(side, points): (usize, &u8)| {
        Block::row([token(side), Block::label(&points.to_string(), 54, GOLD)], 12)
    };
    Block::row(iter::once(title).chain(facts.points().iter().enumerate().map(of_side)), 30)
}

fn spread(facts: Facts<'_>, spread: &Spread, width: i32) -> Block {
    let percent = if spread.is_aside { ASIDE } else { 100 };
    let width = width * 100 / percent;
    let heaps = spread.heaps.iter().map(|laid| heap(facts, laid, width));
    let heaps = Block::flow(heaps, [30, 20], width).scaled(percent);
    Block::column([Block::label(&spread.title, 44, FAINT), heaps], 12, true)
}

fn heap(facts: Facts<'_>, heap: &Heap, width: i32) -> Block {
    let tiles = tiles(facts, &heap.faces, width);
    let mut ringed = Block::new(tiles.width + 2 * HALO, tiles.height + 2 * HALO);
    if heap.is_best {
        let ring = format_args!(r#"fill="none" stroke="{GOLD}" stroke-width="8""#);
        ringed.rect([4, 4, ringed.width - 8, ringed.height - 8], 22, ring);
    }
    ringed.place([HALO; 2], &tiles);
    let player = heap.seat.map(|seat| Block::label(&facts.words.seat_name(seat), 44, CHALK));
    Block::column(iter::once(ringed).chain(player), 6, true)
}

fn split(facts: Facts<'_>, split: &LaidSplit, width: i32) -> Block {
    let hand = |(faces, worth): &([Face; 2], Option<String>)| {
        let worth = Block::label(worth.as_deref().unwrap_or_default(), 40, CHALK);
        Block::column([tiles(facts, faces, width), worth], 6, true)
    };
    let note = split.note.as_ref().map(|note| Block::label(note, 40, GOLD));
    let caption = Block::row(iter::once(name(facts, split.seat)).chain(note), 24);
    Block::column([caption, Block::row(split.hands.iter().map(hand), 44)], 12, true)
}
