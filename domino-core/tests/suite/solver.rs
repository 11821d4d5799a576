//! The solver's limits, slices and refusals.

use std::cell::Cell;
use std::time::Duration;

use domino_core::analysis::{MatchResult, SolveError, Solver, analyze, solve};
use domino_core::scoring::{Awards, PlacementContext, Scorer};
use domino_core::{Budget, Engine, Game, ManualDeal, Phase, Rules, Stop, Tile};

pub fn game(variant: &str, seed: u64) -> Game {
    Game::new(&Rules::new(variant).unwrap(), seed)
}

/// A game from these scores and hands, with seat 0 to lead.
pub fn dealt(variant: &str, scores: [i32; 2], hands: [&str; 2]) -> Game {
    let tiles = |hand: &str| hand.split(' ').map(|tile| tile.parse().unwrap()).collect();
    let hands: [Vec<Tile>; 2] = hands.map(tiles);
    let rules = Rules::builder(variant).hand_size(hands[0].len()).build().unwrap();
    let mut game = Game::builder(&rules).scores(&scores).build().unwrap();
    game.deal(&ManualDeal::new(&hands).leader(0)).unwrap();
    game
}

/// Fails once this many tiles are down.
#[derive(Clone)]
pub struct FailsAt(pub usize);

impl Scorer for FailsAt {
    type State = ();

    fn placement(&self, _: &mut (), placed: &PlacementContext<'_>, awards: &mut Awards) {
        if placed.tiles_on_table() >= self.0 {
            awards.fail();
        }
    }
}

pub fn failing_game(tiles: usize) -> Game {
    let engine = Engine::new(&Rules::new("draw").unwrap()).with_scorer(FailsAt(tiles));
    Game::builder(engine).seed(1).build().unwrap()
}

#[test]
fn the_scores_decide_which_lead_is_best() {
    // Nobody can follow any of these leads, so each ends the round with its own count.
    let best = |score| {
        let solution =
            solve(&dealt("fives-and-threes", [score, 0], ["6-6 5-5", "1-0 2-0"])).unwrap();
        (solution.best().to_string(), solution.value(), solution.result())
    };
    assert_eq!(best(0), ("6-6".into(), 4, None));
    assert_eq!(best(58), ("5-5".into(), 2, None));
    assert_eq!(best(59), ("5-5".into(), 2, Some(MatchResult::Win)));
}

#[test]
fn the_last_round_reports_its_result() {
    let result = |scores| solve(&dealt("bad-neighbor", scores, ["3-3", "1-0"])).unwrap().result();
    assert_eq!(result([0, 1]), Some(MatchResult::Win));
    assert_eq!(result([1, 1]), Some(MatchResult::Draw));
    assert_eq!(result([2, 1]), Some(MatchResult::Loss));
}

#[test]
fn slices_do_not_change_the_answer() {
    for variant in ["partnership", "mate", "fives-and-threes"] {
        let game = game(variant, 3);
        for slice in [1, 37, 5000] {
            let mut solver = Solver::new(&game).unwrap().every_move();
            while !solver.advance(slice).unwrap() {
                assert!(game.legal_moves().contains(&solver.solution().best()));
            }
            assert_eq!(solver.solution(), analyze(&game).unwrap());
        }
    }
}

#[test]
fn a_large_game_deepens_until_its_budget_is_spent() {
    for variant in ["three-rows", "cuban"] {
        let mut game = game(variant, 1);
        let mut solver = Solver::new(&game).unwrap();
        let first = solver.run(Budget::unlimited().nodes(2_000)).unwrap();
        let second = solver.run(Budget::unlimited().nodes(200_000)).unwrap();
        assert_eq!((second.is_exact(), second.stopped()), (false, Some(Stop::Nodes)), "{variant}");
        assert!((202_000..206_000).contains(&second.nodes()), "{}", second.nodes());
        assert!(second.depth() > first.depth(), "{variant}");
        assert_eq!(second.line()[0], second.best());
        second.line().iter().for_each(|&mv| _ = game.play(mv).unwrap());
    }
}

#[test]
fn time_and_cancelling_stop_it() {
    let mut solver = Solver::new(&game("three-rows", 1)).unwrap();
    let timed = solver.run(Budget::unlimited().time(Duration::ZERO)).unwrap();
    assert_eq!(timed.stopped(), Some(Stop::Time));
    let asked = Cell::new(0);
    let cancel = || asked.replace(asked.get() + 1) == 2;
    let cancelled = solver.run(Budget::unlimited().cancel_when(&cancel)).unwrap();
    assert_eq!((cancelled.stopped(), asked.get()), (Some(Stop::Cancelled), 3));
}

#[test]
fn refusals() {
    assert_eq!(solve(&game("chicken-foot", 1)), Err(SolveError::Sides { sides: 4 }));
    assert_eq!(solve(&game("shake-the-bones", 1)), Err(SolveError::Dice));
    let undealt = Game::manual(Rules::new("block").unwrap());
    assert_eq!(solve(&undealt), Err(SolveError::WrongPhase(Phase::Deal)));
    assert_eq!(solve(&game("block", 1).view(0).unwrap()), Err(SolveError::HiddenTiles));
    let open_draw = Game::new(&Rules::builder("draw").open_hands(true).build().unwrap(), 1);
    assert_eq!(solve(&open_draw.view(0).unwrap()), Err(SolveError::HiddenTiles));
    assert_eq!(solve(&game("mate", 1).view(1).unwrap()), solve(&game("mate", 1)));
}

#[test]
fn a_failing_scorer_is_an_error_and_stays_one() {
    assert!(matches!(solve(&failing_game(1)), Err(SolveError::Scorer(_))));
    let mut solver = Solver::new(&failing_game(5)).unwrap();
    assert!(matches!(solver.advance(u64::MAX), Err(SolveError::Scorer(_))));
    assert!(matches!(solver.advance(1), Err(SolveError::Scorer(_))));
}

#[test]
fn a_time_limit_goes_by_the_clock_that_the_host_supplies() {
    let seconds = Cell::new(1000);
    let clock = || Duration::from_secs(seconds.replace(seconds.get() + 1));
    let budget = Budget::unlimited().time_by(Duration::from_secs(3), &clock);
    let found = Solver::new(&game("three-rows", 1)).unwrap().run(budget).unwrap();
    assert_eq!(found.stopped(), Some(Stop::Time));
    assert_eq!(seconds.get(), 1004);
}
