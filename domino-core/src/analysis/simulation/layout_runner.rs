//! Plays match after match of a layout game on one thread, with short cuts for the simple bots.

use arrayvec::ArrayVec;
use rand_core::Rng;

use super::bots::{BotFactory, Player};
use super::error::SimulationError;
use super::host::{Host, PULSE, Work};
use super::journal::{Grain, Turn};
use super::lineup::Lineup;
use super::row::MatchRow;
use super::schedule::{Runner, Schedule};
use super::short_cut::ShortCut;
use super::start::Start;
use crate::base::MAX_SEATS;
use crate::base::random::FastRng;
use crate::moves::Move;
use crate::play::playout::Streams;
use crate::play::{AnyEngine, Match, Step};
use crate::round::{MoveError, Phase, ScorerFailed, Standing};
use crate::scoring::RoundEnd;

/// What a move counts as when the user's layout or scorer, which may be slow, has a part in it.
const CUSTOM_MOVE: u32 = 1 << 8;

pub(super) struct LayoutRunner<'a> {
    start: Option<&'a Start>,
    bots: &'a [BotFactory],
    /// None unless whole rounds can be played at once, from the beginning of a match.
    lineup: Option<Lineup>,
    short_cut: Option<ShortCut>,
    schedule: Schedule,
    game: Match<AnyEngine>,
    streams: Streams,
    work: Work,
    move_cost: u32,
}

impl Runner for LayoutRunner<'_> {
    type Move = Move;

    #[inline(always)]
    fn play(
        &mut self,
        row: &mut MatchRow,
        host: &mut impl Host<Move>,
    ) -> Result<(), SimulationError> {
        if let Some(lineup) = self.lineup.filter(|_| host.journal().is_none()) {
            return self.play_whole_rounds(lineup, row, host);
        }
        self.set_up(row)?;
        self.play_in_steps(row, host, |_, _| Ok(()))
    }

    fn matches_at_once(&self) -> usize {
        if self.short_cut.is_some() { ShortCut::MATCHES_AT_ONCE } else { 1 }
    }

    fn play_at_once(
        &mut self,
        rows: &mut [MatchRow],
        host: &mut impl Host<Move>,
    ) -> Option<Result<(), SimulationError>> {
        Some(self.short_cut.as_mut()?.play(rows, self.lineup?, host))
    }
}

impl<'a> LayoutRunner<'a> {
    pub fn new(
        engine: &AnyEngine,
        start: Option<&'a Start>,
        bots: &'a [BotFactory],
        schedule: Schedule,
    ) -> Self {
        let custom = engine.custom_parts();
        let lineup = Lineup::new(bots, schedule).filter(|_| start.is_none());
        Self {
            start,
            bots,
            lineup,
            short_cut: None,
            schedule,
            game: engine.clone().into(),
            streams: Streams::default(),
            work: Work::default(),
            move_cost: if custom.scorer || custom.layout { CUSTOM_MOVE } else { 1 },
        }
    }

    /// The same runner, made ready for many matches of which only the rows are wanted.
    pub fn with_short_cut(mut self) -> Self {
        self.short_cut = self.lineup.and_then(|lineup| ShortCut::new(self.game.setup(), lineup));
        self
    }

    #[inline(always)]
    fn play_whole_rounds(
        &mut self,
        lineup: Lineup,
        row: &mut MatchRow,
        host: &mut impl Host<Move>,
    ) -> Result<(), SimulationError> {
        lineup.prepare(&mut self.streams, row);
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

    /// Goes to the start of a match, and returns it.
    pub fn set_up(&mut self, row: &MatchRow) -> Result<&Match<AnyEngine>, SimulationError> {
        self.schedule.seed_streams(&mut self.streams, row);
        match self.start.map(|start| start.sample(&mut self.streams.deals)) {
            Some(sampled) => {
                self.game = sampled.map_err(|_| SimulationError::Scorer { index: row.index })?;
            }
            None => self.game.reset(Standing::default()),
        }
        Ok(&self.game)
    }

    /// Plays the match that has been set up. With simple bots it is that of `play_whole_rounds`.
    pub fn play_in_steps(
        &mut self,
        row: &mut MatchRow,
        host: &mut impl Host<Move>,
        mut stepped: impl FnMut(&Match<AnyEngine>, Step) -> Result<(), ScorerFailed>,
    ) -> Result<(), SimulationError> {
        let first_mover = self.game.to_move();
        let counts_choices = host.journal().is_some_and(|journal| journal.grain == Grain::Moves);
        if let Some(journal) = host.journal() {
            let round = self.game.round() + usize::from(self.game.phase() == Phase::Deal);
            journal.start_match(row, round, self.game.scores());
        }
        let index = row.index;
        let players = self.bots.len();
        let scorer_failed = || SimulationError::Scorer { index };
        let seated = |(seat, rng): (usize, &mut FastRng)| {
            self.bots[row.bot_in(seat, self.schedule.seating)].make(|| rng.next_u64())
        };
        let mut seats: ArrayVec<Player, MAX_SEATS> =
            self.streams.seats[..players].iter_mut().enumerate().map(seated).collect();
        loop {
            let mut turn = None;
            let step = match self.game.phase() {
                Phase::Move => {
                    let seat = self.game.progress().seat();
                    row.moves += 1;
                    let choices = if counts_choices { self.game.legal_moves().len() } else { 0 };
                    let mv = self.make_move(index, seat, &mut seats[seat], host)?;
                    turn = Some(Turn { seat, mv, choices });
                    Step::Move(seat, mv)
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
            if let Some(journal) = host.journal() {
                journal.note_step(row, turn, self.game.scores());
                if let Some(end) = self.game.round_end() {
                    journal.end_round(self.game.round_winner(), end == RoundEnd::Blocked);
                }
            }
            if self.game.round_end().is_some() && self.note_round(row) {
                break;
            }
        }
        // In the middle of a round, the leader's turn is past.
        if let Some(seat) = first_mover {
            row.note_first_mover(seat, self.schedule.seating);
        }
        Ok(())
    }

    fn make_move(
        &mut self,
        index: u64,
        seat: usize,
        player: &mut Player,
        host: &mut impl Host<Move>,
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
        row.note_round(self.game.setup(), self.game.0.deal.leader(), self.game.progress())
    }
}
