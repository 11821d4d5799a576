//! Starting a round from a deal.

use super::{Deal, Engine, Event, Position, RoundStart, Standing};
use crate::layouts::{Layout, Start};
use crate::moves::Placement;
use crate::rules::Starter;
use crate::scoring::{RoundEnd, Scorer};
use crate::tiles::{Bits, DominoSet};

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// The position between rounds, with no tiles.
    #[inline(always)]
    pub(crate) fn before_deal(&self, standing: &Standing) -> Position<S, L, C> {
        Position::empty(&self.setup, standing, self.scorer.start_round(standing.carried))
    }

    /// Starts a round, which may be blocked at once.
    #[inline(always)]
    pub(crate) fn begin(
        &self,
        standing: &Standing,
        deal: &Deal,
        report: &mut impl FnMut(Event),
    ) -> Position<S, L, C> {
        if let Some(origin) = deal.origin() {
            return self.resume(standing, deal, origin, report);
        }
        let mut position = self.before_deal(standing);
        self.deal_into(&mut position, standing, deal, report);
        position
    }

    /// The rest of `begin` for a fresh deal, on a position from `before_deal`. Playouts save a copy
    /// by calling it.
    #[inline(always)]
    pub(crate) fn deal_into(
        &self,
        position: &mut Position<S, L, C>,
        standing: &Standing,
        deal: &Deal,
        report: &mut impl FnMut(Event),
    ) {
        let setup = &self.setup;
        let rules = &setup.rules;
        position.set_hands(deal.hand_bits());
        let start = RoundStart { origin: None, ..RoundStart::of(standing, deal) };
        self.open_round(position, start);
        if rules.rows() > 1 {
            let front_rows = deal.hands().flat_map(|hand| &hand[..hand.len() / rules.rows()]);
            position.free = Bits::narrow(front_rows.collect());
        } else if !setup.is_basic || setup.forces_lead(standing) {
            position.free = Bits::narrow(setup.leads(standing, position.held.widen()));
        }
        if rules.starter() == Starter::None {
            // An empty table is never blocked, so such a named game links no code for that.
            self.turn_logic().await_move(position);
        } else {
            self.await_first_move(position, report);
        }
    }

    #[inline(always)]
    pub(super) fn await_first_move(
        &self,
        position: &mut Position<S, L, C>,
        report: &mut impl FnMut(Event),
    ) {
        if self.turn_logic().is_blocked(position) {
            self.finish_at_the_deal(position, report);
        } else {
            self.turn_logic().await_move(position);
        }
    }

    #[cold]
    fn finish_at_the_deal(
        &self,
        position: &mut Position<S, L, C>,
        mut report: &mut dyn FnMut(Event),
    ) {
        self.finish(position, RoundEnd::Blocked, None, &mut report);
    }

    /// The part of a deal that everyone sees.
    #[inline(always)]
    pub(crate) fn open_round(&self, position: &mut Position<S, L, C>, start: RoundStart<'_>) {
        let rules = &self.setup.rules;
        let rounds = self.setup.most_rounds();
        let progress = &mut position.progress;
        progress.to_move = start.leader as u8;
        progress.leader = start.leader as u8;
        if !self.setup.is_basic {
            progress.may_pass_lead = start.standing.may_pass_lead;
            progress.runs_left = if rules.opening_run() { rules.players() as u8 } else { 0 };
        }
        progress.is_last_round = usize::from(start.standing.rounds_played) + 1 >= rounds;
        if let Some(starter) = start.starter {
            position.table = Some(self.first_tile(Placement::lead(starter)));
            position.on_table = Bits::only(starter);
            position.progress.tiles_on_table = 1;
        }
        if let Some(origin) = start.origin {
            self.open_at(position, origin);
        }
    }

    #[inline(always)]
    pub(crate) fn first_tile(&self, placement: Placement) -> L::State {
        self.layout.start(&Start {
            placement,
            tiles: self.setup.tiles,
            players: self.setup.seating.players(),
        })
    }
}
