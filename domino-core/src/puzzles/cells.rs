//! The cells and lines of a square.

use core::fmt;

/// The sides that a square may have.
pub(super) const SIDES: [usize; 2] = [4, 6];

/// How many tiles fill a square.
pub(super) const fn tiles_for(side: usize) -> usize {
    side * side / 2
}

/// The place of one half of a tile. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Counted from 0 at the top.
    pub row: u8,
    /// Counted from 0 at the left.
    pub column: u8,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Where the cell goes under one of the square's eight symmetries, numbered from 0.
    pub(super) fn reflected(self, side: usize, symmetry: usize) -> Self {
        let flip = |at: u8, bit: usize| if symmetry & bit == 0 { at } else { side as u8 - 1 - at };
        let row = flip(self.row, 1);
        let column = flip(self.column, 2);
        if symmetry & 4 == 0 { Self::new(row, column) } else { Self::new(column, row) }
    }
}

/// How many rotations and reflections a square has.
pub(super) const SYMMETRIES: usize = 8;

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// A row, column or diagonal, all of which have the same sum in a magic square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SquareLine {
    /// Counted from 0 at the top.
    Row(u8),
    /// Counted from 0 at the left.
    Column(u8),
    /// From the top left to the bottom right.
    FallingDiagonal,
    /// From the bottom left to the top right.
    RisingDiagonal,
}

impl SquareLine {
    pub(super) fn all(side: usize) -> impl Iterator<Item = Self> {
        let places = 0..side as u8;
        let straight = places.clone().map(Self::Row).chain(places.map(Self::Column));
        straight.chain([Self::FallingDiagonal, Self::RisingDiagonal])
    }

    pub(super) fn cells(self, side: usize) -> impl Iterator<Item = Cell> {
        (0..side as u8).map(move |step| match self {
            Self::Row(row) => Cell::new(row, step),
            Self::Column(column) => Cell::new(step, column),
            Self::FallingDiagonal => Cell::new(step, step),
            Self::RisingDiagonal => Cell::new(side as u8 - 1 - step, step),
        })
    }
}

impl fmt::Display for SquareLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {row}"),
            Self::Column(column) => write!(f, "column {column}"),
            Self::FallingDiagonal => f.write_str("the diagonal from the top left"),
            Self::RisingDiagonal => f.write_str("the diagonal from the bottom left"),
        }
    }
}
