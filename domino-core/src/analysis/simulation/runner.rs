//! Plays match after match on one thread.

use core::ops::Range;

use arrayvec::ArrayVec;
use rand_core::Rng;

use super::bots::Player;
use super::sums::{Sums, WHOLE_WIN};
use super::{BotFactory, MatchRow, Simulation, SimulationError};
use crate::base::MAX_SEATS;
use crate::base::random::FastRng;
use crate::moves::Move;
use crate::play::playout::Streams;
use crate::play::{AnyEngine, Match, Step};
use crate::round::{MoveError, OutcomeReason, Phase, ScorerFailed, Standing};
use crate::scoring::RoundEnd;

/// Whoever asked for the matches. An error from any method ends the play.
pub(super) trait Host {
    /// Called every millisecond or so, and after every move of a slow bot.
    fn pulse(&mut self) -> Result<(), SimulationError> {
        Ok(())
    }

    /// Takes each finished group of matches.
    fn finished(&mut self, _rows: &[MatchRow]) -> Result<(), SimulationError> {
        Ok(())
    }

    /// Sees `game` after each step of [`Runner::play_in_steps`].
    fn stepped(&mut self, _game: &Match<AnyEngine>, _step: Step) -> Result<(), ScorerFailed> {
        Ok(())
    }
}

/// The work between two pulses, in quick moves.
const PULSE: u32 = 1 << 14;
/// What a move counts as when the user's layout or scorer, which may be slow, has a part in it.
const CUSTOM_MOVE: u32 = 1 << 8;
/// Streams per match: the deals, the dice and the seats.
const STREAMS: u64 = 16;

pub(super) struct Runner<'a> {
    plan: &'a Simulation,
    game: Match<AnyEngine>,
    streams: Streams,
    work: u32,
    move_cost: u32,
}

impl<'a> Runner<'a> {
    pub fn new(plan: &'a Simulation) -> Self {
        let unseeded = || FastRng::new(0);
        let custom = plan.engine.custom_parts();
        let seats = core::array::from_fn(|_| unseeded());
        Self {
            plan,
            game: plan.engine.clone().into(),
            streams: Streams { deals: unseeded(), dice: unseeded(), seats },
            work: 0,
            move_cost: if custom.scorer || custom.layout { CUSTOM_MOVE } else { 1 },
        }
    }

    /// Plays these groups of matches and counts them into `sums`.
    pub fn play(
        &mut self,
        groups: Range<u64>,
        sums: &mut Sums,
        host: &mut impl Host,
    ) -> Result<(), SimulationError> {
        let size = self.plan.group_size() as usize;
        let sides = self.game.rules().sides();
        let all_random = self.plan.bots.iter().all(BotFactory::is_random);
        let mut rows = [MatchRow::new(0, sides, 0); MAX_SEATS];
        for group in groups {
            for (rotation, row) in rows[..size].iter_mut().enumerate() {
                *row = MatchRow::new(group * size as u64 + rotation as u64, sides, rotation);
                if all_random {
                    self.play_at_random(row, host)?;
                } else {
                    self.play_in_steps(row, host)?;
                }
            }
            // With its length known, the usual group of one is counted without loops.
            match &rows[..size] {
                [row] => sums.add(core::slice::from_ref(row), sides),
                rows => sums.add(rows, sides),
            }
            host.finished(&rows[..size])?;
        }
        Ok(())
    }

    /// The matches of a group have the same deals and dice, and bots of their own.
    #[inline(always)]
    fn seed(&mut self, row: &MatchRow) {
        let stream =
            |index: u64, part: u64| FastRng::stream(self.plan.seed, index * STREAMS + part);
        let first = row.index - u64::from(row.rotation);
        self.streams.deals = stream(first, 0);
        self.streams.dice = stream(first, 1);
        for (seat, rng) in self.streams.seats.iter_mut().enumerate().take(self.plan.bots.len()) {
            *rng = stream(row.index, 2 + seat as u64);
        }
    }

    #[inline(always)]
    fn play_at_random(
        &mut self,
        row: &mut MatchRow,
        host: &mut impl Host,
    ) -> Result<(), SimulationError> {
        self.seed(row);
        loop {
            let Ok(moves) = self.game.play_out(row.rounds == 0, &mut self.streams) else {
                return Err(SimulationError::Scorer { index: row.index });
            };
            row.moves += moves;
            self.spend((moves + 1) * self.move_cost, host)?;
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
    ) -> Result<(), SimulationError> {
        self.seed(row);
        self.game.reset(Standing::default());
        let index = row.index;
        let players = self.plan.bots.len();
        let scorer_failed = || SimulationError::Scorer { index };
        let seated = |(seat, rng): (usize, &mut FastRng)| {
            self.plan.bots[(seat + players - row.rotation()) % players].make(|| rng.next_u64())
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
            host.stepped(&self.game, step).map_err(|_| scorer_failed())?;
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
        self.spend(cost * self.move_cost, host)?;
        Ok(mv)
    }

    #[inline(always)]
    fn spend(&mut self, work: u32, host: &mut impl Host) -> Result<(), SimulationError> {
        self.work += work;
        if self.work < PULSE {
            return Ok(());
        }
        self.work = 0;
        host.pulse()
    }

    /// Counts the round that has just ended, and says whether it was the last.
    #[inline(always)]
    fn note_round(&self, row: &mut MatchRow) -> bool {
        let setup = self.game.setup();
        let progress = self.game.progress();
        if row.rounds == 0 {
            let seat = self.game.0.deal.leader();
            row.first_mover = seat as u8;
            row.first_side = setup.seating.side(seat) as u8;
        }
        row.rounds += 1;
        row.blocked += u16::from(progress.end == Some(RoundEnd::Blocked));
        let Some((reason, winners)) = setup.decision(progress) else { return false };
        row.winners = winners;
        row.prize = WHOLE_WIN;
        if !winners.is_power_of_two() {
            row.prize /= winners.count_ones().max(1) as u16;
        }
        row.scores = progress.pegs.scores;
        row.stopped = reason == OutcomeReason::RoundLimit;
        true
    }
}
