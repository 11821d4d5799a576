//! An engine of known types with its position: the one implementation of [`DynRound`].

#[cfg(feature = "alloc")]
use alloc::boxed::Box;

use super::dyn_round::{AsDynRound, DynRound, Report, Seated};
#[cfg(feature = "alloc")]
use super::log::Table;
#[cfg(feature = "alloc")]
use super::playout::Streams;
use crate::base::MAX_SEATS;
#[cfg(feature = "alloc")]
use crate::base::random::FastRng;
use crate::layouts::{AnyLayout, Closed, Joint, Laid, Layout, OpenEnd};
use crate::moves::{End, Move, Placement};
#[cfg(feature = "alloc")]
use crate::round::Origin;
use crate::round::{
    Deal, Engine, Event, MoveError, MoveList, Phase, Position, Progress, PublicTurn, RoundStart,
    ScorerFailed, Setup, Standing, Turns, retrace,
};
use crate::scoring::{Scorer, StandardScorer};
#[cfg(feature = "alloc")]
use crate::search::{
    NullWindowSearch, PegValue, RolloutEngine, Rollouts, RoundWalker, Walker, alpha_beta,
};
use crate::tiles::{AnySet, Bits, DominoSet, TileSet};

/// A position and its engine, wherever that is kept.
pub trait TypedRound: Clone + Send + Sync + 'static {
    type Set: DominoSet;
    type Layout: Layout;
    type Scorer: Scorer;

    fn engine(&self) -> &EngineOf<Self>;
    fn position(&self) -> &PositionOf<Self>;
    fn parts_mut(&mut self) -> (&EngineOf<Self>, &mut PositionOf<Self>);

    #[inline]
    fn position_mut(&mut self) -> &mut PositionOf<Self> {
        self.parts_mut().1
    }
}

pub type EngineOf<R> =
    Engine<<R as TypedRound>::Set, <R as TypedRound>::Layout, <R as TypedRound>::Scorer>;
pub type PositionOf<R> =
    Position<<R as TypedRound>::Set, <R as TypedRound>::Layout, <R as TypedRound>::Scorer>;

/// An engine of known types with its position. It only appears as the parameter of a `Match` or
/// a `View`.
#[derive(Clone, Debug)]
pub struct Round<S: DominoSet = AnySet, L: Layout = AnyLayout, C: Scorer = StandardScorer> {
    pub(crate) engine: Engine<S, L, C>,
    pub(crate) position: Position<S, L, C>,
}

impl<S: DominoSet, L: Layout, C: Scorer> From<Engine<S, L, C>> for Round<S, L, C> {
    fn from(engine: Engine<S, L, C>) -> Self {
        Self { position: engine.before_deal(&Standing::default()), engine }
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Seated for Round<S, L, C> {}

impl<S: DominoSet, L: Layout, C: Scorer> TypedRound for Round<S, L, C> {
    type Set = S;
    type Layout = L;
    type Scorer = C;

    #[inline]
    fn engine(&self) -> &Engine<S, L, C> {
        &self.engine
    }

    #[inline]
    fn position(&self) -> &Position<S, L, C> {
        &self.position
    }

    #[inline]
    fn parts_mut(&mut self) -> (&Engine<S, L, C>, &mut Position<S, L, C>) {
        (&self.engine, &mut self.position)
    }
}

impl<R: TypedRound> AsDynRound for R {
    #[inline]
    fn dyn_round(&self) -> &dyn DynRound {
        self
    }

    #[inline]
    fn dyn_round_mut(&mut self) -> &mut dyn DynRound {
        self
    }
}

impl<R: TypedRound> Steps for R {}

/// What several methods of [`DynRound`] share.
trait Steps: TypedRound {
    /// Reports a placement before it is made, since its event comes before its awards.
    fn announce(
        &self,
        table: &[Laid],
        seat: Option<usize>,
        placement: Placement,
        report: Report<'_>,
    ) -> Laid {
        let layout = &self.engine().layout;
        let (joint, after) = match (seat, self.position().table) {
            (Some(seat), Some(mut state)) => {
                let joint = layout.joint(table, placement.end(), layout.touched(&state, placement));
                layout.place(&mut state, seat, placement);
                (Some(joint), state)
            }
            _ => (None, self.engine().first_tile(placement)),
        };
        let crosswise = layout.crosswise(placement.tile());
        let laid = Laid { seat: seat.map(|seat| seat as u8), placement, joint, crosswise };
        report(Event::Placed { laid, count: layout.count(&after).into() });
        if let Some(seat) = seat {
            self.announce_marker(seat, &after, report);
        }
        laid
    }

    fn announce_marker(
        &self,
        seat: usize,
        after: &<Self::Layout as Layout>::State,
        report: Report<'_>,
    ) {
        let on = self.engine().layout.marked(after, seat);
        if on != self.marked(seat) {
            report(Event::Marked { seat, on });
        }
    }
}

impl<R: TypedRound> DynRound for R {
    #[inline]
    fn setup(&self) -> &Setup {
        &self.engine().setup
    }

    #[inline]
    fn progress(&self) -> &Progress {
        &self.position().progress
    }

    fn progress_mut(&mut self) -> &mut Progress {
        &mut self.position_mut().progress
    }

    fn hands(&self) -> [TileSet; MAX_SEATS] {
        self.position().hands.map(Bits::widen)
    }

    fn free(&self) -> TileSet {
        self.position().free.widen() & self.engine().setup.tiles
    }

    fn count(&self) -> i32 {
        self.position().table.as_ref().map_or(0, |table| self.engine().layout.count(table).into())
    }

    fn marked(&self, seat: usize) -> bool {
        self.position().table.as_ref().is_some_and(|table| self.engine().layout.marked(table, seat))
    }

    fn scorer_name(&self) -> Option<&str> {
        self.engine().scorer.name().filter(|name| !name.is_empty())
    }

    fn carry_over(&self) -> u64 {
        self.engine().scorer.carry_over(&self.position().memory)
    }

    fn ends(&self, visit: &mut dyn FnMut(OpenEnd, Option<Closed>)) {
        if let Some(table) = &self.position().table {
            let closed = |end| self.engine().closed(&self.position().progress, table, end);
            self.engine().layout.ends(table, |open| visit(open, closed(open.end)));
        }
    }

    fn joint(&self, table: &[Laid], end: End, number: u8) -> Joint {
        self.engine().layout.joint(table, end, number)
    }

    #[cfg(feature = "alloc")]
    fn laid(&self, table: &[Laid], placement: Placement) -> Laid {
        self.announce(table, Some(self.position().progress.seat()), placement, &mut |_| {})
    }

    fn legal_moves(&self) -> MoveList {
        self.engine().legal_moves(self.position())
    }

    fn page_of_moves(&self, first: usize, page: &mut [Move]) -> usize {
        let mut count: usize = 0;
        self.engine().for_each_move(self.position(), |mv| {
            if let Some(place) = page.get_mut(count.wrapping_sub(first)) {
                *place = mv;
            }
            count += 1;
        });
        count.min(MoveList::CAPACITY)
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        self.engine().check(self.position(), mv)
    }

    fn same_effect(&self, deal: &Deal, a: Move, b: Move) -> bool {
        let reads = self.engine().scorer.reads();
        let key = |mv| {
            let mut position = *self.position();
            self.engine().apply_reporting(&mut position, deal, mv, &mut |_| {});
            position.table = position.table.map(|table| self.engine().layout.key(&table, reads));
            // A follow-up goes on the last tile, which says where without naming an end.
            position.progress.follow =
                position.progress.follow.map(|end| if reads.end_names { end } else { End::LEAD });
            position
        };
        key(a) == key(b)
    }

    fn suppose(&self, hands: &[TileSet; MAX_SEATS], deal: &Deal, mv: Move) -> Progress {
        self.engine().suppose(self.position(), hands, deal, mv)
    }

    fn retrace(&self, start: RoundStart<'_>, turns: Turns<'_>, visit: &mut dyn FnMut(PublicTurn)) {
        retrace(self.engine(), self.position(), start, turns, visit);
    }

    fn reset(&mut self, standing: &Standing) {
        *self.position_mut() = self.engine().before_deal(standing);
    }

    fn begin(
        &mut self,
        standing: &Standing,
        deal: &Deal,
        mut report: Report<'_>,
    ) -> Result<Option<Laid>, ScorerFailed> {
        let starter =
            deal.starter().map(|tile| self.announce(&[], None, Placement::lead(tile), report));
        let position = self.engine().begin(standing, deal, &mut report);
        if position.progress.failed {
            return Err(ScorerFailed);
        }
        *self.position_mut() = position;
        Ok(starter)
    }

    #[cfg(feature = "alloc")]
    fn lay_out(&self, origin: &Origin, table: &mut Table, report: Report<'_>) {
        let layout = &self.engine().layout;
        let mut state = None;
        for (index, &placement) in origin.table.iter().enumerate() {
            let touched = state.map(|state| layout.touched(&state, placement));
            let joint = touched.map(|number| layout.joint(table, placement.end(), number));
            let crosswise = layout.crosswise(placement.tile());
            let laid = Laid { seat: None, placement, joint, crosswise };
            self.engine().add_to_table(&mut state, index, placement);
            table.push(laid);
            let count = state.map_or(0, |state| layout.count(&state).into());
            report(Event::Placed { laid, count });
        }
        for seat in (0..self.engine().rules().players()).filter(|&seat| self.marked(seat)) {
            report(Event::Marked { seat, on: true });
        }
    }

    #[cfg(feature = "alloc")]
    fn check_table(&self, written: &mut [Placement]) -> Result<(), (usize, MoveError)> {
        self.engine().check_table(written)
    }

    #[cfg(feature = "alloc")]
    fn fitting(&self, table: &[Placement], seat: usize) -> TileSet {
        let mut state = None;
        for (index, &placement) in table.iter().enumerate() {
            self.engine().add_to_table(&mut state, index, placement);
        }
        state.map_or(TileSet::EMPTY, |state| self.engine().layout.placeable(&state, seat))
    }

    fn play(
        &mut self,
        deal: &Deal,
        table: &[Laid],
        mv: Move,
        report: Report<'_>,
    ) -> Result<Option<Laid>, MoveError> {
        self.check(mv)?;
        let position = *self.position();
        let seat = position.progress.seat();
        let laid =
            mv.placement().map(|placement| self.announce(table, Some(seat), placement, report));
        if mv == Move::Draw {
            let tile = deal.boneyard().get(usize::from(position.progress.drawn)).copied();
            report(Event::Drew { seat, tile, face_up: self.engine().rules().open_hands() });
        } else if mv == Move::Pass {
            report(Event::Passed { seat });
            if let Some(mut after) = position.table {
                self.engine().layout.pass(&mut after, seat);
                self.announce_marker(seat, &after, report);
            }
        }
        let (engine, after) = self.parts_mut();
        engine.apply_reporting(after, deal, mv, report);
        if after.progress.failed {
            *after = position;
            return Err(ScorerFailed.into());
        }
        Ok(laid)
    }

    fn set_hands(&mut self, hands: &[TileSet; MAX_SEATS]) {
        self.position_mut().set_hands(hands.map(Bits::narrow));
        let awaits_lead = self.position().table.is_none() && self.engine().rules().rows() == 1;
        let mover = self.position().hands[self.position().progress.seat()];
        if awaits_lead
            && self.position().progress.phase != Phase::Deal
            && !(mover & self.position().free).any()
        {
            self.position_mut().free = Bits::narrow(self.engine().setup.possible_leads());
        }
    }

    #[cfg(feature = "alloc")]
    fn random_move(&self, rng: &mut FastRng) -> Option<Move> {
        self.engine().random_move(self.position(), rng)
    }

    #[cfg(feature = "alloc")]
    fn greedy_move(&self, deal: &Deal) -> Option<Move> {
        self.engine().greedy_move(self.position(), deal)
    }

    #[cfg(feature = "alloc")]
    fn play_out(&mut self, standing: &Standing, deal: &mut Deal, streams: &mut Streams) -> u32 {
        let (engine, position) = self.parts_mut();
        engine.play_whole_round(position, standing, deal, streams)
    }

    #[cfg(feature = "alloc")]
    fn boxed(&self) -> Box<dyn DynRound> {
        Box::new(self.clone())
    }

    #[cfg(feature = "alloc")]
    fn alpha_beta(
        &self,
        deal: &Deal,
        peg_value: Option<Box<dyn PegValue>>,
    ) -> Box<dyn NullWindowSearch> {
        alpha_beta(self.engine().clone(), *self.position(), deal.clone(), peg_value)
    }

    #[cfg(feature = "alloc")]
    fn rollouts(&self, deal: &Deal) -> Box<dyn Rollouts> {
        Box::new(RolloutEngine::new(self.engine().clone(), *self.position(), deal.clone()))
    }

    #[cfg(feature = "alloc")]
    fn walker(&self, deal: &Deal) -> Box<dyn Walker> {
        Box::new(RoundWalker::new(self.engine().clone(), *self.position(), deal.clone()))
    }
}
