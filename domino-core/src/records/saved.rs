//! Saved games: a whole [`Game`] through serde, and as JSON.

mod binary;

use alloc::{string::String, vec::Vec};
use core::fmt;

use arrayvec::ArrayVec;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::hosted::Hosted;
use super::position::Statement;
use super::replay::{Header, Replay};
use super::{FORMAT, Game, LoadError, RoundRecord, text};
use crate::base::revisions::Branch;
use crate::base::serde_text::Text;
use crate::base::{MAX_SEATS, parse_error::ParseError};
use crate::moves::Move;
use crate::play::{AnyEngine, Dealer, Step};
use crate::round::{CustomParts, Deal, EarlyEnd, ManualDeal, Observer, Phase};
use crate::rules::{Rules, serde_impls::Entries};
use crate::tiles::Tile;

// `Option::deserialize` makes a key that may be null one that cannot be left out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
struct SavedGame {
    format: u64,
    #[serde(deserialize_with = "resolved_rules")]
    rules: Rules,
    #[serde(deserialize_with = "Option::deserialize")]
    custom: Option<SavedParts>,
    #[serde(deserialize_with = "Option::deserialize")]
    key: Option<Dealer>,
    starting_scores: ArrayVec<i32, MAX_SEATS>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    /// Where the first round starts, unless it was dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    rounds: Vec<SavedRound>,
    /// These two show that nothing is missing from the end.
    move_count: usize,
    phase: Phase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    early_end: Option<EarlyEnd>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revisions: Vec<Branch>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    host_data: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the custom parts")]
struct SavedParts {
    set: bool,
    layout: bool,
    scorer: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scorer_name: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a round")]
struct SavedRound {
    deal: SavedDeal,
    rolls: Vec<[u8; 2]>,
    moves: Moves,
    scores: ArrayVec<i32, MAX_SEATS>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a deal")]
struct SavedDeal {
    hands: ArrayVec<Vec<Tile>, MAX_SEATS>,
    starter: Option<Tile>,
    boneyard: Vec<Tile>,
    leader: usize,
}

/// A round's moves up to the first that cannot be read, which replay reports in its place.
#[derive(Default)]
struct Moves {
    read: Vec<Move>,
    unreadable: Option<ParseError>,
}

fn resolved_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    let mut entries = Entries::new();
    deserializer.deserialize_map(&mut entries)?;
    if let Some(option) = entries.reader.missing() {
        let error = format_args!("the rules lack {option}: a saved game states every option");
        return Err(de::Error::custom(error));
    }
    entries.reader.finish().and_then(|builder| builder.build()).map_err(de::Error::custom)
}

impl SavedParts {
    fn of(game: &Game) -> Option<Self> {
        let CustomParts { set, layout, scorer } = game.custom_parts();
        let scorer_name = game.scorer_name().map(String::from);
        (set || layout || scorer).then_some(Self { set, layout, scorer, scorer_name })
    }

    fn parts(&self) -> CustomParts {
        CustomParts { set: self.set, layout: self.layout, scorer: self.scorer }
    }
}

impl From<&Deal> for SavedDeal {
    fn from(deal: &Deal) -> Self {
        Self {
            hands: deal.hands().map(Vec::from).collect(),
            starter: deal.starter(),
            boneyard: deal.boneyard().into(),
            leader: deal.leader(),
        }
    }
}

impl From<RoundRecord<'_>> for SavedRound {
    fn from(round: RoundRecord<'_>) -> Self {
        let mut rolls = Vec::new();
        let mut moves = Moves::default();
        for step in round.steps() {
            match *step {
                Step::Roll(dice) => rolls.push(dice),
                Step::Move(_, mv) => moves.read.push(mv),
                _ => {}
            }
        }
        let scores = round.scores().iter().copied().collect();
        Self { deal: round.deal().into(), rolls, moves, scores }
    }
}

impl SavedRound {
    fn replay(&self, replay: &mut Replay, is_given: bool) -> Result<(), LoadError> {
        let SavedDeal { hands, starter, boneyard, leader } = &self.deal;
        if !is_given {
            replay.deal(
                &ManualDeal::new(hands).starter(*starter).boneyard(boneyard).leader(*leader),
            )?;
        } else if self.deal != SavedDeal::from(&replay.game.current.0.deal) {
            return Err(LoadError::inconsistent("the deal is not the position's"));
        }
        self.replay_steps(replay).map_err(|error| error.at_move(replay.next_move()))?;
        replay.check_scores(&self.scores)
    }

    fn replay_steps(&self, replay: &mut Replay) -> Result<(), LoadError> {
        let mut rolls = self.rolls.iter();
        for &mv in &self.moves.read {
            if replay.game.phase() == Phase::Roll
                && let Some(&dice) = rolls.next()
            {
                replay.roll(dice)?;
            }
            replay.play(mv)?;
        }
        if let Some(error) = self.moves.unreadable {
            return Err(error.into());
        }
        rolls.try_for_each(|&dice| replay.roll(dice))
    }
}

impl SavedGame {
    fn replay(&self, engine: Option<AnyEngine>) -> Result<Game, LoadError> {
        text::check_format(self.format)?;
        let position =
            self.position.as_ref().map(|line| Statement::parse(line, &self.rules)).transpose()?;
        let header = Header {
            position: position.as_ref(),
            names: &self.names,
            rules: &self.rules,
            custom: self.custom.as_ref().map(SavedParts::parts).unwrap_or_default(),
            scorer_name: self.custom.as_ref().and_then(|custom| custom.scorer_name.as_deref()),
            scores: Some(&self.starting_scores),
            dealer: self.key,
        };
        let mut replay = Replay::new(engine, &header)?;
        let first = replay.game.first_round();
        for (round, number) in self.rounds.iter().zip(first..) {
            let is_given = position.is_some() && number == first;
            round.replay(&mut replay, is_given).map_err(|error| error.in_round(number))?;
        }
        let hosted = Hosted {
            early_end: self.early_end,
            revisions: self.revisions.clone(),
            host_data: self.host_data.clone(),
        };
        hosted.restore(&mut replay.game)?;
        let phase = replay.game.phase();
        let next_move = replay.next_move();
        let game = replay.finish()?;
        let moves = game.move_count();
        let stops_as_stated = phase == self.phase && game.phase() == phase;
        if !stops_as_stated || moves != self.move_count || game.rounds().len() != self.rounds.len()
        {
            let error = LoadError::inconsistent(format_args!(
                "something is missing or added at the end: the file should have {} moves and stop \
                 in the phase \"{}\", but it has {moves} and stops in \"{phase}\"",
                self.move_count, self.phase
            ));
            return Err(error.in_round(self.rounds.len().max(1)).at_move(next_move));
        }
        Ok(game)
    }
}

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

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.read.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Moves {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(Attempt(attempt)) = items.next_element()? {
            match attempt {
                _ if self.unreadable.is_some() => {}
                Ok(mv) => self.read.push(mv),
                Err(error) => self.unreadable = Some(error),
            }
        }
        Ok(self)
    }
}

/// A string that may be a move.
struct Attempt(Result<Move, ParseError>);

impl<'de> Deserialize<'de> for Attempt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let attempt = |text: &str| Ok::<_, core::convert::Infallible>(Self(text.parse()));
        deserializer.deserialize_str(Text("move", attempt))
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
        #[serde(deserialize_with = "resolved_rules")]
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
