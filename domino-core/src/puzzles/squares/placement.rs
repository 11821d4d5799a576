//! One tile in a square.

use alloc::{vec, vec::Vec};
use core::fmt;

use crate::puzzles::cells::Cell;
use crate::puzzles::error::{PuzzleError, tile_of};
use crate::tiles::Tile;

/// A tile lying on two neighbouring cells. Placements sort by their first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct SquarePlacement {
    cells: [Cell; 2],
    numbers: [u8; 2],
}

impl SquarePlacement {
    /// The tile that shows `numbers[0]` in `cells[0]` and `numbers[1]` in `cells[1]`.
    pub fn new(cells: [Cell; 2], numbers: [u8; 2]) -> Result<Self, PuzzleError> {
        tile_of(numbers)?;
        let [first, second] = cells;
        match (first.row.abs_diff(second.row), first.column.abs_diff(second.column)) {
            (0, 1) | (1, 0) => Ok(Self::ordered(cells, numbers)),
            _ => Err(PuzzleError::NotNeighbours { first, second }),
        }
    }

    pub(super) fn ordered(mut cells: [Cell; 2], mut numbers: [u8; 2]) -> Self {
        if cells[0] > cells[1] {
            cells.reverse();
            numbers.reverse();
        }
        Self { cells, numbers }
    }

    /// The tile.
    pub fn tile(self) -> Tile {
        Tile::new(self.numbers[0], self.numbers[1]).unwrap_or(Tile::BLANK)
    }

    /// The two cells: the left or upper one first.
    pub fn cells(self) -> [Cell; 2] {
        self.cells
    }

    /// The number in each of the [`cells`](Self::cells).
    pub fn numbers(self) -> [u8; 2] {
        self.numbers
    }

    /// Whether one half is above the other.
    pub fn is_upright(self) -> bool {
        self.cells[0].column == self.cells[1].column
    }

    pub(super) fn halves(self) -> impl Iterator<Item = (Cell, u8)> {
        self.cells.into_iter().zip(self.numbers)
    }

    pub(super) fn moved(self, to: impl Fn(Cell) -> Cell) -> Self {
        Self::ordered(self.cells.map(to), self.numbers)
    }
}

impl fmt::Display for SquarePlacement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cells: [first, second], numbers: [a, b] } = self;
        write!(f, "{a}-{b} from {first} to {second}")
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Unchecked {
    cells: [Cell; 2],
    numbers: [u8; 2],
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for SquarePlacement {
    type Error = PuzzleError;

    fn try_from(data: Unchecked) -> Result<Self, PuzzleError> {
        Self::new(data.cells, data.numbers)
    }
}

/// Checks that the placements lie side by side within the square.
pub(super) fn check_fit(side: usize, placements: &[SquarePlacement]) -> Result<(), PuzzleError> {
    let mut covered = 0_u64;
    for placement in placements {
        for cell in placement.cells {
            if usize::from(cell.row.max(cell.column)) >= side {
                return Err(PuzzleError::Outside { cell, side });
            }
            let bit = 1 << (usize::from(cell.row) * side + usize::from(cell.column));
            if covered & bit != 0 {
                return Err(PuzzleError::Overlap { cell });
            }
            covered |= bit;
        }
    }
    Ok(())
}

/// The numbers that placements within the square show, row by row.
pub(super) fn grid_of<T>(side: usize, placements: &[SquarePlacement]) -> Vec<Vec<T>>
where
    T: Clone + Default + From<u8>,
{
    let mut grid = vec![vec![T::default(); side]; side];
    for (cell, number) in placements.iter().flat_map(|placement| placement.halves()) {
        grid[usize::from(cell.row)][usize::from(cell.column)] = number.into();
    }
    grid
}
