//! Tiles as people write them.

use core::{fmt, str::FromStr};

use arrayvec::ArrayString;

use super::{Tile, TileSet};
use crate::base::{parse_error::ParseError, serde_text::serde_as_text};

const FIRST_FLAT_GLYPH: u32 = 0x1F031;
const FIRST_UPRIGHT_GLYPH: u32 = 0x1F063;
pub(crate) const DIVIDERS: [char; 10] = ['-', '|', ':', '/', '‐', '‑', '‒', '–', '—', '−'];

/// Short notation as a string of its own.
pub(crate) fn short_text(text: fmt::Arguments<'_>) -> ArrayString<16> {
    let mut buffer = ArrayString::new();
    // The longest notation, `12-11@12-12`, fits.
    let _ = fmt::write(&mut buffer, text);
    buffer
}

/// Writes short notation so that a width in the format string is honoured.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    f.pad(&short_text(text))
}

fn take_number(text: &str) -> Option<(u8, &str)> {
    let text = text.trim_start();
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok().filter(|&number| number <= Tile::MAX_NUMBER)?, rest))
}

fn take_glyph(text: &str) -> Option<([u8; 2], &str)> {
    let mut chars = text.chars();
    let code = u32::from(chars.next()?);
    let offset = [FIRST_FLAT_GLYPH, FIRST_UPRIGHT_GLYPH]
        .into_iter()
        .find_map(|first| code.checked_sub(first).filter(|&offset| offset < 49))?;
    let rest = chars.as_str().trim_start_matches(['\u{FE0E}', '\u{FE0F}']);
    Some(([offset as u8 / 7, offset as u8 % 7], rest))
}

/// Reads one tile off the front of `text`: its halves in the order written, and what is left.
pub(crate) fn take_halves(text: &str) -> Option<([u8; 2], &str)> {
    let text = text.trim_start();
    if let Some(glyph) = take_glyph(text) {
        return Some(glyph);
    }
    let bracketed = [('[', ']'), ('(', ')')]
        .into_iter()
        .find_map(|(open, close)| Some((text.strip_prefix(open)?, close)));
    let (first, rest) = take_number(bracketed.map_or(text, |(inside, _)| inside))?;
    let divided = rest.trim_start().strip_prefix(DIVIDERS);
    let Some((_, close)) = bracketed else {
        let (second, rest) = take_number(divided?)?;
        return Some(([first, second], rest));
    };
    // A comma or a space divides halves only inside brackets; outside, it divides tiles.
    let (second, rest) =
        take_number(divided.or(rest.trim_start().strip_prefix(',')).unwrap_or(rest))?;
    Some(([first, second], rest.trim_start().strip_prefix(close)?))
}

/// The halves, in the order written, of text that is exactly one tile.
pub(crate) fn parse_halves(text: &str) -> Option<[u8; 2]> {
    take_halves(text).and_then(|(halves, rest)| rest.trim().is_empty().then_some(halves))
}

impl FromStr for Tile {
    type Err = ParseError;

    /// Reads `6-4`, `4-6`, `[6|4]`, `6:4`, `6/4`, `(6, 4)`, or a Unicode domino character.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tile = parse_halves(text).and_then(|[a, b]| Self::new(a, b));
        tile.ok_or_else(|| ParseError::Tile { text: text.into() })
    }
}
serde_as_text!(Tile, "tile");

/// Reads a list of tiles, split by spaces or commas or run together as `[5|5][4|5]`.
///
/// ```
/// let tiles: Result<Vec<_>, _> = domino_core::tiles::parse_tiles("[5|5][4|5], 0:1").collect();
/// assert_eq!(format!("{:?}", tiles?), "[5-5, 5-4, 1-0]");
/// # Ok::<(), domino_core::ParseError>(())
/// ```
pub fn parse_tiles(text: &str) -> TileList<'_> {
    TileList(text)
}

/// The tiles that [`parse_tiles`] reads, in order. It ends after the first error.
#[derive(Clone, Debug)]
pub struct TileList<'a>(&'a str);

impl Iterator for TileList<'_> {
    type Item = Result<Tile, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let between = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let text = core::mem::take(&mut self.0).trim_start_matches(between);
        let word = text.split(between).next().filter(|word| !word.is_empty())?;
        let read = take_halves(text).filter(|(_, rest)| !rest.starts_with(DIVIDERS));
        let Some((tile, rest)) = read.and_then(|([a, b], rest)| Some((Tile::new(a, b)?, rest)))
        else {
            return Some(Err(ParseError::Tile { text: word.into() }));
        };
        self.0 = rest;
        Some(Ok(tile))
    }
}

pub(super) fn distinct(
    tiles: impl Iterator<Item = Result<Tile, ParseError>>,
) -> Result<TileSet, ParseError> {
    let mut set = TileSet::EMPTY;
    for tile in tiles {
        let tile = tile?;
        if !set.insert(tile) {
            let tile = short_text(format_args!("{tile}")).as_str().into();
            return Err(ParseError::Repeated { tile });
        }
    }
    Ok(set)
}

impl FromStr for TileSet {
    type Err = ParseError;

    /// Reads a list as [`parse_tiles`] does, and refuses a tile that is listed twice.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        distinct(parse_tiles(text))
    }
}
