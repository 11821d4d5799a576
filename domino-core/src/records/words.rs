//! The parts of one line of a transcript or a position.

use alloc::vec::Vec;

use crate::base::MAX_SEATS;
use crate::base::names::same_name;
use crate::base::parse_error::{Excerpt, ParseError};
use crate::moves::{End, Move};
use crate::play::read_move::without_verb;
use crate::records::LoadError;
use crate::rules::reader::{ReadRules, RulesReader, VARIANT};
use crate::rules::{OptionInfo, Rules};
use crate::tiles::Tile;
use crate::tiles::notation::{DIVIDERS, Teens, parse_tiles_up_to, take_halves, take_listed_halves};

/// The most words in the name of an option.
const LONGEST_OPTION: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A tile alone reads as a lead, and `draw` alone as `Move::Draw`.
    Move(Move),
    /// A draw that names its tile: `draw=4-2`.
    Draw(Tile),
    Roll([u8; 2]),
    /// The scores at this point, to be checked.
    Scores(Vec<i32>),
}

/// Fills a `place` that a text may fill only once.
pub fn once<T>(place: &mut Option<T>, value: T, what: &str) -> Result<(), LoadError> {
    match place.replace(value) {
        Some(_) => Err(LoadError::syntax(format_args!("{what} can be given only once"))),
        None => Ok(()),
    }
}

/// Whether `c` divides words.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Splits off the longest start of `text` whose characters all pass `test`.
pub fn take_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

fn take_digits(text: &str) -> (&str, &str) {
    take_while(text, |c| c.is_ascii_digit())
}

/// The error for text that is not `what` it should be.
pub fn expected(what: &str, found: &str) -> LoadError {
    LoadError::syntax(format_args!("expected {what}, but found {}", Excerpt::from(found)))
}

/// Reads a number, which is `what`.
pub fn number<T: core::str::FromStr>(text: &str, what: &str) -> Result<T, LoadError> {
    text.parse().map_err(|_| expected(what, text))
}

/// Reads a list of tiles.
pub fn tiles(text: &str, highest: u8) -> Result<Vec<Tile>, LoadError> {
    Ok(parse_tiles_up_to(text, highest).collect::<Result<_, _>>()?)
}

/// Reads a list of scores, up to one more than any table has.
pub fn scores(text: &str) -> Result<Vec<i32>, LoadError> {
    let words = text.split(|c| is_gap(c) || c == ':').flat_map(split_at_dashes);
    let words = words.filter(|word| !word.trim_matches(DIVIDERS).is_empty());
    let scores =
        words.take(MAX_SEATS + 1).map(|word| number(word, "a score for each side, as in 15 40"));
    scores.collect()
}

/// Splits `55-48`, or `-5--10`, at each dash that follows a digit.
fn split_at_dashes(word: &str) -> impl Iterator<Item = &str> {
    let mut follows_digit = false;
    word.split(move |c: char| {
        let divides = follows_digit && DIVIDERS.contains(&c);
        follows_digit = c.is_ascii_digit();
        divides
    })
}

/// Takes a seat's label such as `1:`, unless that begins a tile such as `1:4`.
pub fn take_label(text: &str, teens: Teens) -> Option<(usize, &str)> {
    let (digits, rest) = take_digits(text);
    let rest = rest.trim_start().strip_prefix(':')?;
    let is_tile =
        take_halves(text).is_some_and(|(_, rest)| !rest.trim_start().starts_with(DIVIDERS));
    let may_be_half =
        teens != Teens::Tiles && matches!(take_digits(rest.trim_start()).0, "10" | "11" | "12");
    let precedes_tile = rest.starts_with(char::is_whitespace)
        && !may_be_half
        && take_listed_halves(rest, teens).is_some();
    Some((digits.parse().ok().filter(|_| !is_tile || precedes_tile)?, rest))
}

/// Skips a count such as `12.` or `12)`, which people put before a line of moves.
pub fn skip_numbering(text: &str) -> &str {
    let (digits, rest) = take_digits(text);
    rest.strip_prefix(['.', ')']).filter(|_| !digits.is_empty()).unwrap_or(text)
}

/// Takes one move or roll off the front of `text`.
pub fn take_action(text: &str, teens: Teens) -> Result<(Action, &str), LoadError> {
    let text = without_verb(text);
    let (word, rest) = take_while(text, char::is_alphabetic);
    if word.eq_ignore_ascii_case("roll") {
        return take_dice(rest).ok_or_else(|| expected("two dice, as in roll=5,3", text));
    }
    if word.is_empty() || word.eq_ignore_ascii_case("blank") {
        let not_a_move = || ParseError::Move { text: take_while(text, |c| !is_gap(c)).0.into() };
        let rest = after_placement(text, teens).ok_or_else(not_a_move)?;
        return Ok((Action::Move(text[..text.len() - rest.len()].parse()?), rest));
    }
    let mv = word.parse()?;
    let Some(drawn) = rest.trim_start().strip_prefix('=').filter(|_| mv == Move::Draw) else {
        return Ok((Action::Move(mv), rest));
    };
    if let Some(rest) = drawn.trim_start().strip_prefix('?') {
        return Ok((Action::Move(mv), rest));
    }
    let tile = take_listed_halves(drawn, teens)
        .and_then(|([a, b], rest)| Some((Action::Draw(Tile::new(a, b)?), rest)));
    tile.ok_or_else(|| expected("the tile drawn, as in draw=4-2", text))
}

/// What follows a tile and the end that it may name.
fn after_placement(text: &str, teens: Teens) -> Option<&str> {
    let (_, rest) =
        take_listed_halves(text, teens).filter(|(_, rest)| !rest.starts_with(DIVIDERS))?;
    let Some(end) = rest.trim_start().strip_prefix('@') else {
        let (word, after) = take_while(rest.trim_start(), char::is_alphanumeric);
        // Digits begin the next tile, even if they could name the end on one.
        let names_end =
            !word.starts_with(|c: char| c.is_ascii_digit()) && word.parse::<End>().is_ok();
        return Some(if names_end { after } else { rest });
    };
    let named = || take_while(end.trim_start(), char::is_alphanumeric).1;
    Some(take_listed_halves(end, teens).map_or_else(named, |(_, rest)| rest))
}

fn take_dice(mut text: &str) -> Option<(Action, &str)> {
    let mut dice = [0; 2];
    for die in &mut dice {
        let between = |c| is_gap(c) || DIVIDERS.contains(&c) || "=([+".contains(c);
        let (digits, rest) = take_digits(text.trim_start_matches(between));
        *die = digits.parse().ok()?;
        text = rest;
    }
    Some((Action::Roll(dice), text.strip_prefix([')', ']']).unwrap_or(text)))
}

/// Reads `froggy players=3 wild=5-3`. Names and values may have spaces in them.
pub fn rules(text: &str, is_saved: bool, has_plain_defaults: bool) -> Result<Rules, LoadError> {
    let mut reader = RulesReader::new();
    read_rules(text, is_saved, &mut reader)?;
    if has_plain_defaults {
        reader.leave_later_options_plain()?;
    }
    Ok(reader.finish()?.build()?)
}

/// Hands the variant and the options of such a line to `reader`.
pub fn read_rules(text: &str, is_saved: bool, reader: &mut dyn ReadRules) -> Result<(), LoadError> {
    let mut parts = text.split('=').peekable();
    let mut name = VARIANT;
    while let Some(part) = parts.next() {
        let key = reader.key(name)?;
        let (value, next) = if parts.peek().is_some() {
            split_name(part.trim(), reader.options())
        } else {
            (part, "")
        };
        let value = value.trim_matches(is_gap);
        if name == VARIANT {
            LoadError::check_family(value, reader.family())?;
        }
        if is_saved {
            reader.saved_value(key, value)?;
        } else {
            reader.value(key, value.into())?;
        }
        name = next;
    }
    Ok(())
}

/// Splits a value from the option's name that follows it: the longest known one, or the last word.
fn split_name<'a>(text: &'a str, options: &[OptionInfo]) -> (&'a str, &'a str) {
    let gaps = text.rmatch_indices(is_gap).filter(|(place, _)| !text[..*place].ends_with(is_gap));
    let splits = gaps.map(|(place, _)| text.split_at(place)).take(LONGEST_OPTION);
    let is_known = |name| options.iter().any(|info| same_name(name, info.name()));
    let known = splits.clone().filter(|(_, name)| is_known(name)).last();
    known.or(splits.clone().next()).unwrap_or(("", text))
}
