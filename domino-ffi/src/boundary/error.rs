//! Turns errors and panics into a status and a message.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::callback::{take_refusal, too_deep};
use crate::refusal::Refused;
use crate::status::{
    DOMINO_ERROR_CALLBACK, DOMINO_ERROR_INTERNAL, DOMINO_ERROR_NULL, DOMINO_ERROR_STOPPED,
    DOMINO_OK, domino_status,
};

/// A status with its message and any refused move, boxed to keep the result of a successful call in registers.
#[derive(Debug)]
pub(crate) struct Error(Box<(domino_status, String, Option<Refused>)>);

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(status: domino_status, message: impl Display) -> Self {
        Self(Box::new((status, message.to_string(), None)))
    }

    #[cold]
    pub(crate) fn refusing(mut self, refusal: impl Into<Refused>) -> Self {
        self.0.2 = Some(refusal.into());
        self
    }

    #[cold]
    pub(crate) fn null(name: &str) -> Self {
        Self::new(DOMINO_ERROR_NULL, format_args!("{name} must not be null"))
    }

    #[cold]
    fn from_panic(payload: Box<dyn Any + Send>) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Self::new(DOMINO_ERROR_INTERNAL, format_args!("a bug in the dominoes library: {cause}"))
    }

    #[cold]
    fn report(self) -> domino_status {
        // The core knows only that a callback failed or stopped it, not that we refused to call it.
        let from_callback = matches!(self.0.0, DOMINO_ERROR_CALLBACK | DOMINO_ERROR_STOPPED);
        let error = if take_refusal() && from_callback { too_deep() } else { self };
        let (status, message, refusal) = *error.0;
        LAST_REFUSAL.set(refusal);
        let message = CString::new(message.replace('\0', "\\0")).unwrap_or_default();
        // A thread that is shutting down has nowhere to keep a message, but still gets the status.
        let _ = LAST_ERROR.try_with(|last| last.replace(message));
        status
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
    static LAST_REFUSAL: Cell<Option<Refused>> = const { Cell::new(None) };
}

pub(crate) fn last_refusal() -> Option<Refused> {
    LAST_REFUSAL.get()
}

pub(crate) fn last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// Runs the body of an exported function.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result) -> domino_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => DOMINO_OK,
        Ok(Err(error)) => error.report(),
        Err(payload) => Error::from_panic(payload).report(),
    }
}

#[test]
fn a_panic_becomes_a_status_and_a_message() {
    assert_eq!(guard(|| panic!("seat {}\0", std::hint::black_box(9))), DOMINO_ERROR_INTERNAL);
    let message = unsafe { std::ffi::CStr::from_ptr(last_error()) };
    assert_eq!(message, c"a bug in the dominoes library: seat 9\\0");
}
