//! Whether advice is calibrated: of the positions that it calls 70%, are 70% won?
//!
//! `cargo bench --bench calibration -- [VARIANT...] [KEY=VALUE...]`, for four variants if none is named.
//!
//! | key | default | meaning |
//! |---|---|---|
//! | `matches` | 3000 | how many, each with a seed of its own |
//! | `seed` | 0 | the first of those seeds |
//! | `bot` | `skilled` | who plays every seat |
//! | `nodes` | the default of `advise` | for each advice |
//! | `every` | 10 | one choice in this many is advised, by lot |
//!
//! The advised move is played, and its chance is the call. The calls of one match share its result,
//! so each interval treats a match as one sample.

use std::collections::HashMap;
use std::error::Error;

use domino_core::analysis::{Adviser, BotLevel, BuiltinBot, EquityTable};
use domino_core::rand_core::Rng;
use domino_core::{Bot, FastRng, Game, Rules};

type Fallible<T> = Result<T, Box<dyn Error>>;

const VARIANTS: [&str; 4] = ["fives-and-threes", "partnership", "all-fives", "dominican"];

/// The sums of some calls.
#[derive(Clone, Copy, Default)]
struct Calls {
    count: f64,
    called: f64,
    won: f64,
}

/// Plays a match, and gives its calls by fifth.
fn play(
    rules: &Rules,
    level: BotLevel,
    adviser: Adviser<'_>,
    every: u64,
    seed: u64,
) -> Fallible<[Calls; 5]> {
    let mut game = Game::new(rules, seed);
    let mut bot = BuiltinBot::new(level, seed);
    let mut lots = FastRng::new(seed);
    let mut calls = Vec::new();
    while let (Some(seat), Some(view)) = (game.to_move(), game.mover_view()) {
        if view.legal_moves().len() > 1 && lots.next_u64().is_multiple_of(every) {
            let best = *adviser.seed(seed).advise(&view)?.best();
            calls.push((rules.seating().side(seat), best.win.value));
            game.play(best.mv)?;
        } else {
            game.play(bot.choose(&view).ok_or("no move")?)?;
        }
    }
    let winners: Vec<_> = game.outcome().ok_or("no outcome")?.winners().collect();
    let mut fifths = [Calls::default(); 5];
    for (side, called) in calls {
        let fifth = &mut fifths[((called * 5.0) as usize).min(4)];
        fifth.count += 1.0;
        fifth.called += called;
        fifth.won += f64::from(winners.contains(&side)) / winners.len() as f64;
    }
    Ok(fifths)
}

/// Prints one fifth from the calls of each match that has any in it.
fn print_row(variant: &str, fifth: usize, matches: &[Calls]) {
    let count: f64 = matches.iter().map(|calls| calls.count).sum();
    let called = matches.iter().map(|calls| calls.called).sum::<f64>() / count;
    let won = matches.iter().map(|calls| calls.won).sum::<f64>() / count;
    let residual = |calls: &Calls| calls.won - calls.called - (won - called) * calls.count;
    let margin = 1.96 * matches.iter().map(|calls| residual(calls).powi(2)).sum::<f64>().sqrt();
    println!(
        "{variant:<18}{:>3} - {:<3}{count:>8}{:>9}{:>8.1}%{:>7.1}%{:>+7.1} ± {:.1}",
        20 * fifth,
        20 * fifth + 20,
        matches.len(),
        100.0 * called,
        100.0 * won,
        100.0 * (won - called),
        100.0 * margin / count,
    );
}

fn main() -> Fallible<()> {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let settings: HashMap<_, _> = words.iter().filter_map(|word| word.split_once('=')).collect();
    let number = |key, default: u64| settings.get(key).map_or(Ok(default), |text| text.parse());
    let mut variants: Vec<_> =
        words.iter().map(String::as_str).filter(|word| !word.contains('=')).collect();
    if variants.is_empty() {
        variants = VARIANTS.to_vec();
    }
    let level = settings.get("bot").unwrap_or(&"skilled").parse()?;
    let nodes = number("nodes", Adviser::DEFAULT_NODES)?;
    let every = number("every", 10)?;
    let first = number("seed", 0)?;
    let seeds = first..first + number("matches", 3000)?;
    println!(
        "{level} in every seat, one choice in {every} advised with {nodes} nodes, seeds {seeds:?}"
    );
    println!("variant             fifth     calls  matches   called     won  won - called");
    for variant in variants {
        let rules = Rules::new(variant)?;
        let table = EquityTable::new(&rules)?;
        let adviser = Adviser::new().nodes(nodes).equity(&table);
        let matches = seeds.clone().map(|seed| play(&rules, level, adviser, every, seed));
        let matches = matches.collect::<Fallible<Vec<_>>>()?;
        for fifth in 0..5 {
            let calls = matches.iter().map(|fifths| fifths[fifth]);
            print_row(variant, fifth, &calls.filter(|calls| calls.count > 0.0).collect::<Vec<_>>());
        }
    }
    Ok(())
}
