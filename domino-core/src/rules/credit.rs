//! The keys of a rules file that name a game and change nothing in it.

use super::RulesError;

/// A key such as `title`, with the limit on its text.
pub(crate) struct Credit {
    pub key: &'static str,
    longest: usize,
    needs: &'static str,
}

pub(crate) const CREDITS: [Credit; 3] = [
    Credit { key: "title", longest: 80, needs: "to be text of at most 80 characters" },
    Credit { key: "author", longest: 80, needs: "to be text of at most 80 characters" },
    Credit { key: "description", longest: 2000, needs: "to be text of at most 2000 characters" },
];

impl Credit {
    /// The text without the spaces round it, unless it is too long.
    pub fn check<'a>(&self, text: &'a str) -> Result<&'a str, RulesError> {
        let text = text.trim();
        if text.chars().count() > self.longest {
            return Err(RulesError::Conflict { option: self.key, needs: self.needs });
        }
        Ok(text)
    }
}
