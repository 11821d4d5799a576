//! What all text files share: their limit, their encoding and their format number.

use alloc::{borrow::Cow, string::String};

use super::{Game, LoadCause, LoadError};
use crate::play::AnyEngine;

/// The format that saved games, transcripts and views are written in, and the newest that is read.
pub const FORMAT: u32 = 1;

/// The most bytes in a saved game or a transcript: 64 MiB, where a long match takes 30 KiB.
pub const MAX_FILE_SIZE: usize = 64 << 20;

fn check_size(size: usize, limit: usize) -> Result<(), LoadError> {
    if size > limit { Err(LoadCause::TooLarge { size, limit }.into()) } else { Ok(()) }
}

/// The text without any byte-order mark, unless it is longer than `limit`.
pub(crate) fn open(text: &str, limit: usize) -> Result<&str, LoadError> {
    check_size(text.len(), limit)?;
    Ok(text.trim_start_matches('\u{FEFF}'))
}

pub(crate) fn check_format(format: u64) -> Result<(), LoadError> {
    match format {
        0 => Err(LoadError::syntax("there is no format 0: formats are counted from 1")),
        _ if format > FORMAT.into() => Err(LoadCause::NewerFormat { format }.into()),
        _ => Ok(()),
    }
}

pub(crate) fn is_json(text: &str) -> bool {
    text.trim_start_matches('\u{FEFF}').trim_start().starts_with('{')
}

#[cfg(not(feature = "files"))]
pub(super) fn json_needs_files() -> LoadError {
    LoadError::syntax("this is JSON, which needs the library's feature \"files\"")
}

/// The line, counted from 1, that follows the text `before`.
pub(crate) fn line_after(before: &[u8]) -> usize {
    1 + before.iter().filter(|&&byte| byte == b'\n').count()
}

/// The text of a file: UTF-8, or UTF-16 with a byte-order mark, as some Windows programs save it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, LoadError> {
    check_size(bytes.len(), MAX_FILE_SIZE)?;
    let not_text = |before: &[u8]| {
        LoadError::syntax("this is not text in UTF-8 or UTF-16: save the file as UTF-8")
            .on_line(line_after(before))
    };
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => {
            let text = str::from_utf8(bytes);
            return text.map(Cow::from).map_err(|error| not_text(&bytes[..error.valid_up_to()]));
        }
    };
    let ((pairs, odd), mut text) = (bytes[2..].as_chunks(), String::new());
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(c.map_err(|_| not_text(text.as_bytes()))?);
    }
    if odd.is_empty() { Ok(text.into()) } else { Err(not_text(text.as_bytes())) }
}

impl Game {
    /// Loads a saved game or a transcript, whichever `text` is.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Self::load(None, text)
    }

    /// The same, for a game that was played with your own set, layout or scorer. The engine must
    /// have the game's rules.
    pub fn from_text_with(engine: impl Into<AnyEngine>, text: &str) -> Result<Self, LoadError> {
        Self::load(Some(engine.into()), text)
    }

    /// The rules of a saved game or a transcript, from which to make the engine for
    /// [`from_text_with`](Self::from_text_with). No move is checked.
    pub fn rules_in(text: &str) -> Result<crate::rules::Rules, LoadError> {
        #[cfg(feature = "files")]
        if is_json(text) {
            return super::saved::rules_in(text);
        }
        Ok(super::transcript::Transcript::parse(text)?.rules)
    }

    fn load(engine: Option<AnyEngine>, text: &str) -> Result<Self, LoadError> {
        if !is_json(text) {
            return super::transcript::load(engine, text);
        }
        #[cfg(feature = "files")]
        return super::saved::load(engine, text);
        #[cfg(not(feature = "files"))]
        Err(json_needs_files())
    }
}
