//! Gives the shared library the name by which programs find it at run time.
//!
//! That is the name of the file that Cargo makes, unless whoever installs it under a versioned name
//! says so in `DOMINO_SONAME`, as the CMake build does.

use std::env::var;

fn main() {
    let target = |key: &str| var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let name = |made: &str| var("DOMINO_SONAME").unwrap_or(made.into());
    if target("VENDOR") == "apple" {
        let name = name("libdomino.dylib");
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/{name}");
    } else if target("FAMILY") == "unix" {
        let name = name("libdomino.so");
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,{name}");
    }
    println!("cargo::rerun-if-env-changed=DOMINO_SONAME");
}
