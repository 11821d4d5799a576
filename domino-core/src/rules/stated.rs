//! Which options a file or a message states.
//!
//! Those of format 1 are always stated. A later one is left out at its plain default, so that a
//! game which does without it is written as the first release wrote it. It is then read as that
//! default, not as the variant's, so that no change of a variant can reinterpret a file.

use super::{OptionInfo, OptionValue, Rules, Variant};

/// How many options, from the top of the table, format 1 has.
pub(crate) const FIRST_OPTIONS: usize = 42;

impl OptionInfo {
    /// The value that holds unless a variant or a user says otherwise.
    pub(crate) fn plain(&self) -> OptionValue<'static> {
        Rules::plain(Variant::all()[0]).value_of(self)
    }
}

impl Rules {
    /// Whether any option after those of format 1 is in use.
    pub(crate) const fn has_later_options(&self) -> bool {
        let is_plain = self.is_at_plain_default();
        let mut place = FIRST_OPTIONS;
        while place < is_plain.len() && is_plain[place] {
            place += 1;
        }
        place < is_plain.len()
    }

    /// For each option in order, whether a saved game, a view or a summary states it.
    pub(crate) fn is_stated(&self) -> impl Iterator<Item = bool> + Clone {
        let options = self.is_at_plain_default().into_iter().enumerate();
        options.map(|(place, is_plain)| place < FIRST_OPTIONS || !is_plain)
    }

    /// The options that a rules file states. A person may cut the file down until the variant's
    /// defaults apply again, so it also has those that undo one of them.
    #[cfg(feature = "files")]
    pub(crate) fn stated_in_rules_file(
        &self,
    ) -> impl Iterator<Item = (&'static str, OptionValue<'static>)> + Clone {
        let options = self.options().zip(self.is_stated());
        options
            .filter(|&((name, _), is_stated)| is_stated || self.is_overridden(name))
            .map(|(option, _)| option)
    }

    /// The options that a transcript states: the overrides, and the later ones that are in use.
    #[cfg(feature = "alloc")]
    pub(crate) fn stated_in_transcript(
        &self,
    ) -> impl Iterator<Item = (&'static str, OptionValue<'static>)> {
        let options = self.options().zip(self.is_stated()).enumerate();
        options.filter_map(|(place, ((name, value), is_stated))| {
            let is_later_and_used = place >= FIRST_OPTIONS && is_stated;
            (is_later_and_used || self.is_overridden(name)).then_some((name, value))
        })
    }

    #[cfg(feature = "alloc")]
    fn is_overridden(&self, option: &str) -> bool {
        self.overrides().any(|(name, _)| name == option)
    }
}

#[cfg(feature = "alloc")]
impl Variant {
    /// Whether the first release had it. Such a variant leaves every later option plain, for ever.
    pub(crate) fn is_of_first_release(&self) -> bool {
        const FIRST_VARIANTS: usize = 30;
        Self::all()[..FIRST_VARIANTS].contains(&self)
    }
}
