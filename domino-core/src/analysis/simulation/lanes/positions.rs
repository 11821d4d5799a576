//! The lanes' positions, with each part of them side by side, and how one gets in and out again.

use alloc::boxed::Box;

use super::placements::LineEngine;
use super::tables::Tables;
use crate::analysis::simulation::seated_match::SeatedMatch;
use crate::base::MAX_SEATS;
use crate::base::random::FastRng;
use crate::layouts::Line;
use crate::moves::Move;
use crate::round::Phase;
use crate::tiles::{Bits, Tile};

/// A bit for each lane.
pub(super) type LaneSet = u64;

/// Several vectors, so that the processor has one to work on while it waits for another.
pub(super) const LANES: usize = LaneSet::BITS as usize;

/// One number for each lane. A flag is 0 or -1.
pub(super) type Words = [i32; LANES];

/// In place of a choice, where the lane leaves it to the engine.
pub(super) const UNDECIDED: i32 = -1;

/// In all lanes the same *slot* is to move, so each lane has its seats in the slots turned round by
/// some number. A lane without a match has no tiles, and passes for ever.
#[repr(C, align(64))]
pub(super) struct Positions {
    pub seat: Words,
    pub table: Words,
    /// The tiles that fit each end.
    pub fits: [Words; 2],
    pub held: Words,
    /// The tiles that a greedy mover has to suppose in the hands, though nobody holds them.
    pub boneyard: Words,
    /// Where the landings for its corners begin.
    pub page: Words,
    /// A seat that cannot place has to draw, or its pass scores.
    pub stops_when_stuck: Words,
    /// The turns since the lane was loaded.
    pub turns: Words,
    pub passes_in_a_row: Words,
    /// The option that the lane chose in its last turn, whether or not it could make it.
    pub option: Words,
    /// The last tile that it placed.
    pub last_tile: Words,
    /// By slot.
    pub hands: [Words; MAX_SEATS],
    pub is_greedy: [Words; MAX_SEATS],
    pub generators: [[FastRng; LANES]; MAX_SEATS],
    /// By the side that the slot would have if it were a seat.
    pub scores: [Words; MAX_SEATS],
}

fn flag(holds: bool) -> i32 {
    -i32::from(holds)
}

impl Positions {
    #[inline(never)] // It would stay on the stack of its caller.
    pub fn empty() -> Box<Self> {
        const ZERO: Words = [0; LANES];
        const UNSEEDED: [FastRng; LANES] = [const { FastRng::UNSEEDED }; LANES];
        Box::new(Self {
            seat: ZERO,
            table: ZERO,
            fits: [ZERO; 2],
            held: ZERO,
            boneyard: ZERO,
            page: ZERO,
            stops_when_stuck: ZERO,
            turns: ZERO,
            passes_in_a_row: ZERO,
            option: ZERO,
            last_tile: ZERO,
            hands: [ZERO; MAX_SEATS],
            is_greedy: [ZERO; MAX_SEATS],
            generators: [UNSEEDED; MAX_SEATS],
            scores: [ZERO; MAX_SEATS],
        })
    }

    pub fn clear(&mut self, lane: usize) {
        self.hands.iter_mut().for_each(|hands| hands[lane] = 0);
        self.stops_when_stuck[lane] = 0;
    }

    /// Takes over a match with its mover in `slot`, unless its next turn may not be plain.
    #[inline(always)]
    pub fn load(
        &mut self,
        lane: usize,
        mut slot: usize,
        engine: &LineEngine,
        tables: &mut Tables,
        seated: &SeatedMatch<Line>,
    ) -> bool {
        let setup = &engine.setup;
        let seating = setup.seating;
        let position = &seated.position;
        let progress = &position.progress;
        let is_plain = progress.phase == Phase::Move
            && !progress.drew_this_turn
            && setup.non_placement(progress, true).is_none()
            && position.held & !position.free == 0
            && !(position.table.is_none() && engine.lists_leads_both_ways());
        let table = is_plain.then(|| tables.placements.number_of(engine, position.table.as_ref()));
        let Some(table) = table.flatten() else { return false };
        if let Some(landings) = &mut tables.landings {
            let lists = &tables.placements.award_lists;
            let Some(page) = landings.page(setup, lists, &progress.pegs) else { return false };
            self.page[lane] = page;
        }

        let mut seat = progress.seat();
        for _ in 0..seating.players() {
            seat %= MAX_SEATS;
            slot %= MAX_SEATS;
            // A seat that has gone out is skipped, which is no plain turn.
            if !position.hands[seat].any() {
                return false;
            }
            self.hands[slot][lane] = position.hands[seat] as i32;
            self.is_greedy[slot][lane] = flag(seated.streams.is_greedy(seat));
            self.generators[slot][lane] = seated.streams.seats[seat].clone();
            self.scores[seating.side(slot)][lane] = progress.pegs.scores[seating.side(seat)];
            slot = seating.next(slot);
            seat = seating.next(seat);
        }
        self.seat[lane] = seat as i32;
        self.table[lane] = table;
        [self.fits[0][lane], self.fits[1][lane]] = tables.placements.fits_of(table);
        self.held[lane] = position.held as i32;
        if seated.streams.greedy_seats != 0 && !setup.rules.open_hands() {
            self.boneyard[lane] = seated.deal.undrawn::<u32>(progress) as i32;
        }
        self.stops_when_stuck[lane] =
            flag(setup.has_tiles_to_draw(progress) || setup.profile.scores_passes);
        self.turns[lane] = 0;
        self.passes_in_a_row[lane] = progress.passes_in_a_row.into();
        true
    }

    /// Brings a match up to date with its lane, which has stopped at the turn of `slot`. Returns the
    /// move that the lane has chosen, if it has.
    #[inline(always)]
    pub fn unload(
        &self,
        lane: usize,
        mut slot: usize,
        tables: &Tables,
        seated: &mut SeatedMatch<Line>,
    ) -> Option<Move> {
        let seating = tables.seating;
        let position = &mut seated.position;
        let progress = &mut position.progress;
        let mut seat = self.seat[lane] as usize;
        for _ in 0..seating.players() {
            seat %= MAX_SEATS;
            slot %= MAX_SEATS;
            position.hands[seat] = self.hands[slot][lane] as u32;
            seated.streams.seats[seat] = self.generators[slot][lane].clone();
            progress.pegs.scores[seating.side(seat)] = self.scores[seating.side(slot)][lane];
            slot = seating.next(slot);
            seat = seating.next(seat);
        }
        seated.moves += self.turns[lane] as u32;
        progress.to_move = seat as u8;
        progress.passes_in_a_row = self.passes_in_a_row[lane] as u8;
        let placed = position.held ^ self.held[lane] as u32;
        if placed.any() {
            // Somebody could place a tile after the last, so not everybody has passed since.
            let since = usize::from(progress.passes_in_a_row) + 1;
            let placer =
                if seat >= since { seat - since } else { seat + seating.players() - since };
            let tile = Tile::from_bit(self.last_tile[lane] as u32);
            progress.last = Some((tile, placer as u8));
            progress.tiles_on_table += placed.count_ones() as u8;
            position.held ^= placed;
            position.on_table |= placed;
            position.free = !0;
            position.table = tables.placements.table(self.table[lane]);
        }
        let option = self.option[lane];
        (option != UNDECIDED).then(|| tables.placements.move_of(self.table[lane], option))
    }
}
