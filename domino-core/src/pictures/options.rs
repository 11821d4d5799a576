//! The choices that all pictures share.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt::Display;

use super::captions::{Caption, CaptionError};
use super::screen::Screen;
use crate::base::MAX_SEATS;
use crate::scoring::Seating;

const LONGEST_NAME: usize = 64;

/// How to draw. Every number is accepted: one out of range is moved to the nearest in range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub(super) width: Option<i32>,
    pub(super) screen: Option<Screen>,
    pub(super) train_rows: bool,
    pub(super) columns: usize,
    pub(super) ends: bool,
    pub(super) ascii: bool,
    names: Vec<String>,
    captions: BTreeMap<Caption, String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            width: None,
            screen: None,
            train_rows: false,
            columns: 80,
            ends: true,
            ascii: false,
            names: Vec::new(),
            captions: BTreeMap::new(),
        }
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

    /// The space to fit, in any unit: each side from 1 to 100,000, and at most 20 times the other.
    /// The table is laid to suit its shape, the geometry has a [`frame`](super::Geometry::frame),
    /// and an SVG of anything but loose tiles has this size.
    ///
    /// ```
    /// use domino_core::pictures::{Geometry, Options, geometry};
    /// use domino_core::{Game, Rules};
    ///
    /// let view = Game::new(&Rules::new("chicken-foot")?, 1).view(0)?;
    /// let frame = geometry(&view, &Options::new().screen(390, 600)).frame().unwrap();
    /// let points_per_half_tile = 390 * Geometry::HALF / frame.width();
    /// assert!(points_per_half_tile >= 24);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn screen(self, width: usize, height: usize) -> Self {
        Self { screen: Some(Screen::new(width, height)), ..self }
    }

    /// Whether the geometry and SVG give each train a [row](super::TrainRow) of its own, with the
    /// viewer's at the bottom. Other layouts take no notice.
    #[must_use]
    pub fn train_rows(self, train_rows: bool) -> Self {
        Self { train_rows, ..self }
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

    /// Replaces one of the [`captions`](super::captions()) with at most 200 characters. They may hold
    /// the placeholders of the English text in any order, and no other braces. Like a name, a
    /// caption stays text whatever it holds.
    ///
    /// ```
    /// use domino_core::pictures::{self, Options};
    /// use domino_core::{Game, Rules};
    ///
    /// let options = Options::new().caption("to-move", "Juega {name}")?.names(["Ana", "Ana"]);
    /// let view = Game::new(&Rules::new("block")?, 1).view(0)?;
    /// assert!(pictures::text(&view, &options).contains("Juega Ana"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn caption(mut self, key: &str, text: &str) -> Result<Self, CaptionError> {
        let caption = Caption::replaced_by(key, text)?;
        self.captions.insert(caption, text.chars().map(printable).collect());
        Ok(self)
    }

    /// A caption that has no placeholders.
    pub(super) fn word(&self, caption: Caption) -> String {
        self.phrase(caption, &[])
    }

    /// A caption, with a value for each placeholder in the order of the English text.
    pub(super) fn phrase(&self, caption: Caption, values: &[&dyn Display]) -> String {
        let text = self.captions.get(&caption).map_or(caption.english(), String::as_str);
        caption.fill(text, values)
    }

    pub(super) fn seat_name(&self, seat: usize) -> String {
        let given = self.names.get(seat).filter(|name| !name.is_empty());
        given.cloned().unwrap_or_else(|| self.phrase(Caption::Seat, &[&seat]))
    }

    pub(super) fn side_name(&self, seating: Seating, side: usize) -> String {
        let names = seating.seats(side).map(|seat| self.seat_name(seat));
        let joined = names.reduce(|names, name| self.phrase(Caption::Partners, &[&names, &name]));
        joined.unwrap_or_default()
    }
}

fn printable(c: char) -> char {
    // Line separators, overrides of the writing direction, and the two that XML forbids.
    let unruly =
        matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
    if unruly || c.is_control() { char::REPLACEMENT_CHARACTER } else { c }
}
