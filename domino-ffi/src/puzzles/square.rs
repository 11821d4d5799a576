//! A magic square as a player fills it.

use std::ffi::c_char;

use domino_core::pictures::Picture;
use domino_core::puzzles::{Cell, MagicSquare, SquarePlacement, SquarePuzzle};

use crate::boundary::{
    Error, Growable, Out, OutStruct, Result, free, guard, index, or_none, read, size_through,
    write, write_array, write_text,
};
use crate::pictures::{domino_format, domino_picture_options, draw};
use crate::status::{DOMINO_ERROR_PUZZLE, domino_status};
use crate::tiles::{domino_tile, read_number, read_tiles, tile_code};

/// The tiles of a magic square, of which none, some or all are in place. A solution is a square
/// with all in place.
pub struct domino_square(pub(super) SquarePuzzle);

/// The place of half a tile.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_cell {
    /// Counted from 0 at the top.
    pub row: i32,
    /// Counted from 0 at the left.
    pub column: i32,
}

/// A tile that lies on two neighbouring cells.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_square_placement {
    /// The cells. The library gives the left or upper one first.
    pub cells: [domino_cell; 2],
    /// The number in each.
    pub numbers: [i32; 2],
}

/// What a square is, and how far it has got.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_square_info {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// How many cells a row has: 4 or 6.
    pub side: i32,
    /// The sum that each row, column and diagonal must have.
    pub sum: i32,
    /// How many tiles are not placed yet.
    pub tiles_left: i32,
}

unsafe impl Growable for domino_square_info {
    const FIRST_SIZE: usize = size_through!(tiles_left);
}

impl From<&SquarePlacement> for domino_square_placement {
    fn from(placement: &SquarePlacement) -> Self {
        let cell = |cell: Cell| domino_cell { row: cell.row.into(), column: cell.column.into() };
        Self { cells: placement.cells().map(cell), numbers: placement.numbers().map(Into::into) }
    }
}

impl domino_square {
    pub(super) fn solved(solution: &MagicSquare) -> Result<Self> {
        let mut puzzle = SquarePuzzle::with_repeats(solution.tile_list())?;
        solution.placements().iter().try_for_each(|&placement| puzzle.place(placement))?;
        Ok(Self(puzzle))
    }

    fn read_cell(&self, cell: domino_cell) -> Result<Cell> {
        let side = self.0.side();
        Ok(Cell::new(
            index(cell.row, side, "row")? as u8,
            index(cell.column, side, "column")? as u8,
        ))
    }
}

/// An empty square for 8 or 18 tiles. Tiles that plainly cannot work are refused with the reason.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_new(
    tiles: *const domino_tile,
    count: usize,
    out: *mut *mut domino_square,
) -> domino_status {
    guard(|| unsafe {
        let puzzle = SquarePuzzle::new(read_tiles(tiles, count, "tiles")?)?;
        Out::new(out, "out")?.set_handle(domino_square(puzzle))
    })
}

/// As `domino_square_new`, but a tile may be given more than once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_with_repeats(
    tiles: *const domino_tile,
    count: usize,
    out: *mut *mut domino_square,
) -> domino_status {
    guard(|| unsafe {
        let puzzle = SquarePuzzle::with_repeats(read_tiles(tiles, count, "tiles")?)?;
        Out::new(out, "out")?.set_handle(domino_square(puzzle))
    })
}

/// The published puzzle: `5-5 5-4 4-2 3-2 3-1 4-3 6-5 5-3`, with the sum 15.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_known(out: *mut *mut domino_square) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_square(SquarePuzzle::known())) })
}

/// A separate square with the same tiles in place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_copy(
    square: *const domino_square,
    out: *mut *mut domino_square,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_square(read(square)?.0.clone())) })
}

/// Frees a square, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_free(square: *mut domino_square) -> domino_status {
    unsafe { free(square) }
}

/// The side, the sum and the number of tiles left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_describe(
    square: *const domino_square,
    out: *mut domino_square_info,
) -> domino_status {
    guard(|| unsafe {
        let puzzle = &read(square)?.0;
        OutStruct::new(out, "out")?.set(domino_square_info {
            side: puzzle.side() as i32,
            sum: puzzle.sum() as i32,
            tiles_left: puzzle.tile_list_left().len() as i32,
            ..Growable::init()
        })
    })
}

/// The tiles that are not placed yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_tiles_left(
    square: *const domino_square,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(
            read(square)?.0.tile_list_left().into_iter().map(tile_code),
            buffer,
            capacity,
            length,
        )
    })
}

/// The tiles in place, in the order in which they were placed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_placements(
    square: *const domino_square,
    buffer: *mut domino_square_placement,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(square)?.0.placements().iter().map(Into::into), buffer, capacity, length)
    })
}

/// The numbers in reading order, with `DOMINO_NONE` in an empty cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_grid(
    square: *const domino_square,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(
            read(square)?.0.grid().concat().into_iter().map(or_none),
            buffer,
            capacity,
            length,
        )
    })
}

/// Lays one of the tiles left on two empty cells, whether or not that leads to a solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_place(
    square: *mut domino_square,
    placement: domino_square_placement,
) -> domino_status {
    guard(|| unsafe {
        let mut square = write(square)?;
        let domino_square_placement { cells, numbers } = placement;
        let cells = [square.read_cell(cells[0])?, square.read_cell(cells[1])?];
        let numbers = [read_number(numbers[0])?, read_number(numbers[1])?];
        Ok(square.0.place(SquarePlacement::new(cells, numbers)?)?)
    })
}

/// Takes back the tile that covers `cell`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_remove(
    square: *mut domino_square,
    cell: domino_cell,
) -> domino_status {
    guard(|| unsafe {
        let mut square = write(square)?;
        let cell = square.read_cell(cell)?;
        let empty = || Error::new(DOMINO_ERROR_PUZZLE, format_args!("no tile covers {cell}"));
        square.0.remove(cell).map(drop).ok_or_else(empty)
    })
}

/// Takes back every tile, which turns a solution into its puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_clear(square: *mut domino_square) -> domino_status {
    guard(|| unsafe {
        let mut square = write(square)?;
        square.0 = SquarePuzzle::with_repeats(square.0.tile_list().iter().copied())?;
        Ok(())
    })
}

/// Succeeds if the square is finished and magic, and otherwise says what is wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_check(square: *const domino_square) -> domino_status {
    guard(|| unsafe {
        read(square)?.0.check()?;
        Ok(())
    })
}

/// A square, with any tiles that are left to place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_picture_square(
    square: *const domino_square,
    format: domino_format,
    options: *const domino_picture_options,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let puzzle = &read(square)?.0;
        let solution = puzzle.check();
        let picture = solution.as_ref().map_or_else(|_| Picture::puzzle(puzzle), Picture::square);
        write_text(draw(picture, format, options)?, buffer, capacity, length)
    })
}
