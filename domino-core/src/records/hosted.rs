//! What a file holds beside the rounds when a game has had a host.

use alloc::{string::String, vec::Vec};

use super::{Game, LoadError};
use crate::base::revisions::{Branch, Revisions};
use crate::round::EarlyEnd;

/// A file states each of these only if it is not empty.
#[derive(Debug, Default)]
pub struct Hosted {
    /// How the match was given up, if it was.
    pub early_end: Option<EarlyEnd>,
    /// Where play began, and where it went on after each undo.
    pub revisions: Vec<Branch>,
    /// The host's own text.
    pub host_data: String,
}

impl Hosted {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            early_end: game.early_end(),
            revisions: game.revisions_to_save().into(),
            host_data: game.host_data().into(),
        }
    }

    /// The revisions, if a game with so many `events` can have had them.
    pub fn revisions(&self, events: usize) -> Result<Revisions, LoadError> {
        Revisions::load(&self.revisions, events)
            .ok_or_else(|| LoadError::inconsistent("the game cannot have had these revisions"))
    }

    /// Completes a game whose rounds have been played again.
    pub(crate) fn restore(&self, game: &mut Game) -> Result<(), LoadError> {
        if let Some(end) = self.early_end {
            game.record_early_end(end)?;
        }
        game.revisions = self.revisions(game.events().len())?;
        game.set_host_data(&self.host_data).map_err(LoadError::inconsistent)
    }
}
