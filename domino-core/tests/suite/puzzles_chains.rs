//! Chains, against trying every line.

use domino_core::puzzles::{
    Chain, PuzzleError, count_full_lines, full_line, full_ring, heaviest_line, longest_line,
};
use domino_core::rand_core::Rng;
use domino_core::{Budget, FastRng, Stop, Tile, TileSet};

fn tiles(text: &str) -> TileSet {
    text.parse().unwrap()
}

fn random_hand(rng: &mut FastRng, highest: u8, size: usize) -> TileSet {
    let mut hand = TileSet::EMPTY;
    let set = TileSet::up_to(highest).len();
    while hand.len() < size.min(set) {
        hand.insert(Tile::from_index(rng.next_u32() as usize % set).unwrap());
    }
    hand
}

/// Shows `visit` the tiles left and the last number of every line from `at`.
fn every_line(left: TileSet, at: u8, visit: &mut impl FnMut(TileSet, u8)) {
    visit(left, at);
    for tile in left & TileSet::suit(at) {
        every_line(left.without(tile), tile.other(at).unwrap(), visit);
    }
}

fn assert_made_from(chain: &Chain, hand: TileSet) {
    assert_eq!(Chain::new(chain.halves()).as_ref(), Ok(chain));
    assert!(chain.tiles().all(|tile| hand.contains(tile)), "{chain} from {hand}");
}

#[test]
fn best_lines_match_brute_force() {
    let mut rng = FastRng::new(1);
    for case in 0..1500 {
        let highest = 4 + (case % 9) as u8;
        let hand = random_hand(&mut rng, highest, case % (10 + usize::from(highest)));
        let from = (case % 7 != 0).then(|| (rng.next_u32() % u32::from(highest + 1)) as u8);
        let mut longest = (0, 0);
        let mut heaviest = (0, 0);
        for start in from.map_or(0..=highest, |number| number..=number) {
            every_line(hand, start, &mut |left, _| {
                let len = (hand - left).len();
                let pips = (hand - left).pips();
                (longest, heaviest) = (longest.max((len, pips)), heaviest.max((pips, len)));
            });
        }
        let long = longest_line(hand, from, Budget::unlimited()).unwrap();
        let heavy = heaviest_line(hand, from, Budget::unlimited()).unwrap();
        assert_eq!((long.chain().len(), long.chain().pips()), longest, "{hand} from {from:?}");
        assert_eq!((heavy.chain().pips(), heavy.chain().len()), heaviest, "{hand} from {from:?}");
        for line in [long, heavy] {
            assert!(line.is_exact());
            assert_made_from(line.chain(), hand);
            if let (Some(from), Some([first, _])) = (from, line.chain().ends()) {
                assert_eq!(first, from);
            }
        }
    }
}

#[test]
fn whole_sets_have_their_known_longest_lines() {
    // An odd set of n numbers must leave out (n - 2) / 2 tiles.
    for (highest, len) in [(5, 19), (6, 28), (9, 51), (11, 73), (12, 91)] {
        let line = longest_line(TileSet::up_to(highest), Some(3), Budget::unlimited()).unwrap();
        assert_eq!(line.chain().len(), len);
        assert_made_from(line.chain(), TileSet::up_to(highest));
    }
}

#[test]
fn a_line_ends_on_a_double_only_if_it_must() {
    let mut rng = FastRng::new(2);
    for _ in 0..500 {
        let line = longest_line(random_hand(&mut rng, 6, 12), Some(0), Budget::unlimited());
        if let [before @ .., [left, right]] = line.unwrap().chain().halves() {
            assert!(left != right || before.iter().all(|pair| pair[0] != *left), "{before:?}");
        }
    }
}

#[test]
fn a_stopped_search_gives_its_best_line_so_far() {
    let hand = random_hand(&mut FastRng::new(3), 12, 30);
    let within = |nodes| longest_line(hand, None, Budget::unlimited().nodes(nodes)).unwrap();
    let cut: Vec<_> = (0..).map(within).take_while(|line| !line.is_exact()).collect();
    assert!(cut.is_sorted_by_key(|line| line.chain().len()));
    assert!(cut[0].chain().is_empty() && !cut.last().unwrap().chain().is_empty());
    for line in cut {
        assert_eq!(line.stopped(), Some(Stop::Nodes));
        assert_made_from(line.chain(), hand);
    }
    let cancelled = heaviest_line(hand, None, Budget::unlimited().cancel_when(&|| true));
    assert_eq!(cancelled.unwrap().stopped(), Some(Stop::Cancelled));
}

#[test]
fn full_lines_match_brute_force_on_every_part_of_double_three_and_more() {
    let parts = (1..1024).map(|mask| {
        TileSet::up_to(3).iter().filter(|tile| mask >> tile.index() & 1 == 1).collect()
    });
    let mut rng = FastRng::new(4);
    for hand in parts.chain((0..600).map(|case| random_hand(&mut rng, 6, 7 + case % 7))) {
        let mut lines = 0;
        let mut rings = 0;
        for start in 0..=6 {
            every_line(hand, start, &mut |left, end| {
                lines += u128::from(left.is_empty());
                rings += u128::from(left.is_empty() && end == start);
            });
        }
        assert_eq!(count_full_lines(hand, Budget::unlimited()), Ok(lines), "{hand}");
        for (chain, count) in [(full_line(hand), lines), (full_ring(hand), rings)] {
            assert_eq!(chain.is_ok(), count > 0, "{hand}");
            if let Ok(chain) = chain {
                assert_eq!((chain.len(), chain.is_ring()), (hand.len(), rings > 0));
                assert_made_from(&chain, hand);
            }
        }
    }
}

#[test]
fn sets_have_the_published_numbers_of_lines() {
    let count = |highest| count_full_lines(TileSet::up_to(highest), Budget::unlimited());
    // OEIS A284287.
    assert_eq!(count(4), Ok(126_720));
    assert_eq!(count(6), Ok(7_959_229_931_520));
    assert_eq!(count(9), Ok(0));
    assert_eq!(count(12), Err(PuzzleError::TooManyToCount { count: 78 }));
    let stopped = count_full_lines(TileSet::up_to(8), Budget::unlimited().nodes(1000));
    assert_eq!(stopped, Err(PuzzleError::Stopped(Stop::Nodes)));
}

#[test]
fn impossible_chains_get_the_reason() {
    let first = "1-0".parse().unwrap();
    let second = "3-3".parse().unwrap();
    assert_eq!(full_line(TileSet::EMPTY), Ok(Chain::default()));
    assert_eq!(full_line(tiles("1-0 3-3")), Err(PuzzleError::Disconnected { first, second }));
    assert_eq!(full_line(TileSet::up_to(9)), Err(PuzzleError::OddNumbers { count: 10 }));
    assert_eq!(full_ring(tiles("1-0 2-1")), Err(PuzzleError::OddNumbers { count: 2 }));
    assert_eq!(Chain::new(&[[1, 0], [2, 1]]), Err(PuzzleError::Mismatch { left: 0, right: 2 }));
    for number in [13, 255] {
        let line = longest_line(TileSet::ALL, Some(number), Budget::unlimited());
        assert_eq!(line, Err(PuzzleError::Number { number }));
    }
}

#[cfg(feature = "serde")]
#[test]
fn chains_are_checked_on_loading() {
    let chain = full_line(tiles("1-0 2-1")).unwrap();
    assert_eq!(serde_json::to_string(&chain).unwrap(), "[[0,1],[1,2]]");
    assert_eq!(serde_json::from_str::<Chain>("[[0,1],[1,2]]").unwrap(), chain);
    assert!(serde_json::from_str::<Chain>("[[0,1],[2,1]]").is_err());
}
