//! A square to be filled.

use alloc::vec::Vec;

use super::distinct::Distinct;
use super::magic_square::{MagicSquare, pips_of, side_for, sum_of};
use super::placement::{SquarePlacement, check_fit, grid_of};
use super::search::{Attempt, Search, allowances};
use crate::base::budget::{Budget, Meter};
use crate::base::random::FastRng;
use crate::base::short_sort::ShortSort;
use crate::puzzles::cells::Cell;
use crate::puzzles::error::{PuzzleError, without_repeats};
use crate::puzzles::limits::MOST_LISTED;
use crate::puzzles::multiset::Multiset;
use crate::tiles::{Tile, TileSet};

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
    /// In index order.
    tiles: Vec<Tile>,
    placements: Vec<SquarePlacement>,
}

impl SquarePuzzle {
    /// An empty square for 8 or 18 tiles. Tiles that plainly cannot work are refused with the reason.
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Result<Self, PuzzleError> {
        Self::with_repeats(without_repeats(tiles)?)
    }

    /// As [`new`](Self::new), but a tile may be given more than once. Copies are alike, so swapping
    /// two makes no new solution.
    pub fn with_repeats(tiles: impl IntoIterator<Item = Tile>) -> Result<Self, PuzzleError> {
        // Enough to count any likely mistake, and an end to an endless list.
        let tiles: Vec<Tile> = tiles.into_iter().take(1000).collect();
        let side = side_for(tiles.len())?;
        let sum = sum_of(pips_of(tiles.iter().copied()), side)?;
        let halves = tiles.iter().flat_map(|tile| [tile.high(), tile.low()]);
        let odd = halves.filter(|number| number % 2 == 1).count();
        if sum % 2 == 1 && odd.min(side * side - odd) < side {
            return Err(PuzzleError::Parity { sum });
        }
        Ok(Self::empty(tiles))
    }

    /// The published puzzle: `5-5 5-4 4-2 3-2 3-1 4-3 6-5 5-3`, with the sum 15.
    pub fn known() -> Self {
        Self::empty(KNOWN.into_iter().filter_map(|[a, b]| Tile::new(a, b)).collect())
    }

    pub(super) fn empty(mut tiles: Vec<Tile>) -> Self {
        tiles.sort_short_by_key(|tile| tile.index());
        Self { tiles, placements: Vec::new() }
    }

    /// How many cells a row has: 4 or 6.
    pub fn side(&self) -> usize {
        (2 * self.tiles.len()).isqrt()
    }

    /// The sum that each row, column and diagonal must have.
    pub fn sum(&self) -> u32 {
        pips_of(self.tiles.iter().copied()) / self.side() as u32
    }

    /// The different tiles, placed or not.
    pub fn tiles(&self) -> TileSet {
        self.tiles.iter().collect()
    }

    /// All the tiles, placed or not, lowest first, with each copy of a repeated one.
    pub fn tile_list(&self) -> &[Tile] {
        &self.tiles
    }

    /// The different tiles that are still to be placed.
    pub fn tiles_left(&self) -> TileSet {
        self.tile_list_left().into_iter().collect()
    }

    /// The tiles that are still to be placed, lowest first, with each copy of a repeated one.
    pub fn tile_list_left(&self) -> Vec<Tile> {
        let mut left = self.tiles.clone();
        for placed in &self.placements {
            if let Some(index) = left.iter().position(|&tile| tile == placed.tile()) {
                left.remove(index);
            }
        }
        left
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
        let tile = placement.tile();
        if !self.tiles_left().contains(tile) {
            return Err(match self.tiles.iter().filter(|&&other| other == tile).count() {
                0 => PuzzleError::ForeignTile { tile },
                1 => PuzzleError::Repeated { tile },
                copies => PuzzleError::NoCopyLeft { tile, copies },
            });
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
        match self.tile_list_left().len() {
            0 => MagicSquare::with_repeats(&self.placements),
            left => Err(PuzzleError::Unfinished { left }),
        }
    }

    /// One solution that keeps the tiles in place, and the same one each time.
    ///
    /// Proving that a nearly empty 6 × 6 square has none is out of reach, so give that a budget.
    pub fn solve(&self, budget: Budget<'_>) -> Result<MagicSquare, PuzzleError> {
        let mut meter = budget.start();
        let mut rng = FastRng::new(0);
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
        let left = self.tile_list_left().len();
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
        let left = Multiset::new(self.tile_list_left());
        Search::new(self.side(), self.sum(), left, &self.placements, meter)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Unchecked {
    tiles: Vec<Tile>,
    #[serde(default)]
    placements: Vec<SquarePlacement>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for SquarePuzzle {
    type Error = PuzzleError;

    fn try_from(data: Unchecked) -> Result<Self, PuzzleError> {
        let mut puzzle = Self::with_repeats(data.tiles)?;
        data.placements.into_iter().try_for_each(|placement| puzzle.place(placement))?;
        Ok(puzzle)
    }
}
