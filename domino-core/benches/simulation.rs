//! Simulation speed on one thread. Every variant is measured in moves a second, so that a slow
//! layout or scorer stands out.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use domino_core::analysis::{BotLevel, simulation::Simulation};
use domino_core::{Rules, Variant};

fn one_thread(rules: &Rules, bot: BotLevel) -> Simulation {
    Simulation::new(rules, vec![bot; rules.players()]).unwrap().threads(1)
}

fn single_rounds(criterion: &mut Criterion) {
    // Enough rounds that the processor cannot learn their branches by heart.
    const ROUNDS: u64 = 20_000;
    let mut group = criterion.benchmark_group("single-rounds");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(ROUNDS));
    for name in ["block", "partnership"] {
        let rules = Rules::builder(name).rounds(1).build().unwrap();
        let simulation = one_thread(&rules, BotLevel::Random);
        group.bench_function(name, |bench| bench.iter(|| black_box(simulation.run(ROUNDS))));
    }
}

fn every_variant(criterion: &mut Criterion) {
    const MOVES: f64 = 100_000.0;
    for bot in [BotLevel::Random, BotLevel::Greedy] {
        let mut group = criterion.benchmark_group(format!("moves-{bot}"));
        group.sampling_mode(SamplingMode::Flat);
        for variant in Variant::all() {
            let simulation = one_thread(&variant.rules(), bot);
            let moves_each = |matches| simulation.run(matches).unwrap().moves().value;
            let matches = (MOVES / moves_each(10)).ceil() as u64;
            group.throughput(Throughput::Elements((moves_each(matches) * matches as f64) as u64));
            group.bench_function(variant.name(), |bench| {
                bench.iter(|| black_box(simulation.run(matches)));
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = single_rounds, every_variant
}
criterion_main!(benches);
