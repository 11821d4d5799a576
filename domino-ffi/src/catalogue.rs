//! The variants and the options that exist.

use std::ffi::c_char;

use domino_core::Variant;
use domino_core::rules::{OptionInfo, OptionKind};

use crate::boundary::{
    Growable, OutStruct, c_string, guard, item, size_through, text, write_array, write_text,
};
use crate::status::domino_status;

/// A named game.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_variant {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The name used in code and files, as in `fives-and-threes`.
    pub name: *const c_char,
    /// The name to show people, as in `Fives and Threes`.
    pub title: *const c_char,
    /// The game in one sentence.
    pub summary: *const c_char,
    /// Who invented it, or `traditional`.
    pub inventor: *const c_char,
    /// The name of the variant that this one is a twist on; empty if there is none.
    pub base: *const c_char,
    /// Where it is played, as in `Caribbean`; `Worldwide` for a game that has no one home, and
    /// `Invented` for one that has an inventor instead.
    pub region: *const c_char,
}

unsafe impl Growable for domino_variant {
    const FIRST_SIZE: usize = size_through!(base);
}

impl From<&Variant> for domino_variant {
    fn from(variant: &Variant) -> Self {
        Self {
            name: c_string(variant.name()),
            title: c_string(variant.title()),
            summary: c_string(variant.summary()),
            inventor: c_string(variant.inventor()),
            base: c_string(variant.base().map_or("", Variant::name)),
            region: c_string(variant.region()),
            ..Self::init()
        }
    }
}

/// An option of the rules.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_option_info {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// Its name, as in `hand_size`.
    pub name: *const c_char,
    /// What it means, in a sentence.
    pub help: *const c_char,
}

unsafe impl Growable for domino_option_info {
    const FIRST_SIZE: usize = size_through!(help);
}

impl From<&OptionInfo> for domino_option_info {
    fn from(info: &OptionInfo) -> Self {
        Self { name: c_string(info.name()), help: c_string(info.help()), ..Self::init() }
    }
}

/// How many variants there are.
#[unsafe(no_mangle)]
pub extern "C" fn domino_variant_count() -> usize {
    Variant::all().len()
}

/// The variant at `index`, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_variant_get(
    index: usize,
    out: *mut domino_variant,
) -> domino_status {
    guard(|| unsafe {
        OutStruct::new(out, "out")?.set((*item(Variant::all(), index, "variant")?).into())
    })
}

/// The variant with this name, title or alias, in any case and with any punctuation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_variant_find(
    name: *const c_char,
    out: *mut domino_variant,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(Variant::find(text(name, "name")?)?.into()) })
}

/// How many options there are.
#[unsafe(no_mangle)]
pub extern "C" fn domino_option_count() -> usize {
    OptionInfo::all().len()
}

/// The option at `index`, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_option_get(
    index: usize,
    out: *mut domino_option_info,
) -> domino_status {
    guard(|| unsafe {
        let info = item(OptionInfo::all(), index, "option")?;
        OutStruct::new(out, "out")?.set(info.into())
    })
}

/// What the option with this name takes, in words, as in `a whole number from 2 to 8`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_option_takes(
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_text(OptionInfo::find(text(name, "name")?)?.kind(), buffer, capacity, length)
    })
}

/// The values of an option that is a choice among names, for a menu; none for any other option.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_option_choices(
    name: *const c_char,
    buffer: *mut *const c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let choices = match OptionInfo::find(text(name, "name")?)?.kind() {
            OptionKind::Choice(choices) => choices,
            _ => &[],
        };
        write_array(choices.iter().copied().map(c_string), buffer, capacity, length)
    })
}
