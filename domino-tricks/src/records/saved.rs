//! Saved games: a whole [`Game`] through serde, and as JSON.

use alloc::{string::String, vec::Vec};

use arrayvec::ArrayVec;
use domino_core::internal::EarlyEnd;
use domino_core::internal::records::{Branch, Hosted, Locate, check_tricks_format, inconsistent};
use domino_core::records::LoadError;
use domino_core::{Dealer, MAX_SEATS, Phase};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::FORMAT;
use super::replay::{Replay, start};
use crate::game::{Game, RoundRecord};
use crate::moves::Move;
use crate::rules::Rules;
use crate::tiles::TileBag;

// `Option::deserialize` makes a key that may be null one that cannot be left out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
struct SavedGame {
    format: String,
    #[serde(deserialize_with = "crate::rules::serde_impls::resolved")]
    rules: Rules,
    #[serde(deserialize_with = "Option::deserialize")]
    key: Option<Dealer>,
    starting_scores: ArrayVec<i32, MAX_SEATS>,
    names: ArrayVec<String, MAX_SEATS>,
    rounds: Vec<SavedRound>,
    /// These two show that nothing is missing from the end.
    move_count: usize,
    phase: Phase,
    #[serde(deserialize_with = "Option::deserialize")]
    early_end: Option<EarlyEnd>,
    revisions: Vec<Branch>,
    host_data: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a round")]
struct SavedRound {
    hands: ArrayVec<TileBag, MAX_SEATS>,
    leader: usize,
    moves: Vec<Move>,
    scores: ArrayVec<i32, MAX_SEATS>,
}

impl SavedRound {
    fn of(round: RoundRecord<'_>) -> Self {
        Self {
            hands: round.hands().iter().copied().collect(),
            leader: round.leader(),
            moves: round.moves().map(|(_, mv)| mv).collect(),
            scores: round.scores().iter().copied().collect(),
        }
    }

    fn replay(&self, replay: &mut Replay) -> Result<(), LoadError> {
        let hands: Vec<_> = self.hands.iter().copied().map(Some).collect();
        replay.deal(&hands, Some(self.leader))?;
        for (&mv, number) in self.moves.iter().zip(1..) {
            replay.play(mv).at_move(number)?;
        }
        replay.game.check_scores(&self.scores)
    }
}

impl SavedGame {
    fn replay(self) -> Result<Game, LoadError> {
        check_tricks_format(&self.format)?;
        let start = start(&self.rules, Some(&self.starting_scores))?;
        let mut replay = Replay::new(start, self.key, &self.names)?;
        for (round, number) in self.rounds.iter().zip(1..) {
            round.replay(&mut replay).in_round(number)?;
        }
        let Self { early_end, revisions, host_data, .. } = self;
        let game = replay.finish(&Hosted { early_end, revisions, host_data })?;
        let stated = (self.rounds.len(), self.move_count, self.phase);
        let found = (game.round(), game.move_count(), game.phase());
        if stated != found {
            return Err(inconsistent(format_args!(
                "something is missing or added at the end: the file should stop in round {} after \
                 {} moves in the phase \"{}\", but it stops in round {} after {} in \"{}\"",
                stated.0, stated.1, stated.2, found.0, found.1, found.2
            )));
        }
        Ok(game)
    }
}

impl Serialize for Game {
    /// The saved game, which holds every hand and the dealer's key.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Hosted { early_end, revisions, host_data } = self.hosted();
        let saved = SavedGame {
            format: FORMAT.into(),
            rules: self.rules,
            key: self.dealer,
            starting_scores: self.starting_scores().iter().copied().collect(),
            names: self.names().iter().cloned().collect(),
            rounds: self.rounds().map(SavedRound::of).collect(),
            move_count: self.move_count(),
            phase: self.phase(),
            early_end,
            revisions,
            host_data,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedGame::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}

#[cfg(feature = "files")]
impl Game {
    /// The saved game. It holds every hand and the dealer's key, so keep it from the players: send
    /// them a [`view`](crate::Match::view).
    ///
    /// ```
    /// use domino_tricks::{Game, Rules};
    ///
    /// let game = Game::new(&Rules::new("moon")?, 1);
    /// assert_eq!(Game::from_json(&game.to_json())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> String {
        domino_core::internal::records::indented(self)
    }

    /// Loads a saved game, checking every deal, move and score.
    pub fn from_json(json: &str) -> Result<Self, LoadError> {
        use domino_core::internal::records::read_tricks;
        use domino_core::records::MAX_FILE_SIZE;

        read_tricks::<SavedGame>(json, "a saved game", MAX_FILE_SIZE)?.replay()
    }
}
