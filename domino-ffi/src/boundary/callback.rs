//! The one way to call the host, which stops callbacks that call the library from recursing until
//! the stack runs out.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::mem::{ManuallyDrop, take};

use super::{Error, stack};
use crate::status::DOMINO_ERROR_CALLBACK;

/// The most callbacks that may be in progress on one thread.
const DEEPEST: usize = 32;
/// This many may be in progress on any stack, as when a bot tries a move with a scorer.
const ALWAYS_ALLOWED: usize = 2;
/// What a deeper one must find left: the 64 KiB of a call to the library, and some for itself.
const STACK_NEEDED: usize = 80 << 10;

/// A host's destructor, with its argument.
type Destructor = (unsafe extern "C" fn(*mut c_void), *mut c_void);

/// The callbacks in progress on a thread.
struct Nest {
    depth: Cell<usize>,
    /// Once one is refused they all fail, or a host that tries again would take exponential time.
    refused: Cell<bool>,
    /// Destructors that were too deep to run. It is empty between calls, so it needs no `Drop`,
    /// and still works while the thread shuts down.
    postponed: RefCell<ManuallyDrop<Vec<Destructor>>>,
}

thread_local! {
    static NEST: Nest = const {
        Nest {
            depth: Cell::new(0),
            refused: Cell::new(false),
            postponed: RefCell::new(ManuallyDrop::new(Vec::new())),
        }
    };
}

impl Nest {
    fn has_room(&self) -> bool {
        match self.depth.get() {
            ..ALWAYS_ALLOWED => true,
            DEEPEST.. => false,
            _ => stack::left().is_none_or(|left| left >= STACK_NEEDED),
        }
    }

    /// Runs `callback` one level down, and then at that level the destructors that it postponed.
    fn descend<R>(&self, callback: impl FnOnce() -> R) -> R {
        self.depth.set(self.depth.get() + 1);
        let result = callback();
        while !self.postponed.borrow().is_empty() {
            let postponed = take(&mut **self.postponed.borrow_mut());
            for (destroy, pointer) in postponed {
                // SAFETY: as `destroy_for_host` was promised.
                unsafe { destroy(pointer) }
            }
        }
        self.depth.set(self.depth.get() - 1);
        result
    }
}

/// Runs `callback`, which must do no more than call one function of the host's. None means that
/// callbacks nested too deeply, and the call in progress must fail.
pub(crate) fn call_host<R>(callback: impl FnOnce() -> R) -> Option<R> {
    NEST.with(|nest| {
        if nest.depth.get() == 0 {
            nest.refused.set(false);
        }
        if nest.refused.get() || !nest.has_room() {
            nest.refused.set(true);
            return None;
        }
        let result = nest.descend(callback);
        (!nest.refused.get()).then_some(result)
    })
}

/// A destructor cannot be refused, so one that is too deep waits for the callback around it to return.
///
/// # Safety
///
/// The host gave this function for this pointer.
pub(super) unsafe fn destroy_for_host(
    destroy: unsafe extern "C" fn(*mut c_void),
    pointer: *mut c_void,
) {
    NEST.with(|nest| {
        if nest.has_room() {
            let refused = nest.refused.replace(false);
            nest.descend(|| unsafe { destroy(pointer) });
            nest.refused.set(refused);
        } else {
            nest.postponed.borrow_mut().push((destroy, pointer));
        }
    });
}

/// Whether the call in progress was made by a callback.
#[cfg(any(feature = "analysis", feature = "simulation"))]
pub(crate) fn is_in_callback() -> bool {
    NEST.with(|nest| nest.depth.get() > 0)
}

/// Whether nesting is why a callback of the call in progress failed.
pub(super) fn take_refusal() -> bool {
    NEST.with(|nest| nest.refused.replace(nest.refused.get() && nest.depth.get() > 0))
}

#[cold]
pub(crate) fn too_deep() -> Error {
    let limit = format!("at most {DEEPEST} deep, and less on a small stack");
    let message = format!("a callback calls itself through the library: they may nest {limit}");
    Error::new(DOMINO_ERROR_CALLBACK, message)
}
