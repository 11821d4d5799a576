//! Large arrays for C, which are not worth copying.

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::ptr::NonNull;

use super::{Error, Result};

/// An array of the host's that the core fills in place, and that may be uninitialised until then.
pub(crate) struct OutSlice<'a, T>(NonNull<[T]>, PhantomData<&'a mut [MaybeUninit<T>]>);

impl<'a, T: Copy + Default> OutSlice<'a, T> {
    pub(crate) unsafe fn new(pointer: *mut T, length: usize, name: &str) -> Result<Self> {
        let start = NonNull::new(pointer).ok_or_else(|| Error::null(name))?;
        Ok(Self(NonNull::slice_from_raw_parts(start, length), PhantomData))
    }

    fn addresses(&self) -> Range<usize> {
        let start = self.0.addr().get();
        start..start + self.0.len() * size_of::<T>()
    }

    pub(crate) fn overlaps<U: Copy + Default>(&self, other: &OutSlice<'_, U>) -> bool {
        self.addresses().start < other.addresses().end
            && other.addresses().start < self.addresses().end
    }

    /// Initialises the array, which a `&mut [T]` must be.
    ///
    /// # Safety
    ///
    /// It overlaps nothing else that the call uses.
    pub(crate) unsafe fn cleared(self) -> &'a mut [T] {
        let items = self.0.as_ptr();
        unsafe {
            (*(items as *mut [MaybeUninit<T>])).fill(MaybeUninit::new(T::default()));
            &mut *items
        }
    }
}
