//! Rules as files state them: a variant and options in any order, each at most once.

use domino_core::internal::{Family, ReadRules, check_option, no_variant};

use super::options::OPTIONS;
use super::{OptionInfo, OptionValue, Rules, RulesBuilder, RulesError, Variant};

/// Keeps a file's entries until its variant is known.
#[derive(Default)]
pub(crate) struct RulesReader {
    has_variant: bool,
    variant: Option<&'static Variant>,
    /// By place in [`OPTIONS`], as are the values.
    is_given: [bool; OPTIONS.len()],
    values: [Option<OptionValue<'static>>; OPTIONS.len()],
}

impl RulesReader {
    /// The first option of the variant that was not given.
    #[cfg(all(feature = "alloc", feature = "serde"))]
    pub fn missing(&self) -> Option<&'static str> {
        let options = self.variant?.options();
        let mut all = OPTIONS.iter().zip(self.is_given);
        let (info, _) = all.find(|(info, is_given)| !is_given && options.contains(info))?;
        Some(info.name())
    }

    pub fn finish(&self) -> Result<RulesBuilder, RulesError> {
        let variant = self.variant.ok_or(no_variant(Family::Tricks))?;
        let mut builder = Rules::builder(variant.name());
        for (info, value) in OPTIONS.iter().zip(self.values) {
            value.map_or(Ok(()), |value| builder.try_option(info.name(), value))?;
        }
        Ok(builder)
    }
}

impl ReadRules for RulesReader {
    fn family(&self) -> Family {
        Family::Tricks
    }

    fn options(&self) -> &'static [OptionInfo] {
        OPTIONS
    }

    fn note_given(&mut self, place: Option<usize>) -> bool {
        let is_given = place.map_or(&mut self.has_variant, |place| &mut self.is_given[place]);
        core::mem::replace(is_given, true)
    }

    fn value(
        &mut self,
        key: Option<&OptionInfo>,
        value: OptionValue<'_>,
    ) -> Result<(), RulesError> {
        match (OPTIONS.iter().position(|info| Some(info) == key), value) {
            (Some(place), _) => self.values[place] = Some(check_option(&OPTIONS[place], value)?),
            (None, OptionValue::Text(name)) => self.variant = Some(Variant::find(name)?),
            // The name 42 is a number, unless it has quotes.
            (None, OptionValue::Number(42)) => self.variant = Some(Variant::find("42")?),
            (None, _) => return Err(no_variant(Family::Tricks)),
        }
        Ok(())
    }
}
