//! Plays match after match of any game on one thread.

use alloc::string::ToString;

use arrayvec::ArrayVec;
use rand_core::Rng;

use super::contestant::{Contestant, Player};
use super::error::SimulationError;
use super::host::{Host, PULSE, Work};
use super::limits::{MAX_ROUNDS, MAX_STEPS};
use super::row::MatchRow;
use super::schedule::{Runner, Schedule};
use crate::analysis::generic::GameState;
use crate::base::MAX_SEATS;
use crate::play::playout::Streams;
use crate::round::Phase;
use crate::rules::Rules;

/// What a step counts as, in quick moves: it makes a view, and may sample from it.
const STEP: u32 = 1 << 6;

pub(super) struct SeriesRunner<'a, G: GameState> {
    start: &'a G,
    bots: &'a [Contestant<G>],
    schedule: Schedule,
    streams: Streams,
    work: Work,
}

impl<G: GameState> Runner for SeriesRunner<'_, G> {
    fn play(&mut self, row: &mut MatchRow, host: &mut impl Host) -> Result<(), SimulationError> {
        self.play_in_steps(row, host, |_, _| {}).map(drop)
    }
}

impl<'a, G: GameState> SeriesRunner<'a, G> {
    pub fn new(start: &'a G, bots: &'a [Contestant<G>], schedule: Schedule) -> Self {
        Self { start, bots, schedule, streams: Streams::default(), work: Work::default() }
    }

    pub fn play_in_steps(
        &mut self,
        row: &mut MatchRow,
        host: &mut impl Host,
        mut stepped: impl FnMut(&G, Option<G::Move>),
    ) -> Result<G, SimulationError> {
        self.schedule.seed_streams(&mut self.streams, row);
        let mut seats = ArrayVec::<Player<G>, MAX_SEATS>::new();
        for (seat, rng) in self.streams.seats[..self.bots.len()].iter_mut().enumerate() {
            seats.push(self.bots[self.schedule.bot_in(seat, row)].make(rng.next_u64()));
        }
        let mut state = self.start.clone();
        for _ in 0..MAX_STEPS {
            let mv = match state.phase() {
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
            stepped(&state, mv);
            self.work.spend(STEP, host)?;
            if matches!(state.phase(), Phase::Deal | Phase::Over) {
                row.rounds += 1;
                row.blocked += u16::from(state.is_blocked());
            }
        }
        Err(SimulationError::Endless { index: row.index })
    }

    fn make_move(
        &mut self,
        state: &mut G,
        seats: &mut [Player<G>],
        row: &mut MatchRow,
        host: &mut impl Host,
    ) -> Result<G::Move, SimulationError> {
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
        state.apply(mv).map_err(|error| refused(row, error))?;
        if row.moves == 0 {
            row.note_first_mover(seat, self.schedule.seating);
        }
        row.moves += 1;
        Ok(mv)
    }

    fn note_end(&self, end: &G, row: &mut MatchRow) {
        let winners = (0..self.schedule.seating.sides()).filter(|&side| end.reward(side) > 0.0);
        row.note_winners(winners.fold(0, |bits, side| bits | 1 << side));
        for (kept, &score) in row.scores.iter_mut().zip(end.scores()) {
            *kept = score;
        }
        row.stopped = usize::from(row.rounds) == Rules::ROUND_LIMIT;
    }
}

fn refused(row: &MatchRow, error: impl ToString) -> SimulationError {
    SimulationError::Refused { index: row.index, reason: error.to_string() }
}
