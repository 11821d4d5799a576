//! The exceptions, and which of the core's errors raises which.

use domino_core::play::NoSuchSeat;
use domino_core::records::StartError;
use domino_core::round::ScorerFailed;
use pyo3::PyTypeInfo;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

macro_rules! exceptions {
    ($($name:ident($base:ty): $doc:literal;)+) => {
        $(pyo3::create_exception!(domino_engine, $name, $base, $doc);)+

        pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(module.add(stringify!($name), module.py().get_type::<$name>())?;)+
            module.py().get_type::<DominoError>().setattr("code", module.py().None())
        }
    };
}

exceptions! {
    DominoError(PyValueError): "The base of this package's errors. A call that fails changes nothing.";
    RulesError(DominoError): "An unknown variant, a bad option, or options that are at odds.";
    ParseError(DominoError): "Text that is not a tile, a move or a known name.";
    IllegalMoveError(DominoError): "A move that cannot be made now. Its `code` and other attributes say why.";
    AmbiguousMoveError(IllegalMoveError): "A tile, named alone, that can be placed in several ways.";
    DealError(DominoError): "A deal that is not due, or that the rules do not allow.";
    RollError(DominoError): "A roll that is not due, or that two dice cannot show.";
    HistoryError(DominoError): "A point in a game's past that does not exist.";
    LoadError(DominoError): "A saved game or view that cannot be read, or that does not replay.";
    ScorerError(DominoError): "A scorer gave or remembered something that it may not.";
    SolveError(DominoError): "A position that the solver does not take.";
    SimulationError(DominoError): "A simulation that cannot run, or summaries that cannot be merged.";
    MessageError(DominoError): "A message that a client refuses. Its `code` says why.";
    GapError(MessageError): "A message was missed: ask for the delta since the client's revision.";
    SecretError(DominoError): "A round's secret that cannot be given, or that fails the check.";
    PuzzleError(DominoError): "A puzzle that cannot be set, or a search for one that was stopped.";
}

/// An error of the core that has a Python exception.
pub trait Raise {
    fn raise(self) -> PyErr;
}

/// `result.or_raise()?` turns an error of the core into its exception.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Raise> OrRaise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(E::raise)
    }
}

/// Has each error type raise that exception, with the error's own message.
macro_rules! raises {
    ($($error:ty => $exception:ty),+ $(,)?) => {$(
        impl $crate::errors::Raise for $error {
            fn raise(self) -> pyo3::PyErr {
                <$exception>::new_err(self.to_string())
            }
        }
    )+};
}
pub(crate) use raises;

raises! {
    domino_core::analysis::EquityError => DominoError,
    domino_core::ParseError => ParseError,
    domino_core::round::RollError => RollError,
    NoSuchSeat => DominoError,
    ScorerFailed => ScorerError,
}

/// The same for errors with a `Scorer` variant, which is the scorer's fault and not the caller's.
macro_rules! raises_unless_scorer {
    ($($error:ty => $exception:ty),+ $(,)?) => {$(
        impl Raise for $error {
            fn raise(self) -> PyErr {
                match self {
                    Self::Scorer(failed) => failed.raise(),
                    _ => <$exception>::new_err(self.to_string()),
                }
            }
        }
    )+};
}

raises_unless_scorer! {
    domino_core::analysis::AdviceError => DominoError,
    domino_core::round::DealError => DealError,
    domino_core::records::HistoryError => HistoryError,
    StartError => DominoError,
}

/// Gives an exception the `code` by which a program can tell it from others.
pub fn with_code(error: PyErr, code: &str) -> PyErr {
    Python::attach(|py| error.value(py).setattr("code", code)).err().unwrap_or(error)
}

/// Makes a plain `DominoError`, as for a number out of range, the more exact exception `E`.
pub fn recast<E: PyTypeInfo>(py: Python<'_>) -> impl Fn(PyErr) -> PyErr {
    move |error| match error.get_type(py).is(py.get_type::<DominoError>()) {
        true => PyErr::new::<E, _>(error.value(py).to_string()),
        false => error,
    }
}
