//! What an inventor calls a game, and says about it.

use alloc::string::String;

use crate::base::parse_error::harmless;
use crate::rules::RulesError;
use crate::rules::credit::CREDITS;

const TITLE: usize = 0;
const AUTHOR: usize = 1;
const DESCRIPTION: usize = 2;

/// The `title`, `author` and `description` of a rules file. They are no part of the
/// [`Rules`](crate::Rules), and they are safe to print. `Rules::credits_in` reads them, and
/// `Rules::to_json_with` and `to_toml_with` write them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Credits([String; CREDITS.len()]);

impl Credits {
    /// A title and an author of at most 80 characters each, and a description of at most 2000.
    /// Empty text stands for none. Control characters are replaced, and only the description keeps
    /// its line breaks.
    pub fn new(title: &str, author: &str, description: &str) -> Result<Self, RulesError> {
        let mut credits = Self::default();
        credits.set(TITLE, title)?;
        credits.set(AUTHOR, author)?;
        credits.set(DESCRIPTION, description)?;
        Ok(credits)
    }

    /// The name of the game.
    pub fn title(&self) -> Option<&str> {
        self.get(TITLE)
    }

    /// Who invented it.
    pub fn author(&self) -> Option<&str> {
        self.get(AUTHOR)
    }

    /// What the author says about it.
    pub fn description(&self) -> Option<&str> {
        self.get(DESCRIPTION)
    }

    /// The key and text of each that is given.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&'static str, &str)> + Clone {
        (0..CREDITS.len()).filter_map(|place| Some((CREDITS[place].key, self.get(place)?)))
    }

    fn get(&self, place: usize) -> Option<&str> {
        Some(self.0[place].as_str()).filter(|text| !text.is_empty())
    }

    fn set(&mut self, place: usize, text: &str) -> Result<(), RulesError> {
        let shown = |c: char| match c {
            '\n' if place == DESCRIPTION => c,
            _ if c.is_whitespace() || super::text::is_odd_space(c) => ' ',
            _ => harmless(c),
        };
        let text = CREDITS[place].check(text)?.replace("\r\n", "\n");
        let text: String = text.chars().map(shown).collect();
        self.0[place] = text.trim().into();
        Ok(())
    }
}
