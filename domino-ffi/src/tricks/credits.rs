//! What an inventor calls a trick game, and says about it.

use std::ffi::c_char;

use domino_core::records::Credits;

use super::rules::domino_tricks_rules;
use crate::boundary::{Out, guard, read, write_text};
use crate::credits::read_credits;
use crate::status::domino_status;

unsafe fn write_credit(
    rules: *const domino_tricks_rules,
    credit: fn(&Credits) -> Option<&str>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(credit(&read(rules)?.1).unwrap_or_default(), buffer, capacity, length)
    })
}

/// As `domino_rules_with_credits`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_with_credits(
    rules: *const domino_tricks_rules,
    title: *const c_char,
    author: *const c_char,
    description: *const c_char,
    out: *mut *mut domino_tricks_rules,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let credits = read_credits(title, author, description)?;
        out.set_handle(domino_tricks_rules(read(rules)?.0, credits))
    })
}

/// As `domino_rules_title`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_title(
    rules: *const domino_tricks_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    unsafe { write_credit(rules, Credits::title, buffer, capacity, length) }
}

/// As `domino_rules_author`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_author(
    rules: *const domino_tricks_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    unsafe { write_credit(rules, Credits::author, buffer, capacity, length) }
}

/// As `domino_rules_description`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_description(
    rules: *const domino_tricks_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    unsafe { write_credit(rules, Credits::description, buffer, capacity, length) }
}
