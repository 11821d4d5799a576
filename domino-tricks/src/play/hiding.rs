//! From the referee's match to a view without the hidden tiles.

use domino_core::Observer;
use domino_core::internal::{check_observer, sees};
use domino_core::play::NoSuchSeat;

use crate::round::{Match, RoundEnd, Stage, View};
use crate::tiles::TileBag;

impl Match {
    /// The match as a seat, a spectator or the referee sees it.
    pub fn view(&self, observer: impl Into<Observer>) -> Result<View, NoSuchSeat> {
        let observer = observer.into();
        check_observer(observer, self.rules.players())?;
        Ok(self.seen_by(observer))
    }

    /// The view of the seat to move, if a move is due.
    pub fn mover_view(&self) -> Option<View> {
        self.to_move().map(|seat| self.seen_by(seat.into()))
    }
}

impl View {
    /// A copy without what `observer` cannot see.
    pub(crate) fn seen_by(&self, observer: Observer) -> Self {
        let mut view = Self { observer, ..*self };
        for (seat, hand) in view.hands.iter_mut().enumerate() {
            if !sees(observer, seat) {
                *hand = TileBag::EMPTY;
            }
        }
        if self.round_end != Some(RoundEnd::Showdown) {
            for turn in view.log.iter_mut().filter(|turn| !sees(observer, turn.seat.into())) {
                turn.mv = turn.mv.hidden();
            }
        }
        let has_widow = self.widow_taker().is_some_and(|seat| sees(observer, seat));
        if !has_widow && observer != Observer::Referee {
            view.widow = None;
        }
        view
    }

    /// The seat that has taken the widow.
    pub(crate) fn widow_taker(&self) -> Option<usize> {
        let is_taken = self.rules.has_widow() && self.stage != Stage::Auction;
        self.bid.filter(|_| is_taken).map(|bid| bid.seat())
    }
}
