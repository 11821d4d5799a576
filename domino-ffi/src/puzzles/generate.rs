//! Magic squares from a seed.

use std::ffi::c_char;

use domino_core::TileSet;
use domino_core::pictures::Picture;
use domino_core::puzzles::{self, Family, GeneratedSquare};

use super::read_tile_set;
use super::square::{domino_square, domino_square_placement};
use crate::boundary::{Out, Result, free, guard, item, or_none, read, write_array, write_text};
use crate::budget::{domino_budget, with_budget};
use crate::pictures::{domino_format, domino_picture_options, draw};
use crate::status::domino_status;
use crate::tiles::domino_tile;

/// Nine solved 4 by 4 squares whose sums form a magic square. One is the published puzzle; the
/// other eight are this library's, not the inventor's.
pub struct domino_family(Family);

unsafe fn write_generated(
    generated: &GeneratedSquare,
    out: Out<*mut domino_square>,
    arrangements: *mut i32,
) -> Result {
    let square = domino_square::solved(generated.solution())?;
    if let Some(arrangements) = unsafe { Out::optional(arrangements) } {
        arrangements.set(or_none(generated.arrangements()))?;
    }
    out.set_handle(square)
}

/// A solved square with this side and sum, the same for the same arguments on every platform;
/// `domino_square_clear` makes it a puzzle. Its tiles are chosen from `tiles` or, for `NULL, 0`,
/// from the double-six set, which makes the sums 5 to 19 with a side of 4 and 13 to 23 with 6.
///
/// `*arrangements` gets the number of solutions, the fewer the harder, or `DOMINO_NONE` with a side
/// of 6. `budget` and `arrangements` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_generate(
    side: u32,
    sum: u32,
    tiles: *const domino_tile,
    count: usize,
    seed: u64,
    budget: *const domino_budget,
    out: *mut *mut domino_square,
    arrangements: *mut i32,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let set = if tiles.is_null() && count == 0 {
            TileSet::up_to(6)
        } else {
            read_tile_set(tiles, count)?
        };
        let generated = with_budget(budget, |budget| {
            puzzles::generate_square(side as usize, sum, set, seed, budget)
        })??;
        write_generated(&generated, out, arrangements)
    })
}

/// A family with the sums 7 to 15, the same for the same seed. `budget` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_family_generate(
    seed: u64,
    budget: *const domino_budget,
    out: *mut *mut domino_family,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        out.set_handle(domino_family(with_budget(budget, |budget| {
            puzzles::generate_family(seed, budget)
        })??))
    })
}

/// Frees a family, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_family_free(family: *mut domino_family) -> domino_status {
    unsafe { free(family) }
}

/// The square at `index`, from 0 to 8 in reading order, as `domino_square_generate` gives one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_family_square(
    family: *const domino_family,
    index: usize,
    out: *mut *mut domino_square,
    arrangements: *mut i32,
) -> domino_status {
    guard(|| unsafe {
        let family = read(family)?;
        let generated = item(family.0.squares(), index, "square")?;
        write_generated(generated, Out::new(out, "out")?, arrangements)
    })
}

/// The index of the inventor's square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_family_known_index(
    family: *const domino_family,
    out: *mut usize,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(family)?.0.known_index()) })
}

/// The tiles of all nine, as they lie in one 12 by 12 square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_family_placements(
    family: *const domino_family,
    buffer: *mut domino_square_placement,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(family)?.0.placements().iter().map(Into::into), buffer, capacity, length)
    })
}

/// The numbers of the 12 by 12 square, in reading order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_family_grid(
    family: *const domino_family,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(
            read(family)?.0.grid().concat().into_iter().map(i32::from),
            buffer,
            capacity,
            length,
        )
    })
}

/// The nine squares as one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_picture_family(
    family: *const domino_family,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(
            draw(Picture::family(&read(family)?.0), format, options)?,
            buffer,
            capacity,
            length,
        )
    })
}
