//! Bots and scorers that call the engine, which calls them again.
//!
//! Python's recursion limit counts frames and not bytes, and the engine's frames are large enough
//! to overflow the stack first. So a nested call looks at how much of its thread's stack is left.

use std::cell::Cell;

use pyo3::exceptions::PyRecursionError;
use pyo3::prelude::*;

/// The stack that each level of nesting must leave free. A little nesting thus works on a small
/// stack, and a runaway stops while there is room for whatever its last level calls.
const ROOM_PER_LEVEL: usize = 64 << 10;
const MOST_ROOM: usize = 512 << 10;
/// The limit on a platform that does not tell the size of a stack.
const MOST_UNMEASURED_LEVELS: usize = 8;

thread_local! {
    /// How many callbacks are in progress on this thread.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// Counts one callback for as long as it lives, so that a panic cannot leave the count wrong.
struct Level;

impl Level {
    fn enter() -> Self {
        DEPTH.set(DEPTH.get() + 1);
        Self
    }
}

impl Drop for Level {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}

pub fn is_in_callback() -> bool {
    DEPTH.get() > 0
}

/// Raises `RecursionError` inside a callback that has too little stack to go deeper.
pub fn check_room() -> PyResult<()> {
    let depth = DEPTH.get();
    if depth == 0 {
        return Ok(());
    }
    let has_room = match stacker::remaining_stack() {
        Some(left) => left >= (depth * ROOM_PER_LEVEL).min(MOST_ROOM),
        None => depth < MOST_UNMEASURED_LEVELS,
    };
    if has_room {
        return Ok(());
    }
    Err(PyRecursionError::new_err(format!(
        "bots or scorers that call the engine are nested {depth} deep, and this thread's stack \
         has no room for more"
    )))
}

/// Runs a callback one level deeper, if there is room.
pub fn call_back<T>(callback: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    check_room()?;
    let _level = Level::enter();
    callback()
}
