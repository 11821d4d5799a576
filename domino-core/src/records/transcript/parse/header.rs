//! The lines that come before the first round.

use alloc::vec::Vec;

use super::Parser;
use crate::game::checked_names;
use crate::play::{Dealer, key::HexKey};
use crate::records::transcript::scorer_name;
use crate::records::words::{self, expected, is_gap, once};
use crate::records::{LoadError, text};
use crate::round::CustomParts;
use crate::rules::family::Family;

fn custom_parts(text: &str) -> Result<CustomParts, LoadError> {
    let mut parts = CustomParts::default();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        match word.to_ascii_lowercase().as_str() {
            "set" => parts.set = true,
            "layout" => parts.layout = true,
            "scorer" => parts.scorer = true,
            _ => return Err(expected("set, layout or scorer", word)),
        }
    }
    Ok(parts)
}

impl Parser {
    pub(super) fn header(&mut self, word: &str, value: &str) -> Result<(), LoadError> {
        const DEALER: &str = "a seed or a key";
        if !self.rounds.is_empty() {
            return Err(LoadError::syntax(format_args!("{word} must come before the first round")));
        }
        match word {
            "format" if text::tricks_format(value).is_some() => {
                Err(LoadError::of_family(Family::Tricks))
            }
            "format" => {
                let format = words::number(value, "the format's number")?;
                text::check_format(format)?;
                once(&mut self.format, format, "the format")
            }
            "defaults" if value.eq_ignore_ascii_case("plain") && self.rules.is_none() => {
                self.has_plain_defaults = true;
                Ok(())
            }
            "defaults" => Err(LoadError::syntax("write \"defaults plain\", before the rules")),
            "custom" => once(&mut self.custom, custom_parts(value)?, "the custom parts"),
            "scorer" => {
                let name = scorer_name::unescaped(value);
                let name = name.ok_or_else(|| expected("a name, with %25 for %", value))?;
                once(&mut self.scorer_name, name, "the scorer's name")
            }
            "names" => {
                let players = self.rules()?.players();
                let names: Vec<_> = value.split(',').collect();
                once(&mut self.names, checked_names(&names, players)?, "the names")
            }
            "observer" => {
                let seat = self.seat(value)?;
                once(&mut self.observer, seat, "the observer")
            }
            "seed" => {
                once(&mut self.dealer, Dealer::new(words::number(value, "a whole number")?), DEALER)
            }
            "key" => once(
                &mut self.dealer,
                value.parse::<HexKey>().map_err(LoadError::syntax)?.0,
                DEALER,
            ),
            _ => once(
                &mut self.rules,
                words::rules(value, self.format.is_some(), self.has_plain_defaults)?,
                "the rules",
            ),
        }
    }
}
