//! Advice with numbers.

use domino_core::analysis::{Advice, AdviceError, Adviser, EquityTable, advise, analyze};
use domino_core::{Budget, FastRng, Game, Move, Phase, Rules, Stop, Variant};

use crate::any_rules::mixed_rules;
use crate::positions::{position, with_swapped};
use crate::solver::{dealt, failing_game, game};

fn advice(game: &Game, nodes: u64) -> Advice {
    Adviser::new().nodes(nodes).advise(&game.mover_view().unwrap()).unwrap()
}

/// Follows the advice for some moves, checking its shape, and that slices do not change it.
fn follow(mut game: Game, moves: u64) {
    let table = EquityTable::new(game.engine()).unwrap();
    let adviser = Adviser::new().nodes(1500).equity(&table);
    for slice in (1..=moves).map(|step| step * step * step) {
        let Some(view) = game.mover_view() else { break };
        let mut search = adviser.search(&view).unwrap();
        while !search.advance(slice).unwrap() {}
        let advice = search.advice();
        assert_eq!(advice, adviser.advise(&view).unwrap(), "{view:?}");

        let sorted = |mut moves: Vec<Move>| {
            moves.sort();
            moves
        };
        let listed = advice.moves().iter().map(|advised| advised.mv).collect();
        assert_eq!(sorted(listed), sorted(view.legal_moves().to_vec()));
        assert!(advice.moves().is_sorted_by(|a, b| a.win.value >= b.win.value));
        assert!(advice.best().is_close());
        for advised in advice.moves() {
            let win = advised.win;
            assert!([0.0, win.low, win.value, win.high, 1.0].is_sorted(), "{view:?} {win:?}");
            assert!(advised.points.contains(advised.points.value), "{view:?}");
            assert!((advice.best().win.value - win.value - advised.behind.value).abs() < 1e-6);
        }
        game.play(advice.best().mv).unwrap();
    }
}

#[test]
fn every_variant_is_advised_the_same_in_any_slices() {
    Variant::all().iter().for_each(|variant| follow(game(variant.name(), 1), 10));
}

#[test]
fn mixed_rules_are_advised() {
    let rng = &mut FastRng::new(7);
    (0..25).for_each(|seed| follow(Game::new(&mixed_rules(rng), seed), 10));
}

#[test]
fn it_depends_on_the_view_and_the_seed_and_not_on_hidden_tiles() {
    let hands = "6-6 6-3 5-5 5-4 3-3 2-1 4-0 / 6-5 6-4 5-3 4-4 2-2 1-1 1-0";
    let game = position("fives-and-threes", &[], hands, "");
    let other = with_swapped(&game, "6-5".parse().unwrap(), "0-0".parse().unwrap()).unwrap();
    assert_eq!(advice(&game, 20_000), advice(&other, 20_000));
    let reseeded = Adviser::new().nodes(20_000).seed(1).advise(&game.mover_view().unwrap());
    assert_ne!(advice(&game, 20_000), reseeded.unwrap());
}

#[test]
fn a_move_that_wins_the_match_is_called_certain() {
    let advice = advice(&dealt("fives-and-threes", [59, 55], ["6-6 5-5", "1-0 2-0"]), 20_000);
    let best = advice.best();
    assert_eq!((best.mv.to_string(), best.win.value, best.points.value), ("5-5".into(), 1.0, 2.0));
    assert!(!advice.is_too_close_to_call() && advice.moves()[1].win.high < 0.95, "{advice}");
}

#[test]
fn moves_of_one_effect_share_their_figures_and_are_no_close_call() {
    let advice = advice(&position("block", &[], "6-6 2-1 3-1 / 6-5 4-4 0-0", "6-6"), 5000);
    let [left, right] = advice.moves() else { panic!("{advice}") };
    assert_eq!((left.win, left.points), (right.win, right.points));
    assert!(right.is_close() && !advice.is_too_close_to_call());
}

#[test]
fn with_every_tile_in_sight_the_points_are_the_solvers() {
    for seed in 0..3 {
        let game = game("mate", seed);
        let advice = advice(&game, 100_000);
        assert!(advice.is_exact());
        for solved in analyze(&game).unwrap().moves() {
            let points = advice.moves().iter().find(|each| each.mv == solved.mv).unwrap().points;
            assert_eq!([points.low, points.high], [solved.value as f64; 2]);
        }
    }
    assert!(!advice(&game("three-rows", 1), 1000).is_exact());
}

#[test]
fn no_side_is_favoured_for_being_the_one_that_asks() {
    // Both sides' calls are averages over the same deals, so they must add up to 1.
    let rules = Rules::builder("partnership").rounds(1).build().unwrap();
    let table = EquityTable::new(&rules).unwrap();
    let adviser = Adviser::new().nodes(30_000).equity(&table);
    let both_calls = |seed| {
        let mut game = Game::new(&rules, seed);
        let mut call = || {
            let best = *adviser.advise(&game.mover_view().unwrap()).unwrap().best();
            game.play(best.mv).unwrap();
            best.win.value
        };
        call() + call()
    };
    let mean = (0..150).map(both_calls).sum::<f64>() / 150.0;
    assert!((mean - 1.0).abs() < 0.06, "{mean}");
}

#[test]
fn a_budget_pauses_it_and_the_intervals_narrow() {
    let view = game("block", 1).mover_view().unwrap();
    let mut search = Adviser::new().nodes(100_000).search(&view).unwrap();
    let width = |advice: Advice| advice.best().win.high - advice.best().win.low;
    assert_eq!(search.run(Budget::unlimited().nodes(3000)), Ok(Some(Stop::Nodes)));
    let early = width(search.advice());
    assert_eq!(search.run(Budget::unlimited()), Ok(None));
    assert!(search.is_finished() && width(search.advice()) < early / 3.0);
}

#[test]
fn refusals_say_what_is_wrong() {
    let block = game("block", 1);
    let seat = block.to_move().unwrap();
    assert_eq!(advise(&block.view(1 - seat).unwrap()), Err(AdviceError::NotYourTurn { seat }));
    let undealt = Game::manual(block.rules()).view(0).unwrap();
    assert_eq!(advise(&undealt), Err(AdviceError::WrongPhase(Phase::Deal)));
    let other = EquityTable::new(Rules::new("draw").unwrap()).unwrap();
    let mismatched = Adviser::new().equity(&other).advise(&block.mover_view().unwrap());
    assert_eq!(mismatched, Err(AdviceError::OtherGame));
    assert!(matches!(advise(&failing_game(4).mover_view().unwrap()), Err(AdviceError::Scorer(_))));
}

#[test]
fn threads_share_the_nodes_and_agree_with_one() {
    let view = game("fives-and-threes", 1).mover_view().unwrap();
    let table = EquityTable::new(view.engine()).unwrap();
    let on = |threads| {
        let mut search = Adviser::new().equity(&table).search(&view).unwrap();
        assert_eq!(search.run(Budget::unlimited().threads(threads)), Ok(None));
        assert!((1_000_000..1_010_000).contains(&search.nodes()), "{}", search.nodes());
        search.advice()
    };
    let alone = on(1);
    let shared = on(3);
    assert_eq!(shared, on(3));
    assert_ne!(shared, alone);
    assert!(shared.worlds().abs_diff(alone.worlds()) < alone.worlds() / 10);
    for advised in shared.moves() {
        let own = alone.moves().iter().find(|own| own.mv == advised.mv).unwrap();
        assert!((advised.win.value - own.win.value).abs() < 0.02, "{shared}\n{alone}");
    }
}

#[test]
fn threads_keep_to_a_node_limit_and_one_can_go_on() {
    let view = game("block", 1).mover_view().unwrap();
    let mut search = Adviser::new().search(&view).unwrap();
    let stopped = search.run(Budget::unlimited().threads(4).nodes(600_000));
    assert_eq!(stopped, Ok(Some(Stop::Nodes)));
    assert!((600_000..610_000).contains(&search.nodes()), "{}", search.nodes());
    assert_eq!(search.advance(u64::MAX), Ok(true));
    assert!((1_000_000..1_010_000).contains(&search.nodes()), "{}", search.nodes());
}
