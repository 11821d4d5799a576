//! The host's pointer for its callbacks.

use std::ffi::c_void;

use super::callback::destroy_for_host;

/// Runs the host's destructor when dropped. Make it before anything else can fail, so that the
/// destructor runs exactly once whatever happens.
pub(crate) struct UserData {
    pub pointer: *mut c_void,
    pub destroy: Option<unsafe extern "C" fn(*mut c_void)>,
}

// SAFETY: the header tells the host that its callbacks run on whichever threads use their owner.
unsafe impl Send for UserData {}
unsafe impl Sync for UserData {}

impl Drop for UserData {
    fn drop(&mut self) {
        if let Some(destroy) = self.destroy {
            // SAFETY: the host gave this function for this pointer.
            unsafe { destroy_for_host(destroy, self.pointer) }
        }
    }
}
