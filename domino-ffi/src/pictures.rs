//! Pictures as text and as SVG.

use std::ffi::c_char;

use domino_core::pictures::{Options, Picture};

use crate::boundary::{
    Growable, Result, array, guard, item, name_of, read, read_struct_or_default, size_through,
    write_text,
};
use crate::captions::domino_caption;
use crate::players::read_names;
use crate::status::domino_status;
use crate::tiles::{domino_tile, read_tiles};
use crate::view::{domino_view, read_seat};

/// What a picture is drawn as: a `DOMINO_FORMAT_` value.
pub type domino_format = i32;
/// Lines for a terminal. They are for people, and may change between releases.
pub const DOMINO_FORMAT_TEXT: domino_format = 0;
/// An SVG document with no ids, style sheets, scripts or links.
pub const DOMINO_FORMAT_SVG: domino_format = 1;

/// The name of a `domino_format`, as in `svg`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_format_name(value: domino_format) -> *const c_char {
    name_of(&["text", "svg"], value, |name| name)
}

/// How to draw. It may be null wherever it is taken. A number out of range is moved into range.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_picture_options {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The most that the table may measure across, in half tiles, from 12 to 400; 0 to suit the
    /// game. It applies to the geometry and to SVG.
    pub width: usize,
    /// The longest line of text, from 40 to 1,000 columns; 0 for 80.
    pub columns: usize,
    /// The players' names, by seat. A missing or blank one reads `Seat 2`.
    pub names: *const *const c_char,
    /// How many names there are.
    pub name_count: usize,
    /// Whether to leave out the names of the open ends.
    pub hide_ends: bool,
    /// Whether text keeps to ASCII.
    pub ascii: bool,
    /// With `screen_height`, the space to fit, in any unit; both 0 for none. The table is laid to
    /// suit its shape, the geometry has a frame, and an SVG has this size.
    pub screen_width: usize,
    /// Each side is from 1 to 100,000, and at most 20 times the other.
    pub screen_height: usize,
    /// Words to write instead of the English. `domino_caption_get` lists them.
    pub captions: *const domino_caption,
    /// How many captions there are.
    pub caption_count: usize,
    /// Whether the geometry and SVG give each train a row, with the viewer's at the bottom.
    pub train_rows: bool,
}

unsafe impl Growable for domino_picture_options {
    const FIRST_SIZE: usize = size_through!(ascii);
}

pub(crate) unsafe fn read_options(options: *const domino_picture_options) -> Result<Options> {
    let given = unsafe { read_struct_or_default(options, "options")? };
    let names = unsafe { read_names(given.names, given.name_count)? };
    let mut options = Options::new().names(names).ends(!given.hide_ends).ascii(given.ascii);
    if given.width > 0 {
        options = options.width(given.width);
    }
    if given.columns > 0 {
        options = options.columns(given.columns);
    }
    if given.screen_width > 0 || given.screen_height > 0 {
        options = options.screen(given.screen_width, given.screen_height);
    }
    for caption in unsafe { array(given.captions, given.caption_count, "captions")? } {
        options = unsafe { caption.add_to(options)? };
    }
    Ok(options.train_rows(given.train_rows))
}

pub(crate) unsafe fn draw(
    picture: Picture<'_>,
    format: domino_format,
    options: *const domino_picture_options,
) -> Result<String> {
    let formats = [Picture::text, Picture::svg];
    let draw = *item(&formats, format, "format")?;
    Ok(draw(&picture, &unsafe { read_options(options)? }))
}

/// Everything: whose turn it is, the hands, the table, the dice, the boneyard and the scores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_picture_scene(
    view: *const domino_view,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(draw(Picture::scene(&read(view)?), format, options)?, buffer, capacity, length)
    })
}

/// The tiles on the table, the open ends and the markers of trains.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_picture_table(
    view: *const domino_view,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(draw(Picture::table(&read(view)?), format, options)?, buffer, capacity, length)
    })
}

/// The hand of `seat`, face down if the observer cannot see it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_picture_hand(
    view: *const domino_view,
    seat: i32,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let view = read(view)?;
        let picture = Picture::hand(&view, read_seat(seat, &view)?)?;
        write_text(draw(picture, format, options)?, buffer, capacity, length)
    })
}

/// The scores, on a cribbage board where the game suits one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_picture_board(
    view: *const domino_view,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(draw(Picture::board(&read(view)?), format, options)?, buffer, capacity, length)
    })
}

/// Loose tiles, in the order given. Only the first 1,000 are drawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_picture_tiles(
    tiles: *const domino_tile,
    count: usize,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let picture = Picture::tiles(read_tiles(tiles, count, "tiles")?);
        write_text(draw(picture, format, options)?, buffer, capacity, length)
    })
}
