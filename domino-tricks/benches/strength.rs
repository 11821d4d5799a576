//! How often each bot beats a weaker one, on paired deals and one thread.
//!
//! `cargo bench -p domino-tricks --bench strength` runs every row. With
//! `-- VARIANT BOT RIVAL MATCHES [SEED]` it runs that row alone.

use std::cell::Cell;
use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use domino_core::analysis::BotLevel::{self, Casual, Expert, Greedy, Master, Random, Skilled};
use domino_core::analysis::BuiltinBot;
use domino_core::analysis::simulation::{Contestant, Series};
use domino_tricks::{Match, Rules, View};

/// The bots were tuned on other seeds.
const SEED: u64 = 2026;

const ROWS: &[(&str, BotLevel, BotLevel, u64)] = &[
    ("texas-42", Casual, Random, 2_000),
    ("texas-42", Greedy, Random, 2_000),
    ("texas-42", Greedy, Casual, 2_000),
    ("texas-42", Skilled, Greedy, 400),
    ("texas-42", Expert, Greedy, 160),
    ("texas-42", Master, Greedy, 40),
    ("moon", Greedy, Random, 1_200),
    ("moon", Greedy, Casual, 1_200),
    ("moon", Expert, Greedy, 120),
    ("tien-gow", Greedy, Random, 2_000),
    ("tien-gow", Greedy, Casual, 2_000),
    ("tien-gow", Expert, Greedy, 160),
    ("pai-gow", Greedy, Random, 8_000),
    ("pai-gow", Greedy, Casual, 8_000),
    ("pai-gow", Expert, Greedy, 2_000),
];

thread_local! {
    /// How many moves the timed bot has chosen among several, their time, and the longest.
    static TIMES: Cell<(u32, Duration, Duration)> = Cell::default();
}

fn timed(level: BotLevel) -> Contestant<Match> {
    Contestant::new(level.name(), move |seed| {
        let mut bot = BuiltinBot::new(level, seed);
        move |view: &View| {
            let started = ThreadTime::now();
            let mv = bot.choose_in::<Match>(view);
            let time = started.elapsed();
            let (moves, total, longest) = TIMES.get();
            if view.legal_moves().len() > 1 {
                TIMES.set((moves + 1, total + time, longest.max(time)));
            }
            mv
        }
    })
}

/// `bot` plays for side 0, and `rival` for every other side.
fn measure(row: (&str, BotLevel, BotLevel, u64), seed: u64) -> Result<(), Box<dyn Error>> {
    let (variant, bot, rival, matches) = row;
    let rules = Rules::new(variant)?;
    let seated = |seat| if rules.seating().side(seat) == 0 { timed(bot) } else { rival.into() };
    let series = Series::new(Match::new(&rules), (0..rules.players()).map(seated))?;
    let tally = series.seed(seed).paired(true).threads(1).run(matches)?;
    let (moves, total, longest) = TIMES.take();
    println!(
        "{variant:<9}{bot:>8} against {rival:<7}{matches:>6} matches: share {}, even {:.3}, \
         {:.2} ms a choice, at most {:.1}",
        tally.bots()[0].share(),
        1.0 / rules.sides() as f64,
        total.as_secs_f64() * 1e3 / f64::from(moves),
        longest.as_secs_f64() * 1e3,
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match &arguments[..] {
        [] => ROWS.iter().try_for_each(|&row| measure(row, SEED)),
        [variant, bot, rival, matches, seed @ ..] => {
            let seed = seed.first().map_or(Ok(SEED), |seed| seed.parse())?;
            measure((variant, bot.parse()?, rival.parse()?, matches.parse()?), seed)
        }
        _ => Err("give no arguments, or VARIANT BOT RIVAL MATCHES [SEED]".into()),
    }
}
