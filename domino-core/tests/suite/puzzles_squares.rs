//! Solving, checking and hinting at magic squares.

use std::collections::BTreeSet;

use domino_core::puzzles::{
    Cell, Distinct, MagicSquare, PuzzleError, SquareLine, SquarePlacement, SquarePuzzle,
    generate_square,
};
use domino_core::{Budget, Stop, Tile, TileSet, tiles::parse_tiles};

fn puzzle(text: &str) -> Result<SquarePuzzle, PuzzleError> {
    SquarePuzzle::new(parse_tiles(text).map(Result::unwrap))
}

fn flat(row: u8, column: u8, numbers: [u8; 2]) -> SquarePlacement {
    SquarePlacement::new([Cell::new(row, column), Cell::new(row, column + 1)], numbers).unwrap()
}

fn all(puzzle: &SquarePuzzle) -> Vec<MagicSquare> {
    puzzle.solutions(Distinct::Arrangements, Budget::unlimited()).unwrap()
}

/// Fills a 4 × 4 grid in reading order, giving up only when a full row is wrong.
struct BruteForce {
    sum: u8,
    grid: [Option<u8>; 16],
    placed: Vec<SquarePlacement>,
    found: BTreeSet<Vec<SquarePlacement>>,
}

impl BruteForce {
    fn makes_sum(&self, first: usize, step: usize) -> bool {
        (0..4).map(|n| self.grid[first + n * step].unwrap()).sum::<u8>() == self.sum
    }

    fn fill(&mut self, left: TileSet) {
        let at = self.grid.iter().position(Option::is_none).unwrap_or(16);
        if !(0..at / 4).all(|row| self.makes_sum(4 * row, 1)) {
            return;
        }
        if at == 16 {
            let lines = [(0, 4), (1, 4), (2, 4), (3, 4), (0, 5), (3, 3)];
            if lines.into_iter().all(|(first, step)| self.makes_sum(first, step)) {
                self.found.insert(self.placed.clone());
            }
            return;
        }
        for (other, inside) in [(at + 1, at % 4 < 3), (at + 4, at < 12)] {
            if !inside || self.grid[other].is_some() {
                continue;
            }
            let cells = [at, other].map(|cell| Cell::new(cell as u8 / 4, cell as u8 % 4));
            for tile in left {
                for [a, b] in [[tile.high(), tile.low()], [tile.low(), tile.high()]] {
                    (self.grid[at], self.grid[other]) = (Some(a), Some(b));
                    self.placed.push(SquarePlacement::new(cells, [a, b]).unwrap());
                    self.fill(left.without(tile));
                    self.placed.pop();
                }
            }
            (self.grid[at], self.grid[other]) = (None, None);
        }
    }
}

#[test]
fn the_known_puzzle_has_its_known_solutions() {
    let known = puzzle("5-5 5-4 4-2 3-2 3-1 4-3 6-5 5-3").unwrap();
    assert_eq!((&known, known.side(), known.sum()), (&SquarePuzzle::known(), 4, 15));
    let counts = Distinct::ALL.iter().map(|&by| known.count(by, Budget::unlimited()).unwrap());
    assert_eq!(counts.collect::<Vec<_>>(), [168, 72, 21, 9]);
}

#[test]
fn solutions_match_brute_force() {
    let mut solvable = BTreeSet::new();
    for tiles in [
        "5-5 5-4 4-2 3-2 3-1 4-3 6-5 5-3",
        "0-0 1-0 1-1 2-0 2-1 3-0 2-2 4-1",
        "12-0 11-1 10-2 9-3 8-4 7-5 6-6 12-4",
        "0-0 1-0 1-1 2-0 2-1 3-0 3-1 12-5",
    ] {
        let puzzle = puzzle(tiles).unwrap();
        let sum = puzzle.sum() as u8;
        let grid = [None; 16];
        let mut brute = BruteForce { sum, grid, placed: Vec::new(), found: BTreeSet::new() };
        brute.fill(puzzle.tiles());
        let found: Vec<_> = all(&puzzle).iter().map(|one| one.placements().to_vec()).collect();
        assert_eq!(found, Vec::from_iter(brute.found), "{tiles}");
        match puzzle.solve(Budget::unlimited()) {
            Ok(square) => assert!(found.contains(&square.placements().to_vec())),
            Err(error) => assert_eq!((error, found.len()), (PuzzleError::Unsolvable, 0)),
        }
        solvable.insert(!found.is_empty());
    }
    assert_eq!(solvable.len(), 2, "both kinds of puzzle should be covered");
}

#[test]
fn a_placed_tile_keeps_exactly_the_solutions_that_have_it() {
    let solutions = all(&SquarePuzzle::known());
    for tile in SquarePuzzle::known().tiles() {
        for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 2)] {
            let placement = flat(row, column, [tile.low(), tile.high()]);
            let mut puzzle = SquarePuzzle::known();
            puzzle.place(placement).unwrap();
            let mut expected = solutions.clone();
            expected.retain(|square| square.placements().contains(&placement));
            assert_eq!(all(&puzzle), expected);
            match puzzle.hint(Budget::unlimited()) {
                Ok(hint) => assert!(expected.iter().any(|one| one.placements().contains(&hint))),
                Err(error) => assert_eq!((error, expected.len()), (PuzzleError::DeadEnd, 0)),
            }
        }
    }
}

#[test]
fn hints_finish_a_square() {
    let large = generate_square(6, 18, TileSet::up_to(6), 1, Budget::unlimited()).unwrap();
    for mut puzzle in [SquarePuzzle::known(), large.puzzle()] {
        for left in (1..=puzzle.tiles().len()).rev() {
            assert_eq!(puzzle.check(), Err(PuzzleError::Unfinished { left }));
            puzzle.place(puzzle.hint(Budget::unlimited()).unwrap()).unwrap();
        }
        assert_eq!(puzzle.check().unwrap().tiles(), puzzle.tiles());
        assert_eq!(puzzle.hint(Budget::unlimited()), Err(PuzzleError::Finished));
    }
}

#[test]
fn a_large_square_that_cannot_be_covered_is_a_dead_end_at_once() {
    let large = generate_square(6, 18, TileSet::up_to(6), 1, Budget::unlimited()).unwrap();
    let mut puzzle = large.puzzle();
    // These two wall in the corner.
    for (tile, (row, column)) in puzzle.tiles().iter().zip([(0, 1), (1, 0)]) {
        puzzle.place(flat(row, column, [tile.high(), tile.low()])).unwrap();
    }
    assert_eq!(puzzle.hint(Budget::unlimited().nodes(0)), Err(PuzzleError::DeadEnd));
}

#[test]
fn a_wrong_line_is_named() {
    let mut puzzle = SquarePuzzle::known();
    let halves = [[5, 5], [3, 2], [5, 4], [4, 2], [3, 1], [6, 5], [4, 3], [5, 3]];
    for (numbers, n) in halves.into_iter().zip(0..) {
        puzzle.place(flat(n / 2, n % 2 * 2, numbers)).unwrap();
    }
    let wrong = PuzzleError::WrongSum { line: SquareLine::Column(0), found: 17, sum: 15 };
    assert_eq!(puzzle.check(), Err(wrong));
    assert_eq!(wrong.to_string(), "column 0 adds up to 17, and should make 15");
    assert_eq!(puzzle.solve(Budget::unlimited()), Err(PuzzleError::DeadEnd));
}

#[test]
fn impossible_tiles_get_the_reason() {
    let tile = Tile::new(5, 4).unwrap();
    assert_eq!(puzzle("5-4 3-2"), Err(PuzzleError::TileCount { count: 2 }));
    assert_eq!(puzzle("5-4 3-2 4-5"), Err(PuzzleError::Repeated { tile }));
    assert_eq!(SquarePuzzle::new(std::iter::repeat(tile)), Err(PuzzleError::Repeated { tile }));
    let total = PuzzleError::Total { pips: 61, side: 4 };
    assert_eq!(puzzle("5-5 5-4 4-2 3-2 3-1 4-3 6-5 6-3"), Err(total));
    assert_eq!(puzzle("0-0 2-0 4-0 6-0 2-2 4-2 6-2 1-5"), Err(PuzzleError::Parity { sum: 9 }));
}

#[test]
fn a_refused_placement_changes_nothing() {
    let mut puzzle = SquarePuzzle::known();
    puzzle.place(flat(0, 0, [4, 5])).unwrap();
    let before = puzzle.clone();
    for (placement, error) in [
        (flat(1, 0, [0, 0]), PuzzleError::ForeignTile { tile: Tile::new(0, 0).unwrap() }),
        (flat(1, 0, [5, 4]), PuzzleError::Repeated { tile: Tile::new(5, 4).unwrap() }),
        (flat(0, 1, [5, 5]), PuzzleError::Overlap { cell: Cell::new(0, 1) }),
        (flat(0, 3, [5, 5]), PuzzleError::Outside { cell: Cell::new(0, 4), side: 4 }),
        (flat(255, 0, [5, 5]), PuzzleError::Outside { cell: Cell::new(255, 0), side: 4 }),
    ] {
        assert_eq!((puzzle.place(placement), &puzzle), (Err(error), &before));
    }
    assert_eq!(puzzle.grid()[0], [Some(4), Some(5), None, None]);
    assert_eq!(puzzle.remove(Cell::new(0, 2)), None);
    assert_eq!(puzzle.remove(Cell::new(0, 1)), Some(flat(0, 0, [4, 5])));
    assert_eq!(puzzle, SquarePuzzle::known());

    let [first, second] = [Cell::new(0, 0), Cell::new(1, 1)];
    let apart = PuzzleError::NotNeighbours { first, second };
    assert_eq!(SquarePlacement::new([first, second], [1, 2]), Err(apart));
    assert_eq!(SquarePlacement::new([Cell::new(0, 1), first], [5, 4]), Ok(flat(0, 0, [4, 5])));
}

#[test]
fn searches_keep_to_their_budget() {
    let known = SquarePuzzle::known();
    let few = Budget::unlimited().nodes(3);
    assert_eq!(known.count(Distinct::Grids, few), Err(PuzzleError::Stopped(Stop::Nodes)));
    assert_eq!(known.hint(few), Err(PuzzleError::Stopped(Stop::Nodes)));
    let cancelled = known.solve(Budget::unlimited().cancel_when(&|| true));
    assert_eq!(cancelled, Err(PuzzleError::Stopped(Stop::Cancelled)));
    let large = generate_square(6, 18, TileSet::up_to(6), 1, Budget::unlimited()).unwrap().puzzle();
    assert_eq!(large.count(Distinct::Grids, few), Err(PuzzleError::TooManyToList { left: 18 }));
}

#[cfg(feature = "serde")]
#[test]
fn squares_are_checked_on_loading() {
    use serde_json::{from_value, json, to_value};

    let mut puzzle = SquarePuzzle::known();
    puzzle.place(flat(0, 0, [4, 5])).unwrap();
    let mut saved = to_value(&puzzle).unwrap();
    let cells = json!([{"row": 0, "column": 0}, {"row": 0, "column": 1}]);
    assert_eq!(saved["placements"], json!([{"cells": cells, "numbers": [4, 5]}]));
    assert_eq!(from_value::<SquarePuzzle>(saved.clone()).unwrap(), puzzle);
    saved["placements"][0]["cells"][1]["column"] = json!(2);
    assert!(from_value::<SquarePuzzle>(saved).is_err());

    let square = all(&SquarePuzzle::known()).remove(0);
    let mut saved = to_value(&square).unwrap();
    assert_eq!(from_value::<MagicSquare>(saved.clone()).unwrap(), square);
    saved[0]["numbers"] = json!([0, 0]);
    assert!(from_value::<MagicSquare>(saved).is_err());
}
