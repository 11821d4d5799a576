//! What a move would do at once, judged from a view.

use core::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{Seated, View};
use crate::base::MAX_SEATS;
use crate::base::short_sort::ShortSort;
use crate::moves::Move;
use crate::round::{Outcome, Progress, ScorerFailed};
use crate::rules::RoundWinner;
use crate::scoring::{DoubleBlankWhen, Goal};
use crate::tiles::{Tile, TileSet};

/// The immediate result of a move. Where the points for the round depend on hidden tiles, it takes
/// the worse for the mover of two cases: that the other sides hold the lightest, or the heaviest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    after: Progress,
    gain: i64,
    outcome: Option<Outcome>,
    wins: bool,
}

impl Preview {
    /// The scores after the move, by side.
    pub fn scores(&self) -> &[i32] {
        self.after.scores()
    }

    /// What the mover gains on the opponent, as pegged, with the sign turned under `goal low`.
    pub fn gain(&self) -> i64 {
        self.gain
    }

    /// Whether the move is sure to end the round.
    pub fn ends_round(&self) -> bool {
        self.after.end.is_some()
    }

    /// The result, if the move ends the match.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the move wins the match for the mover alone.
    pub fn wins(&self) -> bool {
        self.wins
    }
}

/// Previews several moves of one position.
pub(crate) struct Previewer<'a, R: ?Sized> {
    view: &'a View<R>,
    /// A hidden hand holds every unseen tile here, so the round ends only if it is sure to.
    hands: [TileSet; MAX_SEATS],
    hidden_seats: ArrayVec<usize, MAX_SEATS>,
    unseen: TileSet,
}

impl<'a, R: Seated + ?Sized> Previewer<'a, R> {
    pub(crate) fn new(view: &'a View<R>) -> Self {
        Self::knowing(view, view.dyn_round().hands(), view.unseen())
    }

    /// What `new` gives for the mover's view, made from the referee's without copying it.
    #[cfg(feature = "alloc")]
    pub(crate) fn for_mover(view: &'a View<R>) -> Self {
        let mut hands = view.dyn_round().hands();
        let mut unseen = view.unseen();
        if !view.rules().open_hands() {
            let mover = view.progress().seat();
            for seat in (0..view.rules().players()).filter(|&seat| seat != mover) {
                unseen |= core::mem::take(&mut hands[seat]);
            }
        }
        Self::knowing(view, hands, unseen)
    }

    fn knowing(view: &'a View<R>, mut hands: [TileSet; MAX_SEATS], unseen: TileSet) -> Self {
        let hidden = |seat: &usize| hands[*seat].is_empty() && view.hand_size(*seat) > 0;
        // The first seat gets the most extreme tiles, and in a duel only the next seat's matter.
        let players = view.rules().players();
        let is_duel = view.rules().round_winner() == RoundWinner::OutOrDuel;
        let first = if is_duel { view.progress().seat() + 1 } else { 0 };
        let seats =
            (first..first + players).map(|seat| if seat < players { seat } else { seat - players });
        let mut hidden_seats: ArrayVec<_, MAX_SEATS> = seats.filter(hidden).collect();
        if !is_duel && view.rules().double_blank_when() == DoubleBlankWhen::Alone {
            // So that 0-0, where it is the lightest tile, has company.
            hidden_seats.sort_short_by_key(|&seat| (Reverse(view.hand_size(seat)), seat));
        }
        hidden_seats.iter().for_each(|&seat| hands[seat] = unseen);
        Self { view, hands, hidden_seats, unseen }
    }

    /// The move must be legal.
    pub(crate) fn preview(&self, mv: Move) -> Result<Preview, ScorerFailed> {
        let view = self.view;
        if mv == Move::Draw && view.boneyard().is_none() {
            return Ok(self.judge(*view.progress()));
        }
        let suppose = |hands: &[TileSet; MAX_SEATS]| {
            let after = view.dyn_round().suppose(hands, &view.deal, mv);
            if after.failed { Err(ScorerFailed) } else { Ok(self.judge(after)) }
        };
        let sure = suppose(&self.hands)?;
        if !sure.ends_round() || self.hidden_seats.is_empty() {
            return Ok(sure);
        }
        // Where 0-0 can be worth more than its pips, it is the lightest tile or the heaviest.
        let rules = view.rules();
        let blank_weights = [0, rules.double_blank()];
        let blank_varies = rules.double_blank_when() != DoubleBlankWhen::Own;
        let mut worst: Option<Preview> = None;
        for &blank in &blank_weights[..1 + usize::from(blank_varies)] {
            for others_light in [true, false] {
                let case = suppose(&self.guess_hands(others_light, blank))?;
                if worst.is_none_or(|worst| (case.wins, case.gain) < (worst.wins, worst.gain)) {
                    worst = Some(case);
                }
            }
        }
        Ok(worst.unwrap_or(sure))
    }

    /// Fills the hidden hands of the other sides from one extreme of the unseen tiles, and those of
    /// the mover's side from the other, with `0-0` taken to have `blank` pips.
    fn guess_hands(&self, others_light: bool, blank: i32) -> [TileSet; MAX_SEATS] {
        let mut by_weight: ArrayVec<Tile, { Tile::COUNT }> = self.unseen.iter().collect();
        by_weight.sort_short_by_key(|tile| tile.weight());
        if by_weight.first() == Some(&Tile::BLANK) {
            let lighter = by_weight[1..].partition_point(|tile| i32::from(tile.pips()) < blank);
            by_weight[..=lighter].rotate_left(1);
        }
        let mut left = by_weight.iter();
        let mut hands = self.hands;
        let seating = self.view.setup().seating;
        for &seat in &self.hidden_seats {
            let partner = seating.side(seat) == seating.side(self.view.progress().seat());
            let next = |_| if partner == others_light { left.next_back() } else { left.next() };
            hands[seat] = (0..self.view.hand_size(seat)).filter_map(next).collect();
        }
        hands
    }

    fn judge(&self, after: Progress) -> Preview {
        let setup = self.view.setup();
        let before = self.view.progress();
        let side = setup.seating.side(before.seat());
        let opponent = setup.seating.opponent(before.seat());
        let change =
            |side: usize| i64::from(after.pegs.scores[side]) - i64::from(before.pegs.scores[side]);
        let sign = if setup.rules.goal() == Goal::Low { -1 } else { 1 };
        let outcome = setup.outcome(&after);
        let wins = outcome.is_some_and(|outcome| outcome.winner() == Some(side));
        Preview { after, gain: sign * (change(side) - change(opponent)), outcome, wins }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Preview {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Preview", 5)?;
        fields.serialize_field("scores", self.scores())?;
        fields.serialize_field("gain", &self.gain())?;
        fields.serialize_field("ends_round", &self.ends_round())?;
        fields.serialize_field("outcome", &self.outcome())?;
        fields.serialize_field("wins", &self.wins())?;
        fields.end()
    }
}
