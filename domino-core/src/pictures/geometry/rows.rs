//! Trains in a row each, under the starter. A train that outgrows its row shows its last tiles.

use alloc::vec::Vec;

use super::heading::Heading;
use super::pose::Pose;
use super::{Bounds, EndSpot, Geometry, Point, TileSpot, TrainRow};
use crate::base::short_sort::ShortSort;
use crate::layouts::Laid;
use crate::moves::End;
use crate::pictures::{facts, screen::Screen};
use crate::play::{TableEnd, View};

const HALF: i32 = Geometry::HALF;
/// A crosswise double, and a little space.
const ROW_HEIGHT: i32 = 2 * HALF + 20;
const FIRST_ROW: i32 = HALF / 2 + 20;
const LABEL_WIDTH: i32 = 3 * HALF;
/// The label, five tiles and the open end.
const USUAL_WIDTH: i32 = 14;

/// The width, in half tiles, at which the rows fill the screen.
pub(super) fn width(view: &View, screen: Option<Screen>) -> i32 {
    let trains = view.rules().players() as i32 + 1;
    let height = HALF / 2 + FIRST_ROW + trains * ROW_HEIGHT;
    screen.map_or(0, |screen| screen.around(0, height)[0] / HALF).max(USUAL_WIDTH)
}

/// The tiles of `table` that are shown, in its order.
pub(super) fn tiles(view: &View, table: &[Laid], wall: i32) -> Vec<TileSpot> {
    let starter = table.first().map(|laid| Pose::first(false).spot(numbers(laid)));
    let trains = strips(view, wall).flat_map(|(end, strip)| Train::new(table, end, strip).shown);
    let mut tiles: Vec<_> = starter.into_iter().chain(trains).collect();
    tiles.sort_short_by_key(|spot| table.iter().position(|laid| laid.tile() == spot.tile));
    tiles
}

pub(super) fn geometry(view: &View, wall: i32) -> Geometry {
    let row = |open: TableEnd, strip| {
        let train = Train::new(view.table(), open.end, strip);
        let owner = open.end.train();
        TrainRow {
            train: open.end,
            owner,
            marked: owner.is_some_and(|seat| view.is_marked(seat)),
            open_double: facts::open_doubles(view).contains(&open.end),
            hidden: train.hidden,
            open_end: EndSpot::new(&open, train.next.spot([0, 0])),
            bounds: strip,
            label: Bounds { right: strip.left + LABEL_WIDTH, ..strip },
        }
    };
    let rows = strips(view, wall).filter_map(|(end, strip)| {
        view.ends().find(|open| open.end == end).map(|open| row(open, strip))
    });
    let rows: Vec<_> = rows.collect();
    let ends = view.ends().filter_map(|open| rows.iter().find(|row| row.train == open.end));
    let ends = ends.map(|row| row.open_end).collect();
    Geometry::new(tiles(view, view.table(), wall), ends).with_rows(rows)
}

/// From the top: the Mexican train, the other seats' in the order of play, and the viewer's own.
fn strips(view: &View, wall: i32) -> impl Iterator<Item = (End, Bounds)> {
    let players = view.rules().players();
    let viewer = facts::viewer(view);
    let owned = (1..=players).map(move |after| End::TRAINS[(viewer + after) % players]);
    [End::MEXICAN].into_iter().chain(owned).zip(0..).map(move |(end, place)| {
        let top = FIRST_ROW + place * ROW_HEIGHT;
        (end, Bounds { left: -wall, top, right: wall, bottom: top + ROW_HEIGHT })
    })
}

struct Train {
    shown: Vec<TileSpot>,
    hidden: usize,
    /// Just beyond the last tile.
    next: Pose,
}

impl Train {
    fn new(table: &[Laid], end: End, strip: Bounds) -> Self {
        let cars: Vec<_> = table.iter().filter(|laid| laid.placement().end() == end).collect();
        let mut room = strip.width() - LABEL_WIDTH - HALF;
        let overflows = |laid: &&Laid| {
            room -= if laid.crosswise() { HALF } else { 2 * HALF };
            room < 0
        };
        let hidden = cars.iter().rposition(overflows).map_or(0, |last| last + 1);

        let back = Point { x: strip.left + LABEL_WIDTH, y: strip.top + ROW_HEIGHT / 2 };
        let mut next = Pose { back, heading: Heading::RIGHT, crosswise: false };
        let mut shown = Vec::new();
        for laid in &cars[hidden..] {
            let pose = Pose { crosswise: laid.crosswise(), ..next };
            shown.push(pose.spot(numbers(laid)));
            next = pose.next(0, false);
        }
        Self { shown, hidden, next }
    }
}

fn numbers(laid: &Laid) -> [u8; 2] {
    [laid.placement().touching(), laid.placement().showing()]
}
