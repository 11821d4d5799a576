//! The hands, the scores, and the whole scene.

use alloc::{string::ToString, vec::Vec};

use domino_core::Observer;
use domino_core::internal::{Block, CHALK, FAINT, GAP, GOLD, Pips, single, token};

use super::{chinese, table::table};
use crate::pictures::facts::{Face, Facts};

pub(super) const SPACING: [i32; 2] = [110, 40];
/// How large the tiles of a hidden hand are, in percent.
const BACKS: i32 = 60;

/// The viewer, or else seat 0, sits below the table, and the others above it in the order of play.
pub(super) fn scene(facts: Facts<'_>, width: i32) -> Block {
    let header =
        [Block::label(&facts.heading(), 54, CHALK), Block::label(&facts.status(), 54, GOLD)];
    let players = facts.view.rules().players();
    let nearest = if let Observer::Seat(seat) = facts.view.observer() { seat } else { 0 };
    let hand_at = |after| match (nearest + after) % players {
        seat if facts.shows_hand(seat) => hand(facts, seat, width),
        _ => Block::default(),
    };
    let parts = [
        Block::flow(header, SPACING, width),
        Block::flow((1..players).map(hand_at), SPACING, width),
        table(facts, width).at_least(width, 0),
        hand_at(0),
        board(facts, width),
    ];
    Block::column(parts, 56, true)
}

pub(super) fn hand(facts: Facts<'_>, seat: usize, width: i32) -> Block {
    let faces = facts.hand(seat);
    let tiles = match facts.view.hand(seat) {
        Some(_) => tiles(facts, &faces, width),
        None => tiles(facts, &faces, width * 100 / BACKS).scaled(BACKS),
    };
    let notes = facts.notes_on(seat);
    let notes = notes.iter().map(|note| Block::label(note, 40, FAINT));
    let caption = Block::flow([name(facts, seat)].into_iter().chain(notes), [24, 4], width);
    Block::column([caption, tiles], 12, true)
}

/// A seat's name after its side's colour. It is gold for the seat to move.
pub(super) fn name(facts: Facts<'_>, seat: usize) -> Block {
    let chalk = if facts.view.to_move() == Some(seat) { GOLD } else { CHALK };
    let name = Block::label(&facts.words.seat_name(seat), 48, chalk);
    Block::row([token(facts.view.side_of(seat)), name], 16)
}

/// Upright tiles of the game's set, in rows.
pub(super) fn tiles(facts: Facts<'_>, faces: &[Face], width: i32) -> Block {
    let draw = |&face| match facts.view.rules().is_chinese() {
        true => chinese::upright(face),
        false => single(face, true, Pips::PLAIN),
    };
    Block::flow(faces.iter().map(draw), [GAP; 2], width)
}

pub(super) fn board(facts: Facts<'_>, width: i32) -> Block {
    let score = |(side, score): (usize, &i32)| {
        let name = Block::label(&facts.side_name(side), 48, CHALK);
        Block::row([token(side), name, Block::label(&score.to_string(), 60, GOLD)], 18)
    };
    let mut parts: Vec<_> = facts.view.scores().iter().enumerate().map(score).collect();
    parts.push(Block::label(&facts.aim(), 40, FAINT));
    Block::flow(parts, [80, 10], width)
}
