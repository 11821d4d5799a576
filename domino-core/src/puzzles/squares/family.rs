//! Nine puzzles whose sums form a magic square.

use alloc::vec::Vec;

use super::generate::{GeneratedSquare, generate};
use super::magic_square::{MagicSquare, check_lines};
use super::placement::{SquarePlacement, grid_of};
use super::puzzle::SquarePuzzle;
use crate::base::budget::Budget;
use crate::base::random::{FastRng, below};
use crate::puzzles::cells::{Cell, SYMMETRIES};
use crate::puzzles::error::PuzzleError;
use crate::tiles::TileSet;

/// The one 3 × 3 magic square of the numbers 7 to 15, but for its rotations and reflections.
const SUMS: [[u32; 3]; 3] = [[8, 13, 12], [15, 11, 7], [10, 9, 14]];
const SET: TileSet = TileSet::up_to(6);

/// Nine 4 × 4 puzzles of double-six tiles, whose sums all differ and form a 3 × 3 magic square.
///
/// One is the [known puzzle](SquarePuzzle::known). Its inventor never published the other eight:
/// the ones here are this library's, not the inventor's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<GeneratedSquare>"))]
pub struct Family(Vec<GeneratedSquare>);

impl Family {
    /// The nine puzzles in reading order, three to a row.
    pub fn squares(&self) -> &[GeneratedSquare] {
        &self.0
    }

    /// Which of the [`squares`](Self::squares) is the inventor's.
    pub fn known_index(&self) -> usize {
        self.0.iter().position(is_known).unwrap_or_default()
    }

    /// The sum of each puzzle, row by row.
    pub fn sums(&self) -> [[u32; 3]; 3] {
        [0, 3, 6].map(|first| [0, 1, 2].map(|column| self.0[first + column].solution().sum()))
    }

    /// The 72 tiles of the nine solutions, as they lie in one 12 × 12 square.
    pub fn placements(&self) -> Vec<SquarePlacement> {
        let blocks = self.0.iter().zip(0..).flat_map(|(square, n)| {
            let to = move |at: Cell| Cell::new(n / 3 * 4 + at.row, n % 3 * 4 + at.column);
            square.solution().placements().iter().map(move |placement| placement.moved(to))
        });
        blocks.collect()
    }

    /// The numbers of the 12 × 12 square, row by row.
    pub fn grid(&self) -> Vec<Vec<u8>> {
        grid_of(12, &self.placements())
    }
}

fn is_known(square: &GeneratedSquare) -> bool {
    square.puzzle() == SquarePuzzle::known()
}

impl TryFrom<Vec<GeneratedSquare>> for Family {
    type Error = PuzzleError;

    fn try_from(squares: Vec<GeneratedSquare>) -> Result<Self, PuzzleError> {
        let fits = |square: &MagicSquare| {
            let tiles = square.tiles();
            square.side() == 4 && tiles.len() == 8 && (tiles - SET).is_empty()
        };
        let sums: Vec<u32> = squares.iter().map(|square| square.solution().sum()).collect();
        let valid = squares.len() == 9
            && squares.iter().all(|square| fits(square.solution()))
            && squares.iter().any(is_known)
            && (1..9).all(|index| !sums[..index].contains(&sums[index]))
            && check_lines(3, 3 * sums[4], |row, column| sums[3 * row + column]).is_ok();
        if valid { Ok(Self(squares)) } else { Err(PuzzleError::NotAFamily) }
    }
}

/// A [`Family`] with the sums 7 to 15. The same seed gives the same family on every platform.
pub fn generate_family(seed: u64, budget: Budget<'_>) -> Result<Family, PuzzleError> {
    let mut rng = FastRng::new(seed);
    let mut meter = budget.start();
    let known = SquarePuzzle::known();
    let symmetry = below(&mut rng, SYMMETRIES);
    let squares = (0..9).map(|index| {
        let at = Cell::new(index / 3, index % 3).reflected(3, symmetry);
        let sum = SUMS[usize::from(at.row)][usize::from(at.column)];
        if sum == known.sum() {
            GeneratedSquare::counted(&known, &mut rng, &mut meter)?.ok_or(PuzzleError::Unsolvable)
        } else {
            generate(4, sum, SET, &mut rng, &mut meter)
        }
    });
    squares.collect::<Result<Vec<_>, _>>()?.try_into()
}
