//! Loading a Mexican Train match, and one ten and a hundred times as long: the time and the peak
//! memory for each byte of the file should stay the same.
#![allow(missing_docs, reason = "criterion's macros make undocumented items")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use domino_core::{Bot, Game, RandomBot, Rules};

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct PeakMeter;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for PeakMeter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: PeakMeter = PeakMeter;

fn played(rounds: usize) -> Game {
    let rules = Rules::builder("mexican-train").rounds(rounds).build().unwrap();
    let mut game = Game::new(&rules, 1);
    let mut bot = RandomBot::new(1);
    while let Some(mv) = game.mover_view().and_then(|view| bot.choose(&view)) {
        game.play(mv).unwrap();
    }
    game
}

fn peak_while_loading(text: &str) -> usize {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    Game::from_text(text).unwrap();
    PEAK.load(Relaxed) - before
}

fn loading(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("loading");
    group.sample_size(10).warm_up_time(Duration::from_millis(200));
    group.measurement_time(Duration::from_secs(1));
    for rounds in [13, 130, 1300] {
        let game = played(rounds);
        for (format, text) in [("json", game.to_json()), ("transcript", game.to_transcript())] {
            let moves = game.move_count();
            let size = text.len();
            let peak = peak_while_loading(&text);
            println!(
                "{format}, {rounds} rounds: {moves} moves, {size} bytes, peak memory {peak} bytes"
            );
            group.throughput(Throughput::Bytes(size as u64));
            group.bench_function(BenchmarkId::new(format, rounds), |bencher| {
                bencher.iter(|| Game::from_text(&text).unwrap());
            });
        }
    }
    group.finish();
}

criterion_group!(benches, loading);
criterion_main!(benches);
