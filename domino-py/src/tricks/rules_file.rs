//! The rules files of trick games, with their title, author and description.

use domino_core::internal::records::{indented, is_json, read_json, read_toml, write_toml};
use domino_core::internal::{Family, ReadRules, Statement};
use domino_core::records::Credits;
use domino_tricks::rules::{OptionInfo, OptionValue};
use domino_tricks::{Rules, RulesError};
use pyo3::prelude::*;

use super::TrickRules;
use crate::credits;
use crate::saving::Loaded;

/// Passes over the options of a file, which have been read already.
struct SkipOptions;

impl ReadRules for SkipOptions {
    fn family(&self) -> Family {
        Family::Tricks
    }

    fn options(&self) -> &'static [OptionInfo] {
        Rules::OPTIONS
    }

    fn note_given(&mut self, _place: Option<usize>) -> bool {
        false
    }

    fn value(&mut self, _: Option<&OptionInfo>, _: OptionValue<'_>) -> Result<(), RulesError> {
        Ok(())
    }
}

/// The credits in a rules file of a trick game.
pub fn credits_in(text: &str) -> Loaded<Credits> {
    let read = if is_json(text) { read_json } else { read_toml };
    read(text, || SkipOptions).map(|(_, credits)| credits)
}

impl TrickRules {
    fn entries<'a>(&'a self) -> impl Iterator<Item = (&'static str, OptionValue<'a>)> + Clone {
        let mut entries: Vec<(_, OptionValue<'a>)> = credits::given(&self.1).collect();
        for option in self.0.options() {
            entries.push(option);
        }
        entries.into_iter()
    }
}

#[pymethods]
impl TrickRules {
    /// The variant, any credits and the options, as a rules file in JSON.
    fn to_json(&self) -> String {
        indented(&Statement { variant: self.variant(), options: self.entries() })
    }

    /// The same in TOML.
    fn to_toml(&self) -> String {
        write_toml(self.variant(), self.entries())
    }
}
