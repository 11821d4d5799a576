//! Simulation of any game that implements [`GameState`].

use alloc::vec::Vec;
use core::{fmt, ops::Range};

use super::contestant::Contestant;
use super::error::SimulationError;
use super::run::{Caller, run};
use super::schedule::Schedule;
use super::series_runner::SeriesRunner;
use super::tally::Tally;
use super::watch::Watch;
use crate::analysis::generic::{GameState, seating};
use crate::base::MAX_SEATS;

/// As [`Simulation`](super::Simulation), for any [`GameState`]: an endless, numbered series of
/// matches, each of which depends on the seed and its own number alone.
///
/// ```
/// use domino_core::analysis::{BotLevel, simulation::Series};
/// use domino_core::{Match, Rules, play::AnyEngine};
///
/// let start = Match::from(AnyEngine::from(&Rules::new("blitz")?));
/// let tally = Series::new(start, [BotLevel::Greedy, BotLevel::Random])?.seed(1).run(50)?;
/// assert!(tally.sides()[0].win_rate().low > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Series<G: GameState> {
    start: G,
    bots: Vec<Contestant<G>>,
    schedule: Schedule,
    threads: usize,
}

impl<G: GameState> Series<G> {
    /// Matches that go on from `start`, with one [`BotLevel`](crate::analysis::BotLevel) or
    /// [`Contestant`] for each seat. The seed is 0, deals are not paired, and all cores are used.
    pub fn new(
        start: G,
        bots: impl IntoIterator<Item = impl Into<Contestant<G>>>,
    ) -> Result<Self, SimulationError> {
        if !(2..=MAX_SEATS).contains(&start.players()) {
            return Err(SimulationError::Seats { given: start.players() });
        }
        let schedule = Schedule::new(seating(&start));
        let bots = schedule.seat(bots.into_iter().map(Into::into))?;
        Ok(Self { start, bots, schedule, threads: 0 })
    }

    /// Decides every deal, roll and choice.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { schedule: Schedule { seed, ..self.schedule }, ..self }
    }

    /// As [`Simulation::paired`](super::Simulation::paired).
    #[must_use]
    pub fn paired(self, paired: bool) -> Self {
        Self { schedule: Schedule { paired, ..self.schedule }, ..self }
    }

    /// As [`Simulation::threads`](super::Simulation::threads).
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// As [`Simulation::group_size`](super::Simulation::group_size).
    pub fn group_size(&self) -> u64 {
        self.schedule.group_size()
    }

    /// Plays the first `matches` matches.
    pub fn run(&self, matches: u64) -> Result<Tally, SimulationError> {
        self.run_part(0..matches, Watch::new())
    }

    /// Plays the matches with these numbers. Parts [`merge`](Tally::merge) into exactly the tally
    /// of one long run.
    pub fn run_part(
        &self,
        matches: Range<u64>,
        watch: Watch<'_>,
    ) -> Result<Tally, SimulationError> {
        let sums = run(&self.schedule, self.threads, matches.clone(), watch, || self.runner())?;
        let names = self.bots.iter().map(Contestant::name);
        Ok(Tally::new(self.start.description(), self.schedule, names, matches, sums))
    }

    /// Says whether [`run_part`](Self::run_part) would take these matches, and if not, why.
    pub fn check(&self, matches: &Range<u64>) -> Result<(), SimulationError> {
        self.schedule.check(matches, self.threads)
    }

    /// Plays the match with this number again, and gives its last state. `stepped` sees the state
    /// after each step, and the move, unless the step was a deal or a roll.
    pub fn replay(
        &self,
        index: u64,
        mut watch: Watch<'_>,
        stepped: impl FnMut(&G, Option<G::Move>),
    ) -> Result<G, SimulationError> {
        let mut row = self.schedule.row(index)?;
        self.runner().play_in_steps(&mut row, &mut Caller { watch: &mut watch, done: 0 }, stepped)
    }

    fn runner(&self) -> SeriesRunner<'_, G> {
        SeriesRunner::new(&self.start, &self.bots, self.schedule)
    }
}

impl<G: GameState> fmt::Debug for Series<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series")
            .field("game", &self.start.description())
            .field("bots", &self.bots)
            .field("seed", &self.schedule.seed)
            .field("paired", &self.schedule.paired)
            .finish_non_exhaustive()
    }
}
