//! A line of moves, split into its moves.

use alloc::format;

use domino_core::internal::records::{expected, is_gap, skip_numbering, take_while};
use domino_core::records::LoadError;

use super::Action;
use crate::moves::Move;

/// The words that begin a move, and may stand apart from the rest of it.
const VERBS: [&str; 4] = ["bid", "trump", "trumps", "down"];

/// Takes one move, with any numbering and label, off the front of `text`.
pub(super) fn take_move(text: &str) -> Result<(Action, &str), LoadError> {
    let (seat, text) = take_label(skip_numbering(text).trim_start_matches(is_gap));
    let (word, rest) = take_word(text);
    let is_verb = VERBS.iter().any(|verb| verb.eq_ignore_ascii_case(word.trim_end_matches(':')));
    let (object, rest) = if is_verb { take_word(rest) } else { ("", rest) };
    if word.is_empty() {
        return Err(expected("a move", text));
    }
    let text = format!("{word} {object}");
    text.parse::<Move>()?;
    Ok((Action::Move { seat, text }, rest))
}

/// Takes a seat's label such as `1:`, unless that begins a tile such as `1:4`.
pub(super) fn take_label(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = take_while(text, |c| c.is_ascii_digit());
    match rest.strip_prefix(':').zip(digits.parse().ok()) {
        Some((rest, seat)) if take_word(text).0.parse::<Move>().is_err() => (Some(seat), rest),
        _ => (None, text),
    }
}

fn take_word(text: &str) -> (&str, &str) {
    take_while(text.trim_start_matches(is_gap), |c| !is_gap(c))
}
