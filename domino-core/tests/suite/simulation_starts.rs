//! Simulations from a score, a game or a view.

use std::collections::HashSet;

use domino_core::analysis::BotLevel::{Greedy, Random};
use domino_core::analysis::simulation::{Simulation, SimulationError, Summary, Watch};
use domino_core::{Bot, Game, Observer, RandomBot, Rules, Variant};

use crate::simulation::{rules, seated, with_rows};
use crate::simulation_details::{move_rows, round_rows};

/// A game after so many random moves, or before the one that would end it.
fn after(rules: &Rules, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(rules, seed);
    let mut bot = RandomBot::new(seed);
    for _ in 0..moves {
        game.play(bot.choose(&game.mover_view().unwrap()).unwrap()).unwrap();
        if game.outcome().is_some() {
            game.undo().unwrap();
            break;
        }
    }
    game
}

fn from_scores(rules: &Rules, scores: &[i32]) -> Simulation {
    seated(rules, &[Random])
        .start_from(&Game::builder(rules).scores(scores).build().unwrap())
        .unwrap()
}

#[test]
fn every_variant_goes_on_from_a_game_or_a_view_and_replays() {
    for variant in Variant::all() {
        let rules = variant.rules();
        let game = after(&rules, 1, 25);
        let made = game.steps().filter(|step| matches!(step, domino_core::play::Step::Move(..)));
        let made = made.count();
        for observer in [Observer::Referee, Observer::Seat(1)] {
            let view = game.view(observer).unwrap();
            let simulation = seated(&rules, &[Random]).start_from(&view).unwrap();
            let row = with_rows(&simulation, 4..5).1[0];
            let replayed = simulation.replay(4).unwrap();
            assert_eq!(
                replayed.after_moves(made).unwrap().view(observer).unwrap(),
                view,
                "{rules}"
            );
            assert_eq!(replayed.scores(), row.scores(), "{rules}");
            assert_eq!(replayed.move_count(), made + row.moves(), "{rules}");
            assert_eq!(replayed.rounds().len(), row.rounds(), "{rules}");
            assert_eq!(Some(row.first_mover()), game.to_move(), "{rules}");
        }
    }
}

#[test]
fn a_view_has_a_new_world_for_each_deal_and_a_game_keeps_its_own() {
    let game = after(&rules("block"), 2, 2);
    let hidden_hands = |observer| {
        let simulation = seated(game.rules(), &[Greedy]).paired(true);
        let simulation = simulation.start_from(&game.view(observer).unwrap()).unwrap();
        let hand = |index| simulation.replay(index).unwrap().after_moves(2).unwrap().hand(1);
        (0..12).map(hand).collect::<Vec<_>>()
    };
    assert_eq!(hidden_hands(Observer::Referee), [game.hand(1); 12]);
    let guessed = hidden_hands(Observer::Seat(0));
    assert!(guessed.chunks(2).all(|pair| pair[0] == pair[1]));
    assert_eq!(guessed.iter().collect::<HashSet<_>>().len(), 6);
}

#[test]
fn rows_number_rounds_as_the_match_does() {
    let game = after(&rules("block"), 1, 20);
    let simulation = seated(game.rules(), &[Random]).start_from(&game).unwrap();
    let first = move_rows(&simulation, 1)[0];
    assert_eq!((usize::from(first.round), first.turn), (game.round(), 0));
    assert!(game.round() > 1 && game.legal_moves().contains(&first.mv));

    let mut between = Game::manual(game.rules());
    between.deal(&game.rounds().next().unwrap().deal().into()).unwrap();
    while let Some(&mv) = between.legal_moves().first() {
        between.play(mv).unwrap();
    }
    let simulation = simulation.start_from(&between.view(0).unwrap()).unwrap();
    let rounds = round_rows(&simulation, 1);
    assert_eq!(rounds[0].round, 2);
    assert_eq!(rounds[0].scores[0] - rounds[0].points[0], between.scores()[0]);
    assert_eq!(simulation.replay(0).unwrap().round(), rounds.len() + 1);
}

#[test]
fn scores_of_zero_are_the_beginning_and_others_are_kept() {
    let block = rules("block");
    assert_eq!(from_scores(&block, &[0, 0]).run(20), seated(&block, &[Random]).run(20));
    let ahead = from_scores(&block, &[95, 3]);
    assert!(ahead.run(200).unwrap().sides()[0].win_rate().low > 0.8);
    assert_eq!(ahead.replay(0).unwrap().starting_scores(), [95, 3]);
    assert_eq!(ahead.clone().threads(3).run(50), ahead.run(50));
}

#[test]
fn only_summaries_from_one_start_merge() {
    let draw = rules("draw");
    let plain = seated(&draw, &[Random]);
    let game = after(&draw, 1, 3);
    let views =
        [game.view(0), game.view(1), game.view(Observer::Referee), after(&draw, 1, 4).view(0)];
    let mut starts = vec![plain.clone(), from_scores(&draw, &[5, 0]), from_scores(&draw, &[0, 5])];
    starts.extend(views.map(|view| plain.clone().start_from(&view.unwrap()).unwrap()));
    for (place, first) in starts.iter().enumerate() {
        for (other, second) in starts.iter().enumerate() {
            let mut merged = Summary::from_json(&first.run(1).unwrap().to_json()).unwrap();
            let result = merged.merge(&second.run_part(1..2, Watch::new()).unwrap());
            if place == other {
                assert_eq!(Ok(merged), first.run(2));
            } else {
                assert_eq!(
                    result,
                    Err(SimulationError::DifferentSettings { setting: "starting point" })
                );
            }
        }
    }
}

#[test]
fn a_start_must_be_of_the_same_game_and_not_over() {
    let simulation = seated(&rules("block"), &[Random]);
    let other = simulation.clone().start_from(&Game::new(&rules("draw"), 1));
    assert_eq!(other.err(), Some(SimulationError::OtherGame));
    let over = simulation.replay(0).unwrap();
    assert_eq!(simulation.start_from(&over).err(), Some(SimulationError::MatchOver));
}
