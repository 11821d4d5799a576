//! Gives the shared library the name by which programs find it at run time.

fn main() {
    let major = env!("CARGO_PKG_VERSION_MAJOR");
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libdomino.{major}.dylib");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libdomino.so.{major}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
