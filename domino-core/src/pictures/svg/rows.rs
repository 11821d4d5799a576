//! Trains in a row each.

use alloc::string::String;

use super::block::{Block, CHALK, FAINT, GOLD, TWINE, colour};
use super::pieces::Pips;
use super::spots::{open_end, tiles};
use crate::pictures::captions::Caption;
use crate::pictures::{Geometry, Options, TrainRow, facts};
use crate::play::View;

/// The space between a row's bounds and its shading.
const INSET: i32 = 4;
const STRIPE: i32 = 14;
const INDENT: i32 = 2 * STRIPE;
const LETTERS: i32 = 50;

pub(super) fn rows(view: &View, geometry: &Geometry, options: &Options) -> Block {
    let named = options.ends && view.round_end().is_none();
    let mut drawing = Block::default();
    for row in geometry.rows() {
        shade(&mut drawing, row, row.owner == Some(facts::viewer(view)));
        let label = label(view, row, options);
        let top = row.label.top + (row.label.height() - label.height) / 2;
        drawing.place([row.label.left + INDENT, top], &label);
        if named || row.marked {
            open_end(&mut drawing, &row.open_end, row.marked);
        }
    }
    tiles(&mut drawing, geometry, Pips::for_tiles(view.tiles()));
    for row in geometry.rows().iter().filter(|row| row.open_double) {
        let edge = row.open_end.entrance();
        let ring = format_args!(r#"fill="none" stroke="{TWINE}" stroke-width="12""#);
        drawing.rect([edge.x - 98, edge.y - 98, 96, 196], 14, ring);
    }
    let bounds = geometry.bounds();
    let mut block = Block::new(bounds.width(), bounds.height());
    block.place([-bounds.left, -bounds.top], &drawing);
    block
}

/// A dark band, or a light one for the viewer's own train, with a stripe in the owner's colour.
fn shade(drawing: &mut Block, row: &TrainRow, is_own: bool) {
    let left = row.bounds.left;
    let top = row.bounds.top + INSET;
    let height = row.bounds.height() - 2 * INSET;
    let tint = if is_own { "#fff" } else { "#000" };
    let band = format_args!(r#"fill="{tint}" opacity=".13""#);
    drawing.rect([left, top, row.bounds.width(), height], STRIPE, band);
    let stripe = row.owner.map_or(CHALK, colour);
    drawing.rect([left, top, STRIPE, height], STRIPE / 2, format_args!(r#"fill="{stripe}""#));
}

/// The owner's name, and below it how many tiles are not shown.
fn label(view: &View, row: &TrainRow, options: &Options) -> Block {
    let room = row.label.width() - INDENT;
    let name = match row.owner {
        Some(seat) => options.seat_name(seat),
        None => options.word(Caption::Mexican),
    };
    let is_to_move = row.owner.is_some() && row.owner == view.to_move();
    let name = cut_to(room, &name, if is_to_move { GOLD } else { CHALK });
    let hidden = (row.hidden > 0)
        .then(|| cut_to(room, &options.phrase(Caption::HiddenTiles, &[&row.hidden]), FAINT));
    Block::column([name].into_iter().chain(hidden), 8, false)
}

fn cut_to(width: i32, text: &str, fill: &str) -> Block {
    let shortened = text.char_indices().rev().map(|(at, _)| String::from(&text[..at]) + "…");
    let mut labels =
        [text.into()].into_iter().chain(shortened).map(|text| Block::label(&text, LETTERS, fill));
    labels.find(|label| label.width <= width).unwrap_or_default()
}
