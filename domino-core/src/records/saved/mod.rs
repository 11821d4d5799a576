//! Saved games: a whole [`Game`] through serde, and as JSON.

mod binary;
mod load;
mod moves;
mod shape;

#[cfg(feature = "files")]
use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use self::shape::{SavedDeal, SavedGame, SavedParts, SavedRound};
#[cfg(feature = "files")]
use super::LoadError;
use super::{FORMAT, Game, RoundRecord};
#[cfg(feature = "files")]
use crate::play::AnyEngine;
use crate::round::{Deal, Observer};
#[cfg(feature = "files")]
use crate::rules::Rules;

impl Serialize for Game {
    /// The saved game, which holds every hand and the dealer's key.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedGame {
            format: FORMAT.into(),
            rules: self.rules().clone(),
            custom: SavedParts::of(self),
            key: self.dealer,
            starting_scores: self.starting_scores().iter().copied().collect(),
            names: self.names().into(),
            position: self.start_in_words(Observer::Referee),
            rounds: self.rounds().map(SavedRound::from).collect(),
            move_count: self.move_count(),
            phase: self.phase(),
            early_end: self.early_end(),
            revisions: self.revisions_to_save().into(),
            host_data: self.host_data().into(),
        };
        if serializer.is_human_readable() {
            saved.serialize(serializer)
        } else {
            binary::write(&saved, serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_text = deserializer.is_human_readable();
        let saved =
            if is_text { SavedGame::deserialize(deserializer) } else { binary::read(deserializer) };
        saved?.replay(None).map_err(de::Error::custom)
    }
}

impl Serialize for Deal {
    /// As in a saved game. Only rules can check a deal, so one is read back as a `ManualDeal`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedDeal::from(self).serialize(serializer)
    }
}

impl Serialize for RoundRecord<'_> {
    /// As in a saved game.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedRound::from(*self).serialize(serializer)
    }
}

#[cfg(feature = "files")]
pub(super) fn load(engine: Option<AnyEngine>, json: &str) -> Result<Game, LoadError> {
    super::json::read::<SavedGame>(json, "a saved game")?.replay(engine)
}

#[cfg(feature = "files")]
pub(super) fn rules_in(json: &str) -> Result<Rules, LoadError> {
    /// A view has its rules under the same key.
    #[derive(Deserialize)]
    struct Header {
        #[serde(deserialize_with = "shape::resolved_rules")]
        rules: Rules,
    }
    Ok(super::json::read::<Header>(json, "a saved game")?.rules)
}

#[cfg(feature = "files")]
impl Game {
    /// The saved game. It holds every hand and the dealer's key, so keep it from the players: send
    /// them a [`view`](crate::Match::view). Equal games give the same bytes, unless an undo
    /// has left them with different [revisions](Self::revision) to keep.
    ///
    /// ```
    /// use domino_core::{Game, Rules};
    ///
    /// let game = Game::new(&Rules::new("muggins")?, 1);
    /// assert_eq!(Game::from_json(&game.to_json())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> String {
        super::json::indented(self)
    }

    /// Loads a saved game, checking every deal, roll, move and score.
    pub fn from_json(json: &str) -> Result<Self, LoadError> {
        load(None, json)
    }
}
