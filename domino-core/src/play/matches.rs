//! A match: rounds one after another, until somebody wins.

use core::ops::Deref;

use rand_core::Rng;

use super::dyn_round::Report;
use super::log::Log;
use super::{NoSuchSeat, Round, ScoresError, Seated, View, inference};
use crate::base::{MAX_SEATS, random::below};
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{
    Deal, DealError, Engine, Event, ManualDeal, MoveError, Observer, Phase, RollError,
    ScorerFailed, Standing,
};
use crate::rules::Rules;
use crate::scoring::{CornerRule, MAX_SCORE, Scorer};
use crate::tiles::DominoSet;

/// A match that needs no allocator and keeps no history. It asks for each deal and roll through
/// its [`phase`](View::phase), and a `Dealer` or the host answers.
///
/// It reads as the referee's [`View`], which has the scores, hands, table and legal moves. Give a
/// player only what [`view`](Self::view) returns.
///
/// Every step takes a closure for its events. A refused step changes nothing and reports none,
/// except that a scorer of your own can fail after some, which are then void.
///
/// ```
/// use domino_core::{Bot, Dealer, GreedyBot, Match, Rules};
///
/// let mut game = Match::new(&Rules::new("blitz")?);
/// let dealer = Dealer::new(7);
/// dealer.serve(&mut game, |_| {})?;
/// while let Some(mv) = game.mover_view().and_then(|view| GreedyBot::new().choose(&view)) {
///     game.play(mv, |event| println!("{event}"))?;
///     dealer.serve(&mut game, |_| {})?;
/// }
/// assert!(game.scores().contains(&31));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Match<R = Round>(pub(crate) View<R>);

impl Match {
    /// A match under these rules, waiting for its first deal.
    // In line, the engine that it copies would stay on the caller's stack.
    #[inline(never)]
    pub fn new(rules: &Rules) -> Self {
        Engine::new(rules).into()
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> From<Engine<S, L, C>> for Match<Round<S, L, C>> {
    fn from(engine: Engine<S, L, C>) -> Self {
        Self::seat(engine.into())
    }
}

#[cfg(feature = "alloc")]
impl From<super::AnyEngine> for Match<super::AnyEngine> {
    fn from(engine: super::AnyEngine) -> Self {
        Self::seat(engine)
    }
}

impl<R> Deref for Match<R> {
    type Target = View<R>;

    #[inline]
    fn deref(&self) -> &View<R> {
        &self.0
    }
}

impl<R: Seated + Clone> Match<R> {
    pub(super) fn seat(mut round: R) -> Self {
        round.dyn_round_mut().reset(&Standing::default());
        Self(View {
            observer: Observer::Referee,
            standing: Standing::default(),
            is_dealt: false,
            deal: Deal::unshuffled(round.dyn_round().setup()),
            log: Log::default(),
            hand_sizes: [0; MAX_SEATS],
            round,
        })
    }

    /// Goes to the moment before a deal.
    pub(crate) fn reset(&mut self, standing: Standing) {
        let state = &mut self.0;
        state.round.dyn_round_mut().reset(&standing);
        state.log.clear();
        state.deal = Deal::unshuffled(state.setup());
        state.standing = standing;
        state.is_dealt = false;
        state.hand_sizes = [0; MAX_SEATS];
    }

    /// Starts again from these scores, by side. Each must lie below the target and, in a race,
    /// below the first corner.
    pub fn restart(&mut self, scores: &[i32]) -> Result<(), ScoresError> {
        let rules = self.rules();
        if scores.len() != rules.sides() {
            return Err(ScoresError::Count { given: scores.len(), sides: rules.sides() });
        }
        let first_corner =
            rules.corners().first().filter(|_| rules.corner_rule() != CornerRule::Each);
        let max = first_corner.copied().or(rules.target()).unwrap_or(MAX_SCORE) - 1;
        let min = if rules.below_zero() { -MAX_SCORE } else { 0 };
        if let Some(side) = scores.iter().position(|score| !(min..=max).contains(score)) {
            return Err(ScoresError::OutOfRange { side, score: scores[side], min, max });
        }
        let mut standing = Standing::default();
        standing.pegs.scores[..scores.len()].copy_from_slice(scores);
        self.reset(standing);
        Ok(())
    }

    /// The match as a seat, a spectator or the referee sees it.
    pub fn view(&self, observer: impl Into<Observer>) -> Result<View<R>, NoSuchSeat> {
        let observer = observer.into();
        self.check_observer(observer).map(|()| self.seen_by(observer))
    }

    pub(crate) fn check_observer(&self, observer: Observer) -> Result<(), NoSuchSeat> {
        let players = self.rules().players();
        match observer {
            Observer::Seat(seat) if seat >= players => Err(NoSuchSeat { seat, players }),
            _ => Ok(()),
        }
    }

    /// The view of the seat to move, if a move is due.
    pub fn mover_view(&self) -> Option<View<R>> {
        (self.phase() == Phase::Move).then(|| self.seen_by(self.progress().seat().into()))
    }

    #[inline]
    fn seen_by(&self, observer: Observer) -> View<R> {
        let mut view = self.0.clone();
        view.restrict_to(observer);
        view
    }

    /// The deal that is due, if the rules fix it: under `exchange`, every second one.
    pub fn repeated_deal(&self) -> Option<Deal> {
        let repeats = self.phase() == Phase::Deal && self.setup().exchanges(&self.next_standing());
        repeats.then(|| self.0.deal.exchanged())
    }

    /// Starts the next round with the host's deal.
    pub fn deal(
        &mut self,
        deal: &ManualDeal<'_>,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), DealError> {
        self.check_deal_is_due()?;
        let standing = self.next_standing();
        let deal = self.setup().check_deal(&standing, deal)?;
        if self.repeated_deal().is_some_and(|repeated| repeated != deal) {
            return Err(DealError::Exchanged);
        }
        Ok(self.begin(standing, deal, &mut on_event)?)
    }

    /// Starts the next round with a deal shuffled by `rng`, or with the repeated deal if one is due.
    // In line, its temporaries would stay on the caller's stack while the round is played.
    #[inline(never)]
    pub fn deal_from<G: Rng + ?Sized>(
        &mut self,
        rng: &mut G,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), DealError> {
        self.check_deal_is_due()?;
        let standing = self.next_standing();
        let deal = self.repeated_deal().unwrap_or_else(|| self.setup().shuffle(&standing, rng));
        Ok(self.begin(standing, deal, &mut on_event)?)
    }

    /// Supplies the roll that is due.
    pub fn roll(
        &mut self,
        dice: [u8; 2],
        mut on_event: impl FnMut(Event),
    ) -> Result<(), RollError> {
        self.0.round.dyn_round_mut().progress_mut().roll(dice)?;
        self.0.log.note_roll(dice);
        on_event(Event::Rolled { seat: self.progress().seat(), dice });
        Ok(())
    }

    /// Makes the roll that is due with `rng`.
    pub fn roll_from<G: Rng + ?Sized>(
        &mut self,
        rng: &mut G,
        on_event: impl FnMut(Event),
    ) -> Result<(), RollError> {
        if self.phase() != Phase::Roll {
            return Err(RollError::WrongPhase(self.phase()));
        }
        self.roll([(); 2].map(|()| below(rng, 6) as u8 + 1), on_event)
    }

    /// Makes a move for the seat to move.
    #[inline]
    pub fn play(&mut self, mv: Move, mut on_event: impl FnMut(Event)) -> Result<(), MoveError> {
        let state = &mut self.0;
        let seat = state.progress().seat();
        if let Some(laid) =
            state.round.dyn_round_mut().play(&state.deal, &state.log.table, mv, &mut on_event)?
        {
            state.log.lay(laid);
            state.hand_sizes[seat] -= 1;
        }
        state.hand_sizes[seat] += u8::from(mv == Move::Draw);
        state.log.note_move(seat, mv);
        self.report_outcome(&mut on_event);
        Ok(())
    }

    /// Starts a round from `standing` with a deal that suits it.
    pub(crate) fn begin(
        &mut self,
        standing: Standing,
        deal: Deal,
        report: Report<'_>,
    ) -> Result<(), ScorerFailed> {
        let round = usize::from(standing.rounds_played) + 1;
        let face_up = self.rules().open_hands();
        report(Event::RoundStarted {
            round,
            leader: deal.leader(),
            exchanged: self.setup().exchanges(&standing),
        });
        let mut hand_sizes = [0; MAX_SEATS];
        for (seat, size) in hand_sizes.iter_mut().enumerate().take(self.rules().players()) {
            let hand = deal.held(seat);
            *size = hand.len() as u8;
            report(Event::Dealt { seat, size: hand.len(), tiles: Some(hand), face_up });
        }
        let state = &mut self.0;
        let starter = state.round.dyn_round_mut().begin(&standing, &deal, report)?;
        state.log.clear();
        if let Some(laid) = starter {
            state.log.lay(laid);
        }
        #[cfg(feature = "alloc")]
        if let Some(origin) = deal.origin() {
            state.round.dyn_round().lay_out(origin, &mut state.log.table, report);
        }
        state.hand_sizes = hand_sizes;
        state.standing = standing;
        state.deal = deal;
        state.is_dealt = true;
        self.report_outcome(report);
        Ok(())
    }

    #[inline]
    fn report_outcome(&self, report: Report<'_>) {
        if let Some(outcome) = (self.phase() == Phase::Over).then(|| self.outcome()).flatten() {
            report(Event::MatchEnded { outcome });
        }
    }

    fn check_deal_is_due(&self) -> Result<(), DealError> {
        match self.phase() {
            Phase::Deal => Ok(()),
            phase => Err(DealError::WrongPhase(phase)),
        }
    }

    /// What the next round starts from, once the one on the table has ended.
    pub(crate) fn next_standing(&self) -> Standing {
        if !self.is_dealt {
            return self.standing;
        }
        let round = self.dyn_round();
        let hands = || round.hands();
        Standing {
            carried: round.carry_over(),
            recall: inference::public_recall(&self.0),
            ..round.setup().next_standing(&self.standing, &self.0.deal, round.progress(), hands)
        }
    }
}

impl<R: Seated> core::fmt::Debug for Match<R> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Match").field(&self.0).finish()
    }
}
