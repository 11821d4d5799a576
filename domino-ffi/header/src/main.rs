//! Writes `include/domino.h` from the source of `domino-ffi`.

mod contract;
mod parts;

use std::error::Error;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const HEADER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../include/domino.h");

fn header() -> Result<String, Box<dyn Error>> {
    let config = cbindgen::Config::from_file(format!("{HERE}/cbindgen.toml"))?;
    let builder = cbindgen::Builder::new().with_config(config);
    let mut text = Vec::new();
    builder.with_src(format!("{HERE}/../src/lib.rs")).generate()?.write(&mut text);
    let text = parts::guard_functions(&String::from_utf8(text)?);
    Ok(contract::add_to_functions(&text)
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@MAJOR@", env!("CARGO_PKG_VERSION_MAJOR"))
        .replace("@MINOR@", env!("CARGO_PKG_VERSION_MINOR"))
        .replace("@PATCH@", env!("CARGO_PKG_VERSION_PATCH")))
}

fn main() -> Result<(), Box<dyn Error>> {
    let header = header()?;
    // An unchanged header keeps its date, so that nothing is compiled again.
    if std::fs::read_to_string(HEADER).ok().as_ref() != Some(&header) {
        std::fs::write(HEADER, header)?;
    }
    Ok(())
}

#[test]
fn the_committed_header_is_current() {
    let current = std::fs::read_to_string(HEADER).unwrap() == header().unwrap();
    assert!(current, "include/domino.h is stale: run `cargo run -p domino-header`");
}
