//! One piece of work, timed. `scripts/bench` also builds this file against the first release, and
//! runs the two in turn.
//!
//! `cargo bench --bench speed -- WORK VARIANT COUNT [THREADS]` prints the seconds that it took, and a
//! checksum of the results. On one thread that is processor time, which other work disturbs less.
//!
//! | work | count |
//! |---|---|
//! | `rounds` | simulated single rounds between random bots |
//! | `random`, `greedy` | simulated matches between those bots |
//! | `solve` | fresh deals, solved exactly |
//! | `solve-round` | the same in the single round with no target that the yardsticks solve |
//! | `batch` | steps of a learning batch of 4,096 games, with observations and masks |
//! | `expert` | choices of that bot, in greedy matches |

use std::error::Error;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use domino_core::analysis::learning::{Batch, Encoder, Reward};
use domino_core::analysis::simulation::Simulation;
use domino_core::analysis::{BotLevel, BuiltinBot, Solver};
use domino_core::rand_core::Rng;
use domino_core::rules::FirstLead;
use domino_core::scoring::RoundPoints;
use domino_core::{Bot, Budget, FastRng, Game, GreedyBot, Rules};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Adds up the time of the parts that count.
struct Stopwatch {
    threads: usize,
    total: Duration,
}

impl Stopwatch {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let by_processor = ProcessTime::now();
        let by_wall = Instant::now();
        let result = work();
        self.total += if self.threads == 1 { by_processor.elapsed() } else { by_wall.elapsed() };
        result
    }
}

fn simulate(rules: &Rules, bot: BotLevel, matches: u64, watch: &mut Stopwatch) -> Fallible<i64> {
    let simulation = Simulation::new(rules, vec![bot; rules.players()])?.threads(watch.threads);
    let summary = watch.time(|| simulation.run(matches))?;
    let moves = summary.moves().value * matches as f64;
    Ok(moves.round() as i64 + summary.wins()[0] as i64)
}

fn solve_deals(rules: &Rules, deals: u64, watch: &mut Stopwatch) -> Fallible<i64> {
    let budget = Budget::unlimited();
    #[cfg(not(first_release))]
    let budget = budget.threads(watch.threads);
    let mut values = 0;
    for seed in 0..deals {
        let game = Game::new(rules, seed);
        values += watch.time(|| Solver::new(&game)?.run(budget))?.value();
    }
    Ok(values)
}

fn yardstick_round(variant: &str) -> Fallible<Rules> {
    let rules = Rules::builder(variant).exact(false).target(None).rounds(1);
    Ok(match variant {
        "partnership" => rules.round_points(RoundPoints::All).build()?,
        _ => rules.first_lead(FirstLead::Seat0).build()?,
    })
}

fn step_batch(rules: &Rules, steps: u64, watch: &mut Stopwatch) -> Fallible<i64> {
    const GAMES: usize = 4096;
    // All games start at their first move together, and take a while to spread out.
    const WARM_UP: u64 = 50;
    let encoder = Encoder::new(rules);
    let mut batch = Batch::new(encoder.clone(), GAMES, Reward::Outcome, 1)?;
    #[cfg(not(first_release))]
    batch.set_threads(watch.threads);
    let mut observations = vec![0.0; GAMES * encoder.observation_size()];
    let mut masks = vec![0; GAMES * encoder.action_count()];
    let mut rng = FastRng::new(1);
    let mut pick = |mask: &[u8]| {
        let legal = (0..mask.len()).filter(|&action| mask[action] == 1);
        legal.max_by_key(|_| rng.next_u32()).unwrap_or(0)
    };
    batch.observe(&mut observations, &mut masks)?;
    for step in 0..WARM_UP + steps {
        if step == WARM_UP {
            watch.total = Duration::ZERO;
        }
        let actions: Vec<_> = masks.chunks(encoder.action_count()).map(&mut pick).collect();
        watch.time(|| batch.step(&actions).map(drop))?;
        watch.time(|| batch.observe(&mut observations, &mut masks))?;
    }
    Ok(observations.iter().map(|&value| f64::from(value)).sum::<f64>() as i64)
}

fn choose(rules: &Rules, choices: u64, watch: &mut Stopwatch) -> Fallible<i64> {
    let views = (0..).flat_map(|seed| {
        let mut game = Game::new(rules, seed);
        std::iter::from_fn(move || {
            let view = game.mover_view()?;
            game.play(GreedyBot::new().choose(&view)?).ok()?;
            Some(view)
        })
    });
    let mut expert = BuiltinBot::new(BotLevel::Expert, 1);
    let mut codes = 0;
    for view in views.filter(|view| view.legal_moves().len() > 1).take(choices as usize) {
        codes += watch.time(|| expert.choose(&view)).map_or(0, |mv| i64::from(mv.code()));
    }
    Ok(codes)
}

fn main() -> Fallible<()> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [work, variant, count, threads @ ..] = &arguments[..] else {
        println!("speed takes WORK VARIANT COUNT [THREADS], and scripts/bench runs it");
        return Ok(());
    };
    let rules = Rules::new(variant)?;
    let single_round = || Rules::builder(variant).rounds(1).build();
    let count = count.parse()?;
    let threads = threads.first().map_or(Ok(1), |threads| threads.parse())?;
    let watch = &mut Stopwatch { threads, total: Duration::ZERO };
    let checksum = match work.as_str() {
        "rounds" => simulate(&single_round()?, BotLevel::Random, count, watch)?,
        "random" => simulate(&rules, BotLevel::Random, count, watch)?,
        "greedy" => simulate(&rules, BotLevel::Greedy, count, watch)?,
        "solve" => solve_deals(&rules, count, watch)?,
        "solve-round" => solve_deals(&yardstick_round(variant)?, count, watch)?,
        "batch" => step_batch(&rules, count, watch)?,
        "expert" => choose(&rules, count, watch)?,
        _ => return Err(format!("{work} is no kind of work").into()),
    };
    println!("{} {checksum}", watch.total.as_secs_f64());
    Ok(())
}
