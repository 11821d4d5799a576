//! The whole scene, the hands and the scores.

use alloc::{format, string::String, vec::Vec};

use unicode_width::UnicodeWidthStr;

use super::page::{Page, flat, padded};
use super::{board::board, branches, strips};
use crate::pictures::facts::{self, Berth, Hand};
use crate::play::View;
use crate::rules::LayoutKind;

pub(super) fn scene(page: &mut Page<'_>, view: &View) {
    page.sentence(&facts::heading(view));
    board(page, view);
    page.line("");
    table(page, view);
    page.line("");
    for seat in 0..view.rules().players() {
        hand(page, view, seat);
    }
    let notes = [
        Some(view.boneyard_size()).filter(|&size| size > 0).map(|size| format!("Boneyard {size}.")),
        view.dice().map(|[a, b]| format!("Dice {a} and {b}.")),
        Some(format!("{}.", facts::status(view, page.options))),
    ];
    page.wrap("", notes.into_iter().flatten(), " ");
}

pub(super) fn table(page: &mut Page<'_>, view: &View) {
    if view.table().is_empty() {
        return page.line("The table is empty.");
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
        for (label, open) in [("Ends: ", true), ("Closed: ", false)] {
            let ends = view.ends().filter(|end| end.closed.is_none() == open);
            let ends: Vec<_> = ends.map(|end| format!("@{} ({})", end.end, end.number)).collect();
            if !ends.is_empty() {
                page.wrap(label, ends, "  ");
            }
        }
    }
    if let Some(count) = facts::count(view) {
        page.line(&format!("Count: {count}"));
    }
}

pub(super) fn hand(page: &mut Page<'_>, view: &View, seat: usize) {
    let names = page.aligned((0..view.rules().players()).map(|seat| page.options.seat_name(seat)));
    let label =
        format!("{} {}  ", if view.to_move() == Some(seat) { '>' } else { ' ' }, names[seat]);
    match facts::hand(view, seat) {
        _ if view.hand_size(seat) == 0 => page.line(&format!("{label}no tiles")),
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
    let per_line = (page.options.columns - 10) / width;
    for first in (0..rows.first().map_or(0, Vec::len)).step_by(per_line) {
        for (index, row) in rows.iter().enumerate() {
            let cells = row.iter().skip(first).take(per_line).map(|at| padded(&cell(at), width));
            let label = if index == 0 { "front" } else { "" };
            page.line(&format!("    {label:6}{}", cells.collect::<String>()));
        }
    }
}
