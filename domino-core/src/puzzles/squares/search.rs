//! Backtracking that lays one tile at a time, always on the cell with the fewest options.
//!
//! The search for one solution restarts with a growing allowance, as in Gomes, Selman and Kautz,
//! "Boosting combinatorial search through randomization", 1998.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::magic_square::MagicSquare;
use super::placement::SquarePlacement;
use crate::base::budget::{Meter, Stop};
use crate::base::random::{FastRng, below};
use crate::puzzles::cells::{Cell, SquareLine, tiles_for};
use crate::puzzles::graph::{NUMBERS, bits};
use crate::puzzles::multiset::Multiset;

/// Cells are numbered with a gap after each row, so that no shift of a mask wraps to the next row.
const STRIDE: usize = 8;
const CELLS: usize = 6 * STRIDE;
const LINES: usize = 2 * 6 + 2;

/// The nodes of a first attempt at a 6 × 6 square. Bad early choices take very long to refute, so
/// many short attempts beat one long one.
const FIRST_ALLOWANCE: u64 = 4000;

fn index_of(cell: Cell) -> usize {
    usize::from(cell.row) * STRIDE + usize::from(cell.column)
}

fn cell_at(index: usize) -> Cell {
    Cell::new((index / STRIDE) as u8, (index % STRIDE) as u8)
}

fn neighbours(cell: usize) -> u64 {
    let bit = 1_u64 << cell;
    bit << 1 | bit >> 1 | bit << STRIDE | bit >> STRIDE
}

/// Whether tiles can cover exactly these cells, whatever their numbers.
fn can_cover(cells: u64) -> bool {
    bits(cells).next().is_none_or(|first| {
        bits(neighbours(first) & cells).any(|other| can_cover(cells ^ 1 << first ^ 1 << other))
    })
}

/// The node allowances of successive attempts. They grow without limit, so a search stays complete.
pub(super) fn allowances(side: usize) -> impl Iterator<Item = u64> {
    // A 4 × 4 square is small enough to search to the end in one go.
    let first = if side == 4 { u64::MAX } else { FIRST_ALLOWANCE };
    core::iter::successors(Some(first), |nodes| Some(nodes.saturating_add(nodes / 32)))
}

/// How an attempt to find one solution ended.
pub(super) enum Attempt {
    Found(MagicSquare),
    Impossible,
    GaveUp,
}

/// Why a search ended early.
enum Halt {
    Found,
    GaveUp,
    Stopped(Stop),
}

/// A partly filled square.
#[derive(Clone, Copy)]
struct Board {
    empty: u64,
    /// For each line, what its empty cells must add up to, and how many they are.
    needed: [i16; LINES],
    gaps: [i16; LINES],
}

/// What the tiles not yet placed can add to a line.
struct Supply {
    numbers: u16,
    /// The sum of the lowest, and of the highest, so many halves.
    least: [i16; 7],
    most: [i16; 7],
}

impl Supply {
    fn new(tiles: &Multiset) -> Self {
        let halves = |number: usize| core::iter::repeat_n(number as i16, tiles.halves(number));
        let mut rising = (0..NUMBERS).flat_map(halves);
        let mut falling = (0..NUMBERS).rev().flat_map(halves);
        let mut least = [0; 7];
        let mut most = [0; 7];
        for count in 1..least.len() {
            least[count] = least[count - 1] + rising.next().unwrap_or(0);
            most[count] = most[count - 1] + falling.next().unwrap_or(0);
        }
        Self { numbers: tiles.graph().numbers(), least, most }
    }
}

pub(super) struct Search<'m, 'b> {
    /// For each cell, a bit for each line through it.
    lines_at: [u16; CELLS],
    lines: usize,
    start: Board,
    left: Multiset,
    placed: ArrayVec<SquarePlacement, { tiles_for(6) }>,
    found: Vec<MagicSquare>,
    /// Present when one solution is wanted, to vary the order in which numbers are tried.
    rng: Option<&'m mut FastRng>,
    allowance: u64,
    meter: &'m mut Meter<'b>,
}

impl<'m, 'b> Search<'m, 'b> {
    /// A search for places for the tiles `left`, beside those `placed`.
    pub(super) fn new(
        side: usize,
        sum: u32,
        left: Multiset,
        placed: &[SquarePlacement],
        meter: &'m mut Meter<'b>,
    ) -> Self {
        let mut lines_at = [0; CELLS];
        let mut empty = 0;
        for (number, line) in SquareLine::all(side).enumerate() {
            for cell in line.cells(side).map(index_of) {
                lines_at[cell] |= 1 << number;
                empty |= 1 << cell;
            }
        }
        let needed = [sum as i16; LINES];
        let gaps = [side as i16; LINES];
        let mut search = Self {
            lines_at,
            lines: 2 * side + 2,
            start: Board { empty, needed, gaps },
            left,
            placed: placed.iter().copied().collect(),
            found: Vec::new(),
            rng: None,
            allowance: u64::MAX,
            meter,
        };
        for (cell, number) in placed.iter().flat_map(|placement| placement.halves()) {
            search.start = search.filled(search.start, index_of(cell), number.into());
        }
        search
    }

    /// Every solution, in order.
    pub(super) fn all(mut self) -> Result<Vec<MagicSquare>, Stop> {
        if let Err(Halt::Stopped(stop)) = self.run() {
            return Err(stop);
        }
        self.found.sort_unstable();
        Ok(self.found)
    }

    /// Looks for one solution, for at most `allowance` nodes.
    pub(super) fn one(mut self, rng: &'m mut FastRng, allowance: u64) -> Result<Attempt, Stop> {
        self.rng = Some(rng);
        self.allowance = allowance;
        match self.run() {
            Err(Halt::Stopped(stop)) => Err(stop),
            Err(Halt::GaveUp) => Ok(Attempt::GaveUp),
            Ok(()) | Err(Halt::Found) => {
                Ok(self.found.pop().map_or(Attempt::Impossible, Attempt::Found))
            }
        }
    }

    fn run(&mut self) -> Result<(), Halt> {
        let start = self.start;
        let spoilt = (0..self.lines).any(|line| start.gaps[line] == 0 && start.needed[line] != 0);
        if spoilt || !can_cover(start.empty) { Ok(()) } else { self.visit(start) }
    }

    #[inline]
    fn filled(&self, mut board: Board, cell: usize, number: usize) -> Board {
        board.empty ^= 1 << cell;
        for line in bits(self.lines_at[cell]) {
            board.needed[line] -= number as i16;
            board.gaps[line] -= 1;
        }
        board
    }

    /// The numbers that leave the lines through `cell` within reach of their sum.
    #[inline]
    fn options(&self, board: &Board, cell: usize, supply: &Supply) -> u16 {
        let mut low = supply.least[1];
        let mut high = supply.most[1];
        for line in bits(self.lines_at[cell]) {
            let needed = board.needed[line];
            let gaps = board.gaps[line] as usize;
            if needed < supply.least[gaps] || needed > supply.most[gaps] {
                return 0;
            }
            low = low.max(needed - supply.most[gaps - 1]);
            high = high.min(needed - supply.least[gaps - 1]);
        }
        if low > high { 0 } else { supply.numbers & ((2 << high) - (1 << low)) }
    }

    /// The empty cell with the fewest ways to be covered, and of those the one in the fullest line.
    fn tightest_cell(&self, board: &Board, supply: &Supply) -> Option<usize> {
        let mut tightest = (u32::MAX, 0);
        for cell in bits(board.empty) {
            let partners = (neighbours(cell) & board.empty).count_ones();
            let ways = partners * self.options(board, cell, supply).count_ones();
            if ways == 0 {
                return None;
            }
            let gaps = bits(self.lines_at[cell]).fold(7, |gaps, line| board.gaps[line].min(gaps));
            tightest = tightest.min((ways * 8 + gaps as u32, cell));
        }
        Some(tightest.1)
    }

    fn visit(&mut self, board: Board) -> Result<(), Halt> {
        self.meter.spend(1).map_err(Halt::Stopped)?;
        self.allowance = self.allowance.checked_sub(1).ok_or(Halt::GaveUp)?;
        if board.empty == 0 {
            self.found.push(MagicSquare::sorted(self.placed.to_vec()));
            return if self.rng.is_some() { Err(Halt::Found) } else { Ok(()) };
        }
        let supply = Supply::new(&self.left);
        let Some(cell) = self.tightest_cell(&board, &supply) else {
            return Ok(());
        };
        let rest = board.empty ^ 1 << cell;
        let others = bits(neighbours(cell) & rest).filter(|other| can_cover(rest ^ 1 << other));
        let others: ArrayVec<usize, 4> = others.collect();
        for first in self.in_some_order(self.options(&board, cell, &supply)) {
            let half = self.filled(board, cell, first);
            for &other in &others {
                let partners = self.left.graph().partners(first);
                let seconds = self.options(&half, other, &supply) & partners;
                for second in self.in_some_order(seconds) {
                    let next = self.filled(half, other, second);
                    self.left.remove(first, second);
                    let cells = [cell, other].map(cell_at);
                    self.placed.push(SquarePlacement::ordered(cells, [first as u8, second as u8]));
                    self.visit(next)?;
                    self.placed.pop();
                    self.left.add(first, second);
                }
            }
        }
        Ok(())
    }

    /// The numbers from a random one upwards, and then the rest.
    #[inline]
    fn in_some_order(&mut self, numbers: u16) -> impl Iterator<Item = usize> + use<> {
        let from = self.rng.as_mut().map_or(0, |rng| below(rng, NUMBERS));
        bits(numbers.rotate_right(from as u32)).map(move |bit| (bit + from) % 16)
    }
}
