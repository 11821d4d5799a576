//! What the files and the network of `domino-tricks` borrow, as `internal::records`.

use core::fmt;

use super::LoadError;
pub use super::format::TRICKS_FORMAT;
pub use super::hosted::Hosted;
#[cfg(feature = "files")]
pub use super::json::{compact, indented, read_tricks};
#[cfg(feature = "files")]
pub use super::online::{
    cursor::Cursor,
    envelope::{Envelope, game_id},
    secret::{Secret, from_numbers},
};
#[cfg(feature = "files")]
pub use super::rules_file::{read_json, read_text, read_toml, write_json, write_toml};
#[cfg(not(feature = "files"))]
pub use super::text::json_needs_files;
pub use super::text::{check_tricks_format, is_json, open};
pub use super::transcript::hosted as hosted_lines;
pub use super::transcript::names::with_seats;
pub use super::words::{
    expected, is_gap, number, once, read_rules, scores, skip_numbering, take_while, tiles,
};
pub use crate::base::names::is_close;
pub use crate::base::revisions::{Branch, Revisions};
pub use crate::game::hosting::check_host_data;
pub use crate::game::names::checked_names;
pub use crate::play::key::HexKey;

/// The credits that are given, as entries of a rules file.
#[cfg(feature = "files")]
pub fn credited(
    credits: &super::Credits,
) -> impl Iterator<Item = (&'static str, crate::rules::OptionValue<'_>)> {
    credits.entries().map(|(key, text)| (key, crate::rules::OptionValue::Text(text)))
}

/// Text that is not in the format.
pub fn syntax(message: impl fmt::Display) -> LoadError {
    LoadError::syntax(message)
}

/// A file that disagrees with itself.
pub fn inconsistent(message: impl fmt::Display) -> LoadError {
    LoadError::inconsistent(message)
}

/// Says where in a file the trouble lies, unless that is known already.
pub trait Locate {
    /// The line, counted from 1.
    #[must_use]
    fn on_line(self, line: usize) -> Self;
    /// The round, counted from 1.
    #[must_use]
    fn in_round(self, round: usize) -> Self;
    /// The move within the round, counted from 1.
    #[must_use]
    fn at_move(self, number: usize) -> Self;
}

impl<T> Locate for Result<T, LoadError> {
    fn on_line(self, line: usize) -> Self {
        self.map_err(|error| error.on_line(line))
    }

    fn in_round(self, round: usize) -> Self {
        self.map_err(|error| error.in_round(round))
    }

    fn at_move(self, number: usize) -> Self {
        self.map_err(|error| error.at_move(number))
    }
}
