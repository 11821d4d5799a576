//! Simulation of any game that implements [`GameState`].

use alloc::{string::String, vec::Vec};
use core::{fmt, hash::Hash, ops::Range};

use super::audience::{Audience, Caller};
use super::contestant::Contestant;
use super::details::Details;
use super::error::SimulationError;
use super::label::start_label;
use super::run::run;
use super::schedule::Schedule;
use super::series_runner::{Guesser, SeriesRunner};
use super::shared::Shared;
use super::tally::Tally;
use super::watch::Watch;
use crate::analysis::generic::{GameState, seating};
use crate::base::MAX_SEATS;
use crate::base::random::FastRng;
use crate::round::Phase;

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
    /// Makes each match's start, where that hides tiles.
    guesser: Option<Guesser<G>>,
    label: Option<String>,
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
        Ok(Self { start, guesser: None, label: None, bots, schedule, threads: 0 })
    }

    /// Plays every match on from `state`, which must be of the same game. Unlike the start given to
    /// [`new`](Self::new), it is noted in the tally, so that only tallies from it merge.
    pub fn start_from(self, state: G) -> Result<Self, SimulationError>
    where
        G: Hash,
    {
        let is_dealt = state.phase() != Phase::Deal || state.rounds_dealt() > 0;
        let label = start_label(state.scores(), is_dealt.then_some(&state));
        self.starting(state, None, label)
    }

    /// As [`start_from`](Self::start_from), with the tiles that `view` hides guessed afresh for
    /// each match.
    pub fn start_from_view(self, view: G::View) -> Result<Self, SimulationError>
    where
        G::View: Hash + Send + Sync + 'static,
    {
        let example = G::sampler(&view)(&mut FastRng::new(0));
        let label = start_label(example.scores(), Some(&view));
        // A sampler may remember its guesses, which would tie a match to those before it.
        let guesser: Guesser<G> = Shared::new(move |rng| G::sampler(&view)(rng));
        self.starting(example, Some(guesser), label)
    }

    fn starting(
        self,
        start: G,
        guesser: Option<Guesser<G>>,
        label: Option<String>,
    ) -> Result<Self, SimulationError> {
        if start.description() != self.start.description()
            || seating(&start) != self.schedule.seating
        {
            return Err(SimulationError::OtherGame);
        }
        if start.phase() == Phase::Over {
            return Err(SimulationError::MatchOver);
        }
        Ok(Self { start, guesser, label, ..self })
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
        self.run_for(matches, watch.into())
    }

    /// As [`run_part`](Self::run_part), with a row for each round or each move.
    pub fn run_detailed(
        &self,
        matches: Range<u64>,
        watch: Watch<'_>,
        details: Details<'_, G::Move>,
    ) -> Result<Tally, SimulationError> {
        self.run_for(matches, Audience { watch, details: Some(details) })
    }

    fn run_for(
        &self,
        matches: Range<u64>,
        audience: Audience<'_, '_, G::Move>,
    ) -> Result<Tally, SimulationError> {
        let sums = run(&self.schedule, self.threads, matches.clone(), audience, || self.runner())?;
        let game = self.start.description();
        let names = self.bots.iter().map(Contestant::name);
        Ok(Tally::new(game, self.label.clone(), self.schedule, names, matches, sums))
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
        watch: Watch<'_>,
        stepped: impl FnMut(&G, Option<G::Move>),
    ) -> Result<G, SimulationError> {
        let mut row = self.schedule.row(index)?;
        let mut runner = self.runner();
        let start = runner.set_up(&row);
        let mut audience = watch.into();
        runner.play_in_steps(
            start,
            &mut row,
            &mut Caller::new(&mut audience, self.schedule),
            stepped,
        )
    }

    fn runner(&self) -> SeriesRunner<'_, G> {
        SeriesRunner::new(&self.start, self.guesser.as_ref(), &self.bots, self.schedule)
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
