//! Magic squares and chains.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use domino_core::puzzles::{
    Distinct, SquarePuzzle, count_full_lines, generate_family, generate_square, heaviest_line,
    longest_line,
};
use domino_core::rand_core::Rng;
use domino_core::{Budget, FastRng, Tile, TileSet};

/// The 15 tiles that took the most nodes, from 12, in a hill-climbing search for hard hands.
const HARD_HAND: &str = "1-0 3-0 3-1 5-0 5-1 5-2 5-3 8-4 10-0 10-1 10-3 11-2 11-4 11-8 12-2";

fn squares(c: &mut Criterion) {
    let budget = Budget::unlimited();
    let known = SquarePuzzle::known();
    let mut seeds = 0..;
    let mut generate = |side, sum| {
        generate_square(side, sum, TileSet::up_to(6), seeds.next().unwrap(), budget).unwrap()
    };
    let mut group = c.benchmark_group("squares");
    group.sample_size(10);
    group.bench_function("enumerate the known puzzle", |b| {
        b.iter(|| black_box(&known).solutions(Distinct::Arrangements, budget).unwrap());
    });
    group.bench_function("generate 4x4", |b| b.iter(|| generate(4, 12)));
    group.bench_function("generate 6x6 for all sums 13 to 23", |b| {
        b.iter(|| (13..=23).map(|sum| generate(6, sum)).collect::<Vec<_>>());
    });
    group.bench_function("generate a family", |b| {
        b.iter(|| generate_family(seeds.next().unwrap(), budget).unwrap());
    });
    group.finish();
}

fn random_hands(size: usize) -> Vec<TileSet> {
    let mut rng = FastRng::new(1);
    let mut hands = vec![TileSet::EMPTY; 1000];
    for hand in &mut hands {
        while hand.len() < size {
            hand.insert(Tile::from_index(rng.next_u32() as usize % Tile::COUNT).unwrap());
        }
    }
    hands
}

fn chains(c: &mut Criterion) {
    let budget = Budget::unlimited();
    let mut group = c.benchmark_group("chains");
    for size in [15, 40] {
        let mut hands = random_hands(size).into_iter().cycle();
        group.bench_function(format!("longest line of {size} random tiles"), |b| {
            b.iter(|| longest_line(hands.next().unwrap(), Some(12), budget).unwrap());
        });
    }
    let hard: TileSet = HARD_HAND.parse().unwrap();
    group.bench_function("heaviest line of 15 hard tiles", |b| {
        b.iter(|| heaviest_line(black_box(hard), Some(12), budget).unwrap());
    });
    group.bench_function("count the lines of double-six", |b| {
        b.iter(|| count_full_lines(black_box(TileSet::up_to(6)), budget).unwrap());
    });
    group.finish();
}

criterion_group!(benches, squares, chains);
criterion_main!(benches);
