//! The names and ranks of the Chinese tiles.

use std::ffi::c_char;

use domino_tricks::{Tile, chinese};

use super::view::write_tiles;
use crate::boundary::{
    Error, Growable, Out, OutStruct, Result, c_string, guard, size_through, text,
};
use crate::status::{DOMINO_ERROR_PARSE, DOMINO_ERROR_RANGE, domino_status};
use crate::tiles::{domino_tile, read_tile};

/// A tile of the Chinese set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tricks_chinese_tile {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// Its English name, as in `Heaven`.
    pub name: *const c_char,
    /// Its Chinese name, in traditional characters.
    pub characters: *const c_char,
    /// How many of its pips are red: every 1 and 4, and half of `6-6`.
    pub red_pips: i32,
    /// Whether it is one of the eleven that the set has twice. The other ten are military.
    pub civil: bool,
}

unsafe impl Growable for domino_tricks_chinese_tile {
    const FIRST_SIZE: usize = size_through!(civil);
}

fn read_chinese(code: domino_tile) -> Result<Tile> {
    let tile = read_tile(code)?;
    if chinese::SET.contains(tile) {
        return Ok(tile);
    }
    let message = format!("{tile} is not in the Chinese set, whose halves show 1 to 6");
    Err(Error::new(DOMINO_ERROR_RANGE, message))
}

/// The names and the look of a Chinese tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_chinese_get(
    tile: domino_tile,
    out: *mut domino_tricks_chinese_tile,
) -> domino_status {
    guard(|| unsafe {
        let tile = read_chinese(tile)?;
        OutStruct::new(out, "out")?.set(domino_tricks_chinese_tile {
            name: c_string(chinese::name(tile).unwrap_or_default()),
            characters: c_string(chinese::characters(tile).unwrap_or_default()),
            red_pips: chinese::red_pips(tile).into(),
            civil: chinese::is_civil(tile),
            ..Growable::init()
        })
    })
}

/// The one or two tiles of the set with this English or Chinese name: both Nines for `nine`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_chinese_named(
    name: *const c_char,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let tiles = chinese::named(text(name, "name")?);
        if tiles.is_empty() {
            let message = "no Chinese tile has that name: use one such as Heaven, Nine or 天";
            return Err(Error::new(DOMINO_ERROR_PARSE, message));
        }
        write_tiles(tiles, buffer, capacity, length)
    })
}

/// The strength of a Pai Gow hand. The higher wins, and the numbers mean nothing else.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_chinese_strength(
    first: domino_tile,
    second: domino_tile,
    out: *mut i32,
) -> domino_status {
    guard(|| unsafe {
        let hand = [read_chinese(first)?, read_chinese(second)?];
        Out::new(out, "out")?.set(chinese::strength(hand).into())
    })
}
