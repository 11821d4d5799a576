//! Learns the weights of `master` by self-play, and writes them over those in the source.
//!
//! `cargo run --release --features training --example train -- [VARIANT...]`, for all if none is
//! named. Unless the features or the training have changed, the files come out as they are.

use std::error::Error;
use std::path::Path;

use cpu_time::ThreadTime;
use domino_core::analysis::training::{train, trained_variants};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/analysis/bots/master/weights");
    let known: Vec<_> = trained_variants().map(String::from).collect();
    let named: Vec<_> = std::env::args().skip(1).collect();
    for variant in if named.is_empty() { &known } else { &named } {
        let started = ThreadTime::now();
        let unknown = || format!("{variant} has no weights of its own: choose from {known:?}");
        let weights = train(variant).ok_or_else(unknown)?;
        std::fs::write(folder.join(format!("{variant}.bin")), weights)?;
        println!("{variant}: {:.0?}", started.elapsed());
    }
    Ok(())
}
