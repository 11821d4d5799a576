//! A match between random and greedy bots, on an engine of known types and with no log or events.

use super::error::SimulationError;
use super::row::MatchRow;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::play::playout::Streams;
use crate::round::{Deal, Engine, Phase, Position, Setup, Standing};
use crate::tiles::{Bits, DoubleSix};

/// Whether a `SeatedMatch` can play this game. It neither rolls dice nor repeats a deal.
pub(super) fn can_be_seated(setup: &Setup) -> bool {
    setup.rules.set() == 6 && setup.has_plain_turns() && !setup.rules.exchange()
}

pub(super) struct SeatedMatch<L: Layout> {
    pub streams: Streams,
    pub deal: Deal,
    pub position: Position<DoubleSix, L>,
    pub moves: u32,
    standing: Standing,
}

impl<L: Layout> SeatedMatch<L> {
    pub fn new(engine: &Engine<DoubleSix, L>) -> Self {
        let standing = Standing::default();
        Self {
            streams: Streams::default(),
            deal: Deal::unshuffled(&engine.setup),
            position: engine.before_deal(&standing),
            moves: 0,
            standing,
        }
    }

    /// Deals the first round of a match whose streams are ready.
    #[inline(always)]
    pub fn start(&mut self, engine: &Engine<DoubleSix, L>) {
        self.moves = 0;
        self.standing = Standing::FIRST;
        self.deal_round(engine);
    }

    /// Makes the `chosen` move, or else the mover's own. If the round is then over, it is counted in
    /// `row` and the next is dealt. Says whether the match is over.
    #[inline(always)]
    pub fn play(
        &mut self,
        engine: &Engine<DoubleSix, L>,
        chosen: Option<Move>,
        row: &mut MatchRow,
    ) -> Result<bool, SimulationError> {
        if let Some(mv) = chosen.or_else(|| self.choice(engine)) {
            self.moves += 1;
            // A failure stays in the position, as that of a deal does.
            _ = engine.apply_quietly(&mut self.position, &self.deal, mv);
        }
        let progress = &self.position.progress;
        if progress.failed {
            return Err(SimulationError::Scorer { index: row.index });
        }
        if progress.phase == Phase::Move {
            return Ok(false);
        }
        if row.note_round(&engine.setup, self.deal.leader(), progress) {
            row.moves = self.moves;
            return Ok(true);
        }
        let hands = || self.position.hands.map(Bits::widen);
        self.standing = engine.setup.next_standing(&self.standing, &self.deal, progress, hands);
        self.deal_round(engine);
        Ok(false)
    }

    /// None if the round was blocked as it was dealt.
    #[inline]
    fn choice(&mut self, engine: &Engine<DoubleSix, L>) -> Option<Move> {
        let seat = self.position.progress.seat();
        if self.streams.is_greedy(seat) {
            engine.greedy_move(&self.position, &self.deal)
        } else {
            engine.random_move(&self.position, &mut self.streams.seats[seat])
        }
    }

    fn deal_round(&mut self, engine: &Engine<DoubleSix, L>) {
        engine.setup.shuffle_over(&mut self.deal, &self.standing, &mut self.streams.deals);
        self.position = engine.before_deal(&self.standing);
        engine.deal_into(&mut self.position, &self.standing, &self.deal, &mut |_| {});
    }
}
