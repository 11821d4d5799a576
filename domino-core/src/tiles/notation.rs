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
    let written = fmt::write(&mut buffer, text);
    debug_assert!(written.is_ok());
    buffer
}

/// Writes short notation so that a width in the format string is honoured.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    f.pad(&short_text(text))
}

/// What `10`, `11` and `12` are where they stand with no divider: tiles, or halves of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Teens {
    /// The set has no such numbers.
    Tiles,
    /// Halves, where another number follows.
    Halves,
    /// Halves before a digit, and refused before one of their own kind.
    InDoubt,
}

impl Teens {
    /// For a list of tiles whose numbers go up to `highest`. One `66` shows how all are written.
    pub fn in_list(text: &str, highest: u8) -> Self {
        let is_run_together = |word: &str| {
            word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_digit()) && !is_teen(word)
        };
        if highest < 10 || text.split(is_between_tiles).any(is_run_together) {
            Self::Tiles
        } else {
            Self::InDoubt
        }
    }
}

fn is_teen(digits: &str) -> bool {
    matches!(digits, "10" | "11" | "12")
}

fn is_between_tiles(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn take_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn take_number(text: &str) -> Option<(u8, &str)> {
    const BLANK: &str = "blank";
    let text = text.trim_start();
    if let Some((word, rest)) = text.split_at_checked(BLANK.len())
        && word.eq_ignore_ascii_case(BLANK)
    {
        return Some((0, rest));
    }
    let (digits, rest) = take_digits(text);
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
    take_listed_halves(text, Teens::Halves)
}

/// The same, where more tiles may follow.
pub(crate) fn take_listed_halves(text: &str, teens: Teens) -> Option<([u8; 2], &str)> {
    let text = text.trim_start();
    take_glyph(text)
        .or_else(|| take_bracketed(text))
        .or_else(|| take_divided(text))
        .or_else(|| take_undivided(text, teens))
}

/// Reads `6-4`.
fn take_divided(text: &str) -> Option<([u8; 2], &str)> {
    let (first, rest) = take_number(text)?;
    let (second, rest) = take_number(rest.trim_start().strip_prefix(DIVIDERS)?)?;
    Some(([first, second], rest))
}

/// Reads `[6|4]` or `(6, 4)`.
fn take_bracketed(text: &str) -> Option<([u8; 2], &str)> {
    let brackets = [('[', ']'), ('(', ')')];
    let (inside, close) =
        brackets.into_iter().find_map(|(open, close)| Some((text.strip_prefix(open)?, close)))?;
    let (halves, rest) = take_divided(inside)
        .or_else(|| take_spaced(inside))
        .or_else(|| take_run_together(inside))?;
    Some((halves, rest.trim_start().strip_prefix(close)?))
}

/// Reads `6 4`, `6,4` or `64`.
fn take_undivided(text: &str, teens: Teens) -> Option<([u8; 2], &str)> {
    let (digits, _) = take_digits(text);
    let spaced = take_spaced(text).filter(|(_, rest)| !rest.trim_start().starts_with(DIVIDERS));
    match (spaced, teens) {
        (Some(([_, 10..=12], _)), Teens::InDoubt) if is_teen(digits) => None,
        (Some(([0..10, 0..10], _)), Teens::Tiles) | (Some(_), Teens::Halves | Teens::InDoubt)
            if digits.len() < 2 || is_teen(digits) =>
        {
            spaced
        }
        _ => take_run_together(text),
    }
}

fn take_spaced(text: &str) -> Option<([u8; 2], &str)> {
    let (first, rest) = take_number(text)?;
    let rest = rest.trim_start();
    let (second, rest) = take_number(rest.strip_prefix(',').unwrap_or(rest))?;
    Some(([first, second], rest))
}

/// Reads digits that split into two numbers in just one way: `64` and `125`, but not `112`.
fn take_run_together(text: &str) -> Option<([u8; 2], &str)> {
    let (digits, rest) = take_digits(text.trim_start());
    let number =
        |digits: &str| digits.parse().ok().filter(|_| digits.len() == 1 || is_teen(digits));
    let mut splits = [1, 2].into_iter().filter_map(|place| {
        let (first, second) = digits.split_at_checked(place)?;
        Some([number(first)?, number(second)?])
    });
    let halves = splits.next()?;
    let goes_on = rest.trim_start().starts_with(DIVIDERS);
    (splits.next().is_none() && !goes_on).then_some((halves, rest))
}

/// The halves, in the order written, of text that is exactly one tile.
pub(crate) fn parse_halves(text: &str) -> Option<[u8; 2]> {
    take_halves(text).and_then(|(halves, rest)| rest.trim().is_empty().then_some(halves))
}

impl FromStr for Tile {
    type Err = ParseError;

    /// Reads `6-4`, `4-6`, `[6|4]`, `6:4`, `6/4`, `(6, 4)`, `64`, `6 4`, `4-blank`, or a Unicode
    /// domino character.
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
    parse_tiles_up_to(text, Tile::MAX_NUMBER)
}

/// The same for a known set, which may settle whether `12 11` is one tile or two.
pub(crate) fn parse_tiles_up_to(text: &str, highest: u8) -> TileList<'_> {
    TileList { text, teens: Teens::in_list(text, highest) }
}

/// The tiles that [`parse_tiles`] reads, in order. It ends after the first error.
#[derive(Clone, Debug)]
pub struct TileList<'a> {
    text: &'a str,
    teens: Teens,
}

impl Iterator for TileList<'_> {
    type Item = Result<Tile, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = core::mem::take(&mut self.text).trim_start_matches(is_between_tiles);
        let word = text.split(is_between_tiles).next().filter(|word| !word.is_empty())?;
        let read =
            take_listed_halves(text, self.teens).filter(|(_, rest)| !rest.starts_with(DIVIDERS));
        let Some((tile, rest)) = read.and_then(|([a, b], rest)| Some((Tile::new(a, b)?, rest)))
        else {
            return Some(Err(ParseError::Tile { text: word.into() }));
        };
        self.text = rest;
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
