//! The mean processor time to solve a fresh deal of 42, best line included, beside that for a fresh
//! deal of the layout game Partnership.
//!
//! `cargo bench -p domino-tricks --bench solver`

use std::error::Error;

use cpu_time::ThreadTime;
use domino_core::analysis::generic::GameState;
use domino_tricks::analysis::solve;
use domino_tricks::{Contract, Game, Move, Rules};

const DEALS: u64 = 500;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Times `solve`, which gives its nodes, on each seed.
fn measure(name: &str, solve: impl Fn(u64) -> Outcome<u64>) -> Outcome<()> {
    let mut nodes = 0;
    let mut times = Vec::new();
    for seed in 0..DEALS {
        let started = ThreadTime::now();
        nodes += solve(seed)?;
        times.push(started.elapsed().as_secs_f64() * 1e3);
    }
    let mean = times.iter().sum::<f64>() / DEALS as f64;
    let longest = times.into_iter().fold(0.0, f64::max);
    println!("{name:<34}{mean:>8.3} ms{:>9} nodes, at most {longest:.1} ms", nodes / DEALS);
    Ok(())
}

/// The first seat bids, whatever it holds, and names `contract` or else the trumps that suit it.
fn solve_42(seed: u64, contract: Option<Contract>) -> Outcome<u64> {
    let mut game = Game::new(&Rules::new("texas-42")?, seed);
    for mv in [Move::Bid(30), Move::Pass, Move::Pass, Move::Pass] {
        game.play(mv)?;
    }
    game.play(contract.map(Move::Contract).or(game.rule_of_thumb()).ok_or("no contract")?)?;
    Ok(solve(&game)?.nodes())
}

fn main() -> Outcome<()> {
    let partnership = domino_core::Rules::new("partnership")?;
    measure("partnership", |seed| {
        Ok(domino_core::analysis::solve(&domino_core::Game::new(&partnership, seed))?.nodes())
    })?;
    measure("texas-42, the bidder's best trumps", |seed| solve_42(seed, None))?;
    measure("texas-42, each trump in turn", |seed| {
        solve_42(seed, Some(Contract::ALL[seed as usize % 9]))
    })
}
