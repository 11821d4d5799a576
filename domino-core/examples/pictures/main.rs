//! Draws the manual's pictures again: `cargo run -p domino-core --example pictures`.

mod gallery;

use std::{error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for (path, svg) in gallery::all()? {
        fs::write(&path, svg)?;
        println!("{}", path.display());
    }
    Ok(())
}
