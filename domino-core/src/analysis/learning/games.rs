//! The matches of a batch, behind an interface that does not name their set and layout.

use alloc::{boxed::Box, collections::TryReserveError, vec::Vec};

use super::opponents::Opponents;
use super::shard::{Obstacle, Shard};
use super::slot::Slot;
use super::workers::Workers;
use super::{Encoder, LearningError, Reward};
use crate::layouts::{Layout, Line};
use crate::records::GameView;
use crate::round::{Engine, Progress};
use crate::rules::Rules;
use crate::tiles::{DominoSet, DoubleSix};

/// Enough for threads to share the work evenly.
const MOST_SHARDS: usize = 64;
/// Each shard has a copy of the rules, and fetching that costs as much as stepping some games.
const FEWEST_GAMES: usize = 256;
/// Opponents make a step so much slower that this no longer matters.
const FEWEST_GAMES_WITH_OPPONENTS: usize = 8;

/// The caller has checked the lengths of the slices, and the number of any game.
pub(super) trait Games: Send + Sync {
    /// Whether there are matches in which a learner gets to move; if not, `reset` would never end.
    fn somebody_moves(&mut self) -> bool;
    fn reset(&mut self, seed: u64, workers: &Workers);
    /// Checks the actions and gets the memory for them, so that `play` cannot fail halfway.
    fn prepare(
        &mut self,
        encoder: &Encoder,
        actions: &[usize],
        workers: &Workers,
    ) -> Result<(), LearningError>;
    /// Takes the actions that have been prepared, and writes what they paid, by game and seat.
    fn play(&mut self, reward: Reward, rewards: &mut [f32], workers: &Workers);
    fn observe(&self, encoder: &Encoder, rows: &mut [f32], masks: &mut [u8], workers: &Workers);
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
        Some(engine) => Shards::boxed(&engine, count, opponents),
        None => Shards::boxed(&Engine::new(rules), count, opponents),
    }
}

#[derive(Clone)]
struct Shards<S: DominoSet, L: Layout> {
    shards: Vec<Shard<S, L>>,
    /// The games in each shard but the last: a power of two, so that finding one takes no division.
    width: usize,
}

impl<S: DominoSet, L: Layout> Shards<S, L> {
    fn boxed(
        engine: &Engine<S, L>,
        count: usize,
        opponents: Opponents,
    ) -> Result<Box<dyn Games>, TryReserveError> {
        let fewest = if opponents.is_empty() { FEWEST_GAMES } else { FEWEST_GAMES_WITH_OPPONENTS };
        let width = count.div_ceil(MOST_SHARDS).max(fewest).next_power_of_two();
        // The box comes first, because nothing can be done if there is no memory left for it.
        let mut games = Box::new(Self { shards: Vec::new(), width });
        games.shards.try_reserve_exact(count.div_ceil(width))?;
        for first in (0..count).step_by(width) {
            games.shards.push(Shard::new(engine, first..count.min(first + width), opponents)?);
        }
        Ok(games)
    }

    #[inline]
    fn slot(&self, game: usize) -> &Slot<S, L> {
        &self.shards[game >> self.width.trailing_zeros()].slots[game & (self.width - 1)]
    }
}

impl<S: DominoSet, L: Layout> Games for Shards<S, L> {
    fn somebody_moves(&mut self) -> bool {
        self.shards[0].somebody_moves()
    }

    fn reset(&mut self, seed: u64, workers: &Workers) {
        workers.share(self.shards.iter_mut(), |shard| shard.reset(seed));
    }

    fn prepare(
        &mut self,
        encoder: &Encoder,
        actions: &[usize],
        workers: &Workers,
    ) -> Result<(), LearningError> {
        let jobs = self.shards.iter_mut().zip(actions.chunks(self.width));
        workers
            .share(jobs, |(shard, actions)| shard.obstacle = shard.prepare(encoder, actions).err());
        match self.shards.iter().filter_map(|shard| shard.obstacle).min_by_key(Obstacle::rank) {
            None => Ok(()),
            Some(Obstacle::NoMemory) => Err(LearningError::OutOfMemory { games: actions.len() }),
            Some(Obstacle::NoSuchAction(error) | Obstacle::Illegal(error)) => Err(error),
        }
    }

    fn play(&mut self, reward: Reward, rewards: &mut [f32], workers: &Workers) {
        let seats = self.shards[0].host.0.rules().players();
        let jobs = self.shards.iter_mut().zip(rewards.chunks_mut(self.width * seats));
        // The games that were prepared last are still in the cache.
        workers.share_backwards(jobs, |(shard, rewards)| shard.play(reward, rewards));
        let mut finished = 0;
        for shard in &mut self.shards {
            shard.finished_before = finished;
            finished += shard.finished.len();
        }
    }

    fn observe(&self, encoder: &Encoder, rows: &mut [f32], masks: &mut [u8], workers: &Workers) {
        let rows = rows.chunks_mut(self.width * encoder.observation_size());
        let masks = masks.chunks_mut(self.width * encoder.action_count());
        let jobs = self.shards.iter().zip(rows.zip(masks));
        workers.share(jobs, |(shard, (rows, masks))| shard.observe(encoder, rows, masks));
    }

    fn progress(&self, game: usize) -> &Progress {
        &self.slot(game).position.progress
    }

    fn seed(&self, game: usize) -> u64 {
        self.slot(game).seed
    }

    fn mover_view(&self, game: usize) -> Option<GameView> {
        let mut host = self.shards[0].host.clone();
        host.replay(self.slot(game));
        host.0.mover_view().as_ref().map(GameView::from)
    }

    fn finished_count(&self) -> usize {
        self.shards.last().map_or(0, |last| last.finished_before + last.finished.len())
    }

    fn finished(&self, index: usize) -> (usize, &Progress) {
        let begun = self.shards.partition_point(|shard| shard.finished_before <= index);
        let shard = &self.shards[begun - 1];
        let finished = &shard.finished[index - shard.finished_before];
        (finished.game, &finished.slot.position.progress)
    }

    fn observe_finished(&self, encoder: &Encoder, observations: &mut [f32]) {
        let mut rows = observations.chunks_exact_mut(encoder.observation_size());
        self.shards.iter().for_each(|shard| shard.observe_finished(encoder, &mut rows));
    }

    fn cloned(&self) -> Box<dyn Games> {
        Box::new(self.clone())
    }
}
