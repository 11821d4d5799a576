//! Plays match after match of a layout game on one thread, with short cuts for the simple bots.

use arrayvec::ArrayVec;
use rand_core::Rng;

use super::bots::{BotFactory, Player};
use super::error::SimulationError;
use super::host::{Host, PULSE, Work};
use super::row::MatchRow;
use super::schedule::{Runner, Schedule};
use crate::base::MAX_SEATS;
use crate::base::random::FastRng;
use crate::moves::Move;
use crate::play::playout::Streams;
use crate::play::{AnyEngine, Match, Step};
use crate::round::{MoveError, OutcomeReason, Phase, ScorerFailed, Standing};
use crate::scoring::RoundEnd;

/// What a move counts as when the user's layout or scorer, which may be slow, has a part in it.
const CUSTOM_MOVE: u32 = 1 << 8;

pub(super) struct LayoutRunner<'a> {
    bots: &'a [BotFactory],
    all_random: bool,
    schedule: Schedule,
    game: Match<AnyEngine>,
    streams: Streams,
    work: Work,
    move_cost: u32,
}

impl Runner for LayoutRunner<'_> {
    #[inline(always)]
    fn play(&mut self, row: &mut MatchRow, host: &mut impl Host) -> Result<(), SimulationError> {
        if self.all_random {
            self.play_at_random(row, host)
        } else {
            self.play_in_steps(row, host, |_, _| Ok(()))
        }
    }
}

impl<'a> LayoutRunner<'a> {
    pub fn new(engine: &AnyEngine, bots: &'a [BotFactory], schedule: Schedule) -> Self {
        let custom = engine.custom_parts();
        Self {
            bots,
            all_random: bots.iter().all(BotFactory::is_random),
            schedule,
            game: engine.clone().into(),
            streams: Streams::default(),
            work: Work::default(),
            move_cost: if custom.scorer || custom.layout { CUSTOM_MOVE } else { 1 },
        }
    }

    #[inline(always)]
    fn play_at_random(
        &mut self,
        row: &mut MatchRow,
        host: &mut impl Host,
    ) -> Result<(), SimulationError> {
        self.schedule.seed_streams(&mut self.streams, row);
        loop {
            let Ok(moves) = self.game.play_out(row.rounds == 0, &mut self.streams) else {
                return Err(SimulationError::Scorer { index: row.index });
            };
            row.moves += moves;
            self.work.spend((moves + 1) * self.move_cost, host)?;
            if self.note_round(row) {
                return Ok(());
            }
        }
    }

    /// Plays one match with the bots. With random ones it is the match of `play_at_random`.
    pub fn play_in_steps(
        &mut self,
        row: &mut MatchRow,
        host: &mut impl Host,
        mut stepped: impl FnMut(&Match<AnyEngine>, Step) -> Result<(), ScorerFailed>,
    ) -> Result<(), SimulationError> {
        self.schedule.seed_streams(&mut self.streams, row);
        self.game.reset(Standing::default());
        let index = row.index;
        let players = self.bots.len();
        let scorer_failed = || SimulationError::Scorer { index };
        let seated = |(seat, rng): (usize, &mut FastRng)| {
            self.bots[self.schedule.bot_in(seat, row)].make(|| rng.next_u64())
        };
        let mut seats: ArrayVec<Player, MAX_SEATS> =
            self.streams.seats[..players].iter_mut().enumerate().map(seated).collect();
        loop {
            let step = match self.game.phase() {
                Phase::Move => {
                    let seat = self.game.progress().seat();
                    row.moves += 1;
                    Step::Move(seat, self.make_move(index, seat, &mut seats[seat], host)?)
                }
                Phase::Roll => {
                    let dice = self.streams.roll();
                    self.game.roll(dice, |_| {}).map_err(|_| scorer_failed())?;
                    Step::Roll(dice)
                }
                Phase::Deal | Phase::Over => {
                    let dealt = self.game.deal_from(&mut self.streams.deals, |_| {});
                    dealt.map_err(|_| scorer_failed())?;
                    Step::Deal
                }
            };
            stepped(&self.game, step).map_err(|_| scorer_failed())?;
            if self.game.round_end().is_some() && self.note_round(row) {
                return Ok(());
            }
        }
    }

    fn make_move(
        &mut self,
        index: u64,
        seat: usize,
        player: &mut Player,
        host: &mut impl Host,
    ) -> Result<Move, SimulationError> {
        let game = &mut self.game;
        let slice = u64::from(PULSE / self.move_cost);
        let (choice, cost) = match player {
            Player::Random => (game.dyn_round().random_move(&mut self.streams.seats[seat]), 2),
            Player::Greedy => (game.greedy_move(), 4),
            Player::Searching(bot) => {
                let mut search = game.mover_view().map(|view| bot.search(&view));
                while search.as_mut().is_some_and(|search| search.advance(slice) == Ok(false)) {
                    host.pulse()?;
                }
                (search.and_then(|search| search.best()), PULSE)
            }
            Player::Custom(bot) => (game.mover_view().and_then(|view| bot.choose(&view)), PULSE),
        };
        let mv = choice.ok_or(match player {
            Player::Custom(_) => SimulationError::NoMove { index, seat },
            _ => SimulationError::Scorer { index },
        })?;
        game.play(mv, |_| {}).map_err(|reason| match reason {
            MoveError::Scorer(_) => SimulationError::Scorer { index },
            reason => SimulationError::IllegalMove { index, seat, reason },
        })?;
        self.work.spend(cost * self.move_cost, host)?;
        Ok(mv)
    }

    /// Counts the round that has just ended, and says whether it was the last.
    #[inline(always)]
    fn note_round(&self, row: &mut MatchRow) -> bool {
        let setup = self.game.setup();
        let progress = self.game.progress();
        if row.rounds == 0 {
            row.note_first_mover(self.game.0.deal.leader(), setup.seating);
        }
        row.rounds += 1;
        row.blocked += u16::from(progress.end == Some(RoundEnd::Blocked));
        let Some((reason, winners)) = setup.decision(progress) else { return false };
        row.note_winners(winners);
        row.scores = progress.pegs.scores;
        row.stopped = reason == OutcomeReason::RoundLimit;
        true
    }
}
