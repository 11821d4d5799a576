//! Tricks and payments that were worked out from the rules, and what holds in every match.

use domino_tricks::{Event, Game, Move, Rules, Tile, TileBag};

use crate::records::{course, tables};

/// The winner and the worth of a first trick of 42, on the first deal that allows it.
fn first_trick(trumps: &str, trick: &str) -> (usize, u8) {
    let rules = Rules::new("texas-42").unwrap();
    let plays: Vec<Tile> = trick.split(' ').map(|tile| tile.parse().unwrap()).collect();
    let with_these_plays = |seed| {
        let dealt = Game::new(&rules, seed);
        let all = (0..4).flat_map(|seat| dealt.hand(seat).unwrap().iter());
        let rest: Vec<_> = all.filter(|tile| !plays.contains(tile)).collect();
        let hands = rest.chunks(6).zip(&plays).map(|(six, play)| [six, &[*play]].concat());
        let mut game = Game::manual(&rules);
        game.deal(&hands.collect::<Vec<_>>(), Some(0)).unwrap();
        for mv in format!("bid:30 pass pass pass {trumps} {trick}").split(' ') {
            game.play_text(mv).ok()?;
        }
        game.tricks().next().map(|trick| (trick.winner(), trick.worth()))
    };
    (0..10_000).find_map(with_these_plays).unwrap()
}

#[test]
fn tricks_of_42_go_to_the_best_trump_or_the_best_of_the_suit() {
    assert_eq!(first_trick("trump:3", "6-4 6-6 3-0 5-5"), (2, 21));
    assert_eq!(first_trick("trump:3", "4-1 6-4 4-2 6-6"), (1, 16));
    assert_eq!(first_trick("trump:doubles", "6-5 6-4 0-0 6-1"), (2, 11));
    assert_eq!(first_trick("trump:none", "1-0 6-1 1-1 5-5"), (2, 11));
}

/// The payments after a round of Tien Gow in which seat 0 is a new banker.
fn payments(hands: [&str; 4], moves: &str) -> Vec<i32> {
    let hands = hands.map(|hand| format!("hand {hand}\n")).concat();
    let game = Game::from_transcript(&format!("rules tien-gow rounds=1\n{hands}leader 0\n{moves}"));
    game.unwrap().scores().into()
}

#[test]
fn a_winning_banker_pays_double_for_six_stacks() {
    let hands = [
        "6-6 6-6 5-1 5-1 6-1 6-1 6-4 6-4",
        "1-1 1-1 4-4 4-4 3-1 3-1 6-5 6-5",
        "5-5 5-5 3-3 3-3 2-2 2-2 6-3 5-4",
        "6-2 5-3 5-2 4-3 4-1 3-2 4-2 2-1",
    ];
    let moves = "5-1+5-1 3-1+3-1 down:5-5+5-5 down:6-2+5-3
                 4-4+4-4 down:3-3+3-3 down:5-2+4-3 down:6-1+6-1
                 1-1+1-1 down:2-2+2-2 down:4-1+3-2 down:6-4+6-4
                 6-5+6-5 down:6-3+5-4 down:4-2+2-1 6-6+6-6";
    assert_eq!(payments(hands, moves), [16, 4, -10, -10]);
}

#[test]
fn a_sweep_that_ends_with_the_supreme_pair_multiplies_by_eight() {
    let hands = [
        "6-6 6-6 1-1 1-1 4-4 4-4 4-2 2-1",
        "5-1 5-1 6-1 6-1 6-4 6-4 6-5 6-5",
        "5-5 5-5 3-3 3-3 2-2 2-2 6-3 5-4",
        "6-2 5-3 5-2 4-3 4-1 3-2 3-1 3-1",
    ];
    let moves = "6-6+6-6 down:5-1+5-1 down:5-5+5-5 down:6-2+5-3
                 1-1+1-1 down:6-1+6-1 down:3-3+3-3 down:5-2+4-3
                 4-4+4-4 down:6-4+6-4 down:2-2+2-2 down:4-1+3-2
                 4-2+2-1 down:6-5+6-5 down:6-3+5-4 down:3-1+3-1";
    assert_eq!(payments(hands, moves), [240, -80, -80, -80]);
}

#[test]
fn a_captured_three_pays_for_everyone() {
    let hands = [
        "5-5 5-5 5-1 5-1 6-1 6-1 6-4 6-4",
        "6-6 6-6 6-3 2-1 6-5 6-5 2-2 2-2",
        "1-1 1-1 6-2 4-2 3-3 3-3 5-4 5-3",
        "5-2 4-3 4-1 3-2 3-1 3-1 4-4 4-4",
    ];
    let moves = "5-5+5-5 down:6-5+6-5 down:3-3+3-3 down:4-4+4-4
                 5-1+5-1 down:2-2+2-2 1-1+1-1 down:3-1+3-1
                 6-2 down:5-2 down:6-1 6-3
                 6-6+6-6 down:5-4+5-3 down:4-1+3-2 down:6-4+6-4
                 2-1 4-2 down:4-3 down:6-1";
    assert_eq!(payments(hands, moves), [0, -40, 40, 0]);
}

#[test]
fn tiles_and_points_are_never_lost() {
    for game in tables().iter().flat_map(|rules| (0..6).flat_map(move |seed| course(rules, seed))) {
        let rules = game.rules();
        let mut scores = game.starting_scores().to_vec();
        for event in game.events() {
            if let Event::Awarded { side, points, .. } = *event {
                scores[side] += points;
            }
        }
        assert_eq!(scores, game.scores());
        if rules.is_chinese() {
            assert_eq!(scores.iter().sum::<i32>(), game.starting_scores().iter().sum::<i32>());
        }

        let held = (0..rules.players()).flat_map(|seat| game.hand(seat).unwrap().iter());
        let used = game.moves().flat_map(|(_, mv)| mv.tiles().iter());
        let tiles: Vec<_> = held.chain(used).collect();
        let bag: TileBag = tiles.iter().copied().collect();
        assert!(rules.tiles().includes(bag) && bag.len() == tiles.len());
        assert!(game.round() == 0 || tiles.len() >= rules.players() * rules.hand_size());
    }
}

#[test]
fn a_move_is_accepted_exactly_if_it_is_listed() {
    let games: Vec<_> = tables().iter().flat_map(|rules| course(rules, 1)).collect();
    let mut known: Vec<Move> = games.iter().flat_map(|game| game.legal_moves()).collect();
    known.sort_by_key(|mv| mv.code());
    known.dedup();
    for game in &games {
        let legal = game.legal_moves();
        assert_eq!(legal.is_empty(), game.to_move().is_none());
        for mv in &known {
            assert_eq!(
                game.check(*mv).is_ok(),
                legal.contains(mv),
                "{mv}\n{}",
                game.to_transcript()
            );
        }
    }
}
