//! Random single rounds, the deal included, through each level of the public API.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use domino_core::rand_core::Rng;
use domino_core::{Engine, FastRng, Match, Move, Rules, layouts::Line, tiles::DoubleSix};

fn pick(moves: &[Move], rng: &mut FastRng) -> Option<Move> {
    moves.get(((u64::from(rng.next_u32()) * moves.len() as u64) >> 32) as usize).copied()
}

fn rounds(criterion: &mut Criterion) {
    for variant in ["block", "partnership"] {
        let rules = Rules::new(variant).unwrap();
        let engine = Engine::new(&rules).with_set(DoubleSix).unwrap().narrow::<Line>().unwrap();
        let mut rng = FastRng::new(1);
        let mut group = criterion.benchmark_group(variant);
        group.throughput(Throughput::Elements(1));

        group.bench_function("Engine::random_move", |bencher| {
            bencher.iter(|| {
                let deal = engine.shuffle(&mut rng);
                let mut position = engine.start(&deal).unwrap();
                while let Some(mv) = engine.random_move(&position, &mut rng) {
                    engine.play(&mut position, &deal, mv).unwrap();
                }
                position.scores()[0]
            });
        });
        group.bench_function("Engine::legal_moves", |bencher| {
            bencher.iter(|| {
                let deal = engine.shuffle(&mut rng);
                let mut position = engine.start(&deal).unwrap();
                while let Some(mv) = pick(&engine.legal_moves(&position), &mut rng) {
                    engine.play(&mut position, &deal, mv).unwrap();
                }
                position.scores()[0]
            });
        });
        let mut game = Match::from(engine.clone());
        group.bench_function("Match", |bencher| {
            bencher.iter(|| {
                game.restart(&[0, 0]).unwrap();
                game.deal_from(&mut rng, |_| {}).unwrap();
                while let Some(mv) = pick(&game.legal_moves(), &mut rng) {
                    game.play(mv, |_| {}).unwrap();
                }
                game.scores()[0]
            });
        });
    }
}

criterion_group!(benches, rounds);
criterion_main!(benches);
