//! Chains and squares whose tiles repeat.

use domino_core::pictures::{Options, Picture};
use domino_core::puzzles::{
    BestLine, Chain, Distinct, MagicSquare, PuzzleError, SquarePuzzle, full_ring,
};
use domino_core::{Budget, Tile, TileSet};
use proptest::prelude::*;

use crate::positions::tiles;
use crate::strategies::config;

fn sorted(tiles: impl IntoIterator<Item = Tile>) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = tiles.into_iter().collect();
    tiles.sort_by_key(|tile| tile.index());
    tiles
}

#[test]
fn a_ring_takes_repeated_tiles_or_none() {
    let five = tiles("0-3 3-5 5-0 6-5 6-5");
    let ring = Chain::ring_of(five.clone()).unwrap();
    assert!(ring.is_ring());
    assert_eq!(sorted(ring.tiles()), sorted(five));
    assert_eq!(Chain::new(ring.halves()), Ok(ring));

    let empty = full_ring(TileSet::EMPTY).unwrap();
    assert!(empty.is_empty() && empty.is_ring());
}

#[test]
fn a_chain_has_at_most_500_tiles() {
    let endless = || TileSet::ALL.iter().cycle();
    let longest = BestLine::longest_of(endless().take(500), None, Budget::unlimited().nodes(9999));
    assert!(longest.unwrap().chain().len() > 490);
    assert_eq!(Chain::line_of(endless()), Err(PuzzleError::TooManyToLay));
    assert_eq!(Chain::new(&[[1, 1]; 501]), Err(PuzzleError::TooManyToLay));
}

/// The tiles and the pips of every line from `number`, by trying each order.
fn every_line(hand: &[Tile], number: u8) -> Vec<(usize, i32)> {
    let mut lines = vec![(0, 0)];
    for (index, tile) in hand.iter().enumerate() {
        if let Some(other) = tile.other(number).filter(|_| !hand[..index].contains(tile)) {
            let rest = [&hand[..index], &hand[index + 1..]].concat();
            let longer = |(count, pips)| (count + 1, pips + i32::from(tile.pips()));
            lines.extend(every_line(&rest, other).into_iter().map(longer));
        }
    }
    lines
}

/// Up to three copies each of a few low tiles.
fn hands() -> impl Strategy<Value = Vec<Tile>> {
    let copies = (0..15_usize, 1..=3_usize)
        .prop_map(|(index, copies)| vec![Tile::from_index(index).unwrap(); copies]);
    prop::collection::vec(copies, 0..7).prop_map(|copies| copies.concat())
}

proptest! {
    #![proptest_config(config(500))]
    #[test]
    fn chains_agree_with_trying_every_order(hand in hands(), from in 0..5_u8) {
        let lines = every_line(&hand, from);
        let longest = BestLine::longest_of(hand.clone(), Some(from), Budget::unlimited()).unwrap();
        let chain = longest.chain();
        prop_assert_eq!(Some(&(chain.len(), chain.pips())), lines.iter().max());
        prop_assert!(Chain::new(chain.halves()).is_ok());
        let heaviest = BestLine::heaviest_of(hand.clone(), Some(from), Budget::unlimited()).unwrap();
        let best = lines.iter().map(|&(count, pips)| (pips, count)).max();
        prop_assert_eq!(Some((heaviest.chain().pips(), heaviest.chain().len())), best);

        let mut all = (0..5).flat_map(|from| every_line(&hand, from));
        let expected = all.any(|(count, _)| count == hand.len()).then(|| sorted(hand.clone()));
        prop_assert_eq!(Chain::line_of(hand).ok().map(|line| sorted(line.tiles())), expected);
    }
}

#[test]
fn a_square_takes_repeats_when_they_are_asked_for() {
    let eight = tiles("1-1 1-1 2-1 3-1 2-2 3-2 3-3 3-3");
    assert_eq!(SquarePuzzle::new(eight.clone()), Err(PuzzleError::Repeated { tile: eight[0] }));
    let mut puzzle = SquarePuzzle::with_repeats(eight.clone()).unwrap();
    assert_eq!(Picture::puzzle(&puzzle).text(&Options::new()).matches("[3|3]").count(), 2);
    while !puzzle.tiles_left().is_empty() {
        puzzle.place(puzzle.hint(Budget::unlimited()).unwrap()).unwrap();
    }
    let square = puzzle.check().unwrap();
    assert_eq!((square.sum(), square.tile_list()), (8, sorted(eight.clone())));
    assert!(square.grid().iter().all(|row| row.iter().sum::<u8>() == 8));
    assert!(matches!(MagicSquare::new(square.placements()), Err(PuzzleError::Repeated { .. })));

    let double = *square.placements().iter().find(|placed| placed.tile() == eight[0]).unwrap();
    assert_eq!(puzzle.place(double), Err(PuzzleError::NoCopyLeft { tile: eight[0], copies: 2 }));
    let saved = serde_json::to_string(&(&puzzle, &square)).unwrap();
    assert_eq!((puzzle, square), serde_json::from_str(&saved).unwrap());
}

#[test]
fn copies_are_alike() {
    // Each of the 36 domino tilings of a 4 × 4 board, once.
    let puzzle = SquarePuzzle::with_repeats(tiles(&"2-2 ".repeat(8))).unwrap();
    assert_eq!(puzzle.count(Distinct::Arrangements, Budget::unlimited()), Ok(36));
    assert_eq!(puzzle.count(Distinct::Grids, Budget::unlimited()), Ok(1));
}
