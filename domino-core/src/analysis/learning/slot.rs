//! One match of a batch.
//!
//! Thousands of `Match`es, each with its own copy of the rules, do not fit in the processor's
//! caches. So a slot keeps little more than a position, and one `Match` deals for all of them.

use rand_core::Rng;

use super::Encoder;
use super::sight::Sight;
use super::trail::Trail;
use crate::base::random::FastRng;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::play::{Dealer, Match, Round, Step};
use crate::round::{Deal, Engine, Phase, Position, Standing};
use crate::scoring::StandardScorer;
use crate::tiles::{DominoSet, TileSet};

/// One match in play.
#[derive(Clone)]
#[repr(C)] // What every step touches comes first, to share cache lines.
pub(super) struct Slot<S: DominoSet, L: Layout> {
    pub position: Position<S, L, StandardScorer>,
    pub has_moved: bool,
    trail: Trail,
    deal: Deal,
    standing: Standing,
    pub seed: u64,
    pub later_seeds: FastRng,
}

/// Does for a slot all that lies beyond the turn. Only a scorer of the user's could make any of it
/// fail, and rules alone have none.
#[derive(Clone)]
pub(super) struct Host<S: DominoSet, L: Layout>(pub Match<Round<S, L>>);

impl<S: DominoSet, L: Layout> Host<S, L> {
    #[inline(always)]
    pub fn engine(&self) -> &Engine<S, L> {
        &self.0.round.engine
    }

    /// A slot that is still to be started.
    pub fn empty_slot(&self) -> Slot<S, L> {
        Slot {
            position: self.0.round.position,
            has_moved: false,
            trail: Trail::default(),
            deal: self.0.0.deal.clone(),
            standing: self.0.standing,
            seed: 0,
            later_seeds: FastRng::new(0),
        }
    }

    /// Starts the slot's next match in which somebody gets to move.
    pub fn restart(&mut self, slot: &mut Slot<S, L>) {
        loop {
            (slot.seed, slot.has_moved) = (slot.later_seeds.next_u64(), false);
            self.0.reset(Standing::default());
            self.serve(slot);
            if slot.position.phase() == Phase::Move {
                return;
            }
        }
    }

    /// Deals the slot's next round.
    fn deal(&mut self, slot: &mut Slot<S, L>) {
        if self.0.rules().exchange() {
            // An exchanged round recalls the moves of the one before.
            self.replay(slot);
        } else {
            let state = &mut self.0.0;
            (state.round.position, state.standing, state.is_dealt) =
                (slot.position, slot.standing, true);
            state.deal.clone_from(&slot.deal);
        }
        self.serve(slot);
    }

    fn serve(&mut self, slot: &mut Slot<S, L>) {
        let _ = Dealer::new(slot.seed).serve(&mut self.0, |_| {});
        (slot.position, slot.standing) = (self.0.round.position, self.0.standing);
        slot.deal.clone_from(&self.0.0.deal);
        self.read_trail(slot);
    }

    /// Gives the slot the trail of the match here, as its mover sees it.
    fn read_trail(&self, slot: &mut Slot<S, L>) {
        match slot.standing.recall.and_then(|_| self.0.mover_view()) {
            Some(view) => slot.trail.read(&view),
            None => slot.trail.read(&*self.0),
        }
    }

    /// Makes the match here the slot's.
    pub fn replay(&mut self, slot: &Slot<S, L>) {
        let _ = self.0.begin(slot.standing, slot.deal.clone(), &mut |_| {});
        for &step in &slot.trail.steps {
            match step {
                Step::Move(_, mv) => _ = self.0.play(mv, |_| {}),
                Step::Roll(dice) => _ = self.0.roll(dice, |_| {}),
                Step::Deal => {}
            }
        }
    }

    /// Makes a legal move, and any roll or deal that follows.
    #[inline(always)]
    pub fn play(&mut self, slot: &mut Slot<S, L>, mv: Move) {
        let (engine, position, trail) = (self.engine(), &mut slot.position, &mut slot.trail);
        let rules = engine.rules();
        let fitting = |position: &Position<S, L>| {
            let table = position.table.as_ref();
            table.map_or(TileSet::EMPTY, |table| engine.fitting(&position.progress, table))
        };
        let is_lead = position.table.is_none();
        trail.note_move(position.progress.seat(), mv, || fitting(position));
        engine.apply(position, &slot.deal, mv, &mut |_| {});
        match position.phase() {
            Phase::Over => return,
            Phase::Deal => return self.deal(slot),
            Phase::Roll => {
                let rolls = trail.steps.iter().filter(|step| matches!(step, Step::Roll(_))).count();
                let dice = Dealer::new(slot.seed)
                    .dice(usize::from(slot.standing.rounds_played) + 1, rolls);
                let _ = position.progress.roll(dice);
                trail.steps.push(Step::Roll(dice));
            }
            // No roll tells everyone that nothing fits.
            Phase::Move if rules.dice() => {
                trail.note_stuck(position.progress.seat(), fitting(position))
            }
            Phase::Move => {}
        }
        // These give away more than a trail notes by itself.
        let tells_more = rules.again_after_double()
            || (rules.exchange() && slot.standing.recall.is_some())
            || (is_lead && engine.setup.forces_lead(&slot.standing));
        if tells_more && !rules.open_hands() {
            self.replay(slot);
            self.read_trail(slot);
        }
    }

    #[inline(always)]
    pub fn write(
        &self,
        encoder: &Encoder,
        slot: &Slot<S, L>,
        seat: usize,
        observation: &mut [f32],
    ) {
        let Slot { position, trail, deal, standing, .. } = slot;
        let (table, axes) = ((self.engine(), position), encoder.axes());
        encoder.write(&Sight { table, trail, deal: Some(deal), standing, axes, seat }, observation);
    }
}
