//! A view as it travels: what a client draws from, and what rebuilds the view by replay.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize, Serializer};

use super::FORMAT;
use crate::layouts::Laid;
use crate::moves::Move;
use crate::play::{Seated, Step, TableEnd, View};
use crate::round::{CustomParts, EarlyEnd, Observer, Outcome, Phase, Standing};
use crate::rules::Rules;
use crate::scoring::{Carry, RoundEnd};
use crate::tiles::{Tile, TileSet};

/// Made from a view alone, so it cannot name a hidden tile. Readers skip keys that they do not know,
/// so that a server can be newer than its clients.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a view")]
pub(crate) struct ViewData {
    pub format: u64,
    pub rules: Rules,
    /// None unless some part is custom.
    pub custom: Option<CustomParts>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scorer_name: Option<String>,
    /// The tiles of the rules' set that a custom set does without.
    pub left_out: TileSet,
    pub observer: Observer,
    pub phase: Phase,
    pub round: usize,
    pub to_move: Option<usize>,
    pub scores: Vec<i32>,
    pub corner_owners: Vec<Option<usize>>,
    pub seats: Vec<SeatData>,
    pub table: Vec<Laid>,
    pub ends: Vec<TableEnd>,
    pub count: i32,
    pub dice: Option<[u8; 2]>,
    pub boneyard_size: usize,
    /// The tiles still to be drawn, for the referee only.
    pub boneyard: Option<Vec<Tile>>,
    pub legal_moves: Vec<Move>,
    pub round_end: Option<RoundEnd>,
    pub round_winner: Option<usize>,
    pub outcome: Option<Outcome>,
    pub start: StartData,
    pub leader: Option<usize>,
    pub starter: Option<Tile>,
    pub steps: Vec<StepData>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub early_end: Option<EarlyEndData>,
}

/// How the match was given up, and the turn at which it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EarlyEndData {
    pub how: EarlyEnd,
    pub phase: Phase,
    pub to_move: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatData {
    pub side: usize,
    pub hand_size: usize,
    pub hand: Option<TileSet>,
    /// Under `rows`, the front row first, with none where a tile has been placed.
    pub rows: Option<Vec<Vec<Option<Tile>>>>,
    pub dealt: Option<Vec<Tile>>,
    pub marked: bool,
}

/// The round's `Standing`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StartData {
    pub scores: Vec<i32>,
    pub corner_owners: Vec<Option<usize>>,
    /// The seat that the round before made the leader; none where `first_lead` decides.
    pub leader: Option<u8>,
    /// What a custom scorer remembers.
    #[serde(with = "crate::base::serde_text::wide_number")]
    pub carried: u64,
    /// Only in a round that repeats a deal with closed hands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recall: Option<RecallData>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_pass_lead: bool,
    /// The rounds without a winner just before, or under `tie_carry pips` the pips left in them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ties: i32,
    /// The next win is the one that `one_all` makes worth 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub playoff: bool,
    /// The position that the round started from, without its rules, if it had no fresh deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What the observer learnt of the deal when it was first played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecallData {
    /// The seat that made each draw.
    pub drawers: Vec<usize>,
    /// For each tile of the set in index order, the first and last place that it can have had.
    pub places: Vec<[u8; 2]>,
}

/// A roll or a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum StepData {
    Roll {
        dice: [u8; 2],
    },
    Move {
        seat: usize,
        #[serde(rename = "move")]
        mv: Move,
        /// The tile that a draw gave, if the observer saw it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        drawn: Option<Tile>,
    },
}

impl SeatData {
    fn of<R: Seated + ?Sized>(view: &View<R>, seat: usize) -> Self {
        let rules = view.rules();
        let hand = view.hand(seat);
        let dealt = view.dealt(seat);
        let rows = dealt.zip(hand).filter(|_| rules.rows() > 1).map(|(dealt, hand)| {
            let held = |&tile: &Tile| hand.contains(tile).then_some(tile);
            let rows = dealt.chunks(rules.hand_size() / rules.rows());
            rows.map(|row| row.iter().map(held).collect()).collect()
        });
        Self {
            side: view.setup().seating.side(seat),
            hand_size: view.hand_size(seat),
            hand,
            rows,
            dealt: dealt.map(Vec::from),
            marked: view.is_marked(seat),
        }
    }
}

impl StartData {
    fn of<R: Seated + ?Sized>(view: &View<R>) -> Self {
        let rules = view.rules();
        let Standing { pegs, carry, carried, rounds_played: _, leader, may_pass_lead, recall } =
            view.standing;
        let Carry { ties, is_playoff } = carry;
        Self {
            scores: pegs.scores[..rules.sides()].into(),
            corner_owners: (0..rules.corners().len()).map(|at| pegs.owner(at)).collect(),
            leader,
            carried,
            may_pass_lead,
            ties,
            playoff: is_playoff,
            position: view.origin_in_words(),
            recall: recall.map(|recall| RecallData {
                drawers: recall.drawers().collect(),
                places: view.tiles().iter().map(|tile| recall.windows[tile.index()]).collect(),
            }),
        }
    }
}

impl<R: Seated + ?Sized> From<&View<R>> for ViewData {
    fn from(view: &View<R>) -> Self {
        let mut draws = view.draws();
        let steps = view.steps().filter_map(|step| match step {
            Step::Roll(dice) => Some(StepData::Roll { dice }),
            Step::Move(seat, mv) => {
                let drawn = (mv == Move::Draw).then(|| draws.next()?.1).flatten();
                Some(StepData::Move { seat, mv, drawn })
            }
            _ => None,
        });
        Self {
            format: FORMAT.into(),
            rules: view.rules().clone(),
            custom: Some(view.custom_parts()).filter(|&parts| parts != CustomParts::default()),
            scorer_name: view.scorer_name().map(String::from),
            left_out: view.rules().tiles() - view.tiles(),
            observer: view.observer(),
            phase: view.phase(),
            round: view.round(),
            to_move: view.to_move(),
            scores: view.scores().into(),
            corner_owners: view.corner_owners().collect(),
            seats: (0..view.rules().players()).map(|seat| SeatData::of(view, seat)).collect(),
            table: view.table().into(),
            ends: view.ends().collect(),
            count: view.count(),
            dice: view.dice(),
            boneyard_size: view.boneyard_size(),
            boneyard: view.boneyard().map(Vec::from),
            legal_moves: view.legal_moves().to_vec(),
            round_end: view.round_end(),
            round_winner: view.round_winner(),
            outcome: view.outcome(),
            start: StartData::of(view),
            leader: view.leader(),
            starter: view.is_dealt.then(|| view.deal.starter()).flatten(),
            steps: steps.collect(),
            early_end: view.log.early_end.map(|(how, phase)| {
                let to_move = (phase != Phase::Deal).then(|| view.progress().seat());
                EarlyEndData { how, phase, to_move }
            }),
        }
    }
}

impl<R: Seated + ?Sized> Serialize for View<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ViewData::from(self).serialize(serializer)
    }
}

#[cfg(feature = "files")]
impl<R: Seated + ?Sized> View<R> {
    /// The view as one line of JSON, with all that a client needs to draw the table and to move.
    /// It names no tile that is hidden from the observer.
    pub fn to_json(&self) -> String {
        super::json::compact(&self)
    }
}
