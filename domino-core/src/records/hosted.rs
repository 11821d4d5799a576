//! What a file holds beside the rounds when a game has had a host.

use alloc::{string::String, vec::Vec};

use super::{Game, LoadError};
use crate::base::revisions::{Branch, Revisions};
use crate::round::EarlyEnd;

/// A file states each of these only if it is not empty.
#[derive(Debug, Default)]
pub(crate) struct Hosted {
    pub early_end: Option<EarlyEnd>,
    pub revisions: Vec<Branch>,
    pub host_data: String,
}

impl Hosted {
    /// Completes a game whose rounds have been played again.
    pub fn restore(&self, game: &mut Game) -> Result<(), LoadError> {
        if let Some(end) = self.early_end {
            game.record_early_end(end)?;
        }
        game.revisions = Revisions::load(&self.revisions, game.events().len())
            .ok_or_else(|| LoadError::inconsistent("the game cannot have had these revisions"))?;
        game.set_host_data(&self.host_data).map_err(LoadError::inconsistent)
    }
}
