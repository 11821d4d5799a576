//! Squares and families made from a seed.

use std::collections::BTreeSet;

use domino_core::puzzles::{
    Distinct, Family, MagicSquare, PuzzleError, SquarePuzzle, generate_family, generate_square,
};
use domino_core::{Budget, Stop, TileSet};

const DOUBLE_SIX: TileSet = TileSet::up_to(6);

fn assert_magic<T: Copy + Into<u32>>(grid: &[impl AsRef<[T]>], sum: u32) {
    let side = grid.len();
    let total = |cell: &dyn Fn(usize) -> (usize, usize)| -> u32 {
        (0..side).map(cell).map(|(row, column)| grid[row].as_ref()[column].into()).sum()
    };
    for line in 0..side {
        assert_eq!([total(&|n| (line, n)), total(&|n| (n, line))], [sum; 2]);
    }
    assert_eq!([total(&|n| (n, n)), total(&|n| (n, side - 1 - n))], [sum; 2]);
}

#[test]
fn every_possible_sum_is_generated() {
    let no_blanks = TileSet::up_to(9) - TileSet::suit(0);
    for (side, set, sums) in [
        (4, DOUBLE_SIX, 5..=19),
        (6, DOUBLE_SIX, 13..=23),
        (4, no_blanks, 30..=31),
        (6, TileSet::ALL, 59..=59),
    ] {
        for sum in sums {
            let made = generate_square(side, sum, set, sum.into(), Budget::unlimited()).unwrap();
            let square = made.solution();
            assert_magic(&square.grid(), sum);
            assert_eq!((square.side(), square.sum()), (side, sum));
            assert_eq!((square.tiles() & set).len(), side * side / 2);
            assert_eq!(MagicSquare::new(square.placements()).as_ref(), Ok(square));
            let count = made.puzzle().count(Distinct::Arrangements, Budget::unlimited());
            assert_eq!(made.arrangements(), count.ok());
        }
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    let tiles = |seed| {
        let made = generate_square(4, 7, DOUBLE_SIX, seed, Budget::unlimited()).unwrap();
        made.puzzle().tiles().to_string()
    };
    assert_eq!(tiles(1), "1-0 2-0 2-1 2-2 3-1 4-0 4-1 5-0");
    assert!((0..10).map(tiles).collect::<BTreeSet<_>>().len() > 7);
}

#[test]
fn impossible_requests_get_the_reason() {
    let error =
        |side, sum, set| generate_square(side, sum, set, 0, Budget::unlimited()).unwrap_err();
    for sum in [0, 12, 24, u32::MAX] {
        let expected = PuzzleError::SumOutOfRange { sum, lowest: 13, highest: 23 };
        assert_eq!(error(6, sum, DOUBLE_SIX), expected);
    }
    for side in [0, 5, usize::MAX] {
        assert_eq!(error(side, 10, DOUBLE_SIX), PuzzleError::Side { side });
    }
    assert_eq!(error(6, 10, TileSet::up_to(4)), PuzzleError::SmallSet { side: 6, count: 15 });
    let even = DOUBLE_SIX - TileSet::suit(1) - TileSet::suit(3) - TileSet::suit(5);
    assert_eq!(error(4, 11, even), PuzzleError::NoSquare { side: 4, sum: 11 });
    let lopsided = "0-0 1-0 1-1 2-0 2-1 3-0 3-1 12-5".parse().unwrap();
    assert_eq!(error(4, 8, lopsided), PuzzleError::NoSquare { side: 4, sum: 8 });

    let few = Budget::unlimited().nodes(5);
    assert_eq!(generate_square(6, 18, DOUBLE_SIX, 0, few), Err(PuzzleError::Stopped(Stop::Nodes)));
    assert_eq!(generate_family(0, few), Err(PuzzleError::Stopped(Stop::Nodes)));
}

#[test]
fn a_family_is_a_magic_square_of_magic_squares() {
    let family = generate_family(1, Budget::unlimited()).unwrap();
    assert_magic(&family.sums(), 33);
    assert_magic(&family.grid(), 33);
    assert_eq!(BTreeSet::from_iter(family.sums().concat()), (7..=15).collect());
    assert_eq!(family.squares()[family.known_index()].puzzle(), SquarePuzzle::known());
    assert_eq!(family.placements().len(), 72);
    for (index, square) in family.squares().iter().enumerate() {
        let rows = family.grid().into_iter().skip(index / 3 * 4).take(4);
        let block: Vec<_> = rows.map(|row| row[index % 3 * 4..][..4].to_vec()).collect();
        assert_eq!(block, square.solution().grid());
        assert_magic(&block, family.sums()[index / 3][index % 3]);
        assert_eq!((square.solution().tiles() & DOUBLE_SIX).len(), 8);
    }

    let mut swapped = family.squares().to_vec();
    swapped.swap(0, 1);
    assert_eq!(Family::try_from(swapped), Err(PuzzleError::NotAFamily));
    assert_eq!(Family::try_from(Vec::new()), Err(PuzzleError::NotAFamily));
    #[cfg(feature = "serde")]
    assert_eq!(family, serde_json::from_value(serde_json::to_value(&family).unwrap()).unwrap());
}
