//! Plays the same matches on the host, for the boards' results to be compared with.

use domino_core::{Match, Variant};

fn main() -> std::fmt::Result {
    let mut report = String::new();
    for variant in Variant::all() {
        firmware::play_and_report(&mut Match::new(&variant.rules()), &mut report)?;
    }
    print!("{report}");
    Ok(())
}
