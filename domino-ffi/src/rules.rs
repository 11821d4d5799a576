//! Rules, by name and option.

use std::ffi::c_char;

use domino_core::play::AnyEngine;
#[cfg(feature = "files")]
use domino_core::records::Credits;
use domino_core::rules::{OptionInfo, OptionKind, OptionValue};
use domino_core::{Rules, RulesError};

use crate::boundary::{
    Error, Out, OutStruct, array, c_string, free, guard, item, read, text, write_array, write_text,
};
use crate::catalogue::domino_variant;
use crate::library::DOMINO_NONE;
use crate::status::{DOMINO_ERROR_RULES, domino_status};
use crate::tiles::{domino_tile, tile_code};

/// A variant with every option resolved and checked, and perhaps a scorer of your own. It never
/// changes, and what is made from it does not need it afterwards.
#[derive(Clone)]
pub struct domino_rules(pub(crate) AnyEngine, #[cfg(feature = "files")] Credits);

impl domino_rules {
    pub(crate) fn new(engine: impl Into<AnyEngine>) -> Self {
        Self(
            engine.into(),
            #[cfg(feature = "files")]
            Credits::default(),
        )
    }

    #[cfg(feature = "files")]
    pub(crate) fn with_credits(self, credits: Credits) -> Self {
        Self(self.0, credits)
    }

    #[cfg(feature = "files")]
    pub(crate) fn credits(&self) -> &Credits {
        &self.1
    }
}

/// One option to set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_option {
    /// Its name, in any case and with any punctuation.
    pub name: *const c_char,
    /// Its value as text: `3`, `true`, `none`, `gift`, `5-3,6-1` or `31,61`.
    pub value: *const c_char,
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        Self::new(DOMINO_ERROR_RULES, error)
    }
}

/// An option's value as a number, or else the advice to use the function that reads it `as_text`.
pub(crate) fn option_number(
    name: &str,
    value: OptionValue<'_>,
    as_text: &str,
) -> Result<i32, Error> {
    match value {
        OptionValue::None => Ok(DOMINO_NONE),
        OptionValue::Bool(on) => Ok(on.into()),
        OptionValue::Number(number) => Ok(number as i32),
        _ => {
            let message = format!("{name} is not a number: read it with {as_text}");
            Err(Error::new(DOMINO_ERROR_RULES, message))
        }
    }
}

/// The rules of `variant`, with `option_count` options changed; for none, pass `NULL, 0`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_new(
    variant: *const c_char,
    options: *const domino_option,
    option_count: usize,
    out: *mut *mut domino_rules,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let mut builder = Rules::builder(text(variant, "variant")?);
        for option in array(options, option_count, "options")? {
            let name = text(option.name, "an option's name")?;
            builder = builder.option(name, text(option.value, "an option's value")?);
        }
        out.set_handle(domino_rules::new(builder.build()?))
    })
}

/// Another handle to the same rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_copy(
    rules: *const domino_rules,
    out: *mut *mut domino_rules,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_rules::clone(&*read(rules)?)) })
}

/// Frees rules, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_free(rules: *mut domino_rules) -> domino_status {
    unsafe { free(rules) }
}

/// The variant that the rules started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_variant(
    rules: *const domino_rules,
    out: *mut domino_variant,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(read(rules)?.0.rules().variant().into()) })
}

/// The value of an option, as text that sets it to the same value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_option(
    rules: *const domino_rules,
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(read(rules)?.0.rules().option(text(name, "name")?)?, buffer, capacity, length)
    })
}

/// The value of an option that is a number, or a switch as 0 or 1; `DOMINO_NONE` for `none`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_number(
    rules: *const domino_rules,
    name: *const c_char,
    out: *mut i32,
) -> domino_status {
    guard(|| unsafe {
        let name = text(name, "name")?;
        let out = Out::new(out, "out")?;
        out.set(option_number(name, read(rules)?.0.rules().option(name)?, "domino_rules_option")?)
    })
}

/// The items of an option that is a list, in its order: numbers, or tiles as `domino_tile`. An
/// option that is a tile or none, such as `lead_tile`, has one item or none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_list(
    rules: *const domino_rules,
    name: *const c_char,
    buffer: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let info = OptionInfo::find(text(name, "name")?)?;
        let items = match read(rules)?.0.rules().option(info.name())? {
            OptionValue::Tiles(tiles) => tiles.iter().map(tile_code).collect(),
            OptionValue::Scores(scores) => scores.to_vec(),
            OptionValue::Numbers(numbers) => numbers.to_vec(),
            OptionValue::Tile(tile) => vec![tile_code(tile)],
            OptionValue::None if info.kind() == OptionKind::TileOrNone => Vec::new(),
            _ => {
                let name = info.name();
                let message = format!("{name} is not a list: read it with domino_rules_option");
                return Err(Error::new(DOMINO_ERROR_RULES, message));
            }
        };
        write_array(items, buffer, capacity, length)
    })
}

/// The tiles that are played with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_tiles(
    rules: *const domino_rules,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(rules)?.0.tiles().iter().map(tile_code), buffer, capacity, length)
    })
}

/// The variant and the options that differ from it, as in `froggy players=3`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_to_text(
    rules: *const domino_rules,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read(rules)?.0.rules(), buffer, capacity, length) })
}

/// The headings of the rules in words, as in `Winning`: one for each paragraph of
/// `domino_rules_how_to_play`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_headings(
    rules: *const domino_rules,
    buffer: *mut *const c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let rules = read(rules)?;
        let headings = rules.0.rules().how_to_play().map(|(heading, _)| c_string(heading));
        write_array(headings.collect::<Vec<_>>(), buffer, capacity, length)
    })
}

/// The rules in plain English: the paragraph under the heading at `index`, from 0. It tells the
/// options, and not what a scorer of your own does. The wording may change between releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_how_to_play(
    rules: *const domino_rules,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let rules = read(rules)?;
        let paragraphs: Vec<_> = rules.0.rules().how_to_play().map(|(_, words)| words).collect();
        write_text(item(&paragraphs, index, "heading")?, buffer, capacity, length)
    })
}
