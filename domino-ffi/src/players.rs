//! The players' names.

use std::ffi::c_char;

use crate::boundary::{self, Error, array, guard, index, read, write, write_text};
use crate::game::domino_game;
use crate::status::{DOMINO_ERROR_RANGE, domino_status};

pub(crate) unsafe fn read_names<'a>(
    names: *const *const c_char,
    count: usize,
) -> boundary::Result<Vec<&'a str>> {
    let names = unsafe { array(names, count, "names")? };
    names.iter().map(|&name| unsafe { boundary::text(name, "a name") }).collect()
}

/// Names the players, one for each seat, or with a `count` of 0 takes their names away. Saved games
/// and transcripts keep them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_set_names(
    game: *mut domino_game,
    names: *const *const c_char,
    count: usize,
) -> domino_status {
    guard(|| unsafe {
        let names = read_names(names, count)?;
        write(game)?.0.set_names(&names).map_err(|error| Error::new(DOMINO_ERROR_RANGE, error))
    })
}

/// The name of the player in `seat`; empty if the players have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_name(
    game: *const domino_game,
    seat: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = &read(game)?.0;
        let name = game.names().get(index(seat, game.rules().players(), "seat")?);
        write_text(name.map_or("", String::as_str), buffer, capacity, length)
    })
}
