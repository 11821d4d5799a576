//! The version, and what all parts share.

use std::ffi::c_char;

use crate::boundary::c_string;

/// No seat, side, tile, move or other number.
pub const DOMINO_NONE: i32 = -1;

/// The version of the library that is running, as in `1.2.3`.
#[unsafe(no_mangle)]
pub extern "C" fn domino_version() -> *const c_char {
    c_string(domino_core::VERSION)
}

/// The same version as a number, to compare with `DOMINO_VERSION_NUMBER`.
#[unsafe(no_mangle)]
pub extern "C" fn domino_version_number() -> i32 {
    let parts = domino_core::VERSION.split(['.', '-']).take(3);
    parts.fold(0, |number, part| number * 1000 + part.parse().unwrap_or(0))
}
