//! Plays every variant, and tells its rules, with neither `std` nor an allocator. The C library only
//! starts and ends the process: if either crate needed an allocator, this would not link.
#![no_std]
#![no_main]

use core::ffi::{c_char, c_int};
use core::fmt::{self, Display, Write};

use domino_core::{Bot, Dealer, GreedyBot, Match, Variant};

#[link(name = "c")]
unsafe extern "C" {
    safe fn abort() -> !;
    fn printf(format: *const c_char, ...) -> c_int;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

/// The prebuilt `core` names this, though nothing here unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

/// Counts the bytes that are written to it.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

fn is_told((_, paragraph): (&str, impl Display)) -> bool {
    let mut length = Length(0);
    write!(length, "{paragraph}").is_ok() && length.0 > 0
}

fn plays_to_the_end(variant: &'static Variant) -> Option<()> {
    let mut game = Match::new(&variant.rules());
    let dealer = Dealer::new(1);
    dealer.serve(&mut game, |_| {}).ok()?;
    while let Some(view) = game.mover_view() {
        game.play(GreedyBot::new().choose(&view)?, |_| {}).ok()?;
        dealer.serve(&mut game, |_| {}).ok()?;
    }
    game.outcome().map(drop)
}

fn plays_tricks_to_the_end(variant: &'static domino_tricks::Variant) -> Option<()> {
    let mut game = domino_tricks::Match::new(&variant.rules());
    while game.serve(&Dealer::new(1), |_| {}) {
        while let Some(&mv) = game.legal_moves().last() {
            game.play(mv, |_| {}).ok()?;
        }
    }
    game.outcome().map(drop)
}

#[unsafe(no_mangle)]
extern "C" fn main(_: c_int, _: *const *const c_char) -> c_int {
    let layout_games = Variant::all().iter().map(|variant| {
        variant.rules().how_to_play().all(is_told) && plays_to_the_end(variant).is_some()
    });
    let trick_games = domino_tricks::Variant::all().iter().map(|variant| {
        variant.rules().how_to_play().all(is_told) && plays_tricks_to_the_end(variant).is_some()
    });
    let mut passed: c_int = 0;
    let mut failed: c_int = 0;
    for works in layout_games.chain(trick_games) {
        passed += c_int::from(works);
        failed += c_int::from(!works);
    }
    // SAFETY: the format takes two ints.
    unsafe { printf(c"bare: %d passed, %d failed\n".as_ptr(), passed, failed) };
    failed
}
