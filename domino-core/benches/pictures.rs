//! How long a picture of a crowded table takes.
#![allow(missing_docs, reason = "criterion's macros make undocumented items")]

use criterion::{Criterion, criterion_group, criterion_main};
use domino_core::pictures::{self, Options};
use domino_core::records::GameView;
use domino_core::{Bot, Game, RandomBot, Rules};

/// The fullest table of the first round of a double-twelve game.
fn crowded(variant: &str) -> GameView {
    let rules = Rules::builder(variant).set(12).players(2).hand_size(45).target(100_000);
    let mut game = Game::new(&rules.build().unwrap(), 1);
    let mut bot = RandomBot::new(1);
    let mut last = game.mover_view().unwrap();
    while let Some(view) = game.mover_view().filter(|view| view.round() == 1) {
        game.play(bot.choose(&view).unwrap()).unwrap();
        last = view;
    }
    last
}

fn draw(c: &mut Criterion) {
    let options = Options::new();
    for variant in ["block", "five-up", "chicken-foot", "mexican-train"] {
        let view = crowded(variant);
        let mut group = c.benchmark_group(format!("{variant}, {} tiles", view.table().len()));
        group.bench_function("geometry", |b| b.iter(|| pictures::geometry(&view, &options)));
        group.bench_function("text", |b| b.iter(|| pictures::text(&view, &options)));
        group.bench_function("svg", |b| b.iter(|| pictures::svg(&view, &options)));
    }
}

criterion_group!(benches, draw);
criterion_main!(benches);
