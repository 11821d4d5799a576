//! The system's clock, which not every system has.

use core::time::Duration;

/// The time since some fixed moment.
pub(crate) type Clock<'a> = &'a dyn Fn() -> Duration;

/// None without `std`, and in WebAssembly with no system, where asking `std` for the time traps.
pub(crate) fn system() -> Option<Clock<'static>> {
    #[cfg(feature = "std")]
    if !cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return Some(&|| {
            static EPOCH: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
            EPOCH.get_or_init(std::time::Instant::now).elapsed()
        });
    }
    None
}
