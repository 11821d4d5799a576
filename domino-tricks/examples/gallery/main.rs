//! Draws the manual's pictures again: `cargo run -p domino-tricks --example gallery`.

mod subjects;

use std::{error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for (path, svg) in subjects::all()? {
        fs::write(&path, svg)?;
        println!("{}", path.display());
    }
    Ok(())
}
