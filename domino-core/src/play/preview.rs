//! What a move would do at once, judged from a view.

use core::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{Seated, View};
use crate::base::MAX_SEATS;
use crate::base::short_sort::ShortSort;
use crate::moves::Move;
use crate::round::{Outcome, Progress, ScorerFailed, Setup};
use crate::rules::RoundWinner;
use crate::scoring::DoubleBlankWhen;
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

/// Where a move would lead if the seats held these hands.
type Outlook<'a> = &'a dyn Fn(&[TileSet; MAX_SEATS]) -> Progress;

/// Previews several moves of one position.
pub(super) struct Previewer<'a> {
    setup: &'a Setup,
    before: &'a Progress,
    /// A hidden hand holds every unseen tile here, so the round ends only if it is sure to.
    hands: [TileSet; MAX_SEATS],
    hand_sizes: [u8; MAX_SEATS],
    hidden_seats: ArrayVec<usize, MAX_SEATS>,
    unseen: TileSet,
}

impl<'a> Previewer<'a> {
    /// For one who sees `hands`, of which the hidden ones are empty.
    pub fn new(
        setup: &'a Setup,
        before: &'a Progress,
        mut hands: [TileSet; MAX_SEATS],
        hand_sizes: [u8; MAX_SEATS],
        unseen: TileSet,
    ) -> Self {
        let hidden = |seat: &usize| hands[*seat].is_empty() && hand_sizes[*seat] > 0;
        // The first seat gets the most extreme tiles, and in a duel only the next seat's matter.
        let players = setup.rules.players();
        let is_duel = setup.rules.round_winner() == RoundWinner::OutOrDuel;
        let first = if is_duel { before.seat() + 1 } else { 0 };
        let seats =
            (first..first + players).map(|seat| if seat < players { seat } else { seat - players });
        let mut hidden_seats: ArrayVec<_, MAX_SEATS> = seats.filter(hidden).collect();
        if !is_duel && setup.rules.double_blank_when() == DoubleBlankWhen::Alone {
            // So that 0-0, where it is the lightest tile, has company.
            hidden_seats.sort_short_by_key(|&seat| (Reverse(hand_sizes[seat]), seat));
        }
        hidden_seats.iter().for_each(|&seat| hands[seat] = unseen);
        Self { setup, before, hands, hand_sizes, hidden_seats, unseen }
    }

    // Out of line, like `guess_hands`, so that its temporaries are off the stack before a move is tried.
    #[inline(never)]
    pub fn of<R: Seated + ?Sized>(view: &'a View<R>) -> Self {
        let hands = view.dyn_round().hands();
        Self::new(view.setup(), view.progress(), hands, view.hand_sizes, view.unseen())
    }

    /// The preview of a legal move in the view that this was made [`of`](Self::of).
    pub fn preview_in<R: Seated + ?Sized>(
        &self,
        view: &View<R>,
        mv: Move,
    ) -> Result<Preview, ScorerFailed> {
        if mv == Move::Draw && view.boneyard().is_none() {
            return Ok(self.judge(*self.before));
        }
        self.preview(&|hands| view.dyn_round().suppose(hands, &view.deal, mv))
    }

    pub fn preview(&self, outlook: Outlook<'_>) -> Result<Preview, ScorerFailed> {
        let suppose = |hands: &[TileSet; MAX_SEATS]| {
            let after = outlook(hands);
            if after.failed { Err(ScorerFailed) } else { Ok(self.judge(after)) }
        };
        let mut worst = suppose(&self.hands)?;
        let hands_matter = self.setup.profile.reads_hands || self.setup.board.acts_at_round_end();
        if !worst.ends_round() || self.hidden_seats.is_empty() || !hands_matter {
            return Ok(worst);
        }
        // Where 0-0 can be worth more than its pips, it is the lightest tile or the heaviest.
        let rules = &self.setup.rules;
        let blank_weights = [0, rules.double_blank()];
        let blank_varies = rules.double_blank_when() != DoubleBlankWhen::Own;
        let mut is_first_guess = true;
        for &blank in &blank_weights[..1 + usize::from(blank_varies)] {
            for others_light in [true, false] {
                let case = suppose(&self.guess_hands(others_light, blank))?;
                if is_first_guess || (case.wins, case.gain) < (worst.wins, worst.gain) {
                    worst = case;
                }
                is_first_guess = false;
            }
        }
        Ok(worst)
    }

    /// Fills the hidden hands of the other sides from one extreme of the unseen tiles, and those of
    /// the mover's side from the other, with `0-0` taken to have `blank` pips.
    #[inline(never)]
    fn guess_hands(&self, others_light: bool, blank: i32) -> [TileSet; MAX_SEATS] {
        let mut by_weight: ArrayVec<Tile, { Tile::COUNT }> = self.unseen.by_weight().collect();
        if by_weight.first() == Some(&Tile::BLANK) {
            let lighter = by_weight[1..].partition_point(|tile| i32::from(tile.pips()) < blank);
            by_weight[..=lighter].rotate_left(1);
        }
        let mut left = by_weight.iter();
        let mut hands = self.hands;
        let seating = self.setup.seating;
        for &seat in &self.hidden_seats {
            let partner = seating.side(seat) == seating.side(self.before.seat());
            let next = |_| if partner == others_light { left.next_back() } else { left.next() };
            hands[seat] = (0..self.hand_sizes[seat]).filter_map(next).collect();
        }
        hands
    }

    fn judge(&self, after: Progress) -> Preview {
        let side = self.setup.seating.side(self.before.seat());
        let outcome = self.setup.outcome(&after);
        let wins = outcome.is_some_and(|outcome| outcome.winner() == Some(side));
        Preview { after, gain: self.setup.gain(self.before, &after), outcome, wins }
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
