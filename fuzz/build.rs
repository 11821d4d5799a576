//! Compiles the driver that turns bytes into C calls.

fn main() {
    cc::Build::new()
        .file("c/calls.c")
        .include("../include")
        .warnings_into_errors(true)
        .compile("calls");
    println!("cargo::rerun-if-changed=c");
    println!("cargo::rerun-if-changed=../include/domino.h");
}
