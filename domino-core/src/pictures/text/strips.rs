//! Tables that run from left to right: the line, the brick and the gardens.

use alloc::{collections::VecDeque, format, string::String, vec::Vec};

use super::page::{Page, Piece, halves};
use crate::layouts::Laid;
use crate::moves::End;
use crate::pictures::facts;
use crate::play::View;
use crate::puzzles::Chain;

fn level(text: String) -> Piece {
    [String::new(), text, String::new()]
}

fn upright([top, bottom]: [u8; 2]) -> Piece {
    let width = if top.max(bottom) > 9 { 2 } else { 1 };
    [format!("┌{top:>width$}┐"), format!("├{}┤", "─".repeat(width)), format!("└{bottom:>width$}┘")]
}

pub(super) fn piece(numbers: [u8; 2], crosswise: bool) -> Piece {
    if crosswise { upright(numbers) } else { level(halves(numbers)) }
}

/// A tile's numbers from left to right, given which way its branch runs.
pub(super) fn reading(laid: &Laid, leftward: bool) -> [u8; 2] {
    let touching = laid.placement().touching();
    let showing = laid.placement().showing();
    if leftward { [showing, touching] } else { [touching, showing] }
}

/// The tiles from left to right, each with whether it went on the left.
fn in_order(view: &View) -> VecDeque<(&Laid, bool)> {
    let mut row = VecDeque::new();
    for laid in view.table() {
        match laid.placement().end() {
            end if end == End::LEAD || end.is_right() => row.push_back((laid, false)),
            _ => row.push_front((laid, true)),
        }
    }
    row
}

/// A strip with a name before it and a name after it.
pub(super) fn between(
    page: &mut Page<'_>,
    names: [String; 2],
    pieces: impl Iterator<Item = Piece>,
) {
    let [left, right] = names;
    let left = (!left.is_empty()).then(|| level(format!("{left} ")));
    let right = (!right.is_empty()).then(|| level(format!(" {right}")));
    page.strip(left.into_iter().chain(pieces).chain(right));
}

pub(super) fn line(page: &mut Page<'_>, view: &View, named: bool) {
    let names = ["L", "R"].map(|name| if named { name.into() } else { String::new() });
    let tiles = in_order(view).into_iter();
    between(page, names, tiles.map(|(laid, left)| piece(reading(laid, left), laid.crosswise())));
}

pub(super) fn chain(page: &mut Page<'_>, chain: &Chain) {
    page.strip(chain.halves().iter().map(|&[a, b]| piece([a, b], a == b)));
}

pub(super) fn gardens(page: &mut Page<'_>, view: &View, named: bool) {
    let tiles = in_order(view).into_iter().map(|(laid, _)| {
        // Garden 0 is the lower one, and a lead puts its first number there.
        upright(reading(laid, laid.placement().end().garden() != Some(1)))
    });
    let names = |top: &str, bottom: &str| named.then(|| [top, "", bottom].map(String::from));
    page.line(&facts::garden(1, page.options));
    page.strip(names("L1 ", "L0 ").into_iter().chain(tiles).chain(names(" R1", " R0")));
    page.line(&facts::garden(0, page.options));
}

/// Two lines, in which the numbers that match stand one above the other.
pub(super) fn brick(page: &mut Page<'_>, view: &View, named: bool) {
    let row: Vec<_> = in_order(view).into();
    let starter = row.iter().position(|(laid, _)| laid.joint().is_none()).unwrap_or(0);
    let lowered = starter + view.leader().unwrap_or(0);
    let digits = if view.tiles().iter().any(|tile| tile.high() > 9) { 2 } else { 1 };
    let per_strip = (page.options.columns - 4) / (digits + 2) - 1;
    for (strip, tiles) in row.chunks(per_strip).enumerate() {
        let first = strip * per_strip;
        let mut layers = [String::new(), String::new()];
        let layer = |place: usize| (first + place + lowered) % 2;
        layers[layer(0)] += [if named { "L " } else { "" }, "… "][usize::from(strip > 0)];
        let indent = layers[layer(0)].chars().count() + digits + 2;
        layers[layer(1)] += &" ".repeat(indent);
        for (place, &(laid, left)) in tiles.iter().enumerate() {
            let [a, b] = reading(laid, left);
            layers[layer(place)] += &format!("[{a:>digits$}||{b:>digits$}]");
        }
        let goes_on = first + tiles.len() < row.len();
        layers[layer(tiles.len() - 1)] +=
            [if named { " R" } else { "" }, " …"][usize::from(goes_on)];
        page.filled_lines(&layers);
        if goes_on {
            page.line("");
        }
    }
}
