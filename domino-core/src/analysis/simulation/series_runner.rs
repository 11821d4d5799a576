//! Plays match after match of any game on one thread.

use alloc::string::ToString;

use arrayvec::ArrayVec;
use rand_core::Rng;

use super::contestant::{Contestant, Player};
use super::error::SimulationError;
use super::host::{Host, PULSE, Work};
use super::journal::{Grain, Turn};
use super::limits::{MAX_ROUNDS, MAX_STEPS};
use super::row::MatchRow;
use super::schedule::{Runner, Schedule};
use super::shared::Shared;
use crate::analysis::generic::GameState;
use crate::base::MAX_SEATS;
use crate::base::random::FastRng;
use crate::play::playout::Streams;
use crate::round::Phase;
use crate::rules::Rules;

/// What a step counts as, in quick moves: it makes a view, and may sample from it.
const STEP: u32 = 1 << 6;

pub(super) type Guesser<G> = Shared<dyn Fn(&mut FastRng) -> G + Send + Sync>;

pub(super) struct SeriesRunner<'a, G: GameState> {
    start: &'a G,
    guesser: Option<&'a Guesser<G>>,
    bots: &'a [Contestant<G>],
    schedule: Schedule,
    streams: Streams,
    work: Work,
}

impl<G: GameState> Runner for SeriesRunner<'_, G> {
    type Move = G::Move;

    fn play(
        &mut self,
        row: &mut MatchRow,
        host: &mut impl Host<G::Move>,
    ) -> Result<(), SimulationError> {
        let start = self.set_up(row);
        self.play_in_steps(start, row, host, |_, _| {}).map(drop)
    }
}

impl<'a, G: GameState> SeriesRunner<'a, G> {
    pub fn new(
        start: &'a G,
        guesser: Option<&'a Guesser<G>>,
        bots: &'a [Contestant<G>],
        schedule: Schedule,
    ) -> Self {
        Self { start, guesser, bots, schedule, streams: Streams::default(), work: Work::default() }
    }

    /// Seeds a match, and returns its start.
    pub fn set_up(&mut self, row: &MatchRow) -> G {
        self.schedule.seed_streams(&mut self.streams, row);
        self.guesser.map_or_else(|| self.start.clone(), |guess| guess(&mut self.streams.deals))
    }

    /// Plays the match that has been set up.
    pub fn play_in_steps(
        &mut self,
        mut state: G,
        row: &mut MatchRow,
        host: &mut impl Host<G::Move>,
        mut stepped: impl FnMut(&G, Option<G::Move>),
    ) -> Result<G, SimulationError> {
        let mut seats = ArrayVec::<Player<G>, MAX_SEATS>::new();
        for (seat, rng) in self.streams.seats[..self.bots.len()].iter_mut().enumerate() {
            seats.push(self.bots[row.bot_in(seat, self.schedule.seating)].make(rng.next_u64()));
        }
        if let Some(journal) = host.journal() {
            let round = state.rounds_dealt() + usize::from(state.phase() == Phase::Deal);
            journal.start_match(row, round.max(1), state.scores());
        }
        for _ in 0..MAX_STEPS {
            let turn = match state.phase() {
                Phase::Over => {
                    self.note_end(&state, row);
                    return Ok(state);
                }
                _ if row.rounds == MAX_ROUNDS => break,
                Phase::Move => Some(self.make_move(&mut state, &mut seats, row, host)?),
                due => {
                    let streams = &mut self.streams;
                    let rng =
                        if due == Phase::Deal { &mut streams.deals } else { &mut streams.dice };
                    state.apply_chance(rng).map_err(|error| refused(row, error))?;
                    None
                }
            };
            stepped(&state, turn.as_ref().map(|turn| turn.mv));
            if let Some(journal) = host.journal() {
                journal.note_step(row, turn, state.scores());
            }
            self.work.spend(STEP, host)?;
            if matches!(state.phase(), Phase::Deal | Phase::Over) {
                row.rounds += 1;
                row.blocked += u16::from(state.is_blocked());
                if let Some(journal) = host.journal() {
                    journal.end_round(state.round_won_by(), state.is_blocked());
                }
            }
        }
        Err(SimulationError::Endless { index: row.index })
    }

    fn make_move(
        &mut self,
        state: &mut G,
        seats: &mut [Player<G>],
        row: &mut MatchRow,
        host: &mut impl Host<G::Move>,
    ) -> Result<Turn<G::Move>, SimulationError> {
        let seat = state.to_move().unwrap_or(0);
        let no_move = SimulationError::NoMove { index: row.index, seat };
        let Some((player, view)) = seats.get_mut(seat).zip(state.view_of(seat)) else {
            return Err(no_move);
        };
        let choice = match player {
            Player::Builtin(bot) => {
                let mut search = bot.search_in::<G>(&view);
                while !search.advance(PULSE.into()).map_err(|error| refused(row, error))? {
                    host.pulse()?;
                }
                self.work.spend(search.nodes().min(PULSE.into()) as u32, host)?;
                search.best()
            }
            Player::Custom(choose) => {
                host.pulse()?;
                choose(&view)
            }
        };
        let mv = choice.ok_or(no_move)?;
        let mut choices = 0;
        if host.journal().is_some_and(|journal| journal.grain == Grain::Moves) {
            state.for_each_move(|_| choices += 1);
        }
        state.apply(mv).map_err(|error| refused(row, error))?;
        if row.moves == 0 {
            row.note_first_mover(seat, self.schedule.seating);
        }
        row.moves += 1;
        Ok(Turn { seat, mv, choices })
    }

    fn note_end(&self, end: &G, row: &mut MatchRow) {
        let winners = (0..self.schedule.seating.sides()).filter(|&side| end.reward(side) > 0.0);
        row.note_winners(winners.fold(0, |bits, side| bits | 1 << side));
        for (kept, &score) in row.scores.iter_mut().zip(end.scores()) {
            *kept = score;
        }
        row.stopped = end.rounds_dealt().max(row.rounds()) == Rules::ROUND_LIMIT;
    }
}

fn refused(row: &MatchRow, error: impl ToString) -> SimulationError {
    SimulationError::Refused { index: row.index, reason: error.to_string() }
}
