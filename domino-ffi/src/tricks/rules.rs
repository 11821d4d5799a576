//! The rules of a trick game, by name and option.

use std::ffi::c_char;

use domino_core::records::Credits;
use domino_tricks::Rules;

use super::view::write_tiles;
use crate::boundary::{
    Out, OutStruct, array, c_string, free, guard, item, read, text, write_array, write_text,
};
use crate::catalogue::domino_variant;
use crate::rules::{domino_option, option_number};
use crate::status::domino_status;
use crate::tiles::domino_tile;

/// A trick game with every option resolved and checked. It never changes, and what is made from it
/// does not need it afterwards.
#[derive(Clone)]
pub struct domino_tricks_rules(pub(crate) Rules, pub(crate) Credits);

impl From<Rules> for domino_tricks_rules {
    fn from(rules: Rules) -> Self {
        Self(rules, Credits::default())
    }
}

/// The rules of `variant`, such as `texas-42`, with `option_count` options changed; for none, pass
/// `NULL, 0`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_new(
    variant: *const c_char,
    options: *const domino_option,
    option_count: usize,
    out: *mut *mut domino_tricks_rules,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let mut builder = Rules::builder(text(variant, "variant")?);
        for option in array(options, option_count, "options")? {
            let name = text(option.name, "an option's name")?;
            builder = builder.option(name, text(option.value, "an option's value")?);
        }
        out.set_handle(domino_tricks_rules::from(builder.build()?))
    })
}

/// Another handle to the same rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_copy(
    rules: *const domino_tricks_rules,
    out: *mut *mut domino_tricks_rules,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(domino_tricks_rules::clone(&*read(rules)?))
    })
}

/// Frees rules, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_free(
    rules: *mut domino_tricks_rules,
) -> domino_status {
    unsafe { free(rules) }
}

/// The variant that the rules started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_variant(
    rules: *const domino_tricks_rules,
    out: *mut domino_variant,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(read(rules)?.0.variant().into()) })
}

/// The names of the options that this variant has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_options(
    rules: *const domino_tricks_rules,
    buffer: *mut *const c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let options = read(rules)?.0.variant().options();
        write_array(options.iter().map(|info| c_string(info.name())), buffer, capacity, length)
    })
}

/// The value of an option, as text that sets it to the same value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_option(
    rules: *const domino_tricks_rules,
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(read(rules)?.0.option(text(name, "name")?)?, buffer, capacity, length)
    })
}

/// The value of an option that is a number, or a switch as 0 or 1; `DOMINO_NONE` for `none`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_number(
    rules: *const domino_tricks_rules,
    name: *const c_char,
    out: *mut i32,
) -> domino_status {
    guard(|| unsafe {
        let name = text(name, "name")?;
        let out = Out::new(out, "out")?;
        out.set(option_number(name, read(rules)?.0.option(name)?, "domino_tricks_rules_option")?)
    })
}

/// The tiles that are played with. One that the set has twice is listed twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_tiles(
    rules: *const domino_tricks_rules,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_tiles(read(rules)?.0.tiles(), buffer, capacity, length) })
}

/// The variant and the options that differ from it, as in `texas-42 contracts=nello`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_to_text(
    rules: *const domino_tricks_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(rules)?.0, buffer, capacity, length) })
}

/// The headings of the rules in words, as in `Winning`: one for each paragraph of
/// `domino_tricks_rules_how_to_play`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_headings(
    rules: *const domino_tricks_rules,
    buffer: *mut *const c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let rules = read(rules)?;
        let headings = rules.0.how_to_play().map(|(heading, _)| c_string(heading));
        write_array(headings.collect::<Vec<_>>(), buffer, capacity, length)
    })
}

/// The rules in plain English: the paragraph under the heading at `index`, from 0. The
/// wording may change between releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_rules_how_to_play(
    rules: *const domino_tricks_rules,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let rules = read(rules)?;
        let paragraphs: Vec<_> = rules.0.how_to_play().map(|(_, words)| words).collect();
        write_text(item(&paragraphs, index, "heading")?, buffer, capacity, length)
    })
}
