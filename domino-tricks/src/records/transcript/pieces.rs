//! The pieces of a line: labels, moves and the tiles of a hand.

use alloc::{format, vec::Vec};

use domino_core::internal::records::{expected, is_gap, skip_numbering, syntax, take_while, tiles};
use domino_core::records::LoadError;
use domino_core::round::DealError;
use domino_core::{Excerpt, Tile};

use super::Action;
use crate::moves::Move;
use crate::rules::Rules;
use crate::tiles::{TileBag, chinese};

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

/// Reads a hand, in which a Chinese tile may go by a name of one word.
pub(super) fn read_tiles(text: &str, rules: &Rules) -> Result<TileBag, LoadError> {
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let has_names = rules.is_chinese() && words.clone().any(is_chinese_name);
    let listed: Vec<Tile> =
        if has_names { words.map(read_tile).collect::<Result<_, _>>()? } else { tiles(text, 6)? };
    let mut hand = TileBag::EMPTY;
    for tile in listed {
        match rules.tiles().count(tile) {
            copies if hand.count(tile) < copies => hand = hand.with(tile),
            0 => return Err(DealError::OutsideSet { tile }.into()),
            1 => return Err(DealError::Twice { tile }.into()),
            _ => return Err(DealError::Thrice { tile }.into()),
        }
    }
    Ok(hand)
}

fn is_chinese_name(word: &str) -> bool {
    !chinese::named(word).is_empty()
}

fn read_tile(word: &str) -> Result<Tile, LoadError> {
    let named = chinese::named(word).distinct();
    if named.len() > 1 {
        let word = Excerpt::from(word);
        return Err(syntax(format_args!("{word} names two tiles, {named}: write the one dealt")));
    }
    Ok(named.highest().map_or_else(|| word.parse(), Ok)?)
}

fn take_word(text: &str) -> (&str, &str) {
    take_while(text.trim_start_matches(is_gap), |c| !is_gap(c))
}
