//! A finished square.

use alloc::vec::Vec;

use super::placement::{SquarePlacement, check_fit, grid_of};
use crate::base::short_sort::ShortSort;
use crate::puzzles::cells::{Cell, SIDES, SquareLine, tiles_for};
use crate::puzzles::error::{PuzzleError, without_repeats};
use crate::tiles::{Tile, TileSet};

/// Tiles that fill a square, so that each row, column and diagonal has the same sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct MagicSquare(Vec<SquarePlacement>);

impl MagicSquare {
    /// Checks that 8 or 18 placements of different tiles form a magic square, and says what is
    /// wrong if they do not.
    pub fn new(placements: &[SquarePlacement]) -> Result<Self, PuzzleError> {
        side_for(placements.len())?;
        without_repeats(placements.iter().map(|placement| placement.tile()))?;
        Self::with_repeats(placements)
    }

    /// As [`new`](Self::new), but a tile may be used more than once.
    pub fn with_repeats(placements: &[SquarePlacement]) -> Result<Self, PuzzleError> {
        let side = side_for(placements.len())?;
        check_fit(side, placements)?;
        let sum = sum_of(pips_of(placements.iter().map(|placement| placement.tile())), side)?;
        let grid = grid_of::<u32>(side, placements);
        check_lines(side, sum, |row, column| grid[row][column])?;
        Ok(Self::sorted(placements.to_vec()))
    }

    /// From placements that are known to be magic.
    pub(super) fn sorted(mut placements: Vec<SquarePlacement>) -> Self {
        placements.sort_short();
        Self(placements)
    }

    /// How many cells a row has: 4 or 6.
    pub fn side(&self) -> usize {
        (2 * self.0.len()).isqrt()
    }

    /// The sum of each row, column and diagonal.
    pub fn sum(&self) -> u32 {
        pips_of(self.0.iter().map(|placement| placement.tile())) / self.side() as u32
    }

    /// The tiles used, lowest first, with each copy of a repeated one.
    pub fn tile_list(&self) -> Vec<Tile> {
        let mut tiles: Vec<Tile> = self.0.iter().map(|placement| placement.tile()).collect();
        tiles.sort_short_by_key(|tile| tile.index());
        tiles
    }

    /// The different tiles used.
    pub fn tiles(&self) -> TileSet {
        self.0.iter().map(|placement| placement.tile()).collect()
    }

    /// Where each tile lies, in reading order.
    pub fn placements(&self) -> &[SquarePlacement] {
        &self.0
    }

    /// The numbers, row by row.
    pub fn grid(&self) -> Vec<Vec<u8>> {
        grid_of(self.side(), &self.0)
    }

    pub(super) fn reflected(&self, symmetry: usize) -> Self {
        let to = |cell: Cell| cell.reflected(self.side(), symmetry);
        Self::sorted(self.0.iter().map(|placement| placement.moved(to)).collect())
    }
}

impl TryFrom<Vec<SquarePlacement>> for MagicSquare {
    type Error = PuzzleError;

    fn try_from(placements: Vec<SquarePlacement>) -> Result<Self, PuzzleError> {
        Self::new(&placements)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Unchecked(Vec<SquarePlacement>);

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for MagicSquare {
    type Error = PuzzleError;

    fn try_from(data: Unchecked) -> Result<Self, PuzzleError> {
        Self::with_repeats(&data.0)
    }
}

/// The side of the square that `count` tiles fill.
pub(super) fn side_for(count: usize) -> Result<usize, PuzzleError> {
    SIDES.into_iter().find(|&side| tiles_for(side) == count).ok_or(PuzzleError::TileCount { count })
}

/// Checks that every line of a full grid makes `sum`.
pub(super) fn check_lines(
    side: usize,
    sum: u32,
    number_at: impl Fn(usize, usize) -> u32,
) -> Result<(), PuzzleError> {
    SquareLine::all(side).try_for_each(|line| {
        let found = line.cells(side).map(|at| number_at(at.row.into(), at.column.into())).sum();
        if found == sum { Ok(()) } else { Err(PuzzleError::WrongSum { line, found, sum }) }
    })
}

pub(super) fn pips_of(tiles: impl Iterator<Item = Tile>) -> u32 {
    tiles.map(|tile| u32::from(tile.pips())).sum()
}

/// The sum that each row of a magic square with this many pips must have.
pub(super) fn sum_of(pips: u32, side: usize) -> Result<u32, PuzzleError> {
    match pips % side as u32 {
        0 => Ok(pips / side as u32),
        _ => Err(PuzzleError::Total { pips, side }),
    }
}
