//! Pictures of the trick games, as text and as SVG.

use std::ffi::c_char;

use domino_tricks::pictures::Picture;

use super::view::{domino_tricks_view, read_seat};
use crate::boundary::{Result, guard, item, read, write_text};
use crate::pictures::{domino_format, domino_picture_options, read_options};
use crate::status::domino_status;
use crate::tiles::{domino_tile, read_tiles};

unsafe fn draw(
    picture: Picture<'_>,
    format: domino_format,
    options: *const domino_picture_options,
) -> Result<String> {
    let formats = [Picture::text, Picture::svg];
    let draw = *item(&formats, format, "format")?;
    Ok(draw(&picture, &unsafe { read_options(options)? }))
}

/// Everything: whose turn it is, the hands, the table and the scores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_picture_scene(
    view: *const domino_tricks_view,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(draw(Picture::scene(&read(view)?.0), format, options)?, buffer, capacity, length)
    })
}

/// The auction, the contract, the widow, this trick and the last, or the splits of Pai Gow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_picture_table(
    view: *const domino_tricks_view,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(draw(Picture::table(&read(view)?.0), format, options)?, buffer, capacity, length)
    })
}

/// The hand of `seat`, face down if the observer cannot see it, and what the seat has taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_picture_hand(
    view: *const domino_tricks_view,
    seat: i32,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = read(view)?.0;
        let picture = Picture::hand(&view, read_seat(seat, &view)?)?;
        write_text(draw(picture, format, options)?, buffer, capacity, length)
    })
}

/// The scores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_picture_board(
    view: *const domino_tricks_view,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(draw(Picture::board(&read(view)?.0), format, options)?, buffer, capacity, length)
    })
}

/// Loose Chinese tiles, in the order given. Only the first 1,000 are drawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_picture_chinese_tiles(
    tiles: *const domino_tile,
    count: usize,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let picture = Picture::chinese_tiles(read_tiles(tiles, count, "tiles")?);
        write_text(draw(picture, format, options)?, buffer, capacity, length)
    })
}
