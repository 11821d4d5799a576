//! Reading and writing JSON, the same way for every kind of file.

use alloc::{borrow::Cow, format, string::String, string::ToString, vec::Vec};
use core::fmt;

use serde::de::{self, DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserializer, Serialize};

use super::{LoadError, MAX_FILE_SIZE, text};
use crate::base::parse_error::harmless;
use crate::rules::family::Family;

/// A parser's message can quote the file, which may be long.
const LONGEST_MESSAGE: usize = 400;
/// Each level costs the parser some stack. The deepest file, an update, has half as many.
const DEEPEST: usize = 16;

/// Follows JSON character by character, to know which lie in strings.
#[derive(Default)]
struct Strings {
    is_open: bool,
    is_escaped: bool,
}

impl Strings {
    /// Whether the next character, `c`, belongs to a string or is one of its quotes.
    fn takes(&mut self, c: char) -> bool {
        let was_open = self.is_open;
        self.is_open ^= c == '"' && !self.is_escaped;
        self.is_escaped = was_open && c == '\\' && !self.is_escaped;
        was_open || self.is_open
    }
}

/// The JSON with plain spaces between its values, unless it is nested too deeply.
pub(crate) fn tidy(json: Cow<'_, str>) -> Result<Cow<'_, str>, LoadError> {
    let mut strings = Strings::default();
    let mut depth = 0_usize;
    let mut has_odd_spaces = false;
    for (place, c) in json.char_indices().filter(|&(_, c)| !strings.takes(c)) {
        match c {
            '[' | '{' if depth == DEEPEST => {
                let error = format_args!("brackets are nested more than {DEEPEST} deep");
                let line = text::line_after(&json.as_bytes()[..place]);
                return Err(LoadError::syntax(error).on_line(line));
            }
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => has_odd_spaces |= text::is_odd_space(c),
        }
    }
    if !has_odd_spaces {
        return Ok(json);
    }
    let mut strings = Strings::default();
    let plain = |c| if !strings.takes(c) && text::is_odd_space(c) { ' ' } else { c };
    Ok(json.chars().map(plain).collect())
}

/// Reads a file that has a `format`. That is looked at first, so that a newer file says that it is.
pub(crate) fn read<T: DeserializeOwned>(json: &str, what: &'static str) -> Result<T, LoadError> {
    let json = &*tidy(text::open(json, MAX_FILE_SIZE)?)?;
    let format = format_in(json, what)
        .map_err(|error| of_other_family(json, Family::Layouts).unwrap_or(error))?;
    text::check_format(format)?;
    serde_json::from_str(json).map_err(|error| refusal(&error))
}

/// The same for a file of the trick games, of at most `limit` bytes.
pub fn read_tricks<T: DeserializeOwned>(
    json: &str,
    what: &'static str,
    limit: usize,
) -> Result<T, LoadError> {
    let json = &*tidy(text::open(json, limit)?)?;
    let format: String = format_in(json, what)
        .map_err(|error| of_other_family(json, Family::Tricks).unwrap_or(error))?;
    text::check_tricks_format(&format)?;
    serde_json::from_str(json).map_err(|error| refusal(&error))
}

/// The refusal of an object whose `format` shows that it is not of the reader's `own` family.
/// Nothing after the format is read.
pub(super) fn of_other_family(json: &str, own: Family) -> Option<LoadError> {
    let family = match format_in::<String>(json, "a file") {
        Ok(name) => text::tricks_format(&name).map(|_| Family::Tricks),
        Err(_) => format_in::<u64>(json, "a file").ok().map(|_| Family::Layouts),
    };
    family.filter(|&family| family != own).map(LoadError::of_family)
}

fn format_in<F: DeserializeOwned>(json: &str, what: &'static str) -> Result<F, LoadError> {
    let mut search = FormatSearch { what, found: None };
    // The search stops at the format, which the parser takes for a mistake.
    let searched = serde_json::Deserializer::from_str(json).deserialize_map(&mut search);
    let Some(format) = search.found else {
        searched.map_err(|error| refusal(&error))?;
        return Err(LoadError::syntax(format_args!("this is not {what}: it has no \"format\"")));
    };
    Ok(format)
}

struct FormatSearch<F> {
    what: &'static str,
    found: Option<F>,
}

impl<'de, F: DeserializeOwned> Visitor<'de> for &mut FormatSearch<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.what)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if key == "format" {
                self.found = Some(map.next_value()?);
                return Err(de::Error::custom("found"));
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

/// A parser's message, made safe to print.
pub(super) fn printable(message: &str) -> LoadError {
    let mut shown = message.chars().map(|c| if c.is_whitespace() { ' ' } else { harmless(c) });
    let mut kept: String = shown.by_ref().take(LONGEST_MESSAGE).collect();
    kept.extend(shown.next().map(|_| '…'));
    LoadError::syntax(kept)
}

pub(super) fn refusal(error: &serde_json::Error) -> LoadError {
    let message = error.to_string();
    let line = error.line();
    let column = error.column();
    let message = message.trim_end_matches(&format!(" at line {line} column {column}"));
    let refusal = if error.is_eof() {
        LoadError::syntax("the file ends too soon: it is empty or has been cut short")
    } else {
        printable(message)
    };
    refusal.on_line(line.max(1)).in_column(column.max(1))
}

/// JSON on one line, for messages.
pub fn compact(value: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and this library has none.
    let json = serde_json::to_string(value);
    debug_assert!(json.is_ok());
    json.unwrap_or_default()
}

/// JSON for files: a line for each key and each hand, and other lists on one line.
pub fn indented(value: &impl Serialize) -> String {
    let json = compact(value);
    let mut out = String::with_capacity(json.len() * 3 / 2);
    // For each open bracket, whether its items have lines of their own.
    let mut open = Vec::new();
    let mut strings = Strings::default();
    let new_line = |out: &mut String, depth: usize| {
        out.push('\n');
        out.extend(core::iter::repeat_n("  ", depth));
    };
    for (place, c) in json.char_indices() {
        if strings.takes(c) {
            out.push(c);
            continue;
        }
        if matches!(c, '}' | ']') && open.pop() == Some(true) {
            new_line(&mut out, open.len());
        }
        out.push(c);
        match c {
            '{' | '[' => {
                let breaks =
                    ["{\"", "[{", "[[\""].iter().any(|start| json[place..].starts_with(start));
                open.push(breaks);
                if breaks {
                    new_line(&mut out, open.len());
                }
            }
            ',' if open.last() == Some(&true) => new_line(&mut out, open.len()),
            ',' | ':' => out.push(' '),
            _ => {}
        }
    }
    out
}
