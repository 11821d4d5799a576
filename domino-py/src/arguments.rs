//! Python arguments as Rust values, with errors that name the argument.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

use domino_core::{Excerpt, Observer};
use pyo3::exceptions::{PyOSError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyString};

use crate::errors::DominoError;

/// Any Python object.
pub type Any<'py> = Bound<'py, PyAny>;

/// The error for an argument of the wrong type.
pub fn wrong_type(value: &Any<'_>, what: &str, wanted: &str) -> PyErr {
    let found = value.get_type().name().map_or_else(|_| "that".into(), |name| name.to_string());
    // The two families give their classes the same names.
    let is_of_tricks =
        value.get_type().module().is_ok_and(|module| module == "domino_engine.tricks");
    let prefix = if is_of_tricks { "tricks." } else { "" };
    PyTypeError::new_err(format!("{what} must be {wanted}, not {prefix}{found}"))
}

/// The start of a value's `repr`, for a message.
pub fn shown(value: &Any<'_>) -> String {
    let repr = value.repr().map_or_else(|_| "that value".into(), |repr| repr.to_string());
    Excerpt::from(repr.as_str()).as_str().into()
}

/// The text, if `value` is a `str`.
pub fn as_text<'a>(value: &'a Any<'_>) -> Option<Cow<'a, str>> {
    value.cast::<PyString>().ok().map(|text| text.to_string_lossy())
}

/// An integer in `range`. NumPy's integers count; `bool` and `float` do not.
pub fn whole<T>(value: &Any<'_>, what: &str, range: RangeInclusive<T>) -> PyResult<T>
where
    T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr> + PartialOrd + Display,
{
    if value.is_instance_of::<PyBool>() {
        return Err(wrong_type(value, what, "a whole number"));
    }
    match value.extract::<T>() {
        Ok(number) if range.contains(&number) => Ok(number),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            Err(wrong_type(value, what, "a whole number"))
        }
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => Err(error),
        _ => Err(DominoError::new_err(format!(
            "{what} must be from {} to {}, not {}",
            range.start(),
            range.end(),
            shown(value)
        ))),
    }
}

/// The items of any iterable but text. An endless one is refused after `most`.
pub fn items<'py>(value: &Any<'py>, what: &str, most: usize) -> PyResult<Vec<Any<'py>>> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    let Some(iterator) = value.try_iter().ok().filter(|_| !is_text) else {
        return Err(wrong_type(value, what, "a list"));
    };
    let items = iterator.take(most + 1).collect::<PyResult<Vec<_>>>()?;
    if items.len() > most {
        return Err(DominoError::new_err(format!("{what} can have at most {most} items")));
    }
    Ok(items)
}

/// Bytes from the operating system's generator.
pub fn entropy<const N: usize>() -> PyResult<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| PyOSError::new_err(error.to_string()))?;
    Ok(bytes)
}

/// The seed given, or else a fresh one, which is small enough for JavaScript to read exactly.
pub fn seed_from(seed: Option<&Any<'_>>) -> PyResult<u64> {
    match seed {
        Some(seed) => whole(seed, "seed", 0..=u64::MAX),
        None => Ok(u64::from_le_bytes(entropy()?) % (1 << f64::MANTISSA_DIGITS)),
    }
}

/// One of the seats of a table of `players`.
pub fn seat_from(seat: &Any<'_>, players: usize) -> PyResult<usize> {
    whole(seat, "seat", 0..=players - 1)
}

/// A seat, `"spectator"` or `"referee"`. `None`, which is nobody's seat, is a spectator.
pub fn observer_from(observer: &Any<'_>, players: usize) -> PyResult<Observer> {
    match as_text(observer).as_deref() {
        None if observer.is_none() => Ok(Observer::Spectator),
        None => seat_from(observer, players).map(Observer::Seat),
        Some("spectator") => Ok(Observer::Spectator),
        Some("referee") => Ok(Observer::Referee),
        Some(_) => Err(DominoError::new_err(format!(
            "{} is not an observer: give a seat's number, 'spectator' or 'referee'",
            shown(observer)
        ))),
    }
}
