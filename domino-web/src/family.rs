//! One type for both families of games, whose methods have the same names.

use domino_core::records::{LoadCause, LoadError};

use crate::failure::{Failure, Result};

#[derive(Clone)]
pub enum Family<L, T> {
    Layout(L),
    Tricks(T),
}

/// Evaluates one expression for whichever family `$value` is of.
macro_rules! either {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::family::Family::Layout($inner) => $body,
            $crate::family::Family::Tricks($inner) => $body,
        }
    };
}

/// The same, where the result is of that family too.
macro_rules! map_either {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::family::Family::Layout($inner) => $crate::family::Family::Layout($body),
            $crate::family::Family::Tricks($inner) => $crate::family::Family::Tricks($body),
        }
    };
}

pub(crate) use {either, map_either};

type Loaded<T> = std::result::Result<T, LoadError>;

impl<L, T> Family<L, T> {
    /// Reads a file with the reader of its family.
    pub fn load(
        text: &str,
        layout: fn(&str) -> Loaded<L>,
        tricks: fn(&str) -> Loaded<T>,
    ) -> Loaded<Self> {
        match layout(text) {
            Err(error) if matches!(error.cause(), LoadCause::OtherFamily { .. }) => {
                tricks(text).map(Self::Tricks)
            }
            loaded => loaded.map(Self::Layout),
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Layout(_) => "layout",
            Self::Tricks(_) => "tricks",
        }
    }

    /// The layout game's value, for something that `only_they_have`.
    pub fn layout(&self, only_they_have: &str) -> Result<&L> {
        match self {
            Self::Layout(value) => Ok(value),
            Self::Tricks(_) => Err(only_for_layouts(only_they_have)),
        }
    }
}

pub fn only_for_layouts(what: &str) -> Failure {
    Failure::general(format_args!("a trick game has no {what}: only a game with a layout does"))
}
