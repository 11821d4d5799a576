//! Where the tiles lie, for a host that draws the table itself.

use domino_core::pictures::{self, Bounds, Geometry, Point, TileSpot};

use crate::boundary::{
    Error, Growable, Out, OutStruct, free, guard, item, or_none, read, size_through,
};
use crate::moves::{domino_end, domino_move, read_move};
use crate::pictures::{domino_picture_options, read_options};
use crate::status::{DOMINO_ERROR_RANGE, domino_status};
use crate::table::domino_closed;
use crate::tiles::{domino_tile, tile_code};
use crate::view::domino_view;

/// The side of half a tile, in the units of every coordinate.
pub const DOMINO_GEOMETRY_HALF: i32 = 100;
const _: () = assert!(DOMINO_GEOMETRY_HALF == Geometry::HALF);

/// The places of a view's tiles and open ends. The first tile is centred on the origin. Tiles never
/// overlap, and with the same options a tile never moves during a round, except along a train's row.
pub struct domino_geometry(pub(crate) Geometry);

/// A place on the table.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_point {
    /// To the right.
    pub x: i32,
    /// Downward.
    pub y: i32,
}

impl From<Point> for domino_point {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

/// How much a geometry holds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_geometry_extent {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// How many tiles there are.
    pub tile_count: usize,
    /// How many open ends there are.
    pub end_count: usize,
    /// The top left of the smallest box around them.
    pub top_left: domino_point,
    /// Its bottom right.
    pub bottom_right: domino_point,
    /// How many rows there are, under `train_rows`.
    pub row_count: usize,
    /// The top left and the bottom right of the box to show on the screen; all 0 without a screen.
    pub frame: [domino_point; 2],
}

unsafe impl Growable for domino_geometry_extent {
    const FIRST_SIZE: usize = size_through!(bottom_right);
}

/// Where a tile lies. To draw it, lay it flat with `numbers[0]` at the left, turn it clockwise by
/// `rotation`, and put its middle on `centre`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tile_spot {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The tile.
    pub tile: domino_tile,
    /// Its middle.
    pub centre: domino_point,
    /// Degrees clockwise: a multiple of 90, or of 45 where branches fan out.
    pub rotation: i32,
    /// The number that touches its parent, and then the one left showing.
    pub numbers: [i32; 2],
    /// The middle of the half that shows each of `numbers`.
    pub halves: [domino_point; 2],
    /// If `has_connector`, a line to draw from the parent to this tile.
    pub connector: [domino_point; 2],
    /// Whether there was no room to touch the parent.
    pub has_connector: bool,
}

unsafe impl Growable for domino_tile_spot {
    const FIRST_SIZE: usize = size_through!(has_connector);
}

impl From<&TileSpot> for domino_tile_spot {
    fn from(spot: &TileSpot) -> Self {
        Self {
            tile: tile_code(spot.tile),
            centre: spot.centre.into(),
            rotation: spot.rotation.into(),
            numbers: spot.numbers.map(Into::into),
            halves: spot.halves.map(Into::into),
            connector: line_or_zero(spot.connector),
            has_connector: spot.connector.is_some(),
            ..Growable::init()
        }
    }
}

/// Where an open end is: the empty square that the touching half of the next tile will cover,
/// unless that tile is a crosswise double.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_end_spot {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// Its name.
    pub end: domino_end,
    /// The number that it shows.
    pub number: i32,
    /// Why the seat to move may not use it; `DOMINO_NONE` if it may.
    pub closed: domino_closed,
    /// The middle of the square.
    pub centre: domino_point,
    /// The rotation that the next tile will have.
    pub rotation: i32,
    /// If `has_connector`, the connector that the next tile will have.
    pub connector: [domino_point; 2],
    /// Whether there is no room to touch the parent.
    pub has_connector: bool,
}

unsafe impl Growable for domino_end_spot {
    const FIRST_SIZE: usize = size_through!(has_connector);
}

fn line_or_zero(line: Option<[Point; 2]>) -> [domino_point; 2] {
    line.unwrap_or([Point { x: 0, y: 0 }; 2]).map(Into::into)
}

pub(crate) fn corners(Bounds { left, top, right, bottom }: Bounds) -> [domino_point; 2] {
    [domino_point { x: left, y: top }, domino_point { x: right, y: bottom }]
}

/// Lays out the table of a view. Of the options, which may be null, the width, the screen and
/// `train_rows` matter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_geometry_new(
    view: *const domino_view,
    options: *const domino_picture_options,
    out: *mut *mut domino_geometry,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let view = read(view)?;
        out.set_handle(domino_geometry(pictures::geometry(&view, &read_options(options)?)))
    })
}

/// Frees a geometry, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_geometry_free(geometry: *mut domino_geometry) -> domino_status {
    unsafe { free(geometry) }
}

/// How many tiles and ends there are, and the box around them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_geometry_measure(
    geometry: *const domino_geometry,
    out: *mut domino_geometry_extent,
) -> domino_status {
    guard(|| unsafe {
        let geometry = &read(geometry)?.0;
        let [top_left, bottom_right] = corners(geometry.bounds());
        OutStruct::new(out, "out")?.set(domino_geometry_extent {
            tile_count: geometry.tiles().len(),
            end_count: geometry.ends().len(),
            top_left,
            bottom_right,
            row_count: geometry.rows().len(),
            frame: corners(geometry.frame().unwrap_or_default()),
            ..Growable::init()
        })
    })
}

/// The tile at `index`, in the order of `domino_view_table`, less those that a row hides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_geometry_tile(
    geometry: *const domino_geometry,
    index: usize,
    out: *mut domino_tile_spot,
) -> domino_status {
    guard(|| unsafe {
        let geometry = read(geometry)?;
        let spot = item(geometry.0.tiles(), index, "tile at index")?;
        OutStruct::new(out, "out")?.set(spot.into())
    })
}

/// Where the tile of a legal move would lie: the last tile of the geometry once the move is made,
/// for the same observer and options. A draw or a pass gets `DOMINO_ERROR_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_landing(
    view: *const domino_view,
    mv: domino_move,
    options: *const domino_picture_options,
    out: *mut domino_tile_spot,
) -> domino_status {
    guard(|| unsafe {
        let out = OutStruct::new(out, "out")?;
        let spot = pictures::landing(&read(view)?, read_move(mv)?, &read_options(options)?)?;
        let no_tile = || Error::new(DOMINO_ERROR_RANGE, "a draw or a pass lays no tile");
        out.set((&spot.ok_or_else(no_tile)?).into())
    })
}

/// The open end at `index`, in the order of `domino_view_ends`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_geometry_end(
    geometry: *const domino_geometry,
    index: usize,
    out: *mut domino_end_spot,
) -> domino_status {
    guard(|| unsafe {
        let geometry = read(geometry)?;
        let spot = item(geometry.0.ends(), index, "end at index")?;
        OutStruct::new(out, "out")?.set(domino_end_spot {
            end: spot.end.code().into(),
            number: spot.number.into(),
            closed: or_none(spot.closed.map(|closed| closed as i32)),
            centre: spot.centre.into(),
            rotation: spot.rotation.into(),
            connector: line_or_zero(spot.connector),
            has_connector: spot.connector.is_some(),
            ..Growable::init()
        })
    })
}
