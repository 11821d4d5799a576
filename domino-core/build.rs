//! Tells the code how it is being optimised. For size, it leaves out copies of itself that only make
//! it faster. Unoptimised, it keeps its largest functions apart.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // scripts/bench sets `first_release`, for benches/speed.rs alone.
    println!("cargo::rustc-check-cfg=cfg(optimize_for_size, unoptimized, first_release)");
    match std::env::var("OPT_LEVEL").as_deref() {
        Ok("s" | "z") => println!("cargo::rustc-cfg=optimize_for_size"),
        Ok("0") => println!("cargo::rustc-cfg=unoptimized"),
        _ => {}
    }
}
