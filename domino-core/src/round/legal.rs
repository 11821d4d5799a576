//! Which moves are legal, and why the others are not.

use core::hint::select_unpredictable;

use rand_core::Rng;

use super::listing::{Listing, MoveBuffer, for_each_placement};
use super::move_list::SHORT;
use super::packed::{Packed, Quick};
use super::{Engine, MoveError, MoveList, Phase, Position, Progress};
use crate::base::bit_tricks::{BitPicker, Portable};
use crate::base::random::below;
use crate::layouts::{Arms, Closed, Fit, Layout, OpenEnd};
use crate::moves::{End, Move, Placement};
use crate::scoring::Scorer;
use crate::tiles::{Bits, BitsOf, DominoSet, TileSet};

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// Every legal move; none unless the phase is `Move`. A lead is listed once, high number
    /// first, unless the way round can change the points.
    #[inline(always)]
    pub fn legal_moves(&self, position: &Position<S, L, C>) -> MoveList {
        match self.quick_moves(position) {
            Quick::Placements(packed) => match packed.list() {
                Some((moves, len)) => MoveList::short(moves, len),
                None => self.long_list(position),
            },
            Quick::Only(mv) => MoveList::short([mv; SHORT], 1),
            Quick::Nothing => MoveList::default(),
            Quick::NeedsList => self.long_list(position),
        }
    }

    #[inline(never)]
    fn long_list(&self, position: &Position<S, L, C>) -> MoveList {
        let mut moves = MoveBuffer::new();
        self.list_moves(position, &mut moves);
        let len = moves.len();
        if len > SHORT {
            return MoveList::long(moves);
        }
        // Padding it makes a copy of a fixed length, which needs no loop.
        _ = moves.try_extend_from_slice(&[Move::Pass; SHORT]);
        MoveList::short(core::array::from_fn(|place| moves[place]), len)
    }

    /// The legal moves, in a buffer that is kept from one position to the next.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn moves_in<'b>(
        &self,
        position: &Position<S, L, C>,
        buffer: &'b mut MoveBuffer,
    ) -> &'b [Move] {
        buffer.clear();
        match self.quick_moves(position) {
            Quick::Placements(packed) => match packed.list() {
                Some((moves, len)) => {
                    _ = buffer.try_extend_from_slice(&moves);
                    buffer.truncate(len);
                }
                None => self.list_moves(position, buffer),
            },
            Quick::Only(mv) => buffer.push(mv),
            Quick::Nothing => {}
            Quick::NeedsList => self.list_moves(position, buffer),
        }
        buffer
    }

    /// Fills an empty buffer. The phase must be `Move`.
    #[inline(never)]
    fn list_moves(&self, position: &Position<S, L, C>, moves: &mut MoveBuffer) {
        let mut listing = Listing::new(moves, self.setup.tiles);
        self.for_each_choice(
            position,
            #[inline(always)]
            |end, high_first, low_first| {
                listing.add(end, high_first, low_first);
            },
        );
        listing.write();
        if let Some(mv) = self.setup.non_placement(&position.progress, !moves.is_empty()) {
            _ = moves.try_push(mv);
        }
    }

    /// One of the [`legal_moves`](Self::legal_moves), each as likely as another; none unless the
    /// phase is `Move`. A forced draw or pass takes no number from `rng`.
    #[inline(always)]
    pub fn random_move<R: Rng + ?Sized>(
        &self,
        position: &Position<S, L, C>,
        rng: &mut R,
    ) -> Option<Move> {
        self.random_move_by(Portable, position, rng)
    }

    #[inline(always)]
    pub(crate) fn random_move_by<R: Rng + ?Sized>(
        &self,
        picker: impl BitPicker,
        position: &Position<S, L, C>,
        rng: &mut R,
    ) -> Option<Move> {
        match self.quick_moves(position) {
            Quick::Placements(packed) => Some(packed.pick(picker, rng)),
            Quick::Only(mv) => Some(mv),
            Quick::Nothing => None,
            Quick::NeedsList => self.random_from_list(position, rng),
        }
    }

    #[inline(never)]
    fn random_from_list<R: Rng + ?Sized>(
        &self,
        position: &Position<S, L, C>,
        rng: &mut R,
    ) -> Option<Move> {
        let mut moves = MoveBuffer::new();
        self.list_moves(position, &mut moves);
        match &*moves {
            [] => None,
            [only @ (Move::Draw | Move::Pass)] => Some(*only),
            moves => Some(moves[below(rng, moves.len())]),
        }
    }

    #[inline(always)]
    fn quick_moves(&self, position: &Position<S, L, C>) -> Quick {
        let progress = &position.progress;
        if progress.phase != Phase::Move {
            return Quick::Nothing;
        }
        if BitsOf::<S>::ROOM > 32 || self.setup.non_placement(progress, true).is_some() {
            return Quick::NeedsList;
        }
        let mut packed = Packed::EMPTY;
        self.for_each_choice(position, |end, high_first, low_first| {
            packed.add(end, high_first.widen().0 as u64, low_first.widen().0 as u64);
        });
        if !packed.is_whole() {
            Quick::NeedsList
        } else if packed.is_empty() {
            self.setup.non_placement(progress, false).map_or(Quick::Nothing, Quick::Only)
        } else {
            Quick::Placements(packed)
        }
    }

    /// Visits the [`legal_moves`](Self::legal_moves) without building a list.
    #[inline(always)]
    pub fn for_each_move(&self, position: &Position<S, L, C>, mut visit: impl FnMut(Move)) {
        if position.progress.phase != Phase::Move {
            return;
        }
        let mut can_place = false;
        self.for_each_choice(position, |end, high_first, low_first| {
            can_place |= (high_first | low_first).any();
            for_each_placement(end, high_first, low_first, &mut visit);
        });
        if let Some(mv) = self.setup.non_placement(&position.progress, can_place) {
            visit(mv);
        }
    }

    /// Visits each end that the mover may use, with its tiles that fit high or low half first.
    #[inline(always)]
    pub(crate) fn for_each_choice(
        &self,
        position: &Position<S, L, C>,
        mut visit: impl FnMut(End, BitsOf<S>, BitsOf<S>),
    ) {
        let hand = position.hands[position.progress.seat()] & position.free;
        let Some(table) = &position.table else {
            let turned = if self.lists_leads_both_ways() {
                !BitsOf::<S>::narrow(TileSet::DOUBLES)
            } else {
                Bits::NONE
            };
            return visit(End::LEAD, hand, hand & turned);
        };
        self.layout.ends(
            table,
            #[cfg_attr(not(optimize_for_size), inline(always))]
            |open| {
                let is_open = self.closed(&position.progress, table, open.end).is_none();
                let hand = select_unpredictable(is_open, hand, Bits::NONE);
                let Fit { high_first, low_first } = open.fit;
                visit(open.end, hand & Bits::narrow(high_first), hand & Bits::narrow(low_first));
            },
        );
    }

    #[inline]
    pub(crate) fn lists_leads_both_ways(&self) -> bool {
        self.setup.profile.lead_direction_matters
    }

    /// Why the mover may not use `end`, if it may not.
    #[inline(always)]
    pub(crate) fn closed(&self, progress: &Progress, table: &L::State, end: End) -> Option<Closed> {
        let closed = self.layout.closed(table, progress.seat(), end);
        if !self.setup.is_basic
            && closed.is_none()
            && let Some(follow) = progress.follow
        {
            let on_the_double = progress.last.is_some_and(|(tile, _)| End::on(tile) == end);
            if follow != End::LEAD && !on_the_double && (follow != end || end.tile().is_some()) {
                return Some(Closed::FollowDouble);
            }
        }
        closed
    }

    /// The tiles that the mover could place, whoever holds them.
    #[inline(always)]
    pub(crate) fn fitting(&self, progress: &Progress, table: &L::State) -> TileSet {
        if self.setup.is_basic || progress.follow.is_none() {
            return self.layout.placeable(table, progress.seat());
        }
        let mut tiles = TileSet::EMPTY;
        self.layout.ends(table, |open| {
            if self.closed(progress, table, open.end).is_none() {
                tiles |= open.fit.tiles();
            }
        });
        tiles
    }

    /// The mover's tiles that it can place.
    #[inline(always)]
    pub(crate) fn playable(&self, position: &Position<S, L, C>) -> BitsOf<S> {
        let hand = position.hands[position.progress.seat()] & position.free;
        match &position.table {
            Some(table) => hand & Bits::narrow(self.fitting(&position.progress, table)),
            None => hand,
        }
    }

    /// The draw or pass of a mover that cannot place.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn forced_move(&self, position: &Position<S, L, C>) -> Option<Move> {
        let is_stuck = position.progress.phase == Phase::Move && !self.playable(position).any();
        if is_stuck { self.setup.non_placement(&position.progress, false) } else { None }
    }

    /// Says whether [`play`](Self::play) would take the move, and if not, why.
    #[inline(always)]
    pub fn check(&self, position: &Position<S, L, C>, mv: Move) -> Result<(), MoveError> {
        if self.is_legal(position, mv) { Ok(()) } else { Err(self.explain(position, mv)) }
    }

    #[inline(always)]
    fn is_legal(&self, position: &Position<S, L, C>, mv: Move) -> bool {
        let progress = &position.progress;
        if progress.phase != Phase::Move {
            return false;
        }
        let Move::Place(placement) = mv else {
            return self.setup.non_placement(progress, self.playable(position).any()) == Some(mv);
        };
        let fits = match &position.table {
            Some(table) => {
                self.layout.fits(table, placement)
                    && self.closed(progress, table, placement.end()).is_none()
            }
            None => placement.is_lead(),
        };
        fits && (position.hands[progress.seat()] & position.free).has(placement.tile())
    }

    /// The most useful reason why an illegal move is illegal.
    #[cold]
    fn explain(&self, position: &Position<S, L, C>, mv: Move) -> MoveError {
        let progress = &position.progress;
        if progress.phase != Phase::Move {
            return MoveError::WrongPhase(progress.phase);
        }
        let Move::Place(placement) = mv else {
            return self.setup.turn_options(progress).refuse(mv, self.playable(position).pop());
        };
        let tile = placement.tile();
        let end = placement.end();
        let hand = position.hands[progress.seat()];
        if !hand.has(tile) {
            return MoveError::NotInHand { tile, seat: progress.to_move };
        }
        if !position.free.has(tile) {
            let mut allowed = hand & position.free;
            return match allowed.pop() {
                _ if self.setup.rules.rows() > 1 => MoveError::Covered { tile },
                Some(tile) if !allowed.any() => MoveError::MustLead { tile },
                _ => MoveError::MustLeadDouble,
            };
        }
        let Some(table) = &position.table else { return MoveError::TableEmpty { end } };
        if placement.is_lead() {
            let fits = self.playable(position).has(tile);
            return if fits {
                MoveError::EndNeeded { tile }
            } else {
                MoveError::FitsNowhere { tile }
            };
        }
        match (self.misfit(table, placement), self.closed(progress, table, end)) {
            (None, _) => MoveError::NoSuchEnd { end },
            (_, Some(reason)) => MoveError::EndClosed { end, reason },
            (Some(error), None) => error,
        }
    }

    /// Why a placement that does not fit its end does not; none if there is no such end.
    pub(super) fn misfit(&self, table: &L::State, placement: Placement) -> Option<MoveError> {
        let tile = placement.tile();
        // Both halves of a lone first tile can have one name; prefer the half that the tile fits.
        let mut named: Option<OpenEnd> = None;
        self.layout.ends(table, |open| {
            if open.end == placement.end() && (named.is_none() || open.fit.tiles().contains(tile)) {
                named = Some(open);
            }
        });
        let OpenEnd { number, fit, .. } = named?;
        Some(if fit.tiles().contains(tile) {
            MoveError::WrongWayRound { placement }
        } else if self.setup.rules.arms() == Arms::DoubleFirst && placement.touching() == number {
            MoveError::DoubleFirst { number }
        } else {
            MoveError::DoesNotFit { placement, number }
        })
    }
}
