//! One match of a batch.
//!
//! Thousands of `Match`es, each with its own copy of the rules, do not fit in the processor's
//! caches. So a slot keeps little more than a position, and one `Match` deals for all of them.

use alloc::{collections::TryReserveError, vec::Vec};

use super::logged::Logged;
use super::observation::{Axes, Observation, RoundState};
use super::public_state::PublicState;
use crate::base::random::FastRng;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::play::inference::{Due, Opening, clues};
use crate::play::{Dealer, Match, Round, View};
use crate::round::{Deal, Engine, Phase, Position, PublicTurn, Standing};
use crate::scoring::StandardScorer;
use crate::tiles::{BitsOf, DominoSet};

/// Few rounds of the double-six set are longer.
const USUAL_STEPS: usize = 30;

/// One match in play.
#[derive(Clone)]
#[repr(C, align(64))] // What every step touches comes first, to share cache lines.
pub(super) struct Slot<S: DominoSet, L: Layout> {
    pub position: Position<S, L, StandardScorer>,
    /// Of the round.
    pub steps: Vec<Logged>,
    public: PublicState<BitsOf<S>>,
    pub has_moved: bool,
    pub seed: u64,
    standing: Standing,
    deal: Deal,
    pub later_seeds: FastRng,
    /// For the opponents' choices.
    pub whims: FastRng,
}

impl<S: DominoSet, L: Layout> Slot<S, L> {
    /// A copy of a match that is over, without its steps, so that it needs no allocation.
    pub fn without_steps(&self) -> Self {
        Self {
            steps: Vec::new(),
            public: self.public.frozen(),
            deal: self.deal.clone(),
            later_seeds: self.later_seeds.clone(),
            whims: self.whims.clone(),
            ..*self
        }
    }
}

/// Does for a slot all that lies beyond the turn. Only a scorer of the user's could make any of it
/// fail, and rules alone have none.
#[derive(Clone)]
pub(super) struct Host<S: DominoSet, L: Layout>(pub Match<Round<S, L>>);

impl<S: DominoSet, L: Layout> Host<S, L> {
    #[inline]
    pub fn engine(&self) -> &Engine<S, L> {
        &self.0.round.engine
    }

    /// A slot that is still to be started.
    pub fn empty_slot(&self) -> Slot<S, L> {
        Slot {
            position: self.0.round.position,
            has_moved: false,
            steps: Vec::new(),
            public: PublicState::default(),
            deal: self.0.0.deal.clone(),
            standing: self.0.standing,
            seed: 0,
            later_seeds: FastRng::new(0),
            whims: FastRng::new(0),
        }
    }

    /// Makes room for a move and whatever follows it, so that those allocate nothing.
    #[inline]
    pub fn try_reserve(&self, slot: &mut Slot<S, L>) -> Result<(), TryReserveError> {
        let setup = &self.engine().setup;
        if setup.drawable > 0 {
            slot.public.lacks.try_reserve(setup.rules.players())?;
        }
        // The move and a roll. Lists that seldom grow stay side by side, and so are fetched ahead.
        slot.steps.try_reserve(if slot.steps.capacity() == 0 { USUAL_STEPS } else { 2 })
    }

    /// Starts the match of this seed.
    pub fn start(&mut self, slot: &mut Slot<S, L>, seed: u64) {
        slot.seed = seed;
        slot.whims = FastRng::new(seed);
        slot.has_moved = false;
        if !self.deal_plainly(slot, Standing::default()) {
            self.0.reset(Standing::default());
            self.serve(slot);
        }
    }

    /// Deals the slot's next round.
    #[inline(never)]
    fn deal(&mut self, slot: &mut Slot<S, L>) {
        if self.0.rules().exchange() {
            // An exchanged round recalls the moves of the one before.
            self.replay(slot);
        } else {
            let state = &mut self.0.0;
            state.round.position = slot.position;
            state.standing.rounds_played = slot.standing.rounds_played;
            state.is_dealt = true;
            let standing = self.0.next_standing();
            if self.deal_plainly(slot, standing) {
                return;
            }
        }
        self.serve(slot);
    }

    /// Shuffles for the slot's round, and says whether a move is then due. If not, only a `Match`
    /// knows how to go on, and it must deal the round again.
    fn deal_plainly(&mut self, slot: &mut Slot<S, L>, standing: Standing) -> bool {
        // The host's deal is in the cache, and the slot's is not.
        let View { round, deal, .. } = &mut self.0.0;
        let engine = &round.engine;
        let mut shuffler = Dealer::new(slot.seed).shuffler(usize::from(standing.rounds_played) + 1);
        engine.setup.shuffle_over(deal, &standing, &mut shuffler);
        slot.position = engine.before_deal(&standing);
        engine.deal_into(&mut slot.position, &standing, deal, &mut |_| {});
        slot.steps.clear();
        let leader = deal.leader();
        let starter = deal.starter();
        slot.public.restart(Opening { round, standing: &standing, leader, starter, origin: None });
        slot.standing = standing;
        slot.deal.clone_from(deal);
        self.note_dice(slot);
        slot.position.phase() == Phase::Move
    }

    fn serve(&mut self, slot: &mut Slot<S, L>) {
        let served = Dealer::new(slot.seed).serve(&mut self.0, |_| {});
        debug_assert!(served.is_ok(), "{served:?}");
        slot.position = self.0.round.position;
        slot.standing = self.0.standing;
        slot.deal.clone_from(&self.0.0.deal);
        slot.steps.clear();
        slot.steps.extend(self.0.steps().filter_map(Logged::of));
        slot.public.restart(Opening::of(&self.0));
        self.note_dice(slot);
    }

    /// Makes the match here the slot's.
    pub fn replay(&mut self, slot: &Slot<S, L>) {
        let begun = self.0.begin(slot.standing, slot.deal.clone(), &mut |_| {});
        debug_assert!(begun.is_ok(), "{begun:?}");
        for &step in &slot.steps {
            let is_legal = match step {
                Logged::Move(_, mv) => self.0.play(mv, |_| {}).is_ok(),
                Logged::Roll(dice) => self.0.roll(dice, |_| {}).is_ok(),
            };
            debug_assert!(is_legal, "{step:?} cannot be replayed");
        }
    }

    /// Makes a legal move, and any roll or deal that follows.
    #[inline(always)]
    pub fn play(&mut self, slot: &mut Slot<S, L>, mv: Move) {
        let engine = self.engine();
        let seat = slot.position.progress.seat();
        if mv.placement().is_none() {
            self.note_turn(slot, Some(mv), None);
        }
        let mut note = core::convert::identity(
            #[inline(always)]
            |clue| slot.public.note(clue),
        );
        clues::of_move(&engine.setup, &slot.standing, seat, mv, &mut note);
        slot.steps.push(Logged::Move(seat as u8, mv));
        engine.apply(&mut slot.position, &slot.deal, mv, &mut |_| {});
        match slot.position.phase() {
            Phase::Over => return,
            Phase::Deal => return self.deal(slot),
            Phase::Roll => Self::roll(slot),
            Phase::Move => self.note_dice(slot),
        }
        // A position does not tell of an extra move that was missed; retracing the round does.
        if engine.setup.has_extra_moves() && !engine.rules().open_hands() {
            self.replay(slot);
            slot.public.lacks.read(&self.0);
        }
    }

    fn roll(slot: &mut Slot<S, L>) {
        let round = usize::from(slot.standing.rounds_played) + 1;
        let rolls = slot.steps.iter().filter(|step| matches!(step, Logged::Roll(_))).count();
        let dice = Dealer::new(slot.seed).dice(round, rolls);
        let rolled = slot.position.progress.roll(dice);
        debug_assert!(rolled.is_ok(), "{rolled:?}");
        slot.steps.push(Logged::Roll(dice));
    }

    /// Notes what dice, or the lack of them, show of the seat to move.
    #[inline(always)]
    fn note_dice(&self, slot: &mut Slot<S, L>) {
        let due = Due::of(&self.engine().setup, &slot.position.progress);
        if let Some(can_place) = due.and_then(|due| due.can_place) {
            self.note_turn(slot, None, Some(can_place));
        }
    }

    /// Notes what the turn of the seat to move shows it to lack.
    #[inline]
    fn note_turn(&self, slot: &mut Slot<S, L>, mv: Option<Move>, shown_by_dice: Option<bool>) {
        let engine = self.engine();
        let Position { progress, table, .. } = &slot.position;
        let turn = PublicTurn {
            seat: progress.seat(),
            mv,
            options: engine.setup.turn_options(progress),
            fitting: table.as_ref().map(|table| engine.fitting(progress, table)),
            missed_extra_move: None,
            unblocking: None,
        };
        clues::of_turn(&engine.setup, &turn, shown_by_dice, &mut |clue| slot.public.note(clue));
    }

    /// What `seat` observes of a slot whose round has had these steps.
    #[inline(always)]
    pub fn observation<'a>(
        &'a self,
        axes: &'a Axes,
        slot: &'a Slot<S, L>,
        steps: &'a [Logged],
        seat: usize,
    ) -> Observation<'a, impl RoundState<Bits = BitsOf<S>>> {
        Observation {
            round: (self.engine(), &slot.position),
            public: &slot.public,
            steps,
            deal: Some(&slot.deal),
            standing: &slot.standing,
            axes,
            seat,
        }
    }
}
