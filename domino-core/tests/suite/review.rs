//! Reviews of games.

use domino_core::analysis::{MatchResult, Reviewer, analyze, review, solve};
use domino_core::{Budget, Game, ManualDeal, Rules, Stop};

use crate::solver::{dealt, game};

fn play_first_moves(mut game: Game, moves: usize) -> Game {
    for _ in 0..moves {
        let Some(&mv) = game.legal_moves().first() else { break };
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn each_cost_is_the_solvers() {
    for variant in ["mate", "fives-and-threes", "partnership"] {
        let game = play_first_moves(game(variant, 2), 40);
        let review = review(&game).unwrap();
        assert!(review.hindsight() && review.mistakes().count() > 0);
        for verdict in review.verdicts() {
            let before = game.after_moves(verdict.number - 1).unwrap();
            let analysis = analyze(&before).unwrap();
            let value = |mv| analysis.moves().iter().find(|each| each.mv == mv).unwrap().value;
            assert_eq!((Some(verdict.seat), verdict.round), (before.to_move(), before.round()));
            assert_eq!(value(verdict.best), analysis.value());
            assert_eq!(verdict.cost, (analysis.value() - value(verdict.played)) as f64);
            assert!(verdict.exact);
        }
    }
}

#[test]
fn best_play_has_no_mistakes() {
    let mut game = game("partnership", 1);
    solve(&game).unwrap().line().iter().for_each(|&mv| _ = game.play(mv).unwrap());
    let review = review(&game).unwrap();
    assert_eq!((review.verdicts().is_empty(), review.mistakes().count()), (false, 0));
}

#[test]
fn a_missed_win_is_named() {
    let mut game = dealt("fives-and-threes", [59, 0], ["6-6 5-5", "1-0 2-0"]);
    game.play_text("6-6").unwrap();
    let verdict = review(&game).unwrap().verdicts()[0];
    assert_eq!((verdict.result, verdict.best_result), (None, Some(MatchResult::Win)));
    let words = "6-6 misses a win of the match and costs 2 points; 5-5 was better";
    assert_eq!(verdict.to_string(), format!("round 1, move 1, seat 0: {words}"));
}

#[test]
fn a_lead_turned_round_is_judged_too() {
    let mut game = dealt("fives-and-threes", [0, 0], ["6-6 5-4", "1-0 2-0"]);
    game.play("4-5".parse().unwrap()).unwrap();
    assert_eq!(review(&game).unwrap().verdicts()[0].cost, 1.0);
}

#[test]
fn games_that_the_solver_refuses_get_estimates() {
    let rules = Rules::builder("fives-and-threes").players(3).hand_size(2).build().unwrap();
    let hands = ["6-6 4-4", "1-0 2-0", "2-1 1-1"]
        .map(|hand| hand.split(' ').map(|tile| tile.parse().unwrap()).collect::<Vec<_>>());
    let mut game = Game::manual(rules);
    game.deal(&ManualDeal::new(&hands).leader(0)).unwrap();
    game.play_text("4-4").unwrap();
    let review = Reviewer::new().nodes(50_000).review(&game, Budget::unlimited()).unwrap();
    let words = "4-4 costs about 4.0 points; 6-6 was better (estimate)";
    assert_eq!(review.verdicts()[0].to_string(), format!("round 1, move 1, seat 0: {words}"));
}

#[test]
fn without_hindsight_hidden_tiles_change_nothing() {
    let judge = |others, hindsight| {
        let mut game = dealt("block", [0, 0], ["6-6 6-1 3-2", others]);
        game.play_text("3-2").unwrap();
        let reviewer = Reviewer::new().hindsight(hindsight).nodes(100_000);
        reviewer.review(&game, Budget::unlimited()).unwrap()
    };
    assert_eq!(judge("5-5 5-4 4-4", false), judge("6-0 2-0 1-0", false));
    assert_ne!(judge("5-5 5-4 4-4", true), judge("6-0 2-0 1-0", true));
}

#[test]
fn large_games_are_estimated_and_a_budget_ends_the_review() {
    for variant in ["three-rows", "shake-the-bones", "mexican-train"] {
        let game = play_first_moves(game(variant, 1), 8);
        let reviewer = Reviewer::new().nodes(30_000);
        let whole = reviewer.review(&game, Budget::unlimited()).unwrap();
        assert!(whole.stopped().is_none() && !whole.verdicts()[0].exact, "{variant}");
        let cut = reviewer.review(&game, Budget::unlimited().nodes(1)).unwrap();
        assert_eq!((cut.stopped(), cut.verdicts().len()), (Some(Stop::Nodes), 0));
    }
}
