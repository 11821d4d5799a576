//! Steps of a batch, with observations and masks, under random legal actions.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::time::Instant;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use domino_core::analysis::learning::{Batch, Encoder, Reward};
use domino_core::{FastRng, Variant, rand_core::Rng};

const GAMES: usize = 4096;

fn pick(mask: &[u8], rng: &mut FastRng) -> usize {
    (0..mask.len()).filter(|&action| mask[action] == 1).max_by_key(|_| rng.next_u32()).unwrap()
}

fn batch(c: &mut Criterion) {
    let mut group = c.benchmark_group("batch");
    group.sample_size(10).throughput(Throughput::Elements(GAMES as u64));
    for variant in Variant::all() {
        group.bench_function(variant.name(), |b| {
            let encoder = Encoder::new(&variant.rules());
            let mut batch = Batch::new(encoder.clone(), GAMES, Reward::Outcome, 1).unwrap();
            let mut observations = vec![0.0; GAMES * encoder.observation_size()];
            let mut masks = vec![0; GAMES * encoder.action_count()];
            let mut rng = FastRng::new(1);
            batch.observe(&mut observations, &mut masks).unwrap();
            let mut timed_step = || {
                let actions: Vec<_> =
                    masks.chunks(encoder.action_count()).map(|mask| pick(mask, &mut rng)).collect();
                let start = Instant::now();
                batch.step(&actions).unwrap();
                batch.observe(&mut observations, &mut masks).unwrap();
                start.elapsed()
            };
            // All games start at their first move together, and take a while to spread out.
            (0..50).for_each(|_| _ = timed_step());
            b.iter_custom(|steps| (0..steps).map(|_| timed_step()).sum());
        });
    }
    group.finish();
}

criterion_group!(benches, batch);
criterion_main!(benches);
