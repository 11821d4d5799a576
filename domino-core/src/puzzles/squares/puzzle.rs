//! A square to be filled.

use alloc::vec::Vec;

use super::distinct::Distinct;
use super::geometry::{Cell, side_for};
use super::magic_square::{MagicSquare, sum_of};
use super::placement::{SquarePlacement, check_fit, grid_of};
use super::search::{Attempt, Search, allowances};
use crate::base::budget::Budget;
use crate::base::budget::Meter;
use crate::base::random::FastRng;
use crate::puzzles::error::{PuzzleError, add_once};
use crate::tiles::{Tile, TileSet};

/// With more tiles than this left to place, there are too many ways to try them all.
pub(in crate::puzzles) const MOST_LISTED: usize = 10;

const KNOWN: [[u8; 2]; 8] = [[5, 5], [5, 4], [4, 2], [3, 2], [3, 1], [4, 3], [6, 5], [5, 3]];

/// Tiles to be laid as a [`MagicSquare`], some of which may be in place already.
///
/// ```
/// use domino_core::{Budget, puzzles::SquarePuzzle};
///
/// let puzzle = SquarePuzzle::known();
/// let square = puzzle.solve(Budget::unlimited())?;
/// assert_eq!(square.grid()[0].iter().sum::<u8>(), 15);
/// # Ok::<(), domino_core::puzzles::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct SquarePuzzle {
    tiles: TileSet,
    placements: Vec<SquarePlacement>,
}

impl SquarePuzzle {
    /// An empty square for 8 or 18 tiles. Tiles that plainly cannot work are refused with the reason.
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Result<Self, PuzzleError> {
        let mut set = TileSet::EMPTY;
        tiles.into_iter().try_for_each(|tile| add_once(&mut set, tile))?;
        let side = side_for(set.len())?;
        let sum = sum_of(set, side)?;
        let odd: usize = set.iter().map(|tile| usize::from(tile.high() % 2 + tile.low() % 2)).sum();
        if sum % 2 == 1 && odd.min(side * side - odd) < side {
            return Err(PuzzleError::Parity { sum });
        }
        Ok(Self::empty(set))
    }

    /// The published puzzle: `5-5 5-4 4-2 3-2 3-1 4-3 6-5 5-3`, with the sum 15.
    pub fn known() -> Self {
        Self::empty(KNOWN.into_iter().filter_map(|[a, b]| Tile::new(a, b)).collect())
    }

    pub(super) fn empty(tiles: TileSet) -> Self {
        Self { tiles, placements: Vec::new() }
    }

    /// How many cells a row has: 4 or 6.
    pub fn side(&self) -> usize {
        (2 * self.tiles.len()).isqrt()
    }

    /// The sum that each row, column and diagonal must have.
    pub fn sum(&self) -> u32 {
        self.tiles.pips() as u32 / self.side() as u32
    }

    /// All the tiles, placed or not.
    pub fn tiles(&self) -> TileSet {
        self.tiles
    }

    /// The tiles that are not placed yet.
    pub fn tiles_left(&self) -> TileSet {
        self.placements.iter().fold(self.tiles, |left, placed| left.without(placed.tile()))
    }

    /// The tiles in place, in the order in which they were placed.
    pub fn placements(&self) -> &[SquarePlacement] {
        &self.placements
    }

    /// The numbers row by row, with `None` in an empty cell.
    pub fn grid(&self) -> Vec<Vec<Option<u8>>> {
        grid_of(self.side(), &self.placements)
    }

    /// Lays one of the tiles left on two empty cells, whether or not that leads to a solution.
    pub fn place(&mut self, placement: SquarePlacement) -> Result<(), PuzzleError> {
        if !self.tiles.contains(placement.tile()) {
            return Err(PuzzleError::ForeignTile { tile: placement.tile() });
        }
        let placements = [&self.placements[..], &[placement]].concat();
        check_fit(self.side(), &placements)?;
        self.placements = placements;
        Ok(())
    }

    /// Takes back the tile that covers `cell`, if one does.
    pub fn remove(&mut self, cell: Cell) -> Option<SquarePlacement> {
        let index = self.placements.iter().position(|placed| placed.cells().contains(&cell))?;
        Some(self.placements.remove(index))
    }

    /// The finished square, or the reason why the tiles in place are not one.
    pub fn check(&self) -> Result<MagicSquare, PuzzleError> {
        match self.tiles_left().len() {
            0 => MagicSquare::new(&self.placements),
            left => Err(PuzzleError::Unfinished { left }),
        }
    }

    /// One solution that keeps the tiles in place, and the same one each time.
    ///
    /// Proving that a nearly empty 6 × 6 square has none is out of reach, so give that a budget.
    pub fn solve(&self, budget: Budget<'_>) -> Result<MagicSquare, PuzzleError> {
        let (mut meter, mut rng) = (budget.start(), FastRng::new(0));
        for allowance in allowances(self.side()) {
            match self.search(&mut meter).one(&mut rng, allowance)? {
                Attempt::Found(square) => return Ok(square),
                Attempt::Impossible => break,
                Attempt::GaveUp => {}
            }
        }
        Err(if self.placements.is_empty() { PuzzleError::Unsolvable } else { PuzzleError::DeadEnd })
    }

    /// One more tile to [`place`](Self::place), after which the square can still be finished.
    pub fn hint(&self, budget: Budget<'_>) -> Result<SquarePlacement, PuzzleError> {
        let solution = self.solve(budget)?;
        let new = solution.placements().iter().find(|placed| !self.placements.contains(placed));
        new.copied().ok_or(PuzzleError::Finished)
    }

    /// Every solution that keeps the tiles in place, in a fixed order. At most ten tiles may be left.
    pub fn solutions(
        &self,
        distinct: Distinct,
        budget: Budget<'_>,
    ) -> Result<Vec<MagicSquare>, PuzzleError> {
        let left = self.tiles_left().len();
        if left > MOST_LISTED {
            return Err(PuzzleError::TooManyToList { left });
        }
        let mut squares = self.search(&mut budget.start()).all()?;
        distinct.thin(&mut squares);
        Ok(squares)
    }

    /// How many [`solutions`](Self::solutions) there are.
    pub fn count(&self, distinct: Distinct, budget: Budget<'_>) -> Result<usize, PuzzleError> {
        Ok(self.solutions(distinct, budget)?.len())
    }

    pub(super) fn search<'m, 'b>(&self, meter: &'m mut Meter<'b>) -> Search<'m, 'b> {
        Search::new(self.side(), self.sum(), self.tiles_left(), &self.placements, meter)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Unchecked {
    tiles: TileSet,
    #[serde(default)]
    placements: Vec<SquarePlacement>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for SquarePuzzle {
    type Error = PuzzleError;

    fn try_from(data: Unchecked) -> Result<Self, PuzzleError> {
        let mut puzzle = Self::new(data.tiles)?;
        data.placements.into_iter().try_for_each(|placement| puzzle.place(placement))?;
        Ok(puzzle)
    }
}
