//! The lines of a transcript for a resignation, the revisions and the host's data.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::scorer_name::{escaped, unescaped};
use crate::records::LoadError;
use crate::records::hosted::Hosted;
use crate::records::words::{self, expected};
use crate::round::EarlyEnd;

/// Longer data goes on several lines.
const CHARACTERS_IN_A_LINE: usize = 1000;

/// The lines that follow the last round.
pub fn write(f: &mut fmt::Formatter<'_>, hosted: &Hosted) -> fmt::Result {
    write_early_end(f, hosted.early_end)?;
    for (revision, events) in &hosted.revisions {
        writeln!(f, "revision {revision} {events}")?;
    }
    let data: Vec<char> = hosted.host_data.chars().collect();
    for line in data.chunks(CHARACTERS_IN_A_LINE) {
        writeln!(f, "host {}", escaped(&String::from_iter(line)))?;
    }
    Ok(())
}

/// The one of them that a player may see.
pub fn write_early_end(f: &mut fmt::Formatter<'_>, early_end: Option<EarlyEnd>) -> fmt::Result {
    match early_end {
        Some(EarlyEnd::Resigned(seat)) => writeln!(f, "resign {seat}"),
        Some(EarlyEnd::Forfeited(seat)) => writeln!(f, "forfeit {seat}"),
        Some(EarlyEnd::Abandoned) => writeln!(f, "abandon"),
        None => Ok(()),
    }
}

/// Reads a line that starts with `word`, and says whether it is one of these.
pub fn read(hosted: &mut Hosted, word: &str, value: &str) -> Result<bool, LoadError> {
    match word {
        "host" => {
            let data = unescaped(value).ok_or_else(|| expected("text, with %25 for %", value))?;
            hosted.host_data += &data;
        }
        "revision" => {
            let (revision, events) = value.split_once(' ').unwrap_or((value, ""));
            let revision = words::number(revision, "a revision")?;
            hosted.revisions.push((revision, words::number(events, "a number of events")?));
        }
        "end" | "scores" | "score" => return Ok(false),
        _ if hosted.early_end.is_some() => {
            return Err(LoadError::syntax("the match has been given up, so play cannot go on"));
        }
        "resign" => hosted.early_end = Some(EarlyEnd::Resigned(words::number(value, "a seat")?)),
        "forfeit" => hosted.early_end = Some(EarlyEnd::Forfeited(words::number(value, "a seat")?)),
        "abandon" if value.is_empty() => hosted.early_end = Some(EarlyEnd::Abandoned),
        "abandon" => return Err(expected("nothing after \"abandon\"", value)),
        _ => return Ok(false),
    }
    Ok(true)
}
