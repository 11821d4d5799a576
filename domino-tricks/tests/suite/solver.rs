//! The solver of 42, against plain minimax on the rules themselves.

use domino_core::analysis::generic::GameState;
use domino_core::rand_core::Rng;
use domino_core::{Budget, FastRng, Stop};
use domino_tricks::analysis::{SolveError, Solver, analyze, solve};
use domino_tricks::rules::{Contracts, Scoring};
use domino_tricks::{Contract, Game, Match, Move, Phase, Rules};

/// A bid of 30 under `points`, so that all seven tricks are played, after so many random tiles.
pub fn position(seed: u64, tiles: usize) -> Match {
    let rules = Rules::builder("texas-42").scoring(Scoring::Points).build().unwrap();
    let mut game = *Game::new(&rules, seed);
    let contract = Move::Contract(Contract::ALL[seed as usize % 9]);
    for mv in [Move::Bid(30), Move::Pass, Move::Pass, Move::Pass, contract] {
        game.apply(mv).unwrap();
    }
    let mut rng = FastRng::new(seed);
    for _ in 0..tiles {
        let moves = game.legal_moves();
        game.apply(moves[rng.next_u32() as usize % moves.len()]).unwrap();
    }
    game
}

fn after(mut game: Match, mv: Move) -> Match {
    game.apply(mv).unwrap();
    game
}

fn minimax(game: Match) -> u8 {
    let bidders = game.bid().unwrap().seat() % 2;
    let values = game.legal_moves().into_iter().map(|mv| minimax(after(game, mv)));
    match game.to_move() {
        None => game.points()[bidders],
        Some(seat) if seat % 2 == bidders => values.max().unwrap(),
        Some(_) => values.min().unwrap(),
    }
}

#[test]
fn every_move_has_the_value_that_minimax_gives_it() {
    for seed in 0..290 {
        let game = position(seed, if seed < 3 { 9 } else { 12 + seed as usize % 16 });
        let solution = analyze(&game).unwrap();
        assert_eq!(solution.moves().len(), game.legal_moves().len());
        for valued in solution.moves() {
            assert!(valued.exact);
            assert_eq!(valued.value, minimax(after(game, valued.mv)), "seed {seed}: {valued}");
        }
        let values = solution.moves().iter().map(|valued| valued.value);
        let is_bidding = game.to_move().unwrap() % 2 == game.bid().unwrap().seat() % 2;
        let value = if is_bidding { values.max() } else { values.min() };
        assert_eq!(Some(solution.value()), value);
        assert_eq!(Some(solve(&game).unwrap().value()), value);
    }
}

#[test]
fn the_line_of_a_fresh_deal_keeps_its_value_to_the_end() {
    for seed in 0..9 {
        let mut game = position(seed, 0);
        let solution = solve(&game).unwrap();
        for &mv in solution.line() {
            assert_eq!(solve(&game).unwrap().value(), solution.value());
            game = after(game, mv);
        }
        assert_eq!(game.points()[game.bid().unwrap().seat() % 2], solution.value());
        assert_eq!(solution.line().len(), 28);
    }
}

#[test]
fn a_stopped_search_goes_on_to_the_same_answer() {
    let game = position(3, 0);
    let mut solver = Solver::new(&game).unwrap().every_move();
    let cancelled = solver.run(Budget::unlimited().cancel_when(&|| true));
    assert_eq!(cancelled.stopped(), Some(Stop::Cancelled));
    assert!(cancelled.moves().iter().any(|valued| !valued.exact));
    assert_eq!(solver.run(Budget::unlimited().nodes(1)).stopped(), Some(Stop::Nodes));
    while !solver.advance(1) {}
    assert_eq!(solver.solution(), analyze(&game).unwrap());
}

#[test]
fn refusals_say_why() {
    let moon = Game::new(&Rules::new("moon").unwrap(), 1);
    assert_eq!(solve(&moon), Err(SolveError::OtherGame { variant: "moon" }));
    let rules = Rules::builder("texas-42").contracts(Contracts::NELLO).build().unwrap();
    assert_eq!(solve(&Game::manual(&rules)), Err(SolveError::WrongPhase(Phase::Deal)));
    let mut game = Game::new(&rules, 1);
    for mv in ["bid:42", "pass", "pass", "pass", "nello"] {
        assert_eq!(solve(&game), Err(SolveError::NoContract));
        game.play_text(mv).unwrap();
    }
    assert_eq!(solve(&game), Err(SolveError::Nello));
    assert_eq!(solve(&position(1, 0).view(0).unwrap()), Err(SolveError::HiddenTiles));
}
