//! Counts that follow from the rules, and were worked out apart from this code.

use std::collections::BTreeSet;

use domino_tricks::{Game, Match, Rules, Stage, Tile, chinese};

fn auctions(game: Match) -> usize {
    if game.stage() != Some(Stage::Auction) {
        return 1;
    }
    let after = |mv| {
        let mut next = game;
        next.play(mv, |_| {}).unwrap();
        auctions(next)
    };
    game.legal_moves().into_iter().map(after).sum()
}

#[test]
fn straight_42_has_3214_auctions() {
    assert_eq!(auctions(*Game::new(&Rules::new("texas-42").unwrap(), 1)), 3214);
}

#[test]
fn the_sets_have_their_tiles_and_pips() {
    assert_eq!(Rules::new("moon").unwrap().tiles().len(), 22);
    assert_eq!(chinese::SET.len(), 32);
    assert_eq!(chinese::SET.iter().filter(|&tile| chinese::is_civil(tile)).count(), 22);
    assert_eq!(chinese::SET.iter().map(Tile::pips).sum::<u8>(), 227);
    assert_eq!(chinese::SET.iter().map(chinese::red_pips).sum::<u8>(), 64);
}

#[test]
fn the_496_hands_of_pai_gow_have_102_strengths() {
    let tiles: Vec<_> = chinese::SET.iter().collect();
    let hands = (0..32).flat_map(|first| (0..first).map(move |second| [first, second]));
    let strengths: Vec<_> = hands.map(|hand| chinese::strength(hand.map(|at| tiles[at]))).collect();
    assert_eq!(strengths.len(), 496);
    assert_eq!(BTreeSet::from_iter(&strengths).len(), 102);

    // The weakest pair, wong and gong, and then the strongest hand of each digit from 8 down.
    let of = |hand: [&str; 2]| chinese::strength(hand.map(|tile| tile.parse().unwrap()));
    let weakest = [["4-1", "3-2"], ["1-1", "6-3"], ["1-1", "6-2"]].map(of);
    let from = |least| strengths.iter().filter(|&&strength| strength >= least).count();
    assert_eq!(weakest.map(from), [16, 16 + 8, 16 + 8 + 16]);
    let mut counts = vec![40];
    for other in ["5-1", "4-1", "2-2"] {
        counts.push(from(of(["6-6", other]) + 1));
    }
    counts.push(from(of(["4-4", "6-1"]) + 1));
    for other in ["1-1", "6-5", "5-5"] {
        counts.push(from(of(["6-6", other]) + 1));
    }
    counts.extend([from(of(["3-1", "6-1"]) + 1), from(1), from(0)]);
    let digits: Vec<_> = counts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(digits, [48, 56, 52, 56, 44, 52, 48, 44, 32, 24]);
}
