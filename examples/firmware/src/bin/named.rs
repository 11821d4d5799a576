//! Plays the one game that `GAME` named when this was compiled, or else Fives and Threes.
#![no_std]
#![no_main]

use domino_core::Match;
use domino_core::play::NamedGame;

struct Chosen;

impl NamedGame for Chosen {
    const NAME: &str = match option_env!("GAME") {
        Some(name) => name,
        None => "fives-and-threes",
    };
}

#[cortex_m_rt::entry]
fn main() -> ! {
    firmware::board::run(|console| {
        firmware::play_and_report(&mut Match::named::<Chosen>(), console)
    })
}
