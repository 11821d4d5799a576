//! What all text files share: their encodings, their wrappings and their format number.

use alloc::{borrow::Cow, string::String};

use super::error::{LoadCause, LoadError};
use super::format::{FORMAT, MAX_FILE_SIZE, TRICKS_FORMAT};
use super::words::expected;
use crate::rules::family::Family;

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// The bytes from 0x80 to 0x9F in Windows-1252. Its others are those of Unicode.
const WINDOWS_1252: &str = "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}Ž\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}žŸ";

fn check_size(size: usize, limit: usize) -> Result<(), LoadError> {
    if size > limit { Err(LoadCause::TooLarge { size, limit }.into()) } else { Ok(()) }
}

/// The text without any byte-order mark or Markdown fence, and with no lone carriage return, unless
/// it is longer than `limit`. Every line keeps its number.
pub fn open(text: &str, limit: usize) -> Result<Cow<'_, str>, LoadError> {
    check_size(text.len(), limit)?;
    let mut text = match split_fence(text) {
        ("", body) => Cow::from(body),
        (blank_lines, body) => Cow::from([blank_lines, body].concat()),
    };
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    Ok(text)
}

/// The blank lines before a Markdown fence that holds the whole text, and what it holds.
fn split_fence(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let (blank_lines, block) = text.split_at(text.len() - text.trim_start().len());
    let Some(fence) = ["```", "~~~"].into_iter().find(|fence| block.starts_with(fence)) else {
        return ("", text);
    };
    let body = block.trim_start_matches(|c| c != '\n' && c != '\r');
    let closed = body.trim_end().strip_suffix(fence);
    (blank_lines, closed.map_or(body, |body| body.trim_end_matches(['`', '~'])))
}

/// Whether `c` is a space that JSON and TOML do not know, as in text copied from a web page.
#[cfg(feature = "files")]
pub(super) fn is_odd_space(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii()) || matches!(c, '\u{200B}' | BYTE_ORDER_MARK)
}

pub(crate) fn check_format(format: u64) -> Result<(), LoadError> {
    match format {
        0 => Err(LoadError::syntax("there is no format 0: formats are counted from 1")),
        _ if format > FORMAT.into() => Err(LoadCause::NewerFormat { format }.into()),
        _ => Ok(()),
    }
}

/// The number in a format of the trick games, such as `domino-tricks/1`.
pub(crate) fn tricks_format(stated: &str) -> Option<u64> {
    let name = TRICKS_FORMAT.trim_end_matches(|c: char| c.is_ascii_digit());
    stated.strip_prefix(name)?.parse().ok()
}

/// Refuses any format but one of the trick games that this release reads.
pub fn check_tricks_format(stated: &str) -> Result<(), LoadError> {
    match tricks_format(stated) {
        Some(number) => check_format(number),
        None if stated.parse::<u64>().is_ok() => Err(LoadError::of_family(Family::Layouts)),
        None => Err(expected(&alloc::format!("the format {TRICKS_FORMAT}"), stated)),
    }
}

/// Whether the text is meant as JSON.
pub fn is_json(text: &str) -> bool {
    let (_, body) = split_fence(text);
    body.trim_start().starts_with('{')
}

/// The error for JSON in a build that cannot read it.
#[cfg(not(feature = "files"))]
pub fn json_needs_files() -> LoadError {
    LoadError::syntax("this is JSON, which needs the library's feature \"files\"")
}

/// The line, counted from 1, that follows the text `before`.
pub(crate) fn line_after(before: &[u8]) -> usize {
    1 + before.iter().filter(|&&byte| byte == b'\n').count()
}

/// The text of a file: UTF-8, or as Windows programs save it, in Windows-1252 or in UTF-16 with a
/// byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, LoadError> {
    check_size(bytes.len(), MAX_FILE_SIZE)?;
    Ok(match bytes {
        [0xFF, 0xFE, units @ ..] => decode_utf16(units, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, units @ ..] => decode_utf16(units, u16::from_be_bytes)?.into(),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => decode_windows_1252(bytes)?.into(),
        },
    })
}

fn not_text(before: &[u8]) -> LoadError {
    LoadError::syntax("this is not text in UTF-8 or UTF-16: save the file as UTF-8")
        .on_line(line_after(before))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, LoadError> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(c.map_err(|_| not_text(text.as_bytes()))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(not_text(text.as_bytes())) }
}

/// What is UTF-8 stays so, since a file may have been through two editors.
fn decode_windows_1252(bytes: &[u8]) -> Result<String, LoadError> {
    let is_binary = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    if let Some(place) = bytes.iter().position(is_binary) {
        return Err(not_text(&bytes[..place]));
    }
    let decoded = |&byte: &u8| {
        let place = usize::from(byte).wrapping_sub(0x80);
        WINDOWS_1252.chars().nth(place).unwrap_or(byte.into())
    };
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(decoded));
    }
    Ok(text)
}
