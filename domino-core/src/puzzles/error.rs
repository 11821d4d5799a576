//! Why a puzzle has no answer.

use super::cells::{Cell, SquareLine};
use super::limits::{MOST_CHAINED, MOST_COUNTED, MOST_LISTED};
use crate::base::budget::Stop;
use crate::tiles::{Tile, TileSet};

/// Why a puzzle is malformed, has no answer, or was not searched to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum PuzzleError {
    #[error("the search stopped before it had an answer ({0})")]
    Stopped(Stop),
    #[error("{number} is not on any tile: numbers go from 0 to 12")]
    Number { number: u8 },
    #[error("{tile} is used twice: a set has one of each tile")]
    Repeated { tile: Tile },

    #[error("a square takes 8 tiles (4 × 4) or 18 (6 × 6), not {count}")]
    TileCount { count: usize },
    #[error("a square has a side of 4 or 6, not {side}")]
    Side { side: usize },
    #[error("{side} rows cannot share {pips} pips equally: the total must divide by {side}")]
    Total { pips: u32, side: usize },
    #[error("every row needs an odd and an even number to make {sum}, and there are too few")]
    Parity { sum: u32 },
    #[error("a square of side {side} takes {} tiles, and the set has {count}", .side * .side / 2)]
    SmallSet { side: usize, count: usize },
    #[error("this set cannot make the sum {sum}: choose from {lowest} to {highest}")]
    SumOutOfRange { sum: u32, lowest: u32, highest: u32 },
    #[error("no tiles of this set make a square of side {side} with the sum {sum}")]
    NoSquare { side: usize, sum: u32 },
    #[error("a tile covers two cells that share an edge, and {first} and {second} do not")]
    NotNeighbours { first: Cell, second: Cell },
    #[error("{cell} is outside the square: rows and columns go from 0 to {}", .side.saturating_sub(1))]
    Outside { cell: Cell, side: usize },
    #[error("{cell} is covered twice")]
    Overlap { cell: Cell },
    #[error("{tile} is not one of the puzzle's tiles")]
    ForeignTile { tile: Tile },
    #[error("{line} adds up to {found}, and should make {sum}")]
    WrongSum { line: SquareLine, found: u32, sum: u32 },
    #[error("the square is not finished: {left} of its tiles are not placed")]
    Unfinished { left: usize },
    #[error("every tile is placed, so there is nothing to hint at")]
    Finished,
    #[error("these tiles make no magic square")]
    Unsolvable,
    #[error("no magic square has the tiles placed so far: take one back")]
    DeadEnd,
    #[error(
        "solutions are listed with at most {MOST_LISTED} tiles left to place, not {left}: \
         place more, or ask for one solution"
    )]
    TooManyToList { left: usize },
    #[error("a family is nine 4 × 4 squares with different, magic sums, the known one among them")]
    NotAFamily,

    /// Never given: no tiles make an empty chain.
    #[error("a chain needs at least one tile")]
    NoTiles,
    #[error("no tiles lead from {first} to {second}, so they cannot be in one chain")]
    Disconnected { first: Tile, second: Tile },
    #[error("{count} numbers appear an odd number of times: a line allows two, a ring none")]
    OddNumbers { count: usize },
    #[error("{left} touches {right}: neighbours in a chain must match")]
    Mismatch { left: u8, right: u8 },
    #[error("lines are counted for at most {MOST_COUNTED} tiles besides doubles, not {count}")]
    TooManyToCount { count: usize },
    #[error("a chain is laid from at most {MOST_CHAINED} tiles")]
    TooManyToLay,
    #[error("all {copies} copies of {tile} are placed: take one back")]
    NoCopyLeft { tile: Tile, copies: usize },
}

impl From<Stop> for PuzzleError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// The tile with these halves.
pub(super) fn tile_of([a, b]: [u8; 2]) -> Result<Tile, PuzzleError> {
    Tile::new(a, b).ok_or(PuzzleError::Number { number: a.max(b) })
}

/// Refuses the first tile that comes twice, so it stops even if `tiles` does not.
pub(super) fn without_repeats(
    tiles: impl IntoIterator<Item = Tile>,
) -> Result<TileSet, PuzzleError> {
    let mut set = TileSet::EMPTY;
    match tiles.into_iter().find(|&tile| !set.insert(tile)) {
        Some(tile) => Err(PuzzleError::Repeated { tile }),
        None => Ok(set),
    }
}
