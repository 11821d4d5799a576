//! The solver's quicker ways against its ordinary one: moves read from a chart, and several threads.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::thread;

use domino_core::analysis::{MatchResult, Solution, SolveError, Solver, analyze};
use domino_core::play::AnyEngine;
use domino_core::scoring::{AwardReason, Awards, PlacementContext, Scorer};
use domino_core::{Budget, Engine, Game, Move, Stop};

use crate::positions::rules;
use crate::solver::game;

fn values(solution: &Solution) -> HashMap<Move, (i64, Option<MatchResult>)> {
    assert!(solution.is_exact() && solution.moves().iter().all(|each| each.exact));
    solution.moves().iter().map(|each| (each.mv, (each.value, each.result))).collect()
}

fn check_line(game: &Game, solution: &Solution) {
    let side = game.rules().seating().side(game.to_move().unwrap());
    let lead = |game: &Game| i64::from(game.scores()[side] - game.scores()[1 - side]);
    let mut end = game.clone();
    solution.line().iter().for_each(|&mv| _ = end.play(mv).unwrap());
    assert_eq!((lead(&end) - lead(game)).abs(), solution.value().abs(), "{solution}");
}

/// Only the engine for the double-six line has a chart, and `Engine::new` gives the general one.
#[test]
fn the_chart_and_the_turn_logic_agree() {
    let games = [
        ("partnership", [0, 0]),
        ("partnership round_points=all", [80, 60]),
        ("partnership round_ends=side-out hand_size=6", [0, 0]),
        ("block hand_size=10 goal=low round_points=own", [70, 90]),
        ("i-see-you hand_size=10", [0, 0]),
        ("i-see-you hand_size=10", [47, 52]),
        ("i-see-you hand_size=9 exact=false rounds=1", [50, 44]),
        ("fives-and-threes players=4 teams=true", [54, 50]),
        ("fives-and-threes play_points=odd-even exact=false", [30, 30]),
        ("nasty-four hand_size=9", [40, 45]),
        ("blitz five_three_premium=300 target=700", [0, 350]),
        ("mate", [0, 0]),
    ];
    for (text, scores) in games {
        let rules = rules(text);
        for seed in 0..4 {
            let start =
                |engine: AnyEngine| Game::builder(engine).seed(seed).scores(&scores).build();
            let charted = start((&rules).into()).unwrap();
            let played = start(Engine::new(&rules).into()).unwrap();
            let found = analyze(&charted).unwrap();
            assert_eq!(values(&found), values(&analyze(&played).unwrap()), "{text}, seed {seed}");
            check_line(&charted, &found);
        }
    }
}

#[test]
fn threads_find_the_same_values() {
    let games = [
        ("i-see-you hand_size=12", [0, 0], Solver::DEFAULT_MEMORY),
        ("i-see-you hand_size=11", [42, 40], 1 << 16),
        ("four-corners hand_size=11", [20, 22], Solver::DEFAULT_MEMORY),
    ];
    for (text, scores, memory) in games {
        let game = Game::builder(rules(text)).seed(1).scores(&scores).build().unwrap();
        let alone = analyze(&game).unwrap();
        assert!(alone.nodes() > 100_000, "{text} is too short to be shared");
        for threads in [0, 2, 5] {
            let mut solver = Solver::new(&game).unwrap().every_move().memory(memory);
            let together = solver.run(Budget::unlimited().threads(threads)).unwrap();
            assert_eq!(values(&together), values(&alone), "{text} on {threads}");
            check_line(&game, &together);
        }
    }
}

#[test]
fn a_node_limit_is_for_all_threads_and_repeats_on_one() {
    let run = |threads| {
        let budget = Budget::unlimited().nodes(300_000).threads(threads);
        Solver::new(&game("i-see-you", 1)).unwrap().every_move().run(budget).unwrap()
    };
    assert_eq!(run(1), run(1));
    let together = run(3);
    assert_eq!(together.stopped(), Some(Stop::Nodes));
    assert!((300_000..310_000).contains(&together.nodes()), "{}", together.nodes());
}

/// Scores the count, and fails on any thread but the one that it first met.
#[derive(Clone, Default)]
struct Homebound(Arc<Mutex<Option<thread::ThreadId>>>);

impl Scorer for Homebound {
    type State = ();

    fn placement(&self, _: &mut (), placed: &PlacementContext<'_>, awards: &mut Awards) {
        let here = thread::current().id();
        awards.give(placed.side(), placed.count(), AwardReason::Custom);
        if *self.0.lock().unwrap().get_or_insert(here) != here {
            awards.fail();
        }
    }
}

#[test]
fn other_threads_work_only_when_asked_and_their_failure_is_an_error() {
    let engine = Engine::new(&rules("three-rows")).with_scorer(Homebound::default());
    let game = Game::builder(engine).seed(1).build().unwrap();
    let mut solver = Solver::new(&game).unwrap();
    assert!(solver.run(Budget::unlimited().nodes(100_000)).is_ok());
    let together = solver.run(Budget::unlimited().nodes(20_000_000).threads(2));
    assert!(matches!(together, Err(SolveError::Scorer(_))), "{together:?}");
}
