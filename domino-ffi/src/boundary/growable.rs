//! Structs that carry their size, so that a program and a library of different ages agree.

use std::mem::MaybeUninit;

use super::{Error, Result};
use crate::status::DOMINO_ERROR_STRUCT_SIZE;

/// A larger size is a struct that was never initialised.
const LARGEST: usize = 1024;
const SIZE_FIELD: usize = size_of::<usize>();

/// A struct that later releases may add fields to. A new field of an input goes beyond the old
/// size, never into its padding.
///
/// # Safety
///
/// It is `repr(C)`, begins with `struct_size: usize`, and is valid when all zero.
pub(crate) unsafe trait Growable: Copy {
    /// The size in the first release that had it: [`size_through`] the field that was then the
    /// last. It never changes, or programs built against that release would be refused.
    const FIRST_SIZE: usize;

    /// What `DOMINO_INIT` gives.
    fn init() -> Self {
        let mut value = MaybeUninit::<Self>::zeroed();
        // SAFETY: the contract of the trait.
        unsafe {
            value.as_mut_ptr().cast::<usize>().write(size_of::<Self>());
            value.assume_init()
        }
    }
}

/// The size of `Self` if it ended with this field, whatever the width of a pointer.
macro_rules! size_through {
    ($field:ident) => {
        $crate::boundary::padded_end(std::mem::offset_of!(Self, $field), |it: &Self| &it.$field)
    };
}
pub(crate) use size_through;

/// Pads as for `struct_size`, and not as for the struct, whose alignment a later field may raise.
pub(crate) const fn padded_end<T, Field>(offset: usize, _field: fn(&T) -> &Field) -> usize {
    (offset + size_of::<Field>()).next_multiple_of(align_of::<usize>())
}

unsafe fn stated_size<T: Growable>(pointer: *const T, name: &str) -> Result<usize> {
    let size = *unsafe { pointer.cast::<usize>().as_ref() }.ok_or_else(|| Error::null(name))?;
    if (T::FIRST_SIZE..=LARGEST).contains(&size) {
        return Ok(size);
    }
    let message = format!("{name} has a struct_size of {size}: start it with DOMINO_INIT");
    Err(Error::new(DOMINO_ERROR_STRUCT_SIZE, message))
}

/// Copies all fields but the size, as far as both structs go.
unsafe fn copy_fields<T>(from: *const T, to: *mut T, size: usize) {
    let count = size.min(size_of::<T>()) - SIZE_FIELD;
    unsafe { to.cast::<u8>().add(SIZE_FIELD).copy_from(from.cast::<u8>().add(SIZE_FIELD), count) }
}

/// Fields that the host's struct lacks read as zero. Fields that ours lacks must be zero.
pub(crate) unsafe fn read_struct<T: Growable>(pointer: *const T, name: &str) -> Result<T> {
    let size = unsafe { stated_size(pointer, name)? };
    let mut value = T::init();
    if (size_of::<T>()..size).any(|place| unsafe { pointer.cast::<u8>().add(place).read() } != 0) {
        let message = format!("{name} sets fields that this library lacks: use a newer library");
        return Err(Error::new(DOMINO_ERROR_STRUCT_SIZE, message));
    }
    unsafe { copy_fields(pointer, &raw mut value, size) };
    Ok(value)
}

/// As [`read_struct`], but null stands for all the defaults.
pub(crate) unsafe fn read_struct_or_default<T: Growable>(
    pointer: *const T,
    name: &str,
) -> Result<T> {
    if pointer.is_null() { Ok(T::init()) } else { unsafe { read_struct(pointer, name) } }
}

/// As `Out`, for a struct that carries its size.
pub(crate) struct OutStruct<T> {
    pointer: *mut T,
    size: usize,
}

impl<T: Growable> OutStruct<T> {
    pub(crate) unsafe fn new(pointer: *mut T, name: &str) -> Result<Self> {
        Ok(Self { pointer, size: unsafe { stated_size(pointer, name)? } })
    }

    /// Writes the fields that both sides know. The host's `struct_size` stays.
    pub(crate) fn set(self, value: T) -> Result {
        // SAFETY: the pointer was vouched for when this was made.
        unsafe { copy_fields(&raw const value, self.pointer, self.size) };
        Ok(())
    }
}
