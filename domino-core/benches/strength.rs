//! How often one bot beats another. Each seed's deals are played twice, with the sides swapped.
//!
//! `cargo bench --bench strength -- [VARIANT...] [KEY=VALUE...]`, for all variants if none is named.
//!
//! | key | default | meaning |
//! |---|---|---|
//! | `bot`, `against` | `expert`, `greedy` | a level, `LEVEL:NODES`, `textbook` or `textbook:WORLDS` |
//! | `pairs` | 10 | how many seeds |
//! | `seed` | 0 | the first of them |
//! | `rounds` | | ends each match after this many rounds |
//! | `stop` | | breaks each match off after this many rounds, of which the bots are not told |
//! | `every` | | prints the totals so far after each so many seeds |
//!
//! Drawn matches are left out of the rate. With more than two sides the bot takes one, and each seed
//! is played once for each. The lead is the bot's mean score less that of the next side, with its
//! standard error. With `stop=1` it tells two bots apart in far less time than whole matches do.

use std::collections::HashMap;
use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use domino_core::analysis::{Beliefs, BuiltinBot, MatchResult, analyze};
use domino_core::{Bot, FastRng, Game, Move, Rules, Variant, View};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The textbook bot: it guesses the hidden tiles, solves each guess as if all hands were open, and
/// makes the move that is best on average. It plays what the solver does: two sides and no dice.
struct Textbook {
    worlds: u64,
    rng: FastRng,
}

impl Textbook {
    const WORLDS: u64 = 100;
    /// What winning the match is worth, in points.
    const WIN: i64 = 100;
}

impl Bot for Textbook {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let mut totals: Vec<_> = view.legal_moves().iter().map(|&mv| (mv, 0)).collect();
        if totals.len() > 1 {
            let beliefs = Beliefs::new(view);
            for _ in 0..self.worlds {
                let referee = beliefs.sample(&mut self.rng).referee(view).ok()?;
                for solved in analyze(&referee).ok()?.moves() {
                    let (_, total) = totals.iter_mut().find(|(mv, _)| *mv == solved.mv)?;
                    *total += match solved.result {
                        Some(MatchResult::Win) => solved.value + Self::WIN,
                        Some(MatchResult::Loss) => solved.value - Self::WIN,
                        _ => solved.value,
                    };
                }
            }
        }
        totals.into_iter().max_by_key(|&(_, total)| total).map(|(mv, _)| mv)
    }
}

fn bot(name: &str, seed: u64) -> Fallible<Box<dyn Bot>> {
    let (name, effort) = match name.split_once(':') {
        Some((name, effort)) => (name, Some(effort.parse()?)),
        None => (name, None),
    };
    if name == "textbook" {
        let worlds = effort.unwrap_or(Textbook::WORLDS);
        return Ok(Box::new(Textbook { worlds, rng: FastRng::new(seed) }));
    }
    let bot = BuiltinBot::new(name.parse()?, seed);
    let nodes = effort.unwrap_or(bot.nodes());
    Ok(Box::new(bot.with_nodes(nodes)))
}

#[derive(Default)]
struct Tally {
    /// For each seed, the matches won and the matches decided.
    seeds: Vec<(f64, f64)>,
    /// For each seed, the mean lead.
    leads: Vec<f64>,
    thinking: Duration,
    moves: u32,
    choices: u32,
}

impl Tally {
    fn play_seed(
        &mut self,
        rules: &Rules,
        names: [&str; 2],
        seed: u64,
        stop: usize,
    ) -> Fallible<()> {
        let mut lead = 0.0;
        let mut won = 0.0;
        let mut decided = 0.0;
        for side in 0..rules.sides() {
            let mut game = Game::new(rules, seed);
            let mut bots = [bot(names[0], seed)?, bot(names[1], !seed)?];
            while let (Some(seat), Some(view)) = (game.to_move(), game.mover_view())
                && view.round() <= stop
            {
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
            let scores = game.scores();
            lead += f64::from(scores[side] - scores[(side + 1) % scores.len()]);
            let winner = game.outcome().and_then(|outcome| outcome.winner());
            won += f64::from(winner == Some(side));
            decided += f64::from(winner.is_some());
        }
        self.seeds.push((won, decided));
        self.leads.push(lead / rules.sides() as f64);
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

    /// The mean lead and its standard error.
    fn lead(&self) -> [f64; 2] {
        let seeds = self.leads.len() as f64;
        let mean = self.leads.iter().sum::<f64>() / seeds;
        let squares: f64 = self.leads.iter().map(|lead| (lead - mean).powi(2)).sum();
        [mean, squares.sqrt() / seeds]
    }

    fn print(&self, name: &str, sides: usize) {
        let [rate, low, high] = self.rate();
        let [lead, error] = self.lead();
        let each = |count: u32| self.thinking.as_secs_f64() * 1e3 / f64::from(count);
        println!(
            "{name:<18}{:>8}{:>5}%{rate:>6.1}%{low:>7.1} - {high:<5.1}{lead:>8.2} ± {error:<5.2}{:>10.2}{:>13.2}",
            self.seeds.len() * sides,
            100 / sides,
            each(self.moves),
            each(self.choices),
        );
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
    let first: u64 = setting("seed", "0").parse()?;
    let pairs: u64 = setting("pairs", "10").parse()?;
    let every: u64 = setting("every", "0").parse()?;
    let stop = settings.get("stop").map_or(Ok(usize::MAX), |rounds| rounds.parse())?;
    println!("{} against {}, seeds {first} to {}", names[0], names[1], first + pairs);
    println!(
        "variant            matches  even   wins  95% interval     lead          ms a move  ms a choice"
    );
    for variant in variants {
        let mut rules = Rules::builder(variant.name());
        if let Some(rounds) = settings.get("rounds") {
            rules = rules.rounds(rounds.parse::<usize>()?);
        }
        let rules = rules.build()?;
        let mut tally = Tally::default();
        for played in 1..=pairs {
            tally.play_seed(&rules, names, first + played - 1, stop)?;
            if played == pairs || played.is_multiple_of(every) {
                tally.print(variant.name(), rules.sides());
            }
        }
    }
    Ok(())
}
