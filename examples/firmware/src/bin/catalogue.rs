//! Plays every game of the catalogue, each chosen at run time.
#![no_std]
#![no_main]

use domino_core::{Match, Variant};

#[cortex_m_rt::entry]
fn main() -> ! {
    firmware::board::run(|console| {
        for variant in Variant::all() {
            firmware::play_and_report(&mut Match::new(&variant.rules()), console)?;
        }
        Ok(())
    })
}
