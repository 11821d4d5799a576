//! How often one bot beats another. Each seed's deals are played twice, with the sides swapped.
//!
//! `cargo bench --bench strength -- [VARIANT...] [KEY=VALUE...]`, for all variants if none is named.
//!
//! | key | default | meaning |
//! |---|---|---|
//! | `bot`, `against` | `expert`, `greedy` | a level, or `LEVEL:NODES` |
//! | `pairs` | 10 | how many seeds |
//! | `seed` | 0 | the first of them |
//! | `rounds` | | ends each match after this many rounds |
//!
//! Drawn matches are left out of the rate. With more than two sides the bot takes one, and each seed
//! is played once for each.

use std::collections::HashMap;
use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use domino_core::analysis::BuiltinBot;
use domino_core::{Bot, Game, Rules, Variant};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn bot(name: &str, seed: u64) -> Fallible<BuiltinBot> {
    Ok(match name.split_once(':') {
        Some((level, nodes)) => BuiltinBot::new(level.parse()?, seed).with_nodes(nodes.parse()?),
        None => BuiltinBot::new(name.parse()?, seed),
    })
}

#[derive(Default)]
struct Tally {
    /// For each seed, the matches won and the matches decided.
    seeds: Vec<(f64, f64)>,
    thinking: Duration,
    moves: u32,
    choices: u32,
}

impl Tally {
    fn play_seed(&mut self, rules: &Rules, names: [&str; 2], seed: u64) -> Fallible<()> {
        let mut won = 0.0;
        let mut decided = 0.0;
        for side in 0..rules.sides() {
            let mut game = Game::new(rules, seed);
            let mut bots = [bot(names[0], seed)?, bot(names[1], !seed)?];
            while let (Some(seat), Some(view)) = (game.to_move(), game.mover_view()) {
                let is_measured = rules.seating().side(seat) == side;
                let started = ThreadTime::now();
                let mv = bots[usize::from(!is_measured)].choose(&view).ok_or("no move")?;
                if is_measured {
                    self.thinking += started.elapsed();
                    self.moves += 1;
                    self.choices += u32::from(view.legal_moves().len() > 1);
                }
                game.play(mv)?;
            }
            let winner = game.outcome().and_then(|outcome| outcome.winner());
            won += f64::from(winner == Some(side));
            decided += f64::from(winner.is_some());
        }
        self.seeds.push((won, decided));
        Ok(())
    }

    /// The rate of wins and its 95% Wilson interval. The matches of one seed are not independent, so
    /// the interval is for as many independent ones as would vary as much, but never for more.
    fn rate(&self) -> [f64; 3] {
        let decided: f64 = self.seeds.iter().map(|seed| seed.1).sum();
        let rate = self.seeds.iter().map(|seed| seed.0).sum::<f64>() / decided;
        let squares: f64 = self.seeds.iter().map(|(won, of)| (won - rate * of).powi(2)).sum();
        let worth = (rate * (1.0 - rate) * decided * decided / squares).min(decided);
        let z = 1.96_f64.powi(2) / worth;
        let middle = rate + z / 2.0;
        let half = (z * rate * (1.0 - rate) + z * z / 4.0).sqrt();
        [rate, (middle - half) / (1.0 + z), (middle + half) / (1.0 + z)].map(|rate| 100.0 * rate)
    }
}

fn main() -> Fallible<()> {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let settings: HashMap<_, _> = words.iter().filter_map(|word| word.split_once('=')).collect();
    let setting = |key, default| settings.get(key).copied().unwrap_or(default);
    let named = words.iter().filter(|word| !word.contains('=')).map(|name| Variant::find(name));
    let mut variants = named.collect::<Result<Vec<_>, _>>()?;
    if variants.is_empty() {
        variants = Variant::all().to_vec();
    }
    let names = [setting("bot", "expert"), setting("against", "greedy")];
    let (first, pairs): (u64, u64) =
        (setting("seed", "0").parse()?, setting("pairs", "10").parse()?);
    println!("{} against {}, seeds {first} to {}", names[0], names[1], first + pairs);
    println!("variant            matches  even   wins  95% interval  ms a move  ms a choice");
    for variant in variants {
        let mut rules = Rules::builder(variant.name());
        if let Some(rounds) = settings.get("rounds") {
            rules = rules.rounds(rounds.parse::<usize>()?);
        }
        let rules = rules.build()?;
        let mut tally = Tally::default();
        (first..first + pairs).try_for_each(|seed| tally.play_seed(&rules, names, seed))?;
        let [rate, low, high] = tally.rate();
        let sides = rules.sides() as u64;
        let each = |count: u32| tally.thinking.as_secs_f64() * 1e3 / f64::from(count);
        println!(
            "{:<18}{:>8}{:>5}%{rate:>6.1}%{low:>7.1} - {high:<5.1}{:>10.2}{:>13.2}",
            variant.name(),
            pairs * sides,
            100 / sides,
            each(tally.moves),
            each(tally.choices),
        );
    }
    Ok(())
}
