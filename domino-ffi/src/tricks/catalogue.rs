//! The trick games and their options.

use std::ffi::c_char;

use domino_core::internal::{nearest, same_name};
use domino_tricks::rules::{OptionInfo, OptionKind};
use domino_tricks::{Rules, RulesError, Variant};

use crate::boundary::{
    Growable, OutStruct, Result, c_string, guard, item, text, write_array, write_text,
};
use crate::catalogue::{domino_option_info, domino_variant};
use crate::status::domino_status;

impl From<&Variant> for domino_variant {
    fn from(variant: &Variant) -> Self {
        Self {
            name: c_string(variant.name()),
            title: c_string(variant.title()),
            summary: c_string(variant.summary()),
            inventor: c_string(variant.inventor()),
            base: c_string(""),
            region: c_string(variant.region()),
            ..Self::init()
        }
    }
}

unsafe fn option_kind(name: *const c_char) -> Result<OptionKind> {
    let name = unsafe { text(name, "name")? };
    let found = Rules::OPTIONS.iter().find(|info| same_name(name, info.name()));
    let unknown = || {
        let nearest = nearest(name, Rules::OPTIONS.iter().map(OptionInfo::name));
        RulesError::UnknownOption { name: name.into(), nearest }
    };
    Ok(found.ok_or_else(unknown)?.kind())
}

/// How many trick games there are. This function and all others that begin with `domino_tricks_`
/// are missing from a library that was built with `DOMINO_TRICKS` off.
#[unsafe(no_mangle)]
pub extern "C" fn domino_tricks_variant_count() -> usize {
    Variant::all().len()
}

/// The trick game at `index`, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_variant_get(
    index: usize,
    out: *mut domino_variant,
) -> domino_status {
    guard(|| unsafe {
        OutStruct::new(out, "out")?.set((*item(Variant::all(), index, "variant")?).into())
    })
}

/// The trick game with this name, title or alias, in any case and with any punctuation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_variant_find(
    name: *const c_char,
    out: *mut domino_variant,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(Variant::find(text(name, "name")?)?.into()) })
}

/// How many options the trick games have between them. See also `domino_tricks_rules_options`.
#[unsafe(no_mangle)]
pub extern "C" fn domino_tricks_option_count() -> usize {
    Rules::OPTIONS.len()
}

/// The option at `index`, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_option_get(
    index: usize,
    out: *mut domino_option_info,
) -> domino_status {
    guard(|| unsafe {
        OutStruct::new(out, "out")?.set(item(Rules::OPTIONS, index, "option")?.into())
    })
}

/// What the option with this name takes, in words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_option_takes(
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(option_kind(name)?, buffer, capacity, length) })
}

/// The names among which an option takes one, or a list as in `nello,plunge`; none for any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_option_choices(
    name: *const c_char,
    buffer: *mut *const c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let choices = match option_kind(name)? {
            OptionKind::Choice(choices) | OptionKind::Choices(choices) => choices,
            _ => &[],
        };
        write_array(choices.iter().copied().map(c_string), buffer, capacity, length)
    })
}
