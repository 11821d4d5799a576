//! The fields of a saved game.

use alloc::{string::String, vec::Vec};

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::moves::Moves;
use crate::base::MAX_SEATS;
use crate::base::revisions::Branch;
use crate::play::{Dealer, Step};
use crate::records::{Game, RoundRecord};
use crate::round::{CustomParts, Deal, EarlyEnd, Phase};
use crate::rules::{Rules, serde_impls::Entries};
use crate::tiles::Tile;

// `Option::deserialize` makes a key that may be null one that cannot be left out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
pub struct SavedGame {
    pub format: u64,
    #[serde(deserialize_with = "resolved_rules")]
    pub rules: Rules,
    #[serde(deserialize_with = "Option::deserialize")]
    pub custom: Option<SavedParts>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub key: Option<Dealer>,
    pub starting_scores: ArrayVec<i32, MAX_SEATS>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// Where the first round starts, unless it was dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    pub rounds: Vec<SavedRound>,
    /// These two show that nothing is missing from the end.
    pub move_count: usize,
    pub phase: Phase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub early_end: Option<EarlyEnd>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revisions: Vec<Branch>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub host_data: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the custom parts")]
pub struct SavedParts {
    pub set: bool,
    pub layout: bool,
    pub scorer: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scorer_name: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a round")]
pub struct SavedRound {
    pub deal: SavedDeal,
    pub rolls: Vec<[u8; 2]>,
    pub moves: Moves,
    pub scores: ArrayVec<i32, MAX_SEATS>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a deal")]
pub struct SavedDeal {
    pub hands: ArrayVec<Vec<Tile>, MAX_SEATS>,
    pub starter: Option<Tile>,
    pub boneyard: Vec<Tile>,
    pub leader: usize,
}

pub fn resolved_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    let mut entries = Entries::new();
    deserializer.deserialize_map(&mut entries)?;
    if let Some(option) = entries.reader.missing() {
        let error = format_args!("the rules lack {option}: a saved game states every option");
        return Err(de::Error::custom(error));
    }
    entries.reader.finish().and_then(|builder| builder.build()).map_err(de::Error::custom)
}

impl SavedParts {
    pub fn of(game: &Game) -> Option<Self> {
        let CustomParts { set, layout, scorer } = game.custom_parts();
        let scorer_name = game.scorer_name().map(String::from);
        (set || layout || scorer).then_some(Self { set, layout, scorer, scorer_name })
    }

    pub fn parts(&self) -> CustomParts {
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
