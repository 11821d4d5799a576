//! Estimated beliefs against counted ones, in full games with many seats.

use domino_core::analysis::Beliefs;
use domino_core::{Bot, Game, RandomBot, View};

use crate::positions::rules;

fn largest_difference(view: &View, ours: &Beliefs, theirs: &Beliefs) -> f64 {
    let mut largest = 0.0_f64;
    for tile in view.unseen() {
        for seat in 0..view.rules().players() {
            largest =
                largest.max((ours.probability(seat, tile) - theirs.probability(seat, tile)).abs());
        }
        largest = largest
            .max((ours.boneyard_probability(tile) - theirs.boneyard_probability(tile)).abs());
    }
    largest
}

/// Compares the last views of some first rounds, where the clues are tightest. An effort of 0
/// estimates as an effort of 1 does, but also where the deals could be counted.
fn check_estimates(mix: &str, rounds: u64) {
    let mut compared = 0;
    for seed in 0..rounds {
        let mut game = Game::new(&rules(mix), seed);
        let mut bot = RandomBot::new(seed);
        let mut views = Vec::new();
        while let Some(view) = game.mover_view().filter(|view| view.round() == 1) {
            game.play(bot.choose(&view).unwrap()).unwrap();
            views.push(view);
        }
        for view in views.iter().rev().step_by(5).take(8) {
            let counted = Beliefs::with_effort(view, 8);
            let estimated = Beliefs::with_effort(view, 0);
            if counted.is_exact() && !estimated.is_exact() {
                let error = largest_difference(view, &estimated, &counted);
                assert!(error < 0.05, "an estimate is out by {error} in {view:?}");
                compared += 1;
            }
        }
    }
    assert!(compared >= rounds, "only {compared} views of {mix} were compared");
}

#[test]
fn estimates_in_six_player_mexican_train_are_within_a_twentieth() {
    check_estimates("mexican-train players=6", 12);
}

#[test]
fn estimates_in_other_crowded_games_are_too() {
    check_estimates("chicken-foot players=5", 4);
    check_estimates("draw players=4 hand_size=4", 8);
    check_estimates("block set=9 players=6 hand_size=9 again_after_double=true", 4);
}
