//! Options by name, for files, command lines and other languages.

use core::fmt::{self, Write};
use core::ops::RangeInclusive;

use arrayvec::{ArrayString, ArrayVec};

use super::{ChoiceList, RulesError};
use crate::base::names::{nearest, same_name};
use crate::base::parse_error::Joined;
use crate::scoring::{NumberList, ScoreList};
use crate::tiles::{Tile, TileSet};

/// The most points that an option may name.
pub const MAX_POINTS: i64 = 1_000_000;

/// The value of any option. Text is read as whatever the option takes: `"true"`, `"61"`,
/// `"double-nine"`, `"none"`, `"5-3, 6-1"` or `"31 61"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionValue<'a> {
    /// No value, as for a match without a target.
    None,
    /// A switch.
    Bool(bool),
    /// A whole number.
    Number(i64),
    /// One of an option's choices, or any value as text.
    Text(&'a str),
    /// A list of tiles.
    Tiles(TileSet),
    /// A list of scores.
    Scores(ScoreList),
    /// One tile.
    Tile(Tile),
    /// A list of numbers in order. An option that takes scores takes this too.
    Numbers(NumberList),
    /// Some of an option's choices.
    Choices(ChoiceList),
}

impl OptionValue<'_> {
    /// The value as a list of numbers, if it is one. Every empty list is.
    fn numbers(&self) -> Option<&[i32]> {
        match self {
            Self::Scores(scores) => Some(scores),
            Self::Numbers(numbers) => Some(numbers),
            Self::None | Self::Tiles(TileSet::EMPTY) => Some(&[]),
            _ => None,
        }
    }
}

impl<'a> From<&'a str> for OptionValue<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl fmt::Display for OptionValue<'_> {
    /// Text that reads back as the same value.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(on) => on.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Tiles(tiles) if !tiles.is_empty() => Joined(*tiles, ",").fmt(f),
            Self::Scores(scores) if could_be_thousands(scores) => Joined(&**scores, ", ").fmt(f),
            Self::Scores(scores) if !scores.is_empty() => Joined(&**scores, ",").fmt(f),
            Self::Tile(tile) => tile.fmt(f),
            Self::Numbers(numbers) if could_be_thousands(numbers) => {
                Joined(&**numbers, ", ").fmt(f)
            }
            Self::Numbers(numbers) if !numbers.is_empty() => Joined(&**numbers, ",").fmt(f),
            Self::Choices(choices) => choices.fmt(f),
            Self::None | Self::Tiles(_) | Self::Scores(_) | Self::Numbers(_) => f.pad("none"),
        }
    }
}

/// What an option takes. `Display` says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionKind {
    /// True or false.
    Bool,
    /// A whole number from the first to the second.
    Number(i64, i64),
    /// The same, or none.
    NumberOrNone(i64, i64),
    /// The highest number of a set, from 2 to 12.
    Set,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A list of tiles.
    Tiles,
    /// A list of at most this many scores.
    Scores(usize),
    /// One tile, or none.
    TileOrNone,
    /// A list, in order, of at most so many numbers, each from the second to the third.
    Numbers(usize, i64, i64),
    /// A list of any of these names.
    Choices(&'static [&'static str]),
}

impl fmt::Display for OptionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bool => f.write_str("true or false"),
            Self::Number(min, max) if min == max => write!(f, "only {min}"),
            Self::Number(min, max) => write!(f, "a whole number from {min} to {max}"),
            Self::NumberOrNone(min, max) => {
                write!(f, "a whole number from {min} to {max}, or none")
            }
            Self::Set => f.write_str("a number from 2 to 12, such as 6 for the double-six set"),
            Self::Choice(names) => write!(f, "one of {}", Joined(names, ", ")),
            Self::Choices(names) => write!(f, "a list of any of {}", Joined(names, ", ")),
            Self::Tiles => f.write_str("a list of tiles"),
            Self::Scores(most) => write!(f, "a list of up to {most} scores from 1 to {MAX_POINTS}"),
            Self::TileOrNone => f.write_str("a tile, or none"),
            Self::Numbers(most, min, max) => {
                write!(f, "a list of up to {most} numbers from {min} to {max}")
            }
        }
    }
}

/// An option's name, meaning and type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionInfo {
    pub(super) name: &'static str,
    pub(super) help: &'static str,
    pub(super) kind: OptionKind,
}

impl OptionInfo {
    pub(crate) const fn new(name: &'static str, help: &'static str, kind: OptionKind) -> Self {
        Self { name, help, kind }
    }

    /// Every option. Later releases may add more at the end.
    pub const fn all() -> &'static [Self] {
        super::options::OPTIONS
    }

    /// The option with this name, in any case and with any punctuation.
    pub fn find(name: &str) -> Result<&'static Self, RulesError> {
        Self::all().iter().find(|info| same_name(name, info.name)).ok_or_else(|| {
            let nearest = nearest(name, Self::all().iter().map(Self::name));
            RulesError::UnknownOption { name: name.into(), nearest }
        })
    }

    /// The name, as in `hand_size`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it means, in a sentence.
    pub fn help(&self) -> &'static str {
        self.help.trim()
    }

    /// What it takes.
    pub const fn kind(&self) -> OptionKind {
        self.kind
    }

    /// The error for a value that this option does not take, shown as `given`.
    pub fn refuse(&self, given: impl fmt::Display) -> RulesError {
        let mut text = Cut(ArrayString::new());
        // A value too long to show whole is cut, which ends the formatting with an error.
        let written = write!(text, "{given}");
        debug_assert!(written.is_ok() || text.0.remaining_capacity() < size_of::<char>());
        RulesError::BadValue { option: self.name, given: text.0.as_str().into(), takes: self.kind }
    }

    /// The value in the one form that the option stores.
    pub(crate) fn check(&self, given: OptionValue<'_>) -> Result<OptionValue<'static>, RulesError> {
        use {OptionKind as Kind, OptionValue as Value};
        let value = if let Value::Text(text) = given { self.read(text.trim())? } else { given };
        let checked = match (self.kind, value) {
            (Kind::Bool, Value::Bool(on)) => Some(Value::Bool(on)),
            (Kind::Number(min, max) | Kind::NumberOrNone(min, max), Value::Number(number)) => {
                (min..=max).contains(&number).then_some(Value::Number(number))
            }
            (Kind::NumberOrNone(..), Value::None) => Some(Value::None),
            (Kind::Set, Value::Number(set @ 2..=12)) => Some(Value::Number(set)),
            (Kind::Choice(names), Value::Text(text)) => choice(names, text),
            (Kind::Choice(names), Value::None) => choice(names, "none"),
            (Kind::Tiles, Value::Tiles(tiles)) => Some(Value::Tiles(tiles)),
            (Kind::Tiles, Value::Tile(tile)) => Some(Value::Tiles(tile.into())),
            (Kind::Tiles, _) => {
                value.numbers().filter(|list| list.is_empty()).map(|_| Value::Tiles(TileSet::EMPTY))
            }
            (Kind::Scores(most), _) => (value.numbers().and_then(ScoreList::new))
                .filter(|scores| fit(scores, most, 1..=MAX_POINTS))
                .map(Value::Scores),
            (Kind::TileOrNone, Value::Tile(tile)) => Some(Value::Tile(tile)),
            (Kind::TileOrNone, Value::None) => Some(Value::None),
            (Kind::Numbers(most, min, max), _) => (value.numbers().and_then(NumberList::new))
                .filter(|numbers| fit(numbers, most, min..=max))
                .map(Value::Numbers),
            (Kind::Choices(names), Value::Choices(choices)) => {
                ChoiceList::pick(names, choices.iter()).map(Value::Choices)
            }
            (Kind::Choices(names), _) => (value.numbers().filter(|list| list.is_empty()))
                .map(|_| Value::Choices(ChoiceList::new(names, 0))),
            _ => None,
        };
        checked.ok_or_else(|| self.refuse(given))
    }

    /// Text as a value of this option's kind, or still as text if it is not one.
    fn read<'a>(&self, text: &'a str) -> Result<OptionValue<'a>, RulesError> {
        let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        let value = match self.kind {
            _ if is_any(&["none", "null"]) => Some(OptionValue::None),
            OptionKind::Bool if is_any(&["true", "yes", "on", "1"]) => {
                Some(OptionValue::Bool(true))
            }
            OptionKind::Bool if is_any(&["false", "no", "off", "0"]) => {
                Some(OptionValue::Bool(false))
            }
            OptionKind::Number(..) | OptionKind::NumberOrNone(..) => {
                text.parse().ok().map(OptionValue::Number)
            }
            OptionKind::Set => read_set(text).map(OptionValue::Number),
            OptionKind::Scores(_) | OptionKind::Numbers(..) if has_thousands(text) => {
                let needs = "no comma inside a number: write 1500 for one score, or 1, 500 for two";
                return Err(RulesError::Conflict { option: self.name, needs });
            }
            OptionKind::Scores(_) | OptionKind::Numbers(..) => {
                read_numbers(text).map(OptionValue::Numbers)
            }
            OptionKind::TileOrNone => text.parse().ok().map(OptionValue::Tile),
            OptionKind::Tiles => Some(OptionValue::Tiles(
                read_tiles(text)
                    .map_err(|error| RulesError::BadTiles { option: self.name, error })?,
            )),
            OptionKind::Choices(names) => {
                ChoiceList::read(names, unbracketed(text).unwrap_or(text)).map(OptionValue::Choices)
            }
            OptionKind::Bool | OptionKind::Choice(_) => None,
        };
        Ok(value.unwrap_or(OptionValue::Text(text)))
    }
}

fn fit(numbers: &[i32], most: usize, range: RangeInclusive<i64>) -> bool {
    numbers.len() <= most && numbers.iter().all(|&number| range.contains(&number.into()))
}

fn choice(names: &[&'static str], text: &str) -> Option<OptionValue<'static>> {
    names.iter().find(|name| same_name(name, text)).map(|name| OptionValue::Text(name))
}

fn unbracketed(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']')
}

/// Reads `[5|3]` as a tile, and `[5-3, 6-1]` as a list.
fn read_tiles(text: &str) -> Result<TileSet, crate::base::parse_error::ParseError> {
    text.parse().or_else(|error| unbracketed(text).and_then(|list| list.parse().ok()).ok_or(error))
}

/// Reads `8`, `d8`, `double-8`, `eight` and `double-eight`.
fn read_set(text: &str) -> Option<i64> {
    const WORDS: &str = "two three four five six seven eight nine ten eleven twelve";
    let without = |prefix: &str| {
        let (start, rest) = text.split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then(|| rest.trim_start_matches(['-', '_', ' ']))
    };
    let number = without("double").or_else(|| without("d")).unwrap_or(text);
    let spelt = WORDS.split(' ').zip(2..).find(|(word, _)| same_name(word, number));
    spelt.map(|(_, set)| set).or(number.parse().ok())
}

/// Whether a comma may mark thousands, as in `1,500` or `10,050`. Lists such as `50,100` are far
/// more common than scores of five digits, so they are taken as lists.
fn has_thousands(text: &str) -> bool {
    let mut words = text.split(|c: char| c != ',' && !c.is_ascii_digit());
    words.any(|word| {
        let mut neighbours = word.split(',').zip(word.split(',').skip(1));
        neighbours
            .any(|(left, right)| right.len() == 3 && (left.len() == 1 || right.starts_with('0')))
    })
}

/// Whether [`has_thousands`] would hold of these scores, with bare commas between them.
fn could_be_thousands(scores: &[i32]) -> bool {
    scores.windows(2).any(|pair| pair[0] < 10 && (100..1000).contains(&pair[1]))
}

/// Reads a list in which every comma divides two scores.
pub(super) fn read_numbers(text: &str) -> Option<NumberList> {
    let mut scores = ArrayVec::<i32, { NumberList::CAPACITY }>::new();
    let words = unbracketed(text).unwrap_or(text).split(|c: char| c == ',' || c.is_whitespace());
    for word in words.filter(|word| !word.is_empty()) {
        scores.try_push(word.parse().ok()?).ok()?;
    }
    NumberList::new(&scores)
}

/// Keeps as much of what is written as fits.
struct Cut(ArrayString<48>);

impl Write for Cut {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| self.0.try_push(c)).map_err(|_| fmt::Error)
    }
}
