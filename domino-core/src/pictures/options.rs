//! The choices that all pictures share.

use alloc::{format, string::String, vec::Vec};

use crate::base::MAX_SEATS;
use crate::rules::Rules;

const LONGEST_NAME: usize = 64;

/// How to draw. Every value is accepted: one out of range is moved to the nearest in range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub(super) width: Option<i32>,
    pub(super) columns: usize,
    pub(super) ends: bool,
    pub(super) ascii: bool,
    names: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: None, columns: 80, ends: true, ascii: false, names: Vec::new() }
    }
}

impl Options {
    /// A width that suits the game, 80 columns, named ends, and the names `Seat 0`, `Seat 1`, ….
    pub fn new() -> Self {
        Self::default()
    }

    /// The most that the table may measure across, in half tiles, from 12 to 400. It applies to
    /// the geometry and to SVG, where hands and loose tiles wrap to it too.
    #[must_use]
    pub fn width(self, half_tiles: usize) -> Self {
        Self { width: Some(half_tiles.clamp(12, 400) as i32), ..self }
    }

    /// The longest line of text, from 40 to 1,000 columns.
    #[must_use]
    pub fn columns(self, columns: usize) -> Self {
        Self { columns: columns.clamp(40, 1000), ..self }
    }

    /// The players' names, by seat. A missing or blank one reads `Seat 2`. A name is cut to 64
    /// characters, and any that would control a terminal or break a document becomes U+FFFD.
    #[must_use]
    pub fn names(self, names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let clean = |name: &str| name.trim().chars().take(LONGEST_NAME).map(printable).collect();
        let names = names.into_iter().take(MAX_SEATS).map(|name| clean(name.as_ref())).collect();
        Self { names, ..self }
    }

    /// Whether text and SVG name the open ends, as they do unless told otherwise.
    #[must_use]
    pub fn ends(self, ends: bool) -> Self {
        Self { ends, ..self }
    }

    /// Whether text keeps to ASCII, for a terminal without box-drawing characters.
    #[must_use]
    pub fn ascii(self, ascii: bool) -> Self {
        Self { ascii, ..self }
    }

    pub(super) fn seat_name(&self, seat: usize) -> String {
        let given = self.names.get(seat).filter(|name| !name.is_empty());
        given.cloned().unwrap_or_else(|| format!("Seat {seat}"))
    }

    pub(super) fn side_name(&self, rules: &Rules, side: usize) -> String {
        let names: Vec<_> = rules.seating().seats(side).map(|seat| self.seat_name(seat)).collect();
        names.join(" & ")
    }
}

fn printable(c: char) -> char {
    // Line separators, overrides of the writing direction, and the two that XML forbids.
    let unruly =
        matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
    if unruly || c.is_control() { char::REPLACEMENT_CHARACTER } else { c }
}
