//! Tiles, which are their indices.

use std::ffi::c_char;

use domino_core::tiles::parse_tiles;
use domino_core::{ParseError, Tile};

use crate::boundary::{
    Error, Out, Result, array, guard, index, or_none, text, write_array, write_text,
};
use crate::status::{DOMINO_ERROR_PARSE, DOMINO_ERROR_RANGE, domino_status};

/// A tile: `high * (high + 1) / 2 + low`. So the double-six set is 0 to 27.
pub type domino_tile = i32;

/// An array of tiles, owned by whoever made the struct.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tiles {
    /// The tiles.
    pub tiles: *const domino_tile,
    /// How many there are.
    pub count: usize,
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self::new(DOMINO_ERROR_PARSE, error)
    }
}

pub(crate) fn tile_code(tile: Tile) -> domino_tile {
    tile.index() as domino_tile
}

pub(crate) fn tile_or_none(tile: Option<Tile>) -> domino_tile {
    or_none(tile.map(Tile::index))
}

pub(crate) fn read_tile(code: domino_tile) -> Result<Tile> {
    usize::try_from(code).ok().and_then(Tile::from_index).ok_or_else(|| {
        let last = Tile::COUNT - 1;
        Error::new(
            DOMINO_ERROR_RANGE,
            format_args!("there is no tile {code}: choose from 0 to {last}"),
        )
    })
}

pub(crate) unsafe fn read_tiles(
    tiles: *const domino_tile,
    count: usize,
    name: &str,
) -> Result<Vec<Tile>> {
    unsafe { array(tiles, count, name)? }.iter().copied().map(read_tile).collect()
}

/// The number on one half of a tile.
pub(crate) fn read_number(number: i32) -> Result<u8> {
    Ok(index(number, usize::from(Tile::MAX_NUMBER) + 1, "half with the number")? as u8)
}

/// The tile with these two numbers, in either order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tile_new(a: i32, b: i32, out: *mut domino_tile) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set(tile_or_none(Tile::new(read_number(a)?, read_number(b)?)))
    })
}

/// The larger and the smaller number of a tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tile_halves(
    tile: domino_tile,
    high: *mut i32,
    low: *mut i32,
) -> domino_status {
    guard(|| unsafe {
        let tile = read_tile(tile)?;
        let high = Out::new(high, "high")?;
        let low = Out::new(low, "low")?;
        high.set(tile.high().into())?;
        low.set(tile.low().into())
    })
}

/// Reads a tile as people write it: `6-4`, `[4|6]`, `6:4` or a Unicode domino.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tile_parse(
    notation: *const c_char,
    out: *mut domino_tile,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(tile_code(text(notation, "notation")?.parse()?)) })
}

/// Reads a list of tiles, split by spaces or commas, in the order written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tiles_parse(
    notation: *const c_char,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let tiles =
            parse_tiles(text(notation, "notation")?).collect::<std::result::Result<Vec<_>, _>>()?;
        write_array(tiles.into_iter().map(tile_code), buffer, capacity, length)
    })
}

/// A tile's notation, as in `6-4`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tile_to_text(
    tile: domino_tile,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read_tile(tile)?, buffer, capacity, length) })
}
