//! The turn logic: the one place where a legal move changes a position.

use core::ops::Deref;

use super::{Deal, Engine, Event, Phase, Position, Progress, ScorerFailed};
use crate::base::MAX_SEATS;
use crate::layouts::{Layout, Turn};
use crate::moves::{Move, Placement};
use crate::rules::RoundEnds;
use crate::scoring::{Awards, PassContext, PlacementContext, RoundEnd, Scorer};
use crate::tiles::{Bits, BitsOf, DominoSet, Tile, TileSet};

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// Makes a legal move, reporting its awards and any end of the round.
    #[inline(always)]
    pub(crate) fn apply(
        &self,
        position: &mut Position<S, L, C>,
        deal: &Deal,
        mv: Move,
        report: &mut impl FnMut(Event),
    ) {
        if self.setup.is_basic {
            TurnLogic::<_, _, _, true>(self).make(position, deal, mv, report);
        } else {
            self.apply_with_house_rules(position, deal, mv, report);
        }
    }

    #[inline(never)]
    fn apply_with_house_rules(
        &self,
        position: &mut Position<S, L, C>,
        deal: &Deal,
        mv: Move,
        mut report: &mut dyn FnMut(Event),
    ) {
        self.turn_logic().make(position, deal, mv, &mut report);
    }

    /// `apply` out of line, so that all callers but the innermost loops share one copy of it.
    #[inline(never)]
    pub(crate) fn apply_reporting(
        &self,
        position: &mut Position<S, L, C>,
        deal: &Deal,
        mv: Move,
        mut report: &mut dyn FnMut(Event),
    ) {
        self.apply(position, deal, mv, &mut report);
    }

    /// The same with no events. After an error the position must be thrown away.
    #[inline(never)]
    pub(crate) fn apply_quietly(
        &self,
        position: &mut Position<S, L, C>,
        deal: &Deal,
        mv: Move,
    ) -> Result<(), ScorerFailed> {
        self.apply(position, deal, mv, &mut |_| {});
        if position.progress.failed { Err(ScorerFailed) } else { Ok(()) }
    }

    /// Where a legal move would lead if the seats held `hands`.
    pub(crate) fn suppose(
        &self,
        position: &Position<S, L, C>,
        hands: &[TileSet; MAX_SEATS],
        deal: &Deal,
        mv: Move,
    ) -> Progress {
        let mut position = *position;
        position.set_hands(hands.map(Bits::narrow));
        // Taking the sink that real moves take shares their copy of the turn logic.
        self.apply_reporting(&mut position, deal, mv, &mut |_| {});
        position.progress
    }

    /// The steps of a turn under any rules.
    #[inline]
    pub(crate) fn turn_logic(&self) -> TurnLogic<'_, S, L, C, false> {
        TurnLogic(self)
    }
}

/// An engine, with the steps of a turn. They are compiled once more for a game that is
/// [basic](super::Setup::is_basic), without all that it does not use.
pub(crate) struct TurnLogic<'e, S, L, C, const BASIC: bool>(&'e Engine<S, L, C>);

impl<S, L, C, const BASIC: bool> Deref for TurnLogic<'_, S, L, C, BASIC> {
    type Target = Engine<S, L, C>;

    #[inline]
    fn deref(&self) -> &Engine<S, L, C> {
        self.0
    }
}

impl<S: DominoSet, L: Layout, C: Scorer, const BASIC: bool> TurnLogic<'_, S, L, C, BASIC> {
    #[inline(always)]
    fn make(
        &self,
        position: &mut Position<S, L, C>,
        deal: &Deal,
        mv: Move,
        report: &mut impl FnMut(Event),
    ) {
        let table = position.table.as_ref().filter(|_| !BASIC);
        let ends_before = table.and_then(|table| self.layout.two_ends(table));
        let end = match mv {
            Move::Place(placement) => self.place(position, deal, placement, report),
            Move::Draw => self.draw(position, deal),
            Move::Pass => self.pass(position, report),
        };
        match end {
            Some(end) => self.finish(position, end, ends_before, report),
            None => self.await_move(position),
        }
    }

    #[inline(always)]
    fn place(
        &self,
        position: &mut Position<S, L, C>,
        deal: &Deal,
        placement: Placement,
        report: &mut impl FnMut(Event),
    ) -> Option<RoundEnd> {
        let rules = &self.setup.rules;
        let seat = position.progress.seat();
        let tile = placement.tile();
        position.hands[seat] = position.hands[seat] ^ Bits::only(tile);
        position.held = position.held ^ Bits::only(tile);
        if !BASIC {
            position.on_table = position.on_table | Bits::only(tile);
        }
        if rules.rows() > 1 {
            position.free = position.free
                | deal.behind(seat, tile, rules.rows()).map_or(Bits::NONE, Bits::only);
        } else {
            position.free = !BitsOf::<S>::NONE;
        }
        let goes_out = !position.hands[seat].any() && self.note_empty_hand(position, tile);
        let progress = &mut position.progress;
        let (table, decided) = self.lay_and_score(
            progress,
            &mut position.table,
            &mut position.memory,
            placement,
            goes_out,
            |progress, awards| self.setup.peg(progress, awards, report),
        );
        let turn = self.layout.turn_after(table, placement);
        if decided {
            progress.phase = Phase::Over;
        }
        if goes_out {
            return Some(RoundEnd::Out);
        }
        self.next_turn(position, turn, placement);
        match self.end_before_turn(position) {
            None if decided => Some(RoundEnd::Cut),
            ending => ending,
        }
    }

    /// Lays the mover's tile, and has `peg` take its awards and say whether they decide the match.
    #[inline(always)]
    pub(crate) fn lay_and_score<'t>(
        &self,
        progress: &mut Progress,
        table: &'t mut Option<L::State>,
        memory: &mut C::State,
        placement: Placement,
        goes_out: bool,
        peg: impl FnOnce(&mut Progress, &Awards) -> bool,
    ) -> (&'t L::State, bool) {
        let scores = self.scorer.scores_placements();
        let before = table.as_ref().filter(|_| scores);
        let touched = before.map(|before| self.layout.touched(before, placement));
        let ends_before = before.and_then(|before| self.layout.two_ends(before));
        let previous_seat = progress.last_seat();
        let passes_before = progress.passes_in_a_row;
        let table = self.lay(progress, table, placement);
        if !scores {
            return (table, false);
        }
        let reads_count = self.scorer.reads().count;
        let placed = PlacementContext {
            seating: self.setup.seating,
            scores: &progress.pegs.scores,
            seat: progress.seat(),
            placement,
            touched,
            count: if reads_count { self.layout.count(table) } else { 0 },
            two_ends: self.layout.two_ends(table),
            ends_before,
            has_double_at_an_end: reads_count && self.layout.has_double_at_an_end(table),
            previous_seat,
            passes_before,
            dice: progress.dice,
            tiles_on_table: progress.tiles_on_table,
            goes_out,
        };
        let mut awards = Awards::new(self.setup.seating.sides());
        self.scorer.placement(memory, &placed, &mut awards);
        (table, peg(progress, &awards))
    }

    /// How the round ends, if it does, instead of the turn that is due.
    #[inline(always)]
    fn end_before_turn(&self, position: &Position<S, L, C>) -> Option<RoundEnd> {
        let progress = &position.progress;
        if !BASIC && progress.first_out.is_some() && progress.runs_left == 0 {
            return Some(RoundEnd::Out);
        }
        if self.is_blocked(position) { Some(RoundEnd::Blocked) } else { None }
    }

    /// Puts the mover's tile on the table, and returns the table.
    #[inline(always)]
    pub(super) fn lay<'t>(
        &self,
        progress: &mut Progress,
        table: &'t mut Option<L::State>,
        placement: Placement,
    ) -> &'t L::State {
        progress.tiles_on_table += 1;
        progress.last = Some((placement.tile(), progress.to_move));
        progress.passes_in_a_row = 0;
        if !BASIC {
            progress.may_pass_lead = false;
            progress.set_own_passes(progress.seat(), 0);
        }
        match table {
            Some(table) => {
                self.layout.place(table, progress.seat(), placement);
                table
            }
            empty => empty.insert(self.first_tile(placement)),
        }
    }

    #[inline(always)]
    fn draw(&self, position: &mut Position<S, L, C>, deal: &Deal) -> Option<RoundEnd> {
        let progress = &mut position.progress;
        let tile = deal
            .boneyard()
            .get(usize::from(progress.drawn))
            .map_or(Bits::NONE, |&tile| Bits::only(tile));
        position.hands[progress.seat()] = position.hands[progress.seat()] | tile;
        position.held = position.held | tile;
        progress.note_draw();
        self.is_blocked(position).then_some(RoundEnd::Blocked)
    }

    #[inline(always)]
    fn pass(
        &self,
        position: &mut Position<S, L, C>,
        report: &mut impl FnMut(Event),
    ) -> Option<RoundEnd> {
        if !BASIC && position.table.is_none() {
            self.pass_lead(&mut position.progress);
            return None;
        }
        let seat = position.progress.seat();
        self.pass_turn(position);
        if !BASIC && self.scorer.scores_passes() && self.score_pass(position, seat, report) {
            position.progress.phase = Phase::Over;
            return Some(RoundEnd::Cut);
        }
        if !BASIC
            && self.setup.pass_can_end_round()
            && let Some(end) = self.end_before_turn(position)
        {
            return Some(end);
        }
        // No built-in layout gets this far, but one that overstates `ever_placeable` would never stop.
        let stalled =
            usize::from(position.progress.passes_in_a_row) >= 2 * self.setup.seating.players();
        stalled.then_some(RoundEnd::Blocked)
    }

    /// Pegs the awards for the pass that `seat` has just made, and says whether play must stop.
    // On a microcontroller it is better in line, where its awards share the stack of the others.
    #[cfg_attr(not(target_os = "none"), inline(never))]
    fn score_pass(
        &self,
        position: &mut Position<S, L, C>,
        seat: usize,
        report: &mut impl FnMut(Event),
    ) -> bool {
        let progress = &mut position.progress;
        let mut is_third_running = false;
        if self.setup.rules.third_pass() > 0 {
            let passes = progress.own_passes(seat) + 1;
            is_third_running = passes == 3;
            progress.set_own_passes(seat, passes % 3);
        }
        let passed = PassContext {
            seating: self.setup.seating,
            scores: &progress.pegs.scores,
            seat,
            previous_seat: progress.last_seat(),
            passes_in_a_row: progress.passes_in_a_row,
            is_third_running,
            two_ends: position.table.and_then(|table| self.layout.two_ends(&table)),
            tiles_on_table: progress.tiles_on_table,
        };
        let mut awards = Awards::new(self.setup.seating.sides());
        self.scorer.pass(&mut position.memory, &passed, &mut awards);
        self.setup.peg(progress, &awards, report)
    }

    /// Makes the next seat of the mover's side the leader.
    #[inline]
    pub(super) fn pass_lead(&self, progress: &mut Progress) {
        let seating = self.setup.seating;
        progress.leader = seating.next(seating.next(progress.seat())) as u8;
        progress.to_move = progress.leader;
        progress.may_pass_lead = false;
    }

    #[inline(always)]
    pub(super) fn pass_turn(&self, position: &mut Position<S, L, C>) {
        if let Some(table) = &mut position.table {
            self.layout.pass(table, position.progress.seat());
        }
        position.progress.passes_in_a_row += 1;
        self.next_seat(position);
    }

    /// Notes that `tile` has emptied the mover's hand, and says whether that ends the round now.
    #[inline(always)]
    fn note_empty_hand(&self, position: &mut Position<S, L, C>, tile: Tile) -> bool {
        let seating = self.setup.seating;
        let progress = &mut position.progress;
        let seat = progress.seat();
        if !BASIC && progress.runs_left > 0 {
            progress.first_out.get_or_insert((tile, progress.to_move));
            return false;
        }
        match self.setup.rules.round_ends() {
            RoundEnds::FirstOut => true,
            RoundEnds::SideOut => {
                seating.seats(seating.side(seat)).all(|seat| !position.hands[seat].any())
            }
            RoundEnds::FirstStuck => false,
        }
    }

    #[inline(always)]
    pub(super) fn next_turn(
        &self,
        position: &mut Position<S, L, C>,
        turn: Turn,
        placement: Placement,
    ) {
        if turn != Turn::Next && position.hands[position.progress.seat()].any() {
            position.progress.follow = (turn == Turn::MayFollow).then_some(placement.end());
            if turn == Turn::Again || self.playable(position).any() {
                position.progress.drew_this_turn = false;
                position.progress.dice = None;
                return;
            }
        } else if turn == Turn::Again && self.setup.rules.round_ends() == RoundEnds::FirstStuck {
            // The seat is to move again with an empty hand, so it is the one that is stuck.
            return;
        }
        self.next_seat(position);
    }

    /// Makes it the turn of `seat`, in a replay whose made-up hands may have given it to another:
    /// for an extra move that the real hand did not earn, or to a seat that has really gone out.
    pub(crate) fn give_turn(&self, position: &mut Position<S, L, C>, seat: usize) {
        if position.progress.follow.is_some() && position.progress.seat() != seat {
            self.next_seat(position);
        }
        position.progress.to_move = seat as u8;
    }

    #[inline(always)]
    fn next_seat(&self, position: &mut Position<S, L, C>) {
        let seating = self.setup.seating;
        let mut seat = seating.next(position.progress.seat());
        if self.setup.rules.round_ends() == RoundEnds::SideOut {
            for _ in 1..seating.players() {
                if position.hands[seat].any() {
                    break;
                }
                seat = seating.next(seat);
            }
        }
        let progress = &mut position.progress;
        progress.to_move = seat as u8;
        if !BASIC {
            progress.runs_left = progress.runs_left.saturating_sub(1);
            progress.follow = None;
        }
        progress.drew_this_turn = false;
        progress.dice = None;
    }

    #[inline(always)]
    pub(super) fn is_blocked(&self, position: &Position<S, L, C>) -> bool {
        if self.setup.rules.round_ends() == RoundEnds::FirstStuck {
            return position.table.is_some() && !self.playable(position).any();
        }
        let Some(tiles) = self.unblocking(position) else { return false };
        !(position.held & position.free & Bits::narrow(tiles)).any()
    }

    /// The tiles of which somebody must hold one for the round to go on; none if it goes on anyway.
    #[inline(always)]
    pub(super) fn unblocking(&self, position: &Position<S, L, C>) -> Option<TileSet> {
        let table = position.table.as_ref()?;
        if self.setup.has_tiles_to_draw(&position.progress)
            || (!BASIC && position.progress.runs_left > 0)
        {
            return None;
        }
        Some(self.layout.ever_placeable(table, self.setup.seating.players()))
    }

    #[inline(always)]
    pub(super) fn await_move(&self, position: &mut Position<S, L, C>) {
        let rolls = self.setup.rules.dice() && self.playable(position).any();
        position.progress.phase = if rolls { Phase::Roll } else { Phase::Move };
    }
}
