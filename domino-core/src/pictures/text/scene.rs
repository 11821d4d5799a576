//! The whole scene, the hands and the scores.

use alloc::{format, string::String, vec::Vec};

use unicode_width::UnicodeWidthStr;

use super::page::{Page, flat, padded};
use super::{board::board, branches, strips};
use crate::pictures::captions::Caption;
use crate::pictures::facts::{self, Berth, Hand};
use crate::play::View;
use crate::rules::LayoutKind;

pub(super) fn scene(page: &mut Page<'_>, view: &View) {
    let options = page.options;
    page.sentence(&facts::heading(view, options));
    board(page, view);
    page.line("");
    table(page, view);
    page.line("");
    for seat in 0..view.rules().players() {
        hand(page, view, seat);
    }
    let boneyard = view.boneyard_size();
    let notes = [
        (boneyard > 0).then(|| options.phrase(Caption::Boneyard, &[&boneyard])),
        view.dice().map(|[first, second]| options.phrase(Caption::Dice, &[&first, &second])),
        Some(facts::status(view, options)),
    ];
    page.wrap("", notes.into_iter().flatten().map(|note| note + "."), " ");
}

pub(super) fn table(page: &mut Page<'_>, view: &View) {
    if view.table().is_empty() {
        return page.sentence(&(page.options.word(Caption::EmptyTable) + "."));
    }
    let named = page.options.ends && view.round_end().is_none();
    match facts::layout(view) {
        Some(LayoutKind::Line) => strips::line(page, view, named),
        Some(LayoutKind::Brick) => strips::brick(page, view, named),
        Some(LayoutKind::Gardens) => strips::gardens(page, view, named),
        Some(LayoutKind::Trains) => branches::trains(page, view),
        _ => branches::tree(page, view, named),
    }
    if named {
        for (caption, open) in [(Caption::Ends, true), (Caption::Closed, false)] {
            let ends = view.ends().filter(|end| end.closed.is_none() == open);
            let ends: Vec<_> = ends.map(|end| format!("@{} ({})", end.end, end.number)).collect();
            if !ends.is_empty() {
                page.wrap(&page.label(caption), ends, "  ");
            }
        }
    }
    if let Some(count) = facts::count(view, page.options) {
        page.sentence(&count);
    }
}

pub(super) fn hand(page: &mut Page<'_>, view: &View, seat: usize) {
    let names = page.aligned((0..view.rules().players()).map(|seat| page.options.seat_name(seat)));
    let label =
        format!("{} {}  ", if view.to_move() == Some(seat) { '>' } else { ' ' }, names[seat]);
    match facts::hand(view, seat) {
        _ if view.hand_size(seat) == 0 => {
            page.wrap(&label, [page.options.word(Caption::NoTiles)], "")
        }
        Hand::Hidden(count) => {
            let backs = (0..count).map(|_| String::from("[]"));
            page.wrap(&label, backs.chain([format!(" ({count})")]), "");
        }
        Hand::Open(tiles) => page.wrap(&label, tiles.into_iter().map(flat), " "),
        Hand::Rows(rows) => {
            page.line(&label);
            hand_in_rows(page, &rows);
        }
    }
}

/// The front row first. A tile that cannot be placed yet has round brackets.
fn hand_in_rows(page: &mut Page<'_>, rows: &[Vec<Berth>]) {
    let cell = |berth: &Berth| match *berth {
        Berth::Played => "  ·".into(),
        Berth::Free(tile) => flat(tile),
        Berth::Covered(tile) => format!("({}|{})", tile.high(), tile.low()),
    };
    let width = rows.iter().flatten().map(|berth| cell(berth).width()).max().unwrap_or(0) + 1;
    let front = page.label(Caption::FrontRow);
    let per_line = (page.options.columns - 4 - front.width()) / width;
    for first in (0..rows.first().map_or(0, Vec::len)).step_by(per_line) {
        for (index, row) in rows.iter().enumerate() {
            let cells = row.iter().skip(first).take(per_line).map(|at| padded(&cell(at), width));
            let label = padded(if index == 0 { &front } else { "" }, front.width());
            page.line(&format!("    {label}{}", cells.collect::<String>()));
        }
    }
}
