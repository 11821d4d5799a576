//! The number of lines that use every tile.
//!
//! Once each tile is given a direction, the BEST theorem counts the lines with one determinant. So
//! the count is a sum over the ways to direct the tiles that leave each number as often as enter it.
//! See van Aardenne-Ehrenfest and de Bruijn, "Circuits and trees in oriented linear graphs", 1951.

use alloc::vec::Vec;

use super::full::full_line;
use crate::base::budget::{Budget, Meter, Stop};
use crate::puzzles::error::PuzzleError;
use crate::puzzles::graph::{Graph, NUMBERS, bits};
use crate::puzzles::limits::MOST_COUNTED;
use crate::tiles::TileSet;

/// How many different lines use all the tiles. A line and its reverse count as two, a ring counts
/// once for each place at which it can be opened, and turning a double round changes nothing.
///
/// Tiles that form no line, such as the double-nine set, give 0 at once. Otherwise at most 36 may be
/// other than doubles, which admits the sets up to double-eight.
pub fn count_full_lines(tiles: TileSet, budget: Budget<'_>) -> Result<u128, PuzzleError> {
    let Some([start, end]) = full_line(tiles).ok().and_then(|line| line.ends()) else {
        return Ok(0);
    };
    let mixed = tiles - TileSet::DOUBLES;
    if mixed.len() > MOST_COUNTED {
        return Err(PuzzleError::TooManyToCount { count: mixed.len() });
    }

    let mut exits = [0; NUMBERS];
    let mut entries = [0; NUMBERS];
    let mut exit_orders = 1;
    let numbers = Graph::new(tiles).numbers();
    for number in bits(numbers) {
        let suit = TileSet::suit(number as u8);
        let halves = (mixed & suit).len();
        let double = ((tiles - mixed) & suit).len();
        exits[number] = (halves + usize::from(number == usize::from(start))) / 2;
        entries[number] = halves - exits[number];
        // The last exit from each number but the end belongs to the tree; the others are free.
        let free = exits[number] + double - usize::from(number != usize::from(end));
        exit_orders *= (1..=free as u128).product::<u128>();
    }
    // The lines counted all begin at `start`. A ring is opened there once for each exit.
    let (all, counted) = if start == end {
        let suit = tiles & TileSet::suit(start);
        (tiles.len(), exits[usize::from(start)] + (suit - mixed).len())
    } else {
        (2, 1)
    };

    let edges: Vec<_> = mixed.iter().map(|tile| [tile.high().into(), tile.low().into()]).collect();
    let mut directions = Directions {
        exits,
        entries,
        leads_to: [0; NUMBERS],
        branches: bits(numbers & !(1 << end)).collect(),
        meter: budget.start(),
    };
    Ok(directions.sum_trees(&edges)? * exit_orders * all as u128 / counted as u128)
}

/// Tiles that are being given directions.
struct Directions<'a> {
    /// How many more tiles must leave and enter each number.
    exits: [usize; NUMBERS],
    entries: [usize; NUMBERS],
    leads_to: [u16; NUMBERS],
    /// Every number but the end of the line, which is the root of the trees.
    branches: Vec<usize>,
    meter: Meter<'a>,
}

impl Directions<'_> {
    fn sum_trees(&mut self, edges: &[[usize; 2]]) -> Result<u128, Stop> {
        self.meter.spend(1)?;
        let Some((&[a, b], rest)) = edges.split_first() else {
            return Ok(self.trees());
        };
        let mut sum = 0;
        for (from, to) in [(a, b), (b, a)] {
            if self.exits[from] > 0 && self.entries[to] > 0 {
                self.exits[from] -= 1;
                self.entries[to] -= 1;
                self.leads_to[from] ^= 1 << to;
                sum += self.sum_trees(rest)?;
                self.leads_to[from] ^= 1 << to;
                self.entries[to] += 1;
                self.exits[from] += 1;
            }
        }
        Ok(sum)
    }

    /// The spanning trees that lead to the root: the determinant of the Laplacian without it, by
    /// Bareiss's elimination. Every number leads to the root, so no pivot is zero.
    fn trees(&self) -> u128 {
        let size = self.branches.len();
        let mut matrix = [[0_i64; NUMBERS]; NUMBERS];
        for (row, &from) in self.branches.iter().enumerate() {
            for (column, &to) in self.branches.iter().enumerate() {
                matrix[row][column] = -i64::from(self.leads_to[from] >> to & 1);
            }
            matrix[row][row] = self.leads_to[from].count_ones().into();
        }
        let mut minor = 1;
        for step in 0..size {
            let pivot = matrix[step];
            for row in &mut matrix[step + 1..size] {
                for column in step + 1..size {
                    row[column] = (row[column] * pivot[step] - row[step] * pivot[column]) / minor;
                }
            }
            minor = pivot[step];
        }
        minor as u128
    }
}
