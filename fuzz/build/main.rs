//! Compiles the drivers that turn bytes into C calls. One of them is written from the header, so
//! that it reaches every function.

mod calls;
mod header;

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    let header = header::Header::parse(&fs::read_to_string("../include/domino.h").unwrap());
    let made = PathBuf::from(env::var("OUT_DIR").unwrap());
    fs::write(made.join("every_function.h"), calls::write(&header)).unwrap();
    cc::Build::new()
        .files(["c/calls.c", "c/any_call.c"])
        .includes(["../include".into(), made])
        .warnings_into_errors(true)
        .compile("calls");
    for input in ["build", "c", "../include/domino.h"] {
        println!("cargo::rerun-if-changed={input}");
    }
}
