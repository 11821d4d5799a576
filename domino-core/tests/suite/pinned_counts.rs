//! Counts that a change of the code must not move: perft for every variant, and the solver's
//! values and nodes. To add or change a row on purpose, run these tests with `PIN=1`.

use std::fmt::Write;
use std::{env, fs};

use domino_core::analysis::Solver;
use domino_core::{Budget, Dealer, Match, Move, Phase, Variant};

/// A perft goes one move deeper until it has met this many lines.
const ENOUGH_LINES: u64 = 1500;
const DEEPEST: usize = 24;
const SOLVER_NODES: u64 = 60_000;

fn check(name: &str, rows: &str) {
    let path = format!("{}/../tests/pinned/{name}", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("PIN").is_some() {
        fs::write(&path, rows).unwrap();
    }
    let pinned = fs::read_to_string(&path).unwrap();
    for (found, pinned) in rows.lines().zip(pinned.lines()) {
        assert_eq!(found, pinned, "in {name}");
    }
    assert_eq!(rows.lines().count(), pinned.lines().count(), "rows in {name}");
}

fn after(game: &Match, dealer: &Dealer, mv: Move) -> Match {
    let mut game = game.clone();
    game.play(mv, |_| {}).unwrap();
    if game.phase() == Phase::Roll {
        dealer.serve(&mut game, |_| {}).unwrap();
    }
    game
}

/// The positions of the first round in which every seat makes its alphabetically first move.
fn first_round(variant: &'static Variant, dealer: &Dealer) -> Vec<Match> {
    let mut game = Match::new(&variant.rules());
    dealer.serve(&mut game, |_| {}).unwrap();
    let mut positions = Vec::new();
    while let Some(mv) = game.legal_moves().into_iter().min_by_key(ToString::to_string) {
        let next = after(&game, dealer, mv);
        positions.push(game);
        game = next;
    }
    positions
}

#[derive(Default, PartialEq)]
struct Perft {
    lines: u64,
    rounds_ended: u64,
    /// The scores at the end of every line, each weighted by its side's number plus one.
    points: i64,
}

impl Perft {
    fn walk(&mut self, game: &Match, dealer: &Dealer, depth: usize) {
        let moves = game.legal_moves();
        if depth == 0 || moves.is_empty() {
            let weighted = game.scores().iter().zip(1..).map(|(&score, by)| i64::from(score) * by);
            self.lines += 1;
            self.rounds_ended += u64::from(game.round_end().is_some());
            self.points += weighted.sum::<i64>();
            return;
        }
        for mv in moves {
            self.walk(&after(game, dealer, mv), dealer, depth - 1);
        }
    }

    fn deep_enough(game: &Match, dealer: &Dealer) -> (usize, Self) {
        let mut depth = 1;
        loop {
            let mut perft = Self::default();
            perft.walk(game, dealer, depth);
            let is_whole = perft.rounds_ended == perft.lines;
            if is_whole || perft.lines >= ENOUGH_LINES || depth == DEEPEST {
                return (depth, perft);
            }
            depth += 1;
        }
    }
}

#[test]
fn perft_is_as_pinned() {
    let mut rows =
        String::from("# variant, seed, moves made, depth, lines, rounds ended, points\n");
    for &variant in Variant::all() {
        for seed in [1, 2] {
            let dealer = Dealer::new(seed);
            let positions = first_round(variant, &dealer);
            for made in [0, positions.len() / 2, positions.len().saturating_sub(6)] {
                let (depth, perft) = Perft::deep_enough(&positions[made], &dealer);
                let Perft { lines, rounds_ended, points } = perft;
                writeln!(rows, "{variant} {seed} {made} {depth} {lines} {rounds_ended} {points}")
                    .unwrap();
            }
        }
    }
    check("perft.txt", &rows);
}

#[test]
fn the_solver_is_as_pinned() {
    let mut rows = String::from("# variant, seed, moves made, best move, value, exact, nodes\n");
    for &variant in Variant::all() {
        for seed in [1, 2] {
            let positions = first_round(variant, &Dealer::new(seed));
            for made in [0, positions.len() / 2] {
                let Ok(mut solver) = Solver::new(&positions[made]) else { continue };
                let solution = solver.run(Budget::unlimited().nodes(SOLVER_NODES)).unwrap();
                writeln!(
                    rows,
                    "{variant} {seed} {made} {} {} {} {}",
                    solution.best(),
                    solution.value(),
                    solution.is_exact(),
                    solution.nodes()
                )
                .unwrap();
            }
        }
    }
    check("solver.txt", &rows);
}
