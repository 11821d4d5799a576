//! Tells the code when it is being optimised for size, so that it can leave out copies of itself
//! that only make it faster.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimize_for_size)");
    // Set by scripts/bench, for benches/speed.rs alone.
    println!("cargo::rustc-check-cfg=cfg(first_release)");
    if matches!(std::env::var("OPT_LEVEL").as_deref(), Ok("s" | "z")) {
        println!("cargo::rustc-cfg=optimize_for_size");
    }
}
