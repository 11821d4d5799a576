//! Limits on a long search.

use std::cell::Cell;
use std::ffi::{c_char, c_void};
use std::time::Duration;

use domino_core::{Budget, Stop};

use crate::boundary::{
    Growable, Result, call_host, name_of, read_struct_or_default, size_through, too_deep,
};

/// Which part of a budget stopped a search: a `DOMINO_STOP_` value. Later releases may add more.
pub type domino_stop = i32;
/// The nodes were used up.
pub const DOMINO_STOP_NODES: domino_stop = 0;
/// The time ran out.
pub const DOMINO_STOP_TIME: domino_stop = 1;
/// The caller cancelled it.
pub const DOMINO_STOP_CANCELLED: domino_stop = 2;

/// The name of a `domino_stop`, as in `time`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_stop_name(value: domino_stop) -> *const c_char {
    name_of(Stop::ALL, value, Stop::name)
}

/// How much work a search may do. The first limit reached stops it. A null budget has no limit.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_budget {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// Stop after about this many nodes, which repeats exactly; 0 for no limit.
    pub nodes: u64,
    /// Stop after about this long; 0 for no limit.
    pub milliseconds: u64,
    /// Asked every few milliseconds, on the calling thread: true stops the search. It may be null.
    pub cancel: Option<unsafe extern "C" fn(user_data: *mut c_void) -> bool>,
    /// Passed to `cancel`. It stays the caller's, and is not used after the call.
    pub user_data: *mut c_void,
}

unsafe impl Growable for domino_budget {
    const FIRST_SIZE: usize = size_through!(user_data);
}

/// The number of threads that the host asks for, unless they are too many.
#[cfg(any(feature = "analysis", feature = "learning"))]
pub(crate) fn checked_threads(threads: usize) -> Result<usize> {
    if threads <= Budget::MAX_THREADS {
        return Ok(threads);
    }
    let message = format!("{threads} threads are too many: the limit is {}", Budget::MAX_THREADS);
    Err(crate::boundary::Error::new(crate::status::DOMINO_ERROR_RANGE, message))
}

/// As in a simulation, the host's scorer meets other threads only if it names their number, and not
/// from a callback, where new threads would escape the limit on nesting.
#[cfg(feature = "analysis")]
pub(crate) fn usable_threads(asked: usize, calls_host: bool) -> usize {
    if calls_host && (asked == 0 || crate::boundary::is_in_callback()) { 1 } else { asked }
}

/// Runs `search` with the host's budget.
pub(crate) unsafe fn with_budget<T>(
    budget: *const domino_budget,
    search: impl FnOnce(Budget<'_>) -> T,
) -> Result<T> {
    let limits = unsafe { read_struct_or_default(budget, "budget")? };
    let refused = Cell::new(false);
    let cancel = || {
        let Some(cancel) = limits.cancel else { return false };
        let answer = call_host(|| unsafe { cancel(limits.user_data) });
        refused.set(answer.is_none());
        answer.unwrap_or(true)
    };
    let mut budget = Budget::unlimited().cancel_when(&cancel);
    if limits.nodes > 0 {
        budget = budget.nodes(limits.nodes);
    }
    if limits.milliseconds > 0 {
        budget = budget.time(Duration::from_millis(limits.milliseconds));
    }
    let found = search(budget);
    if refused.get() { Err(too_deep()) } else { Ok(found) }
}
