//! What the firmware and the host share: a match between bots, and the line that reports it.
#![no_std]

#[cfg(target_os = "none")]
pub mod board;

use core::fmt::{self, Write};

use domino_core::play::Seated;
use domino_core::{Bot, Dealer, GreedyBot, Match, RandomBot};

/// A device would take this from a timer or a source of noise.
const SEED: u64 = 7;

/// Plays a whole match, and writes the game's name, a checksum of the moves, and the scores.
pub fn play_and_report<R: Seated + Clone>(game: &mut Match<R>, out: &mut dyn Write) -> fmt::Result {
    // The compiler must not know the seed, as it would not on a device.
    let checksum = play(game, core::hint::black_box(SEED)).ok_or(fmt::Error)?;
    out.write_str(game.rules().variant().name())?;
    out.write_str(": moves ")?;
    out.write_str(itoa::Buffer::new().format(checksum))?;
    out.write_str(", scores")?;
    for &score in game.scores() {
        out.write_str(" ")?;
        out.write_str(itoa::Buffer::new().format(score))?;
    }
    out.write_str("\n")
}

/// Seat 1 plays at random, and the others greedily.
fn play<R: Seated + Clone>(game: &mut Match<R>, seed: u64) -> Option<u32> {
    let dealer = Dealer::new(seed);
    let mut random = RandomBot::new(dealer.bot_seed(1));
    let mut greedy = GreedyBot::new();
    let mut checksum: u32 = 0;
    loop {
        dealer.serve(game, |_event| {}).ok()?;
        let Some(seat) = game.to_move() else { return Some(checksum) };
        let bot: &mut dyn Bot = if seat == 1 { &mut random } else { &mut greedy };
        let mv = game.ask(bot)?;
        game.play(mv, |_event| {}).ok()?;
        checksum = checksum.wrapping_mul(31).wrapping_add(mv.code().into());
    }
}
