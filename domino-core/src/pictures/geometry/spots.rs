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
/// side of it. Tiles never overlap, and with the same width a tile never moves during a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Geometry {
    tiles: Vec<TileSpot>,
    ends: Vec<EndSpot>,
    bounds: Bounds,
}

impl Geometry {
    /// The side of half a tile, in the units of every coordinate. A tile measures 200 × 100.
    pub const HALF: i32 = 100;

    /// The tiles, in the order of [`View::table`](crate::View::table).
    pub fn tiles(&self) -> &[TileSpot] {
        &self.tiles
    }

    /// The open ends, in the order of [`View::ends`](crate::View::ends).
    pub fn ends(&self) -> &[EndSpot] {
        &self.ends
    }

    /// The smallest box around the tiles and ends; all zero for an empty table.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(super) fn new(tiles: Vec<TileSpot>, ends: Vec<EndSpot>) -> Self {
        let boxes = tiles.iter().map(TileSpot::bounds).chain(ends.iter().map(EndSpot::bounds));
        Self { bounds: boxes.reduce(Bounds::union).unwrap_or_default(), tiles, ends }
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
