//! From a position's line to what it states.

use alloc::vec::Vec;
use core::str::FromStr;

use super::statement::{StatedHand, Statement};
use crate::base::MAX_SEATS;
use crate::base::names::nearest;
use crate::base::parse_error::Excerpt;
use crate::moves::{Move, Placement};
use crate::play::NoSuchSeat;
use crate::records::words::{self, Action, expected, is_gap, take_while};
use crate::records::{LoadCause, LoadError};
use crate::rules::Rules;
use crate::tiles::{Tile, TileSet, notation::Teens};

/// The longest position takes a tenth of this.
const MAX_SIZE: usize = 64 << 10;
const FIELDS: [&str; 24] = [
    "table",
    "hands",
    "boneyard",
    "to-move",
    "marked",
    "scores",
    "corners",
    "round",
    "lacks",
    "leader",
    "last",
    "passes",
    "own-passes",
    "drew",
    "follow",
    "runs",
    "out",
    "dice",
    "ties",
    "play-off",
    "may-pass",
    "first-lead",
    "due",
    "carried",
];

/// Splits a field into its name, if that is known, and its value.
fn split_field(field: &str) -> (Result<&'static str, &str>, &str) {
    let is_in_name = |c: char| c.is_alphabetic() || c == '-' || c == '_';
    let (word, rest) = take_while(field.trim_start(), is_in_name);
    let spelt = word.replace('_', "-");
    let name = FIELDS.into_iter().find(|name| name.eq_ignore_ascii_case(&spelt));
    let rest = rest.trim();
    (name.ok_or(word), rest.strip_prefix([':', '=']).unwrap_or(rest).trim_start())
}

/// The rules at the front of a line, if it has them, and the fields after them.
pub(crate) fn split_rules(line: &str) -> Result<(Option<Rules>, &str), LoadError> {
    if line.len() > MAX_SIZE {
        return Err(LoadCause::TooLarge { size: line.len(), limit: MAX_SIZE }.into());
    }
    let (first, fields) = line.split_once(';').unwrap_or((line, ""));
    if first.trim().is_empty() || split_field(first).0.is_ok() {
        return Ok((None, line));
    }
    Ok((Some(words::rules(first, false, false)?), fields))
}

impl Statement {
    /// Reads a line that has these rules or none.
    pub fn parse(line: &str, rules: &Rules) -> Result<Self, LoadError> {
        let (stated, fields) = split_rules(line)?;
        if stated.is_some_and(|stated| stated != *rules) {
            return Err(LoadError::inconsistent(format_args!(
                "the position names other rules than \"{rules}\": give them once"
            )));
        }
        let mut statement = Self::default();
        let mut seen = Vec::new();
        for field in fields.split(';').filter(|field| !field.trim().is_empty()) {
            let (name, value) = split_field(field);
            let name = name.map_err(|word| unknown_field(word, field))?;
            if seen.contains(&name) && name != "lacks" {
                return Err(LoadError::syntax(format_args!("{name} can be given only once")));
            }
            seen.push(name);
            statement.read(name, value, rules)?;
        }
        Ok(statement)
    }

    fn read(&mut self, name: &str, value: &str, rules: &Rules) -> Result<(), LoadError> {
        let seat = |text| seat(text, rules);
        let flag = || if value.is_empty() { Ok(true) } else { Err(expected("\";\"", value)) };
        match name {
            "table" => self.table = table(value, rules.set())?,
            "hands" => self.hands = hands(value, rules.set())?,
            "boneyard" => self.boneyard = words::tiles(value, rules.set())?,
            "to-move" => self.to_move = Some(seat(value)?),
            "marked" => self.marked = items(value).map(seat).collect::<Result<_, _>>()?,
            "scores" => self.scores = Some(words::scores(value)?),
            "corners" => self.corner_owners = Some(corner_owners(value)?),
            "round" => self.round = Some(words::number(value, "the round's number")?),
            "lacks" => {
                let (seat, rest) =
                    labelled(value, rules, "a seat and numbers, as in lacks 1: 3 5")?;
                self.lacks[seat] |= lacks(rest, rules.set())?;
            }
            "leader" => self.leader = Some(seat(value)?),
            "last" => self.last = Some(seat(value)?),
            "passes" => self.passes = words::number(value, "a number of passes")?,
            "own-passes" => self.own_passes = numbers(value, "a number of passes")?,
            "drew" => self.drew = flag()?,
            "follow" => self.follow = flag()?,
            "runs" => self.runs = Some(words::number(value, "a number of seats")?),
            "out" => {
                let (seat, tile) = labelled(value, rules, "a seat and a tile, as in out 1: 6-4")?;
                self.out = Some((seat, tile.parse()?));
            }
            "dice" => {
                let dice = numbers(value, "a die")?.try_into();
                self.dice = Some(dice.map_err(|_| expected("two dice, as in dice 5 3", value))?);
            }
            "ties" => self.ties = words::number(value, "what ties have carried")?,
            "play-off" => self.playoff = flag()?,
            "may-pass" => self.may_pass = flag()?,
            "first-lead" => self.first_lead = flag()?,
            "due" => self.due = Some(seat(value)?),
            _ => self.carried = words::number(value, "the scorer's memory")?,
        }
        Ok(())
    }
}

fn unknown_field(word: &str, field: &str) -> LoadError {
    if word.is_empty() {
        return expected("the name of a field, as in \"to-move 1\"", field.trim());
    }
    LoadError::syntax(format_args!(
        "a position has no field {}: did you mean \"{}\"?",
        Excerpt::from(word),
        nearest(word, FIELDS)
    ))
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn numbers<T: FromStr>(text: &str, what: &str) -> Result<Vec<T>, LoadError> {
    items(text).map(|word| words::number(word, what)).collect()
}

fn seat(text: &str, rules: &Rules) -> Result<usize, LoadError> {
    let seat = words::number(text.trim(), "a seat")?;
    let players = rules.players();
    if seat < players { Ok(seat) } else { Err(NoSuchSeat { seat, players }.into()) }
}

/// The seat before a colon, and what follows.
fn labelled<'a>(text: &'a str, rules: &Rules, what: &str) -> Result<(usize, &'a str), LoadError> {
    let (label, rest) = text.split_once(':').ok_or_else(|| expected(what, text))?;
    Ok((seat(label, rules)?, rest.trim()))
}

fn table(mut text: &str, highest: u8) -> Result<Vec<Placement>, LoadError> {
    let teens = Teens::in_list(text, highest);
    let mut table = Vec::new();
    while !text.is_empty() {
        let (Action::Move(Move::Place(placement)), rest) = words::take_action(text, teens)? else {
            return Err(expected("only tiles on the table, as in 6-6 6-3@R", text));
        };
        table.push(placement);
        text = rest.trim_start_matches(is_gap);
    }
    Ok(table)
}

fn hands(text: &str, highest: u8) -> Result<Vec<StatedHand>, LoadError> {
    text.split('/').take(MAX_SEATS + 1).map(|text| hand(text.trim(), highest)).collect()
}

fn hand(text: &str, highest: u8) -> Result<StatedHand, LoadError> {
    if let Some(size) = text.strip_prefix('?').map(str::trim) {
        let size = (!size.is_empty()).then(|| words::number(size, "a hand's size, as in ?7"));
        return Ok(StatedHand::Hidden(size.transpose()?));
    }
    let mut places = Vec::new();
    for (index, run) in text.split('_').enumerate().filter(|_| text != "-") {
        places.extend((index > 0).then_some(None));
        places.extend(words::tiles(run, highest)?.into_iter().map(Some));
    }
    Ok(StatedHand::Shown(places))
}

fn corner_owners(text: &str) -> Result<Vec<Option<usize>>, LoadError> {
    let owner = |word| (word != "-").then(|| words::number(word, "a side, or - for none"));
    items(text).map(|word| owner(word).transpose()).collect()
}

/// A number stands for every tile that has it.
fn lacks(text: &str, highest: u8) -> Result<TileSet, LoadError> {
    items(text).try_fold(TileSet::EMPTY, |tiles, word| match word.parse::<u64>() {
        Ok(number) if number <= highest.into() => Ok(tiles | TileSet::suit(number as u8)),
        Ok(_) => Err(expected(&alloc::format!("a number up to {highest}, or a tile"), word)),
        Err(_) => Ok(tiles | word.parse::<Tile>()?.into()),
    })
}
