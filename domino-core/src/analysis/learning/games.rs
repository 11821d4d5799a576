//! The matches of a batch, behind an interface that does not name their set and layout.

use alloc::{boxed::Box, collections::TryReserveError, vec::Vec};
use core::ops::Range;

use super::opponents::Opponents;
use super::slot::{Host, Slot};
use super::{Encoder, Reward};
use crate::base::random::FastRng;
use crate::layouts::{Layout, Line};
use crate::moves::Move;
use crate::play::Step;
use crate::records::GameView;
use crate::round::{Engine, MoveError, Phase, Progress};
use crate::rules::Rules;
use crate::tiles::{DominoSet, DoubleSix};

/// The caller has checked the lengths of the slices.
pub(super) trait Games: Send + Sync {
    /// Gets all the memory that the next `reset` or `play` can need, so that neither fails halfway.
    fn try_reserve(&mut self) -> Result<(), TryReserveError>;
    /// Whether there are matches in which a learner gets to move; if not, `reset` would never end.
    fn somebody_moves(&mut self) -> bool;
    fn reset(&mut self, seed: u64);
    /// The first game whose move is illegal, and why.
    fn check(&self, moves: &[Move]) -> Result<(), (usize, MoveError)>;
    /// Makes moves that have been checked, and writes what they paid, by game and seat.
    fn play(&mut self, moves: &[Move], reward: Reward, rewards: &mut [f32]);
    fn observe(&self, encoder: &Encoder, observations: &mut [f32], masks: &mut [u8]);
    fn progress(&self, game: usize) -> &Progress;
    fn seed(&self, game: usize) -> u64;
    fn mover_view(&self, game: usize) -> Option<GameView>;
    fn finished_count(&self) -> usize;
    fn finished(&self, index: usize) -> (usize, &Progress);
    fn observe_finished(&self, encoder: &Encoder, observations: &mut [f32]);
    fn cloned(&self) -> Box<dyn Games>;
}

/// `count` games, which must be reset before anything else.
pub(super) fn games(
    rules: &Rules,
    count: usize,
    opponents: Opponents,
) -> Result<Box<dyn Games>, TryReserveError> {
    let line = Engine::new(rules).narrow::<Line>().ok().filter(|_| rules.set() == 6);
    match line.and_then(|line| line.with_set(DoubleSix).ok()) {
        Some(engine) => Slots::boxed(engine, count, opponents),
        None => Slots::boxed(Engine::new(rules), count, opponents),
    }
}

#[derive(Clone)]
struct Slots<S: DominoSet, L: Layout> {
    host: Host<S, L>,
    opponents: Opponents,
    slots: Vec<Slot<S, L>>,
    finished: Vec<Finished<S, L>>,
    /// The steps of the last rounds of the finished matches, one round after another.
    finished_steps: Vec<Step>,
}

/// A match that the last step ended.
#[derive(Clone)]
struct Finished<S: DominoSet, L: Layout> {
    game: usize,
    slot: Slot<S, L>,
    steps: Range<usize>,
}

impl<S: DominoSet, L: Layout> Slots<S, L> {
    fn boxed(
        engine: Engine<S, L>,
        count: usize,
        opponents: Opponents,
    ) -> Result<Box<dyn Games>, TryReserveError> {
        // The box comes first, because nothing can be done if there is no memory left for it.
        let mut games = Box::new(Self {
            host: Host(engine.into()),
            opponents,
            slots: Vec::new(),
            finished: Vec::new(),
            finished_steps: Vec::new(),
        });
        games.slots.try_reserve_exact(count)?;
        games.slots.resize(count, games.host.empty_slot());
        games.try_reserve()?;
        Ok(games)
    }
}

impl<S: DominoSet, L: Layout> Games for Slots<S, L> {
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

    fn somebody_moves(&mut self) -> bool {
        // At worst one tile in 90 fits the starter, and so many deals do not all miss it.
        const TRIALS: u64 = 2000;
        (0..TRIALS).any(|seed| self.opponents.start(&mut self.host, &mut self.slots[0], seed))
    }

    fn reset(&mut self, seed: u64) {
        for (slot, place) in self.slots.iter_mut().zip(0..) {
            slot.later_seeds = FastRng::stream(seed, place);
            self.opponents.restart(&mut self.host, slot);
        }
        self.finished.clear();
    }

    fn check(&self, moves: &[Move]) -> Result<(), (usize, MoveError)> {
        self.slots.iter().zip(moves).enumerate().try_for_each(|(game, (slot, &mv))| {
            self.host.engine().check(&slot.position, mv).map_err(|error| (game, error))
        })
    }

    fn play(&mut self, moves: &[Move], reward: Reward, rewards: &mut [f32]) {
        let seats = self.host.0.rules().players();
        self.finished.clear();
        self.finished_steps.clear();
        rewards.fill(0.0);
        for (place, (slot, &mv)) in self.slots.iter_mut().zip(moves).enumerate() {
            let mut before = slot.position.progress;
            if reward == Reward::Points && !core::mem::replace(&mut slot.has_moved, true) {
                // Points from rounds that were blocked at once, or from the opponents' first moves, go
                // with the learner's first move.
                before.pegs = Default::default();
            }
            self.host.play(slot, mv);
            self.opponents.reply(&mut self.host, slot);
            let setup = &self.host.engine().setup;
            let after = &slot.position.progress;
            if reward != Reward::Outcome || after.phase == Phase::Over {
                for (seat, paid) in rewards[place * seats..][..seats].iter_mut().enumerate() {
                    *paid = (reward.earned(setup, after, seat)
                        - reward.earned(setup, &before, seat)) as f32;
                }
            }
            if after.phase == Phase::Over {
                let first = self.finished_steps.len();
                self.finished_steps.extend_from_slice(&slot.steps);
                let steps = first..self.finished_steps.len();
                self.finished.push(Finished { game: place, slot: slot.without_steps(), steps });
                self.opponents.restart(&mut self.host, slot);
            }
        }
    }

    fn observe(&self, encoder: &Encoder, observations: &mut [f32], masks: &mut [u8]) {
        let observations = observations.chunks_exact_mut(encoder.observation_size());
        let rows = observations.zip(masks.chunks_exact_mut(encoder.action_count()));
        for (slot, (observation, mask)) in self.slots.iter().zip(rows) {
            self.host.write(encoder, slot, &slot.steps, slot.position.progress.seat(), observation);
            mask.fill(0);
            self.host.engine().for_each_move(&slot.position, |mv| encoder.allow(mv, mask));
        }
    }

    fn progress(&self, game: usize) -> &Progress {
        &self.slots[game].position.progress
    }

    fn seed(&self, game: usize) -> u64 {
        self.slots[game].seed
    }

    fn mover_view(&self, game: usize) -> Option<GameView> {
        let mut host = self.host.clone();
        host.replay(self.slots.get(game)?);
        host.0.mover_view().as_ref().map(GameView::from)
    }

    fn finished_count(&self) -> usize {
        self.finished.len()
    }

    fn finished(&self, index: usize) -> (usize, &Progress) {
        let Finished { game, slot, .. } = &self.finished[index];
        (*game, &slot.position.progress)
    }

    fn observe_finished(&self, encoder: &Encoder, observations: &mut [f32]) {
        let mut rows = observations.chunks_exact_mut(encoder.observation_size());
        for Finished { slot, steps, .. } in &self.finished {
            let steps = &self.finished_steps[steps.clone()];
            for (seat, observation) in (0..encoder.rules().players()).zip(&mut rows) {
                self.host.write(encoder, slot, steps, seat, observation);
            }
        }
    }

    fn cloned(&self) -> Box<dyn Games> {
        Box::new(self.clone())
    }
}
