//! Magic squares and chains.
//!
//! | to | use |
//! |---|---|
//! | solve, count or get a hint for a magic square | [`SquarePuzzle`] |
//! | check a finished square | [`MagicSquare::new`] |
//! | make puzzles from a seed | [`generate_square`], [`generate_family`] |
//! | lay all of some tiles end to end | [`full_line`], [`full_ring`], [`count_full_lines`] |
//! | lay as much of a hand as possible | [`longest_line`], [`heaviest_line`] |
//! | do the same with repeated tiles | [`SquarePuzzle::with_repeats`], [`Chain::line_of`], [`BestLine::longest_of`] |

mod cells;
mod chains;
mod error;
mod graph;
mod limits;
mod multiset;
mod squares;

pub use cells::{Cell, SquareLine};
pub use chains::best::{BestLine, heaviest_line, longest_line};
pub use chains::chain::Chain;
pub use chains::count::count_full_lines;
pub use chains::full::{full_line, full_ring};
pub use error::PuzzleError;
pub use squares::distinct::Distinct;
pub use squares::family::{Family, generate_family};
pub use squares::generate::{GeneratedSquare, generate_square};
pub use squares::magic_square::MagicSquare;
pub use squares::placement::SquarePlacement;
pub use squares::puzzle::SquarePuzzle;
