//! The public description of where things are.

use alloc::vec::Vec;

use super::heading::Heading;
use crate::layouts::Closed;
use crate::moves::End;
use crate::play::TableEnd;
use crate::tiles::Tile;

/// The table as seen from above, with x to the right, y downward and seat 0 at the bottom.
///
/// The first tile is centred on the origin, and everything lies within half the width on either
/// side of it. Tiles never overlap, and with the same options a tile never moves during a round,
/// except along a [`TrainRow`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Geometry {
    tiles: Vec<TileSpot>,
    ends: Vec<EndSpot>,
    bounds: Bounds,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    frame: Option<Bounds>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    rows: Vec<TrainRow>,
}

impl Geometry {
    /// The side of half a tile, in the units of every coordinate. A tile measures 200 × 100.
    pub const HALF: i32 = 100;

    /// The tiles, in the order of [`View::table`](crate::View::table), less those that a
    /// [`TrainRow`] hides.
    pub fn tiles(&self) -> &[TileSpot] {
        &self.tiles
    }

    /// The open ends, in the order of [`View::ends`](crate::View::ends).
    pub fn ends(&self) -> &[EndSpot] {
        &self.ends
    }

    /// The smallest box around the tiles, ends and rows; all zero for an empty table.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// If the options have a [`screen`](crate::pictures::Options::screen), the box of its shape to
    /// show on it. It holds the [`bounds`](Self::bounds).
    pub fn frame(&self) -> Option<Bounds> {
        self.frame
    }

    /// Under [`train_rows`](crate::pictures::Options::train_rows), the rows from top to bottom.
    pub fn rows(&self) -> &[TrainRow] {
        &self.rows
    }

    pub(super) fn new(tiles: Vec<TileSpot>, ends: Vec<EndSpot>) -> Self {
        let boxes = tiles.iter().map(TileSpot::bounds).chain(ends.iter().map(EndSpot::bounds));
        let bounds = boxes.reduce(Bounds::union).unwrap_or_default();
        Self { tiles, ends, bounds, frame: None, rows: Vec::new() }
    }

    pub(super) fn with_frame(self, frame: Option<Bounds>) -> Self {
        Self { frame, ..self }
    }

    pub(super) fn with_rows(self, rows: Vec<TrainRow>) -> Self {
        let bounds = rows.iter().map(|row| row.bounds).fold(self.bounds, Bounds::union);
        Self { bounds, rows, ..self }
    }
}

/// A place on the table, in units of which half a tile measures [`Geometry::HALF`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downward.
    pub y: i32,
}

impl Point {
    /// The point this many quarter tiles away.
    pub(super) fn step(self, heading: Heading, quarters: i32) -> Self {
        let [x, y] = heading.quarter();
        Self { x: self.x + x * quarters, y: self.y + y * quarters }
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bounds {
    /// The least x.
    pub left: i32,
    /// The least y.
    pub top: i32,
    /// The greatest x.
    pub right: i32,
    /// The greatest y.
    pub bottom: i32,
}

impl Bounds {
    /// The distance from left to right.
    pub const fn width(self) -> i32 {
        self.right.saturating_sub(self.left)
    }

    /// The distance from top to bottom.
    pub const fn height(self) -> i32 {
        self.bottom.saturating_sub(self.top)
    }

    pub(in crate::pictures) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(super) fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    fn of_half(Point { x, y }: Point, rotation: u16) -> Self {
        let reach = if rotation.is_multiple_of(90) { Geometry::HALF / 2 } else { 71 };
        Self { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }
    }
}

/// Where a tile lies. To draw it, lay it flat with `numbers[0]` at the left, turn it clockwise by
/// `rotation`, and put its middle on `centre`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TileSpot {
    /// The tile.
    pub tile: Tile,
    /// Its middle.
    pub centre: Point,
    /// Degrees clockwise: a multiple of 90, or of 45 where branches fan out.
    pub rotation: u16,
    /// The number that touches its parent, and then the one left showing.
    pub numbers: [u8; 2],
    /// The middle of the half that shows each of `numbers`.
    pub halves: [Point; 2],
    /// Where there was no room to touch the parent, a line to draw from the parent to this tile.
    pub connector: Option<[Point; 2]>,
}

impl TileSpot {
    pub(super) fn new(numbers: [u8; 2], centre: Point, heading: Heading) -> Self {
        Self {
            tile: Tile::new(numbers[0], numbers[1]).unwrap_or(Tile::BLANK),
            centre,
            rotation: heading.degrees(),
            numbers,
            halves: [centre.step(heading, -1), centre.step(heading, 1)],
            connector: None,
        }
    }

    pub(in crate::pictures) fn bounds(&self) -> Bounds {
        let [first, second] = self.halves.map(|half| Bounds::of_half(half, self.rotation));
        first.union(second)
    }
}

/// Where an open end is: the empty square that the touching half of the next tile will cover,
/// unless that tile is a crosswise double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct EndSpot {
    /// Its name.
    pub end: End,
    /// The number that it shows.
    pub number: u8,
    /// Why the seat to move may not use it, if it may not.
    pub closed: Option<Closed>,
    /// The middle of the square.
    pub centre: Point,
    /// The [`rotation`](TileSpot::rotation) that the next tile will have.
    pub rotation: u16,
    /// The [`connector`](TileSpot::connector) that the next tile will have.
    pub connector: Option<[Point; 2]>,
}

impl EndSpot {
    pub(super) fn new(open: &TableEnd, next: TileSpot) -> Self {
        let TileSpot { halves: [centre, _], rotation, connector, .. } = next;
        Self {
            end: open.end,
            number: open.number,
            closed: open.closed,
            centre,
            rotation,
            connector,
        }
    }

    /// The middle of the edge where the branch comes in.
    pub(in crate::pictures) fn entrance(&self) -> Point {
        self.centre.step(Heading::RIGHT.turned((self.rotation / 45 % 8) as i8), -1)
    }

    pub(in crate::pictures) fn bounds(&self) -> Bounds {
        Bounds::of_half(self.centre, self.rotation)
    }
}

/// One train, in a row of its own. Its tiles are those whose centres lie in its `bounds`.
///
/// ```
/// use domino_core::pictures::{Options, geometry};
/// use domino_core::{Game, Rules};
///
/// let view = Game::new(&Rules::new("mexican-train")?, 1).view(2)?;
/// let geometry = geometry(&view, &Options::new().train_rows(true));
/// let owners: Vec<_> = geometry.rows().iter().map(|row| row.owner).collect();
/// assert_eq!(owners, [None, Some(3), Some(0), Some(1), Some(2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TrainRow {
    /// The train, as a move names it.
    pub train: End,
    /// The seat that owns it; none for the Mexican train.
    pub owner: Option<usize>,
    /// Whether it has its owner's marker on it.
    pub marked: bool,
    /// Whether it ends in a double that must be covered.
    pub open_double: bool,
    /// How many of its first tiles are left out, for want of room.
    pub hidden: usize,
    /// The square after its last tile. If the row is full, the next tile pushes the others to the
    /// left and comes to rest short of it, where [`landing`](crate::pictures::landing) says.
    pub open_end: EndSpot,
    /// The whole row.
    pub bounds: Bounds,
    /// The part at its left that is kept free for a name and the number of hidden tiles.
    pub label: Bounds,
}
