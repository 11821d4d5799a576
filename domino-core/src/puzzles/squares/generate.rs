//! Puzzles from a seed.

use alloc::vec::Vec;

use super::magic_square::MagicSquare;
use super::puzzle::SquarePuzzle;
use super::search::{Attempt, allowances};
use super::selections::Selections;
use crate::base::budget::{Budget, Meter, Stop};
use crate::base::random::{FastRng, below};
use crate::base::short_sort::ShortSort;
use crate::puzzles::cells::{SIDES, tiles_for};
use crate::puzzles::error::PuzzleError;
use crate::puzzles::limits::MOST_LISTED;
use crate::tiles::TileSet;

/// A puzzle that is known to be solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GeneratedSquare {
    solution: MagicSquare,
    arrangements: Option<usize>,
}

impl GeneratedSquare {
    /// The tiles, with none placed.
    pub fn puzzle(&self) -> SquarePuzzle {
        SquarePuzzle::empty(self.solution.tile_list())
    }

    /// One of the solutions.
    pub fn solution(&self) -> &MagicSquare {
        &self.solution
    }

    /// How many solutions there are, rotations and reflections included: the fewer, the harder.
    /// Those of a 6 × 6 square are too many to count.
    pub fn arrangements(&self) -> Option<usize> {
        self.arrangements
    }

    /// Counts a small puzzle's solutions and picks one, if there are any.
    pub(super) fn counted(
        puzzle: &SquarePuzzle,
        rng: &mut FastRng,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let all = puzzle.search(meter).all()?;
        let picked = all.get(below(rng, all.len())).cloned();
        Ok(picked.map(|solution| Self { solution, arrangements: Some(all.len()) }))
    }
}

/// Picks tiles of `set` that make a magic square with this `side` (4 or 6) and `sum`. The same
/// arguments give the same puzzle on every platform.
///
/// The double-six set, `TileSet::up_to(6)`, makes the sums 5 to 19 with a side of 4, and 13 to 23
/// with a side of 6.
pub fn generate_square(
    side: usize,
    sum: u32,
    set: TileSet,
    seed: u64,
    budget: Budget<'_>,
) -> Result<GeneratedSquare, PuzzleError> {
    generate(side, sum, set, &mut FastRng::new(seed), &mut budget.start())
}

pub(super) fn generate(
    side: usize,
    sum: u32,
    set: TileSet,
    rng: &mut FastRng,
    meter: &mut Meter<'_>,
) -> Result<GeneratedSquare, PuzzleError> {
    check_request(side, sum, set)?;
    let selections = Selections::new(set, tiles_for(side), side * sum as usize);
    for allowance in allowances(side) {
        let mut undecided = false;
        for tiles in selections.shuffled(rng) {
            meter.spend(1)?;
            let Ok(puzzle) = SquarePuzzle::new(tiles) else { continue };
            if tiles.len() <= MOST_LISTED {
                match GeneratedSquare::counted(&puzzle, rng, meter)? {
                    Some(generated) => return Ok(generated),
                    None => continue,
                }
            }
            match puzzle.search(meter).one(rng, allowance)? {
                Attempt::Found(solution) => {
                    return Ok(GeneratedSquare { solution, arrangements: None });
                }
                Attempt::GaveUp => undecided = true,
                Attempt::Impossible => {}
            }
        }
        if !undecided {
            break;
        }
    }
    Err(PuzzleError::NoSquare { side, sum })
}

/// Refuses a sum that even the lightest or the heaviest tiles cannot make.
fn check_request(side: usize, sum: u32, set: TileSet) -> Result<(), PuzzleError> {
    if !SIDES.contains(&side) {
        return Err(PuzzleError::Side { side });
    }
    let count = tiles_for(side);
    if set.len() < count {
        return Err(PuzzleError::SmallSet { side, count: set.len() });
    }
    let mut pips: Vec<u32> = set.iter().map(|tile| tile.pips().into()).collect();
    pips.sort_short();
    let lowest = pips.iter().take(count).sum::<u32>().div_ceil(side as u32);
    let highest = pips.iter().rev().take(count).sum::<u32>() / side as u32;
    if lowest > highest {
        Err(PuzzleError::NoSquare { side, sum })
    } else if (lowest..=highest).contains(&sum) {
        Ok(())
    } else {
        Err(PuzzleError::SumOutOfRange { sum, lowest, highest })
    }
}
