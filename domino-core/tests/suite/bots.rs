//! The searching bots.

use domino_core::analysis::{BotLevel, BuiltinBot, analyze};
use domino_core::{Bot, Budget, FastRng, Game, ManualDeal, Rules, Stop, Variant};

use crate::any_rules::mixed_rules;
use crate::positions::position;
use crate::solver::{dealt, failing_game, game};

fn skilled(nodes: u64) -> BuiltinBot {
    BuiltinBot::new(BotLevel::Skilled, 1).with_nodes(nodes)
}

/// Plays up to this many moves, checking that each is legal and the same when found in slices.
fn play_in_slices(mut game: Game, moves: usize) {
    for slice in (1..=moves as u64).map(|step| step * step * step) {
        let Some(view) = game.mover_view() else { break };
        let mut search = skilled(2500).search(&view);
        while !search.advance(slice).unwrap() {
            assert_eq!(view.check(search.best().unwrap()), Ok(()));
        }
        assert_eq!(search.best(), skilled(2500).choose(&view), "{view:?}");
        game.play(search.best().unwrap()).unwrap();
    }
}

#[test]
fn every_variant_is_played_the_same_in_any_slices() {
    Variant::all().iter().for_each(|variant| play_in_slices(game(variant.name(), 1), 16));
}

#[test]
fn mixed_rules_are_played() {
    let rng = &mut FastRng::new(5);
    (0..80).for_each(|seed| play_in_slices(Game::new(&mixed_rules(rng), seed), 12));
}

#[test]
fn it_beats_greedy() {
    let rules = Rules::new("block").unwrap();
    let wins = (0..60).filter(|&seed| {
        let mut game = Game::new(&rules, seed / 2);
        let own = seed as usize % 2;
        while let Some(view) = game.mover_view() {
            let level =
                if view.to_move() == Some(own) { BotLevel::Skilled } else { BotLevel::Greedy };
            game.play(BuiltinBot::new(level, seed).choose(&view).unwrap()).unwrap();
        }
        game.outcome().unwrap().winner() == Some(own)
    });
    assert!(wins.count() >= 40);
}

#[test]
fn it_plays_for_the_finish_rather_than_for_points() {
    // 6-6 scores 4, and 5-5 scores 2.
    let choice = |score| {
        let game = dealt("fives-and-threes", [score, 55], ["6-6 5-5", "1-0 2-0"]);
        skilled(20_000).choose(&game.mover_view().unwrap()).unwrap().to_string()
    };
    assert_eq!([choice(0), choice(59)], ["6-6", "5-5"]);
}

#[test]
fn with_every_tile_in_sight_it_plays_as_the_solver_does() {
    for seed in 0..4 {
        let game = game("mate", seed);
        let chosen = BuiltinBot::new(BotLevel::Expert, 0).choose(&game.mover_view().unwrap());
        let analysis = analyze(&game).unwrap();
        let value = analysis.moves().iter().find(|each| Some(each.mv) == chosen).unwrap().value;
        assert_eq!(value, analysis.value());
    }
}

#[test]
fn in_trains_it_starts_the_line_that_takes_its_whole_hand() {
    let rules = Rules::builder("mexican-train").set(9).players(2).hand_size(6).build().unwrap();
    let hands = ["9-1 2-1 3-2 8-3 9-8 9-7", "6-6 6-5 5-4 4-4 6-0 5-0"]
        .map(|hand| hand.split(' ').map(|tile| tile.parse().unwrap()).collect::<Vec<_>>());
    let mut game = Game::manual(rules);
    game.deal(&ManualDeal::new(&hands).leader(0)).unwrap();
    let mut draws = 0;
    while let Some(view) = game.mover_view().filter(|view| view.round() == 1) {
        let mv = skilled(20_000).choose(&view).unwrap();
        draws += usize::from(view.to_move() == Some(0) && mv.tile().is_none());
        game.play(mv).unwrap();
    }
    assert_eq!((draws, game.scores()[0]), (0, 0));
}

#[test]
fn an_opening_run_takes_the_long_way_round() {
    // The heaviest tile first would stop at once, on a number that no other tile has.
    let hands = "9-8 9-1 2-1 3-2 4-3 5-4 6-5 / 7-7 7-0 0-0 6-0 4-4 5-0 3-0";
    let mut game = position("mexican-train-run set=9", &[], hands, "");
    while let Some(view) = game.mover_view().filter(|view| view.to_move() == Some(0)) {
        game.play(skilled(2000).choose(&view).unwrap()).unwrap();
    }
    assert_eq!(game.hand(0).unwrap().to_string(), "9-8");
}

#[test]
fn a_budget_pauses_it() {
    let view = game("block", 1).mover_view().unwrap();
    let mut search = skilled(30_000).search(&view);
    assert_eq!(search.run(Budget::unlimited().nodes(1000)), Ok(Some(Stop::Nodes)));
    assert!(!search.is_finished());
    assert_eq!(search.run(Budget::unlimited()), Ok(None));
    assert!((30_000..31_000).contains(&search.nodes()));
}

#[test]
fn no_move_without_a_hand_or_with_a_failing_scorer() {
    let game = game("block", 1);
    assert_eq!(skilled(100).choose(&game.view(1 - game.to_move().unwrap()).unwrap()), None);
    for tiles in [1, 4] {
        let mut search = skilled(5000).search(&failing_game(tiles).mover_view().unwrap());
        assert!(search.advance(u64::MAX).is_err());
        assert_eq!(search.best(), None);
    }
}
