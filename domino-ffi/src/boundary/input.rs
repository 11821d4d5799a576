//! Text, arrays and numbers from C. `name` is the argument's name, for the message.

use std::ffi::{CStr, c_char};
use std::fmt::Display;

use super::{Error, Result};
use crate::status::{DOMINO_ERROR_RANGE, DOMINO_ERROR_UTF8};

/// No input array is nearly this long, so a larger count is a mistake, and is not read.
const MOST_ITEMS: usize = 4096;

pub(crate) unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    if pointer.is_null() {
        return Err(Error::null(name));
    }
    let invalid = |error| Error::new(DOMINO_ERROR_UTF8, format!("{name} must be UTF-8: {error}"));
    unsafe { CStr::from_ptr(pointer) }.to_str().map_err(invalid)
}

/// An array, which may be null if it is empty.
pub(crate) unsafe fn array<'a, T>(pointer: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if pointer.is_null() => Err(Error::null(name)),
        1..=MOST_ITEMS => Ok(unsafe { std::slice::from_raw_parts(pointer, count) }),
        _ => Err(Error::new(
            DOMINO_ERROR_RANGE,
            format_args!("{name} cannot have {count} items: the limit is {MOST_ITEMS}"),
        )),
    }
}

/// `number` as one of `count` things, such as seats, that are numbered from 0.
pub(crate) fn index<N>(number: N, count: usize, name: &str) -> Result<usize>
where
    N: TryInto<usize> + Display + Copy,
{
    number.try_into().ok().filter(|&index| index < count).ok_or_else(|| {
        let message = match count.checked_sub(1) {
            Some(last) => format!("there is no {name} {number}: choose from 0 to {last}"),
            None => format!("there is no {name} {number}: there are none"),
        };
        Error::new(DOMINO_ERROR_RANGE, message)
    })
}

/// The item at place `number`. With `ALL`, this reads an open-ended enum.
pub(crate) fn item<'a, T, N>(items: &'a [T], number: N, name: &str) -> Result<&'a T>
where
    N: TryInto<usize> + Display + Copy,
{
    Ok(&items[index(number, items.len(), name)?])
}
