//! Rules as files state them: a variant and options in any order, each at most once.

use super::family::Family;
use super::stated::FIRST_OPTIONS;
use super::value::read_numbers;
use super::{OptionInfo, OptionKind, OptionValue, RulesBuilder, RulesError, Variant};
use crate::base::names::{nearest, same_name};

/// The key that names the game.
pub const VARIANT: &str = "variant";

/// Takes the entries of rules, for one family of games.
pub trait ReadRules {
    /// The family whose rules it reads.
    fn family(&self) -> Family;

    /// Every option of that family.
    fn options(&self) -> &'static [OptionInfo];

    /// Notes that the option at this place, or the variant, is given; says whether it was before.
    fn note_given(&mut self, place: Option<usize>) -> bool;

    /// Takes the value of what [`key`](Self::key) returned.
    fn value(&mut self, key: Option<&OptionInfo>, value: OptionValue<'_>)
    -> Result<(), RulesError>;

    /// The option that `name` stands for, or none for the variant.
    fn key(&mut self, name: &str) -> Result<Option<&'static OptionInfo>, RulesError> {
        let all = self.options();
        let place = all.iter().position(|info| same_name(name, info.name()));
        if place.is_none() && !same_name(name, VARIANT) {
            let nearest = nearest(name, all.iter().map(OptionInfo::name).chain([VARIANT]));
            return Err(RulesError::UnknownOption { name: name.into(), nearest });
        }
        let info = place.map(|place| &all[place]);
        if self.note_given(place) {
            return Err(repeated(info.map_or(VARIANT, OptionInfo::name)));
        }
        Ok(info)
    }

    /// As [`value`](Self::value), for text that the library wrote, where `1,500` is two scores.
    fn saved_value(&mut self, key: Option<&OptionInfo>, text: &str) -> Result<(), RulesError> {
        let is_scores = key.is_some_and(|info| matches!(info.kind(), OptionKind::Scores(_)));
        let scores = read_numbers(text).filter(|_| is_scores);
        self.value(key, scores.map_or(OptionValue::Text(text), OptionValue::Numbers))
    }
}

pub(super) fn repeated(key: &'static str) -> RulesError {
    RulesError::Conflict { option: key, needs: "to be given only once" }
}

/// The error for rules of this family that name no variant.
pub const fn no_variant(family: Family) -> RulesError {
    let needs = match family {
        Family::Layouts => "to name a game, such as \"block\"",
        Family::Tricks => "to name a game, such as \"texas-42\"",
    };
    RulesError::Conflict { option: VARIANT, needs }
}

/// Gathers a file's entries into a builder.
pub(crate) struct RulesReader {
    builder: RulesBuilder,
    has_variant: bool,
    given: [bool; OptionInfo::all().len()],
}

impl RulesReader {
    pub fn new() -> Self {
        let builder = super::Rules::builder(Variant::all()[0].name());
        Self { builder, has_variant: false, given: [false; OptionInfo::all().len()] }
    }

    /// The first option of format 1 that was not given.
    pub fn missing(&self) -> Option<&'static str> {
        let place = self.given[..FIRST_OPTIONS].iter().position(|given| !given)?;
        Some(OptionInfo::all()[place].name())
    }

    /// Keeps the variant from deciding the later options that were not given.
    pub fn leave_later_options_plain(&mut self) -> Result<(), RulesError> {
        for (info, given) in OptionInfo::all().iter().zip(self.given).skip(FIRST_OPTIONS) {
            if !given {
                self.builder.try_option(info.name(), info.plain())?;
            }
        }
        Ok(())
    }

    /// Rules that state every option of format 1 were saved, not typed, and owe the variant nothing.
    pub fn finish(mut self) -> Result<RulesBuilder, RulesError> {
        if self.missing().is_none() {
            self.leave_later_options_plain()?;
        }
        self.has_variant.then_some(self.builder).ok_or(no_variant(Family::Layouts))
    }
}

impl ReadRules for RulesReader {
    fn family(&self) -> Family {
        Family::Layouts
    }

    fn options(&self) -> &'static [OptionInfo] {
        OptionInfo::all()
    }

    fn note_given(&mut self, place: Option<usize>) -> bool {
        let given = place.map_or(&mut self.has_variant, |place| &mut self.given[place]);
        core::mem::replace(given, true)
    }

    fn value(
        &mut self,
        key: Option<&OptionInfo>,
        value: OptionValue<'_>,
    ) -> Result<(), RulesError> {
        match (key, value) {
            (Some(info), _) => self.builder.try_option(info.name(), value),
            (None, OptionValue::Text(name)) => {
                self.builder.set_variant(Variant::find(name)?);
                Ok(())
            }
            (None, _) => Err(no_variant(Family::Layouts)),
        }
    }
}
