//! The players' names.

use alloc::{string::String, vec::Vec};

use super::game::Game;
use crate::base::parse_error::Excerpt;

const LONGEST: usize = 40;

/// Names that a game cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum NamesError {
    #[error("{given} names were given, but there are {players} players: give one for each")]
    Count { given: usize, players: usize },
    #[error(
        "{name} cannot be a name: one starts with a letter, and has at most {LONGEST} letters, \
         digits, spaces and the marks - _ . '"
    )]
    Unfit { name: Excerpt },
    #[error("two players are named {name}: give each a name of its own")]
    Twice { name: Excerpt },
}

/// The names without the spaces around them, if they can be those of so many players.
pub fn checked_names(names: &[impl AsRef<str>], players: usize) -> Result<Vec<String>, NamesError> {
    if ![0, players].contains(&names.len()) {
        return Err(NamesError::Count { given: names.len(), players });
    }
    let mut checked = Vec::<String>::new();
    for name in names.iter().map(|name| name.as_ref().trim()) {
        // Beyond ASCII, many scripts need marks that do not count as letters.
        let is_fit = |c: char| match c {
            ' ' | '-' | '_' | '.' | '\'' => true,
            '\u{200B}'..='\u{206F}' => c == '’',
            _ => c.is_alphanumeric() || !(c.is_ascii() || c.is_control() || c.is_whitespace()),
        };
        let is_short = name.chars().count() <= LONGEST;
        if !(name.starts_with(char::is_alphabetic) && is_short && name.chars().all(is_fit)) {
            return Err(NamesError::Unfit { name: name.into() });
        }
        if checked.iter().any(|other| other == name) {
            return Err(NamesError::Twice { name: name.into() });
        }
        checked.push(name.into());
    }
    Ok(checked)
}

impl Game {
    /// The players' names by seat; empty if they have none.
    pub fn names(&self) -> &[String] {
        &self.history.names
    }

    /// Names the players, by seat, or with an empty list takes their names away. Saved games and
    /// transcripts keep them.
    ///
    /// ```
    /// let mut game = domino_core::Game::new(&domino_core::Rules::new("block")?, 1);
    /// game.set_names(&["Ann", "Bo"])?;
    /// assert!(game.to_transcript().contains("names Ann, Bo"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_names(&mut self, names: &[impl AsRef<str>]) -> Result<(), NamesError> {
        self.history.names = checked_names(names, self.rules().players())?;
        Ok(())
    }
}
