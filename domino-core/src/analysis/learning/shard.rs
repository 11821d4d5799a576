//! Neighbouring games of a batch, which one thread steps without touching any other.

use alloc::{collections::TryReserveError, vec::Vec};
use core::ops::Range;

use super::catalogue::{self, Sizes};
use super::logged::Logged;
use super::observation::Axes;
use super::opponents::Opponents;
use super::slot::{Host, Slot};
use super::{Encoder, LearningError, Reward};
use crate::base::MAX_SEATS;
use crate::base::random::FastRng;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Engine, Phase, Progress};
use crate::tiles::{Bits, BitsOf, DominoSet};

/// About so many values are written together: enough rows to share the set-up of each segment, and
/// few enough to stay in the nearest cache.
const VALUES_AT_ONCE: usize = 4096;

/// Why a step cannot be taken. Where there are several reasons, the first here is the one given.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    NoMemory,
    NoSuchAction(LearningError),
    Illegal(LearningError),
}

impl Obstacle {
    pub fn rank(&self) -> u8 {
        match self {
            Self::NoMemory => 0,
            Self::NoSuchAction(_) => 1,
            Self::Illegal(_) => 2,
        }
    }
}

#[derive(Clone)]
pub(super) struct Shard<S: DominoSet, L: Layout> {
    pub host: Host<S, L>,
    opponents: Opponents,
    /// The place in the batch of its first game.
    first: usize,
    pub slots: Vec<Slot<S, L>>,
    /// What `prepare` has found: a move for each game, or why there is none.
    moves: Vec<Move>,
    pub obstacle: Option<Obstacle>,
    pub finished: Vec<Finished<S, L>>,
    /// How many matches the last step ended in the shards before this one.
    pub finished_before: usize,
    /// The steps of the last rounds of the finished matches, one round after another.
    finished_steps: Vec<Logged>,
}

/// A match that the last step ended.
#[derive(Clone)]
pub(super) struct Finished<S: DominoSet, L: Layout> {
    pub game: usize,
    pub slot: Slot<S, L>,
    steps: Range<usize>,
}

impl<S: DominoSet, L: Layout> Shard<S, L> {
    /// These games, which must be reset before anything else.
    pub fn new(
        engine: &Engine<S, L>,
        games: Range<usize>,
        opponents: Opponents,
    ) -> Result<Self, TryReserveError> {
        let mut shard = Self {
            host: Host(engine.clone().into()),
            opponents,
            first: games.start,
            slots: Vec::new(),
            moves: Vec::new(),
            obstacle: None,
            finished: Vec::new(),
            finished_before: 0,
            finished_steps: Vec::new(),
        };
        shard.slots.try_reserve_exact(games.len())?;
        shard.slots.resize(games.len(), shard.host.empty_slot());
        shard.moves.try_reserve_exact(games.len())?;
        shard.moves.resize(games.len(), Move::Pass);
        shard.try_reserve()?;
        Ok(shard)
    }

    /// Gets all the memory that the next `reset` or `play` can need, so that neither fails halfway.
    fn try_reserve(&mut self) -> Result<(), TryReserveError> {
        // Every match may end at once. Room that is not used is never touched.
        self.finished.try_reserve_exact(self.slots.len() - self.finished.len())?;
        let mut steps = 0;
        for slot in &mut self.slots {
            self.host.try_reserve(slot)?;
            steps += slot.steps.len() + 1;
        }
        self.finished_steps.try_reserve(steps.saturating_sub(self.finished_steps.len()))
    }

    /// Whether there are matches in which a learner gets to move; if not, `reset` would never end.
    pub fn somebody_moves(&mut self) -> bool {
        // At worst one tile in 90 fits the starter, and so many deals do not all miss it.
        const TRIALS: u64 = 2000;
        (0..TRIALS).any(|seed| self.opponents.start(&mut self.host, &mut self.slots[0], seed))
    }

    pub fn reset(&mut self, seed: u64) {
        for (slot, place) in self.slots.iter_mut().zip(self.first as u64..) {
            slot.later_seeds = FastRng::stream(seed, place);
            self.opponents.restart(&mut self.host, slot);
        }
        self.finished.clear();
        self.finished_before = 0;
    }

    /// Gets ready to `play` these actions, one for each of its games, and moves none.
    pub fn prepare(&mut self, encoder: &Encoder, actions: &[usize]) -> Result<(), Obstacle> {
        self.try_reserve().map_err(|_| Obstacle::NoMemory)?;
        let count = encoder.action_count();
        for ((mv, &action), game) in self.moves.iter_mut().zip(actions).zip(self.first..) {
            let unknown = LearningError::NoSuchActionInGame { game, action, count };
            *mv = encoder.move_of(action).map_err(|_| Obstacle::NoSuchAction(unknown))?;
        }
        for (place, (slot, &mv)) in self.slots.iter().zip(&self.moves).enumerate() {
            if let Err(error) = self.host.engine().check(&slot.position, mv) {
                let game = self.first + place;
                let action = actions[place];
                let illegal = LearningError::IllegalAction { game, action, mv, error };
                return Err(Obstacle::Illegal(illegal));
            }
        }
        Ok(())
    }

    /// Makes the moves that have been prepared, and writes what they paid, by game and seat.
    pub fn play(&mut self, reward: Reward, rewards: &mut [f32]) {
        let seats = self.host.0.rules().players();
        self.finished.clear();
        self.finished_steps.clear();
        rewards.fill(0.0);
        let has_opponents = !self.opponents.is_empty();
        for (place, (slot, &mv)) in self.slots.iter_mut().zip(&self.moves).enumerate() {
            // A match that goes on has paid nothing for its outcome.
            let before = (reward != Reward::Outcome).then(|| paid_up_to(slot));
            self.host.play(slot, mv);
            if has_opponents {
                self.opponents.reply(&mut self.host, slot);
            }
            let setup = &self.host.engine().setup;
            let after = &slot.position.progress;
            if before.is_some() || after.phase == Phase::Over {
                for (seat, paid) in rewards[place * seats..][..seats].iter_mut().enumerate() {
                    let earned = |progress| reward.earned(setup, progress, seat);
                    *paid = (earned(after) - before.as_ref().map_or(0.0, earned)) as f32;
                }
            }
            if after.phase == Phase::Over {
                let start = self.finished_steps.len();
                self.finished_steps.extend_from_slice(&slot.steps);
                let steps = start..self.finished_steps.len();
                let game = self.first + place;
                self.finished.push(Finished { game, slot: slot.without_steps(), steps });
                self.opponents.restart(&mut self.host, slot);
            }
        }
    }

    pub fn observe(&self, encoder: &Encoder, observations: &mut [f32], masks: &mut [u8]) {
        masks.fill(0);
        for (slot, mask) in self.slots.iter().zip(masks.chunks_mut(encoder.action_count())) {
            self.host.engine().for_each_move(&slot.position, |mv| encoder.allow(mv, mask));
        }
        if const { BitsOf::<S>::ROOM <= 32 } {
            match encoder.plain_seats() {
                Some(2) => return self.write_plain::<2>(observations),
                Some(4) => return self.write_plain::<4>(observations),
                _ => {}
            }
        }
        let at_once = (VALUES_AT_ONCE / encoder.observation_size()).max(1);
        let rows = observations.chunks_mut(at_once * encoder.observation_size());
        for (slots, rows) in self.slots.chunks(at_once).zip(rows) {
            self.write(encoder, slots, None, rows);
        }
    }

    #[inline(never)]
    fn write_plain<const SEATS: usize>(&self, rows: &mut [f32]) {
        let axes = &const { Axes::plain(SEATS) };
        let sizes = &const { Sizes::plain(SEATS) };
        for (slot, row) in self.slots.iter().zip(rows.chunks_exact_mut(sizes.total())) {
            let seat = slot.position.progress.seat() % SEATS;
            catalogue::write(
                sizes,
                &[()],
                #[inline(always)]
                |()| self.host.observation(axes, slot, &slot.steps, seat),
                row,
            );
        }
    }

    /// Writes what the seat to move observes of each slot, or else a seat after the last steps.
    fn write(
        &self,
        encoder: &Encoder,
        slots: &[Slot<S, L>],
        at_the_end: Option<(usize, &[Logged])>,
        rows: &mut [f32],
    ) {
        encoder.write(
            slots,
            #[inline(always)]
            |slot| {
                let (seat, steps) =
                    at_the_end.unwrap_or((slot.position.progress.seat(), &slot.steps));
                self.host.observation(encoder.axes(), slot, steps, seat % MAX_SEATS)
            },
            rows,
        );
    }

    /// Fills the next of `rows` with the last observations of its finished matches.
    pub fn observe_finished<'a>(
        &self,
        encoder: &Encoder,
        rows: &mut impl Iterator<Item = &'a mut [f32]>,
    ) {
        for Finished { slot, steps, .. } in &self.finished {
            let steps = &self.finished_steps[steps.clone()];
            for (seat, row) in (0..encoder.rules().players()).zip(&mut *rows) {
                self.write(encoder, core::slice::from_ref(slot), Some((seat, steps)), row);
            }
        }
    }
}

/// The state of the match that the learner has been paid points for, as it is about to move. Points
/// from rounds that were blocked at once, or from the opponents' first moves, go with its first move.
fn paid_up_to<S: DominoSet, L: Layout>(slot: &mut Slot<S, L>) -> Progress {
    let mut progress = slot.position.progress;
    if !core::mem::replace(&mut slot.has_moved, true) {
        progress.pegs = Default::default();
    }
    progress
}
