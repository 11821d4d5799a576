//! What beliefs cost at each decision of greedy games, and how close the estimates come.

use std::hint::black_box;
use std::time::Instant;

use domino_core::analysis::Beliefs;
use domino_core::records::GameView;
use domino_core::{Bot, FastRng, Game, GreedyBot, Rules, RulesError};

const VIEWS: usize = 1000;
const SAMPLES: usize = 100;
/// One view in this many is also loaded, and compared with the greatest effort.
const SPARSE: usize = 20;

fn views(rules: &Rules) -> Vec<GameView> {
    let mut views = Vec::new();
    for seed in 0.. {
        let mut game = Game::new(rules, seed);
        while let Some(view) = game.mover_view().filter(|view| view.round() == 1) {
            game.play(GreedyBot::new().choose(&view).unwrap()).unwrap();
            views.extend((view.legal_moves().len() > 1).then_some(view));
            if views.len() == VIEWS {
                return views;
            }
        }
    }
    views
}

/// Microseconds for the fastest of three runs, which leaves out other programs' turns.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..3).map(once).fold(f64::INFINITY, f64::min)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |sum, value| sum + value) / values.len().max(1) as f64
}

fn most(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

/// How far each estimate for an unseen tile lies from what the greatest effort gives.
fn errors(view: &GameView, beliefs: &Beliefs) -> Vec<f64> {
    let best = Beliefs::with_effort(view, Beliefs::MAX_EFFORT);
    let seats = (0..view.rules().players()).filter(|&seat| view.hand(seat).is_none());
    let pairs = seats.flat_map(|seat| view.unseen().iter().map(move |tile| (seat, tile)));
    pairs
        .map(|(seat, tile)| (beliefs.probability(seat, tile) - best.probability(seat, tile)).abs())
        .collect()
}

fn measure(rules: &Rules) {
    let mut rng = FastRng::new(1);
    let mut exact = 0;
    let [mut build, mut sample, mut load, mut error] = [const { Vec::new() }; 4];
    for (number, view) in views(rules).iter().enumerate() {
        let beliefs = Beliefs::new(view);
        exact += usize::from(beliefs.is_exact());
        build.push(time(|| Beliefs::new(view)));
        let samples = || (0..SAMPLES).for_each(|_| _ = black_box(beliefs.sample(&mut rng)));
        sample.push(time(samples) / SAMPLES as f64);
        if number % SPARSE == 0 {
            let json = view.to_json();
            load.push(time(|| GameView::from_json(&json).unwrap()));
            error.extend(if beliefs.is_exact() { Vec::new() } else { errors(view, &beliefs) });
        }
    }
    println!(
        "{:5.1}% {:7.1} {:7.0} {:7.2} {:7.0} {:7.3} {:7.3}  {rules}",
        100.0 * exact as f64 / VIEWS as f64,
        mean(&build),
        most(&build),
        mean(&sample),
        mean(&load),
        mean(&error),
        most(&error),
    );
}

fn main() -> Result<(), RulesError> {
    println!(" exact   build slowest  sample    load   error   worst  (times in microseconds)");
    let usual =
        ["block", "draw", "partnership", "cuban", "all-fives", "chicken-foot", "mexican-train"];
    for variant in usual {
        measure(&Rules::new(variant)?);
    }
    measure(&Rules::builder("muggins").players(4).build()?);
    measure(&Rules::builder("mexican-train").players(8).build()?);
    let crowded = Rules::builder("block").set(12).players(8).hand_size(11);
    measure(&crowded.again_after_double(true).option("first_lead", "lowest-double").build()?);
    Ok(())
}
