//! The value of an option that takes several names.

use core::fmt;

use crate::base::names::same_name;
use crate::base::parse_error::Joined;

/// Some of an option's choices, in the option's own order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChoiceList {
    names: &'static [&'static str],
    /// A bit for each name.
    pub(crate) chosen: u8,
}

impl ChoiceList {
    pub(crate) const fn new(names: &'static [&'static str], chosen: u8) -> Self {
        Self { names, chosen }
    }

    /// The list of `words`, unless one is not among `names`.
    pub(super) fn pick<'a>(
        names: &'static [&'static str],
        mut words: impl Iterator<Item = &'a str>,
    ) -> Option<Self> {
        let place = |word| names.iter().position(|name| same_name(name, word));
        let chosen = words.try_fold(0, |chosen, word| Some(chosen | 1 << place(word)?))?;
        Some(Self::new(names, chosen))
    }

    /// Reads names that are split by commas or spaces.
    pub(super) fn read(names: &'static [&'static str], text: &str) -> Option<Self> {
        let words = text.split(|c: char| c == ',' || c.is_whitespace());
        Self::pick(names, words.filter(|word| !word.is_empty()))
    }

    /// The names that are chosen.
    pub fn iter(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let chosen = self.chosen;
        let names = self.names.iter().enumerate();
        names.filter(move |(place, _)| chosen >> place & 1 == 1).map(|(_, &name)| name)
    }
}

impl fmt::Display for ChoiceList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.chosen == 0 { f.pad("none") } else { Joined(self.iter(), ",").fmt(f) }
    }
}
