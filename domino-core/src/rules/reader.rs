//! Rules as files state them: a variant and options in any order, each at most once.

use super::stated::FIRST_OPTIONS;
use super::value::read_numbers;
use super::{OptionInfo, OptionKind, OptionValue, RulesBuilder, RulesError, Variant};
use crate::base::names::{nearest, same_name};

pub(crate) const VARIANT: &str = "variant";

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

    /// The option that `name` stands for, or none for the variant.
    pub fn key(&mut self, name: &str) -> Result<Option<&'static OptionInfo>, RulesError> {
        let all = OptionInfo::all();
        let (info, given) = match all.iter().position(|info| same_name(name, info.name())) {
            Some(place) => (Some(&all[place]), &mut self.given[place]),
            None if same_name(name, VARIANT) => (None, &mut self.has_variant),
            None => {
                let nearest = nearest(name, all.iter().map(OptionInfo::name).chain([VARIANT]));
                return Err(RulesError::UnknownOption { name: name.into(), nearest });
            }
        };
        if core::mem::replace(given, true) {
            return Err(Self::repeated(info.map_or(VARIANT, OptionInfo::name)));
        }
        Ok(info)
    }

    pub fn repeated(key: &'static str) -> RulesError {
        RulesError::Conflict { option: key, needs: "to be given only once" }
    }

    /// Takes the value of what [`key`](Self::key) returned.
    pub fn value(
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
            (None, _) => Err(Self::NO_VARIANT),
        }
    }

    /// As [`value`](Self::value), for text that the library wrote, where `1,500` is two scores.
    pub fn saved_value(&mut self, key: Option<&OptionInfo>, text: &str) -> Result<(), RulesError> {
        let is_scores = key.is_some_and(|info| matches!(info.kind(), OptionKind::Scores(_)));
        let scores = read_numbers(text).filter(|_| is_scores);
        self.value(key, scores.map_or(OptionValue::Text(text), OptionValue::Numbers))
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
        self.has_variant.then_some(self.builder).ok_or(Self::NO_VARIANT)
    }

    pub const NO_VARIANT: RulesError =
        RulesError::Conflict { option: VARIANT, needs: "to name a game, such as \"block\"" };
}
