//! The error for text that cannot be read.

use core::fmt;

use arrayvec::ArrayString;

/// `c`, unless it could move a terminal's cursor, break the line or reverse what follows.
pub(crate) fn harmless(c: char) -> char {
    let steers_text =
        matches!(c, '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if c.is_control() || steers_text { char::REPLACEMENT_CHARACTER } else { c }
}

/// The start of some offending text, kept without an allocator and safe to print.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt(ArrayString<40>);

impl Excerpt {
    /// The text, with control characters replaced, and ending in `…` if it was cut.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut kept = ArrayString::new();
        for c in text.trim().chars().map(harmless) {
            if kept.remaining_capacity() < c.len_utf8() + '…'.len_utf8() {
                kept.push('…');
                break;
            }
            kept.push(c);
        }
        Self(kept)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Shows items with a separator between them.
pub struct Joined<I>(pub I, pub &'static str);

impl<I: Clone + IntoIterator<Item: fmt::Display>> fmt::Display for Joined<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.clone().into_iter().enumerate() {
            write!(f, "{}{item}", if index == 0 { "" } else { self.1 })?;
        }
        Ok(())
    }
}

/// Text that is not a tile, an end, a move or a known name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum ParseError {
    #[error("{text} is not a tile: write two numbers from 0 to 12, as in 6-4")]
    Tile { text: Excerpt },
    #[error("{tile} is listed twice: a set has one of each tile")]
    Repeated { tile: Excerpt },
    #[error("{text} is not an end: write L, R, L0, L1, R0, R1, M, T0 to T7, or a tile")]
    End { text: Excerpt },
    #[error("{text} is not a move: write a tile and an end, as in 3-5@R, or a lead, draw or pass")]
    Move { text: Excerpt },
    #[error("{text} is not a known {what}: choose from {}", Joined(*.choices, ", "))]
    UnknownName { what: &'static str, text: Excerpt, choices: &'static [&'static str] },
    #[error("{text} is not {what}: write {form}")]
    Notation { text: Excerpt, what: &'static str, form: &'static str },
}
