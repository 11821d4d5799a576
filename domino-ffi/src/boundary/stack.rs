//! How much stack this thread has left.

use std::cell::OnceCell;
use std::ops::Range;

/// In bytes. None if the system does not say, or if the host is on a stack of its own making.
pub(super) fn left() -> Option<usize> {
    thread_local! {
        static BOUNDS: OnceCell<Option<Range<usize>>> = const { OnceCell::new() };
    }
    let bounds = BOUNDS.with(|known| known.get_or_init(bounds).clone())?;
    let here = (&raw const bounds).addr();
    bounds.contains(&here).then(|| here - bounds.start)
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn bounds() -> Option<Range<usize>> {
    let mut attributes = std::mem::MaybeUninit::uninit();
    let mut lowest = std::ptr::null_mut();
    let mut size = 0;
    // SAFETY: the attributes are read and destroyed only once they have been filled in.
    unsafe {
        if libc::pthread_getattr_np(libc::pthread_self(), attributes.as_mut_ptr()) != 0 {
            return None;
        }
        let status = libc::pthread_attr_getstack(attributes.as_ptr(), &mut lowest, &mut size);
        libc::pthread_attr_destroy(attributes.as_mut_ptr());
        (status == 0).then(|| lowest.addr()..lowest.addr() + size)
    }
}

#[cfg(windows)]
fn bounds() -> Option<Range<usize>> {
    /// The limits include the guard pages, and an overflow is raised on reaching those.
    const GUARD_PAGES: usize = 16 << 10;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetCurrentThreadStackLimits(lowest: &mut usize, highest: &mut usize);
    }
    let mut lowest = 0;
    let mut highest = 0;
    GetCurrentThreadStackLimits(&mut lowest, &mut highest);
    Some(lowest + GUARD_PAGES..highest)
}

#[cfg(not(any(windows, all(target_os = "linux", target_env = "gnu"))))]
fn bounds() -> Option<Range<usize>> {
    None
}
