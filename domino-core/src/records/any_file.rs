//! Loading a game from text of either kind: JSON or a transcript.

use super::LoadError;
use super::text::is_json;
use crate::game::Game;
use crate::play::AnyEngine;

impl Game {
    /// Loads a saved game or a transcript, whichever `text` is.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Self::load(None, text)
    }

    /// The same, for a game that was played with your own set, layout or scorer. The engine must
    /// have the game's rules.
    pub fn from_text_with(engine: impl Into<AnyEngine>, text: &str) -> Result<Self, LoadError> {
        Self::load(Some(engine.into()), text)
    }

    /// The rules of a saved game or a transcript, from which to make the engine for
    /// [`from_text_with`](Self::from_text_with). No move is checked.
    pub fn rules_in(text: &str) -> Result<crate::rules::Rules, LoadError> {
        #[cfg(feature = "files")]
        if is_json(text) {
            return super::saved::rules_in(text);
        }
        Ok(super::transcript::Transcript::parse(text)?.rules)
    }

    pub(super) fn load(engine: Option<AnyEngine>, text: &str) -> Result<Self, LoadError> {
        if !is_json(text) {
            return super::transcript::load(engine, text);
        }
        #[cfg(feature = "files")]
        return super::saved::load(engine, text);
        #[cfg(not(feature = "files"))]
        Err(super::text::json_needs_files())
    }
}
