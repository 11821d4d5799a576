//! What an inventor calls a game, and says about it.

use std::ffi::c_char;

use domino_core::records::Credits;

use crate::boundary::{Out, Result, guard, read, text, write_text};
use crate::rules::domino_rules;
use crate::status::domino_status;

unsafe fn write_credit(
    rules: *const domino_rules,
    credit: fn(&Credits) -> Option<&str>,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(credit(read(rules)?.credits()).unwrap_or_default(), buffer, capacity, length)
    })
}

pub(crate) unsafe fn read_credits(
    title: *const c_char,
    author: *const c_char,
    description: *const c_char,
) -> Result<Credits> {
    let title = unsafe { text(title, "title") }?;
    let author = unsafe { text(author, "author") }?;
    let description = unsafe { text(description, "description") }?;
    Ok(Credits::new(title, author, description)?)
}

/// The same rules with the credits that a rules file would give them, for writing one. A title and
/// an author have at most 80 characters, and a description 2000. Empty text stands for none, and
/// control characters are replaced. Copies keep them, but games and views do not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_with_credits(
    rules: *const domino_rules,
    title: *const c_char,
    author: *const c_char,
    description: *const c_char,
    out: *mut *mut domino_rules,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let credits = read_credits(title, author, description)?;
        out.set_handle(domino_rules::new(read(rules)?.0.clone()).with_credits(credits))
    })
}

/// The `title` of the rules file, to show in place of the variant's; empty if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_title(
    rules: *const domino_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    unsafe { write_credit(rules, Credits::title, buffer, capacity, length) }
}

/// The `author` of the rules file; empty if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_author(
    rules: *const domino_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    unsafe { write_credit(rules, Credits::author, buffer, capacity, length) }
}

/// The `description` of the rules file, which may have several lines; empty if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_description(
    rules: *const domino_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    unsafe { write_credit(rules, Credits::description, buffer, capacity, length) }
}
