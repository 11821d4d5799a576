//! The tiles on the table, with their ends, connectors and markers.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use super::block::{Block, CHALK, FAINT, TWINE, colour, put};
use super::pieces::Pips;
use super::rows::rows;
use super::spots::{open_end, tiles};
use crate::moves::End;
use crate::pictures::captions::Caption;
use crate::pictures::{Bounds, EndSpot, Geometry, Options, Point, TileSpot, facts, geometry};
use crate::play::View;
use crate::puzzles::Chain;
use crate::rules::LayoutKind;

const HALF: i32 = Geometry::HALF;
/// How far a garden's lawn, or the curve of a connector, reaches beyond the tiles.
const VERGE: i32 = 36;

const LAWNS: [&str; 2] = ["#a4cf62", "#63c7a0"];

/// The table, in a picture that shows at least `frame`.
pub(super) fn table(view: &View, geometry: &Geometry, frame: Bounds, options: &Options) -> Block {
    if geometry.tiles().is_empty() {
        let notice = Block::label(&options.word(Caption::EmptyTable), 48, FAINT);
        return notice.at_least(6 * HALF, 2 * HALF);
    }
    if !geometry.rows().is_empty() {
        return rows(view, geometry, options);
    }
    let layout = facts::layout(view);
    let marked = |end: &EndSpot| end.end.train().is_some_and(|seat| view.is_marked(seat));
    let named = options.ends && view.round_end().is_none();
    let ends = spread(geometry, |end| named || marked(end));
    let boxes = geometry.tiles().iter().map(TileSpot::bounds);
    let bounds = boxes.chain(ends.iter().map(EndSpot::bounds)).fold(frame, Bounds::union);

    let mut drawing = Block::default();
    if layout == Some(LayoutKind::Gardens) {
        lawns(&mut drawing, geometry, bounds);
    }
    tiles(&mut drawing, geometry, Pips::for_tiles(view.tiles()));
    let connectors = geometry.tiles().iter().map(|tile| tile.connector);
    for line in connectors.chain(ends.iter().map(|end| end.connector)).flatten() {
        connector(
            &mut drawing,
            line,
            matches!(layout, Some(LayoutKind::Brick | LayoutKind::Gardens)),
        );
    }
    for end in ends.iter() {
        open_end(&mut drawing, end, marked(end));
    }

    let table = framed(&drawing, bounds);
    match layout {
        Some(LayoutKind::Gardens) => {
            let sign = |seat| Block::label(&facts::garden(seat, options), 40, LAWNS[seat]);
            Block::column([sign(1), table, sign(0)], 8, true)
        }
        Some(LayoutKind::Trains) => {
            let notes = |end| facts::train_notes(view, end, options).collect::<String>();
            let key = (0..view.rules().players()).map(|seat| {
                let notes = notes(End::TRAINS[seat]);
                let text = format!("T{seat}: {}{notes}", options.seat_name(seat));
                Block::row([token(seat), Block::label(&text, 48, CHALK)], 14)
            });
            let mexican = format!("M: {}{}", options.word(Caption::Mexican), notes(End::MEXICAN));
            let key = key.chain([Block::label(&mexican, 48, CHALK)]);
            let key = Block::flow(key, [70, 10], table.width.max(12 * HALF));
            Block::column([table, key], 20, true)
        }
        _ => table,
    }
}

pub(super) fn chain(chain: &Chain, options: &Options) -> Block {
    let geometry = geometry::of_chain(chain, options);
    let mut drawing = Block::default();
    tiles(&mut drawing, &geometry, Pips::for_tiles(chain.tiles().collect()));
    framed(&drawing, geometry.bounds())
}

/// A dot in the colour of a seat or side.
#[doc(hidden)]
pub fn token(seat: usize) -> Block {
    let mut block = Block::new(40, 40);
    block.disc([20, 20], 17, colour(seat), CHALK);
    block
}

/// The ends to show. Two may want the same square; the name of the second then moves aside.
fn spread(geometry: &Geometry, shown: impl Fn(&EndSpot) -> bool) -> Vec<EndSpot> {
    let mut ends: Vec<EndSpot> = geometry.ends().iter().copied().filter(shown).collect();
    let near = |a: Point, b: Point| (a.x - b.x).abs().max((a.y - b.y).abs()) < HALF * 7 / 10;
    for index in 0..ends.len() {
        let spot @ EndSpot { centre, connector, .. } = ends[index];
        if !ends[..index].iter().any(|other| near(other.centre, centre)) {
            continue;
        }
        let halves = geometry.tiles().iter().flat_map(|tile| tile.halves);
        let taken = halves.chain(ends.iter().map(|end| end.centre));
        let offsets = (1..=3).flat_map(|far| [[0, -far], [0, far], [-far, 0], [far, 0]]);
        let mut aside =
            offsets.map(|[x, y]| Point { x: centre.x + x * HALF, y: centre.y + y * HALF });
        if let Some(free) = aside.find(|&at| !taken.clone().any(|other| near(other, at))) {
            ends[index].centre = free;
            ends[index].connector =
                Some([connector.map_or_else(|| spot.entrance(), |[from, _]| from), free]);
        }
    }
    ends
}

fn framed(drawing: &Block, bounds: Bounds) -> Block {
    let mut block = Block::new(bounds.width() + 2 * VERGE, bounds.height() + 2 * VERGE);
    block.place([VERGE - bounds.left, VERGE - bounds.top], drawing);
    block
}

/// A lawn under each seat's halves of each row.
fn lawns(drawing: &mut Block, geometry: &Geometry, bounds: Bounds) {
    let rows: BTreeSet<i32> = geometry.tiles().iter().map(|tile| tile.centre.y).collect();
    let left = bounds.left - VERGE;
    let width = bounds.width() + 2 * VERGE;
    let depth = HALF + VERGE;
    for y in rows {
        for (seat, top) in [(0, y), (1, y - depth)] {
            let paint = format_args!(r#"fill="{}" opacity=".75""#, LAWNS[seat]);
            drawing.rect([left, top, width, depth], 0, paint);
        }
    }
}

/// A dotted line, which at the fold of a band bows outward to clear the tiles.
fn connector(drawing: &mut Block, [from, to]: [Point; 2], bowed: bool) {
    let bow = i32::from(bowed) * from.x.signum() * VERGE;
    let [(x0, y0), (x1, y1)] = [from, to].map(|point| (point.x, point.y));
    put!(drawing, r#"<path d="M{x0} {y0}C{} {y0} {} {y1} {x1} {y1}" "#, x0 + bow, x1 + bow);
    put!(drawing, r#"fill="none" stroke="{TWINE}" stroke-width="9" stroke-dasharray="1 15"/>"#);
    drawing.dots([[x0, y0], [x1, y1]], 16, TWINE);
}
