//! Many matches, stepped together.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use super::error::{MAX_GAMES, check_length};
use super::games::{self, Games};
use super::opponents::Opponents;
use super::workers::Workers;
use super::{Encoder, LearningError, Reward};
use crate::analysis::BuiltinBot;
use crate::records::GameView;

/// Many matches under the same rules, each of which always has a seat to move. One
/// [`step`](Self::step) makes a move in all of them, and starts a new match wherever one ends.
///
/// Arrays are flat, with one row for each game.
///
/// ```
/// use domino_core::Rules;
/// use domino_core::analysis::learning::{Batch, Encoder, Reward};
///
/// let mut batch = Batch::new(Encoder::new(&Rules::new("block")?), 64, Reward::Outcome, 1)?;
/// let count = batch.encoder().action_count();
/// let mut observations = vec![0.0; 64 * batch.encoder().observation_size()];
/// let mut masks = vec![0; 64 * count];
/// while batch.finished().len() == 0 {
///     batch.observe(&mut observations, &mut masks)?;
///     let first_legal = |mask: &[u8]| mask.iter().position(|&legal| legal == 1).unwrap();
///     batch.step(&masks.chunks(count).map(first_legal).collect::<Vec<_>>())?;
/// }
/// assert!(batch.rewards().contains(&1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Batch {
    encoder: Encoder,
    reward: Reward,
    size: usize,
    games: Box<dyn Games>,
    rewards: Vec<f32>,
    workers: Workers,
}

impl Batch {
    /// The most games in a batch. Each takes 1 to 4 KB.
    pub const MAX_GAMES: usize = MAX_GAMES;

    /// Starts `games` matches under the encoder's rules. The deals of each game depend on `seed`
    /// and on its place in the batch, but not on the other games or on how many there are.
    pub fn new(
        encoder: Encoder,
        games: usize,
        reward: Reward,
        seed: u64,
    ) -> Result<Self, LearningError> {
        Self::seated(encoder, games, reward, seed, Opponents::default())
    }

    /// As [`new`](Self::new), with a built-in bot or none for each seat. The bots, whose own seeds
    /// are not used, move by themselves. So a step goes on until a seat without one is to move, and
    /// its rewards count the bots' moves too.
    ///
    /// ```
    /// use domino_core::Rules;
    /// use domino_core::analysis::learning::{Batch, Encoder, Reward};
    /// use domino_core::analysis::{BotLevel, BuiltinBot};
    ///
    /// let encoder = Encoder::new(&Rules::new("block")?);
    /// let opponents = [None, Some(BuiltinBot::new(BotLevel::Greedy, 0))];
    /// let batch = Batch::with_opponents(encoder, 64, Reward::Outcome, 1, &opponents)?;
    /// assert!(batch.to_move().all(|seat| seat == 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_opponents(
        encoder: Encoder,
        games: usize,
        reward: Reward,
        seed: u64,
        opponents: &[Option<BuiltinBot>],
    ) -> Result<Self, LearningError> {
        let opponents = Opponents::new(opponents, encoder.rules().players())?;
        Self::seated(encoder, games, reward, seed, opponents)
    }

    fn seated(
        encoder: Encoder,
        games: usize,
        reward: Reward,
        seed: u64,
        opponents: Opponents,
    ) -> Result<Self, LearningError> {
        if !(1..=Self::MAX_GAMES).contains(&games) {
            return Err(LearningError::BatchSize { given: games });
        }
        let size = games;
        let out_of_memory = |_| LearningError::OutOfMemory { games: size };
        let mut games = games::games(encoder.rules(), size, opponents).map_err(out_of_memory)?;
        if !games.somebody_moves() {
            return Err(LearningError::NobodyMoves);
        }
        let mut rewards = Vec::new();
        rewards.try_reserve_exact(size * encoder.rules().players()).map_err(out_of_memory)?;
        rewards.resize(size * encoder.rules().players(), 0.0);
        let mut batch = Self { encoder, reward, size, games, rewards, workers: Workers::default() };
        batch.reset(seed);
        Ok(batch)
    }

    /// Steps and observes on up to this many threads, and at most [`Budget::MAX_THREADS`]: 0 for one
    /// per core, and 1 for the calling thread alone, which is the default and all that is used
    /// without the feature `parallel`. The results are the same on any number. The threads last
    /// until the batch is dropped.
    ///
    /// [`Budget::MAX_THREADS`]: crate::Budget::MAX_THREADS
    pub fn set_threads(&mut self, threads: usize) {
        self.workers = Workers::new(threads);
    }

    /// Starts again, as a new batch with this seed would.
    pub fn reset(&mut self, seed: u64) {
        self.workers.muster();
        self.games.reset(seed, &self.workers);
        self.rewards.fill(0.0);
    }

    /// The encoder of its actions and observations.
    pub fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    /// How many games there are.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The seat to move in each game.
    pub fn to_move(&self) -> impl ExactSizeIterator<Item = usize> {
        (0..self.size).map(|game| self.games.progress(game).seat())
    }

    /// The view of the seat to move in a game, if there is such a game. It replays the round, so
    /// it is for pictures and bots, not for speed.
    pub fn view(&self, game: usize) -> Option<GameView> {
        (game < self.size).then(|| self.games.mover_view(game))?
    }

    /// For each match in play, the seed with which `Game::new` has the same deals and rolls.
    pub fn seeds(&self) -> impl ExactSizeIterator<Item = u64> {
        (0..self.size).map(|game| self.games.seed(game))
    }

    /// Takes one action in each game. If any is not legal, or memory runs out, no game moves.
    pub fn step(&mut self, actions: &[usize]) -> Result<(), LearningError> {
        check_length("actions", actions.len(), self.size)?;
        self.workers.muster();
        self.games.prepare(&self.encoder, actions, &self.workers)?;
        self.games.play(self.reward, &mut self.rewards, &self.workers);
        Ok(())
    }

    /// Writes the observation and the mask of the seat to move in each game.
    pub fn observe(&self, observations: &mut [f32], masks: &mut [u8]) -> Result<(), LearningError> {
        check_length(
            "observations",
            observations.len(),
            self.size * self.encoder.observation_size(),
        )?;
        check_length("masks", masks.len(), self.size * self.encoder.action_count())?;
        self.games.observe(&self.encoder, observations, masks, &self.workers);
        Ok(())
    }

    /// What the last step paid, by game and then by seat, counted from seat 0. Where it ended a
    /// match, this is that match's last reward.
    pub fn rewards(&self) -> &[f32] {
        &self.rewards
    }

    /// The games whose match the last step ended, lowest first, each with its final scores.
    pub fn finished(&self) -> impl ExactSizeIterator<Item = (usize, &[i32])> {
        let finished = (0..self.games.finished_count()).map(|index| self.games.finished(index));
        finished.map(|(game, progress)| (game, progress.scores()))
    }

    /// Writes the last observations of the [`finished`](Self::finished) matches: by match, and
    /// then by seat.
    pub fn observe_finished(&self, observations: &mut [f32]) -> Result<(), LearningError> {
        let rows = self.finished().len() * self.encoder.rules().players();
        check_length("observations", observations.len(), rows * self.encoder.observation_size())?;
        self.games.observe_finished(&self.encoder, observations);
        Ok(())
    }
}

impl Clone for Batch {
    fn clone(&self) -> Self {
        Self {
            encoder: self.encoder.clone(),
            games: self.games.cloned(),
            rewards: self.rewards.clone(),
            workers: self.workers.clone(),
            ..*self
        }
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Batch({} of {}, {})", self.size, self.encoder.rules(), self.reward)
    }
}
