//! Solutions and hints for a magic square.

use std::ffi::c_char;

use domino_core::puzzles::{Distinct, MagicSquare};

use super::square::{domino_square, domino_square_placement};
use crate::boundary::{Out, free, guard, item, name_of, read};
use crate::budget::{domino_budget, with_budget};
use crate::status::domino_status;

/// What must differ for two solutions to count as two: a `DOMINO_DISTINCT_` value. Later releases may add more.
pub type domino_distinct = i32;
/// Where some tile lies, or which way round. The known puzzle has 168.
pub const DOMINO_DISTINCT_ARRANGEMENTS: domino_distinct = 0;
/// The number in some cell. The known puzzle has 72.
pub const DOMINO_DISTINCT_GRIDS: domino_distinct = 1;
/// The arrangement, however it is rotated or reflected. The known puzzle has 21.
pub const DOMINO_DISTINCT_ARRANGEMENTS_UP_TO_SYMMETRY: domino_distinct = 2;
/// The grid, however it is rotated or reflected. The known puzzle has 9.
pub const DOMINO_DISTINCT_GRIDS_UP_TO_SYMMETRY: domino_distinct = 3;

/// The name of a `domino_distinct`, as in `grids`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_distinct_name(value: domino_distinct) -> *const c_char {
    name_of(Distinct::ALL, value, Distinct::name)
}

/// The solutions of a square, in a fixed order.
pub struct domino_solutions(Vec<MagicSquare>);

/// One solution that keeps the tiles in place, or `DOMINO_ERROR_NO_SOLUTION`. `budget` may be null,
/// but proving that a nearly empty 6 by 6 square has none is out of reach, so give that one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_solve(
    square: *const domino_square,
    budget: *const domino_budget,
    out: *mut *mut domino_square,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let square = read(square)?;
        out.set_handle(domino_square::solved(&with_budget(budget, |budget| {
            square.0.solve(budget)
        })??)?)
    })
}

/// One more tile to place, after which the square can still be finished. `budget` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_hint(
    square: *const domino_square,
    budget: *const domino_budget,
    out: *mut domino_square_placement,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let square = read(square)?;
        out.set((&with_budget(budget, |budget| square.0.hint(budget))??).into())
    })
}

/// How many solutions keep the tiles in place. At most ten may be left. `budget` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_count(
    square: *const domino_square,
    distinct: domino_distinct,
    budget: *const domino_budget,
    out: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let square = read(square)?;
        let distinct = *item(Distinct::ALL, distinct, "domino_distinct")?;
        out.set(with_budget(budget, |budget| square.0.count(distinct, budget))??)
    })
}

/// The solutions that `domino_square_count` counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_square_solutions(
    square: *const domino_square,
    distinct: domino_distinct,
    budget: *const domino_budget,
    out: *mut *mut domino_solutions,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let square = read(square)?;
        let distinct = *item(Distinct::ALL, distinct, "domino_distinct")?;
        out.set_handle(domino_solutions(with_budget(budget, |budget| {
            square.0.solutions(distinct, budget)
        })??))
    })
}

/// Frees a list of solutions, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solutions_free(solutions: *mut domino_solutions) -> domino_status {
    unsafe { free(solutions) }
}

/// How many solutions the list has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solutions_count(
    solutions: *const domino_solutions,
    out: *mut usize,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(solutions)?.0.len()) })
}

/// The solution at `index`, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_solutions_get(
    solutions: *const domino_solutions,
    index: usize,
    out: *mut *mut domino_square,
) -> domino_status {
    guard(|| unsafe {
        let solutions = read(solutions)?;
        let solution = item(&solutions.0, index, "solution")?;
        Out::new(out, "out")?.set_handle(domino_square::solved(solution)?)
    })
}
