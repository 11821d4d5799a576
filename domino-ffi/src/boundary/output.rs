//! Values, arrays and text for C.

use std::ffi::c_char;
use std::fmt::Display;
use std::ptr::NonNull;

use super::{Error, Handle, Result};
use crate::library::DOMINO_NONE;
use crate::status::DOMINO_ERROR_BUFFER;

/// Where a result goes. Make it before changing anything, so that a null one changes nothing.
pub(crate) struct Out<T>(NonNull<T>);

impl<T> Out<T> {
    #[inline(always)]
    pub(crate) unsafe fn new(pointer: *mut T, name: &str) -> Result<Self> {
        NonNull::new(pointer).map(Self).ok_or_else(|| Error::null(name))
    }

    /// An output that the host may leave out.
    #[inline(always)]
    pub(crate) unsafe fn optional(pointer: *mut T) -> Option<Self> {
        NonNull::new(pointer).map(Self)
    }

    /// Writes the result. It cannot fail, but is the last line of most functions.
    #[inline(always)]
    pub(crate) fn set(self, value: T) -> Result {
        // SAFETY: the pointer was vouched for when this was made.
        unsafe { self.0.write(value) };
        Ok(())
    }
}

impl<T> Out<*mut T> {
    /// Hands C a new handle.
    pub(crate) fn set_handle(self, value: T) -> Result {
        self.set(Handle::allocate(value))
    }
}

/// A small number, such as a seat, or `DOMINO_NONE`.
pub(crate) fn or_none(number: Option<impl TryInto<i32>>) -> i32 {
    number.and_then(|number| number.try_into().ok()).unwrap_or(DOMINO_NONE)
}

/// Whether to fill the buffer, which is not so when only the length is asked for.
#[inline(always)]
fn has_room(is_null: bool, capacity: usize, needed: usize) -> Result<bool> {
    match is_null {
        true if capacity == 0 => Ok(false),
        true => Err(Error::null("a buffer with a capacity")),
        false if capacity >= needed => Ok(true),
        false => Err(too_short(capacity, needed)),
    }
}

#[cold]
fn too_short(capacity: usize, needed: usize) -> Error {
    let message = format!("the buffer has a capacity of {capacity}, and needs {needed}");
    Error::new(DOMINO_ERROR_BUFFER, message)
}

#[inline(always)]
pub(crate) unsafe fn write_array<T>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    buffer: *mut T,
    capacity: usize,
    length: *mut usize,
) -> Result {
    let items = items.into_iter();
    let length = unsafe { Out::new(length, "length")? };
    let count = items.len();
    if !buffer.is_null() || capacity == 0 {
        length.set(count)?;
    }
    if has_room(buffer.is_null(), capacity, count)? {
        items.take(count).enumerate().for_each(|(place, item)| unsafe {
            buffer.add(place).write(item);
        });
    }
    Ok(())
}

pub(crate) unsafe fn write_text(
    text: impl Display,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> Result {
    if buffer.is_null() && length.is_null() {
        return Err(Error::null("one of buffer and length"));
    }
    let text = text.to_string();
    if let Some(length) = unsafe { Out::optional(length) }
        && (!buffer.is_null() || capacity == 0)
    {
        length.set(text.len())?;
    }
    if has_room(buffer.is_null(), capacity, text.len() + 1)? {
        unsafe {
            buffer.copy_from_nonoverlapping(text.as_ptr().cast(), text.len());
            buffer.add(text.len()).write(0);
        }
    }
    Ok(())
}
