//! A finished square.

use alloc::vec::Vec;

use super::geometry::{check_lines, side_for};
use super::placement::{SquarePlacement, check_fit, grid_of};
use crate::puzzles::error::PuzzleError;
use crate::tiles::TileSet;

/// Different tiles that fill a square, so that each row, column and diagonal has the same sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<SquarePlacement>"))]
pub struct MagicSquare(Vec<SquarePlacement>);

impl MagicSquare {
    /// Checks that 8 or 18 placements form a magic square, and says what is wrong if they do not.
    pub fn new(placements: &[SquarePlacement]) -> Result<Self, PuzzleError> {
        let side = side_for(placements.len())?;
        let sum = sum_of(check_fit(side, placements)?, side)?;
        let grid = grid_of::<u32>(side, placements);
        check_lines(side, sum, |row, column| grid[row][column])?;
        Ok(Self::sorted(placements.to_vec()))
    }

    /// From placements that are known to be magic.
    pub(super) fn sorted(mut placements: Vec<SquarePlacement>) -> Self {
        placements.sort_unstable();
        Self(placements)
    }

    /// How many cells a row has: 4 or 6.
    pub fn side(&self) -> usize {
        (2 * self.0.len()).isqrt()
    }

    /// The sum of each row, column and diagonal.
    pub fn sum(&self) -> u32 {
        self.tiles().pips() as u32 / self.side() as u32
    }

    /// The tiles used.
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
        let to = |cell: super::geometry::Cell| cell.reflected(self.side(), symmetry);
        Self::sorted(self.0.iter().map(|placement| placement.moved(to)).collect())
    }
}

impl TryFrom<Vec<SquarePlacement>> for MagicSquare {
    type Error = PuzzleError;

    fn try_from(placements: Vec<SquarePlacement>) -> Result<Self, PuzzleError> {
        Self::new(&placements)
    }
}

/// The sum that each row of a magic square of these tiles must have.
pub(super) fn sum_of(tiles: TileSet, side: usize) -> Result<u32, PuzzleError> {
    let pips = tiles.pips() as u32;
    match pips % side as u32 {
        0 => Ok(pips / side as u32),
        _ => Err(PuzzleError::Total { pips, side }),
    }
}
