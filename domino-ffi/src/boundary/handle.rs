//! Opaque handles, and the guard against re-entry.
//!
//! A `*mut domino_game` really points at a `Handle<domino_game>`, whose state counts the calls that
//! are using it. So a callback cannot change or free what its caller is reading, nor touch what its
//! caller is changing. This is not a lock: the host keeps threads apart, as the header says.
//! Every use is counted, so no function needs to know whether the core might reach a callback.

use std::cell::UnsafeCell;
use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::{Error, Result, guard};
use crate::status::{DOMINO_ERROR_BUSY, domino_status};

const IDLE: isize = 0;
const WRITING: isize = -1;

pub(crate) struct Handle<T> {
    /// `IDLE`, `WRITING`, or the number of readers.
    state: AtomicIsize,
    value: UnsafeCell<ManuallyDrop<T>>,
}

impl<T> Handle<T> {
    fn new(value: T, state: isize) -> Self {
        Self { state: state.into(), value: ManuallyDrop::new(value).into() }
    }

    /// A handle that C owns until it calls [`free`].
    pub(super) fn allocate(value: T) -> *mut T {
        Box::into_raw(Box::new(Self::new(value, IDLE))).cast()
    }

    /// Lends `value` to a callback, which can read it but neither change nor free it.
    pub(crate) fn lend<R>(value: T, callback: impl FnOnce(*const T) -> R) -> R {
        Self::new(value, 1).on_stack(|handle| callback(handle))
    }

    /// Lends `value` to a callback that may change it. Its type must have no `_free` function.
    #[cfg(feature = "scorers")]
    pub(crate) fn lend_mut<R>(value: T, callback: impl FnOnce(*mut T) -> R) -> R {
        Self::new(value, IDLE).on_stack(callback)
    }

    fn on_stack<R>(self, callback: impl FnOnce(*mut T) -> R) -> R {
        let result = callback((&raw const self).cast_mut().cast());
        drop(ManuallyDrop::into_inner(self.value.into_inner()));
        result
    }

    /// The handle behind `pointer`, if its state is one that the call `allows`.
    #[inline(always)]
    unsafe fn open<'a>(pointer: *const T, allows: fn(isize) -> bool) -> Result<&'a Self> {
        match unsafe { pointer.cast::<Self>().as_ref() } {
            Some(handle) if allows(handle.state.load(Relaxed)) => Ok(handle),
            handle => Err(refusal(std::any::type_name::<T>(), handle.is_none())),
        }
    }
}

#[cold]
fn refusal(path: &str, is_null: bool) -> Error {
    let name = format!("the {}", path.rsplit("::").next().unwrap_or(path));
    if is_null {
        return Error::null(&name);
    }
    let advice = "is in use by a call that has not returned: try again outside the callback";
    Error::new(DOMINO_ERROR_BUSY, format_args!("{name} {advice}"))
}

/// A handle being read.
pub(crate) struct Reading<'a, T>(&'a Handle<T>);

/// A handle being changed.
pub(crate) struct Writing<'a, T>(&'a Handle<T>);

/// Reads a handle. Until the result is dropped, callbacks can only read it too.
#[inline(always)]
pub(crate) unsafe fn read<'a, T>(pointer: *const T) -> Result<Reading<'a, T>> {
    let handle = unsafe { Handle::open(pointer, |state| state != WRITING)? };
    handle.state.fetch_add(1, Relaxed);
    Ok(Reading(handle))
}

/// Takes sole use of a handle until the result is dropped.
#[inline(always)]
pub(crate) unsafe fn write<'a, T>(pointer: *mut T) -> Result<Writing<'a, T>> {
    let handle = unsafe { Handle::open(pointer, |state| state == IDLE)? };
    handle.state.store(WRITING, Relaxed);
    Ok(Writing(handle))
}

/// The whole body of a `_free` function.
pub(crate) unsafe fn free<T>(pointer: *mut T) -> domino_status {
    guard(|| unsafe {
        if !pointer.is_null() {
            // The value goes first, so that a host's destructor finds the handle busy, not gone.
            let writing = write(pointer)?;
            ManuallyDrop::drop(&mut *writing.0.value.get());
            drop(writing);
            drop(Box::from_raw(pointer.cast::<Handle<T>>()));
        }
        Ok(())
    })
}

impl<T> Deref for Reading<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: `write` refuses while this reader is counted.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> Drop for Reading<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.state.fetch_sub(1, Relaxed);
    }
}

impl<T> Deref for Writing<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: every other access refuses while the state is `WRITING`.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> DerefMut for Writing<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: as for `deref`.
        unsafe { &mut *self.0.value.get() }
    }
}

impl<T> Drop for Writing<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.state.store(IDLE, Relaxed);
    }
}
