//! A view as plain data, which is read back by playing its round again.

use alloc::{string::String, vec::Vec};

use arrayvec::ArrayVec;
use domino_core::internal::records::{Locate, check_tricks_format, inconsistent};
use domino_core::internal::{EarlyEnd, MAX_SCORE, check_observer};
use domino_core::records::LoadError;
use domino_core::round::Outcome;
use domino_core::{MAX_SEATS, Observer, Phase, Tile};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::FORMAT;
use super::follower::{Follower, SeenDeal};
use super::replay::start;
use crate::moves::{Contract, Move};
use crate::round::{BidKind, RoundEnd, Stage, Standing, View};
use crate::rules::{Rules, System};
use crate::tiles::TileBag;

/// A reader skips keys that it does not know, so that later releases can add some.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a view")]
struct ViewData {
    format: String,
    #[serde(deserialize_with = "crate::rules::serde_impls::resolved")]
    rules: Rules,
    observer: Observer,
    phase: Phase,
    stage: Option<Stage>,
    round: u16,
    leader: Option<usize>,
    to_move: Option<usize>,
    scores: ArrayVec<i32, MAX_SEATS>,
    seats: ArrayVec<SeatData, MAX_SEATS>,
    widow: Option<Tile>,
    bid: Option<BidData>,
    contract: Option<Contract>,
    points: ArrayVec<u8, MAX_SEATS>,
    multiplier: i32,
    moves: Vec<MoveData>,
    /// The moves of the trick in hand.
    trick: Vec<MoveData>,
    legal_moves: Vec<Move>,
    round_end: Option<RoundEnd>,
    outcome: Option<Outcome>,
    start: StartData,
    early_end: Option<EarlyEnd>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a seat")]
struct SeatData {
    side: usize,
    hand_size: usize,
    hand: Option<TileBag>,
    dealt: Option<TileBag>,
    taken: usize,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a bid")]
struct BidData {
    seat: usize,
    value: u8,
    kind: BidKind,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a seat and its move")]
struct MoveData {
    seat: usize,
    #[serde(rename = "move")]
    mv: Move,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "the start of a round")]
struct StartData {
    scores: ArrayVec<i32, MAX_SEATS>,
    banker_wins: u16,
}

impl ViewData {
    fn of(view: &View) -> Self {
        let seat_data = |seat| SeatData {
            side: view.side_of(seat),
            hand_size: view.hand_size(seat),
            hand: view.hand(seat),
            dealt: view.dealt(seat),
            taken: view.taken(seat),
        };
        let move_data = |(seat, mv)| MoveData { seat, mv };
        let Standing { scores, round, banker_wins, .. } = view.standing;
        let scores = scores.into_iter().take(view.rules.sides()).collect();
        Self {
            format: FORMAT.into(),
            rules: view.rules,
            observer: view.observer,
            phase: view.phase,
            stage: view.stage(),
            round,
            leader: view.leader(),
            to_move: view.to_move(),
            scores: view.scores().iter().copied().collect(),
            seats: (0..view.rules.players()).map(seat_data).collect(),
            widow: view.widow,
            bid: view.bid.map(|bid| BidData { seat: bid.seat(), value: bid.value, kind: bid.kind }),
            contract: view.contract,
            points: view.points().iter().copied().collect(),
            multiplier: view.multiplier(),
            moves: view.moves().map(move_data).collect(),
            trick: view.trick().iter().flat_map(|trick| trick.moves()).map(move_data).collect(),
            legal_moves: view.legal_moves().to_vec(),
            round_end: view.round_end,
            outcome: view.outcome,
            start: StartData { scores, banker_wins },
            early_end: view.early_end(),
        }
    }

    fn rebuild(&self) -> Result<View, LoadError> {
        check_tricks_format(&self.format)?;
        check_observer(self.observer, self.rules.players())?;
        let mut view = match self.round {
            0 => start(&self.rules, Some(&self.start.scores))?.seen_by(self.observer),
            round => self.replay().in_round(round.into())?,
        };
        if let Some(end) = self.early_end {
            view.end_early(end, &mut |_| {})?;
        }
        if Self::of(&view) != *self {
            return Err(inconsistent("the view is not the one that its deal and moves lead to"));
        }
        Ok(view)
    }

    fn replay(&self) -> Result<View, LoadError> {
        let mut deal = SeenDeal { widow: self.widow, ..SeenDeal::default() };
        for (hand, seat) in deal.hands.iter_mut().zip(&self.seats) {
            *hand = seat.dealt;
        }
        let mut follower = Follower::new(self.rules, self.observer, self.standing()?, &deal)?;
        for (made, number) in self.moves.iter().zip(1..) {
            follower.play(Some(made.seat), made.mv).at_move(number)?;
        }
        follower.check_scores(&self.scores)?;
        follower.finish()
    }

    fn standing(&self) -> Result<Standing, LoadError> {
        let Self { rules, round, start: StartData { ref scores, banker_wins }, .. } = *self;
        let leader = self.leader.filter(|&leader| leader < rules.players());
        let leader = leader.ok_or_else(|| inconsistent("the leader must be one of the seats"))?;
        let top = scores.iter().max().copied().unwrap_or_default();
        // A match goes on beyond its target only while the lead is shared.
        let is_shared = round > 1 && scores.iter().filter(|&&score| score == top).count() > 1;
        let is_possible = scores.len() == rules.sides()
            && scores.iter().all(|score| (-MAX_SCORE..=MAX_SCORE).contains(score))
            && rules.target().is_none_or(|target| top < target || is_shared)
            && usize::from(round) <= rules.last_round()
            && banker_wins < if rules.system() == System::Stacks { round } else { 1 };
        if !is_possible {
            return Err(inconsistent("under these rules no round has this number and start"));
        }
        let scores = core::array::from_fn(|side| scores.get(side).copied().unwrap_or(0));
        Ok(Standing { scores, round, leader: leader as u8, banker_wins })
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ViewData::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ViewData::deserialize(deserializer)?.rebuild().map_err(de::Error::custom)
    }
}

#[cfg(feature = "files")]
impl View {
    /// The view as one line of JSON. What is hidden, or does not apply, is null.
    ///
    /// ```
    /// use domino_tricks::{Game, Rules, View};
    ///
    /// let view = Game::new(&Rules::new("tien-gow")?, 1).view(0)?;
    /// assert_eq!(View::from_json(&view.to_json())?, view);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> String {
        domino_core::internal::records::compact(self)
    }

    /// Reads a view, and checks it by playing its round again.
    pub fn from_json(json: &str) -> Result<Self, LoadError> {
        use domino_core::internal::records::read_tricks;

        /// A view takes about 3 KiB.
        const MAX_VIEW_SIZE: usize = 1 << 20;
        read_tricks::<ViewData>(json, "a view", MAX_VIEW_SIZE)?.rebuild()
    }
}
