//! Static text as C strings.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::sync::{Mutex, PoisonError};

/// A copy of `text` with a final zero, made once and kept for ever.
pub(crate) fn c_string(text: &'static str) -> *const c_char {
    static COPIES: Mutex<BTreeMap<&str, CString>> = Mutex::new(BTreeMap::new());
    let mut copies = COPIES.lock().unwrap_or_else(PoisonError::into_inner);
    copies.entry(text).or_insert_with(|| CString::new(text).unwrap_or_default()).as_ptr()
}

/// The body of a `domino_<enum>_name` function: the name of the value at place `number`.
pub(crate) fn name_of<T: Copy>(
    all: &[T],
    number: i32,
    name: fn(T) -> &'static str,
) -> *const c_char {
    let value = usize::try_from(number).ok().and_then(|place| all.get(place));
    c_string(value.map_or("unknown", |&value| name(value)))
}
