//! What a picture is of, whichever way it is drawn.

use alloc::vec::Vec;

use crate::play::View;
use crate::puzzles::{Chain, Family, MagicSquare, SquarePuzzle};
use crate::tiles::Tile;

#[derive(Clone, Debug)]
pub(super) enum Subject<'a> {
    Scene(&'a View),
    Table(&'a View),
    Hand(&'a View, usize),
    Board(&'a View),
    Tiles(Vec<Tile>),
    Chain(&'a Chain),
    Square(&'a MagicSquare),
    Puzzle(&'a SquarePuzzle),
    Family(&'a Family),
}
