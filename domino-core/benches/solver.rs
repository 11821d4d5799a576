//! The mean processor time and nodes to solve fresh deals exactly, best line included.
//!
//! `cargo bench --bench solver -- [NAME [DEALS]]` runs the cases whose names contain `NAME`.

use std::error::Error;

use cpu_time::ThreadTime;
use domino_core::analysis::{Solver, solve};
use domino_core::rules::{FirstLead, RulesBuilder};
use domino_core::scoring::RoundPoints;
use domino_core::{Budget, Game, Rules};

/// One round with no target in reach.
fn single_round(variant: &str) -> RulesBuilder {
    Rules::builder(variant).exact(false).target(None).rounds(1)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let cases = [
        ("partnership", Rules::builder("partnership"), 500),
        (
            "partnership, one round for all pips",
            single_round("partnership").round_points(RoundPoints::All),
            500,
        ),
        ("i-see-you", Rules::builder("i-see-you"), 20),
        (
            "i-see-you, one round led by seat 0",
            single_round("i-see-you").first_lead(FirstLead::Seat0),
            20,
        ),
        ("mate", Rules::builder("mate"), 2000),
        ("block", Rules::builder("block"), 2000),
        ("fives-and-threes", Rules::builder("fives-and-threes"), 2000),
    ];
    let wanted = arguments.first().map_or("", String::as_str);
    for (name, rules, deals) in cases.into_iter().filter(|case| case.0.contains(wanted)) {
        let rules = rules.build()?;
        let deals = arguments.get(1).map_or(Ok(deals), |n| n.parse())?;
        let games: Vec<_> = (0..deals).map(|seed| Game::new(&rules, seed)).collect();
        let started = ThreadTime::now();
        let mut nodes = 0;
        for game in games.iter().filter(|game| game.to_move().is_some()) {
            let solution = solve(game)?;
            assert!(solution.is_exact(), "{game:?} was not solved");
            nodes += solution.nodes();
        }
        let milliseconds = started.elapsed().as_secs_f64() * 1e3 / deals as f64;
        println!("{name:<38}{milliseconds:>10.3} ms{:>12} nodes", nodes / deals);
    }
    if "three-rows".contains(wanted) {
        let mut solver = Solver::new(&Game::new(&Rules::new("three-rows")?, 0))?;
        let started = ThreadTime::now();
        let depth = solver.run(Budget::unlimited().nodes(10_000_000))?.depth();
        let milliseconds = started.elapsed().as_secs_f64() * 1e3;
        println!("{:<38}{milliseconds:>10.3} ms for 10 million nodes: depth {depth}", "three-rows");
    }
    Ok(())
}
