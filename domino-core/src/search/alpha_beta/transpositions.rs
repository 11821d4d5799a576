//! The transposition table, which knows for which scores a bound holds.
//!
//! Many orders of play reach one table with different scores. What can be gained from there is the
//! same for all of them unless a peg meets a milestone. So an entry records how far the pegs rose in
//! the lines that it rests on, and serves any scores that have that much room before their next
//! milestones. A bound that did meet one is kept under its own scores.

use alloc::vec::Vec;

use super::hash_table::{Entry, HashTable};
use super::node::TwoPegs;
use super::tree::Window;
use crate::base::short_sort::ShortSort;
use crate::round::Setup;
use crate::scoring::MAX_SCORE;
use crate::search::mixer::mix;
use crate::search::{Bound, Evaluator, NO_HORIZON};

/// How the scores enter the keys.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scores {
    /// They cannot change before the round ends.
    Constant,
    /// Only where a peg meets a milestone.
    NearMilestones,
    Always,
}

/// A position, as the table sees it.
#[derive(Clone, Copy)]
pub(super) struct Lookup {
    pub key: u64,
    pub pegs: TwoPegs,
    /// The value of the points pegged so far.
    pub banked: i64,
}

pub(super) struct TranspositionTable {
    /// One for most positions, and one for endgames.
    tables: [HashTable; 2],
    /// The tables of endgames that other threads have left behind.
    #[cfg(feature = "parallel")]
    spare: Vec<HashTable>,
    scores: Scores,
    /// In rising order.
    milestones: Vec<i32>,
    first_milestone: i32,
    /// No entry under its own scores has both pegs further than this from their milestones.
    widest_room_kept: i32,
    pub window: Window,
}

/// This bit of a key says that the round is nearly over. Most positions are of that kind, and are
/// quicker to search again than to fetch from main memory. So they have a table that fits a cache.
pub(super) const ENDGAME: u64 = 1;
const MOST_ENDGAME_BYTES: usize = 1 << 20;

/// The peak of a line that met a milestone.
pub(super) const MET_MILESTONE: [i32; 2] = [i32::MAX; 2];

impl TranspositionTable {
    /// `is_linear` says that values are points alone, for as long as no peg meets a milestone.
    pub fn new(setup: &Setup, is_linear: bool) -> Self {
        let profile = &setup.profile;
        // A loss can meet the floor.
        let gains_carry_over = is_linear
            && setup.board.only_milestones_matter()
            && !profile.can_fall()
            && !profile.reads_scores;
        let scores = match profile.scores_in_play {
            false => Scores::Constant,
            true if gains_carry_over => Scores::NearMilestones,
            true => Scores::Always,
        };
        let mut milestones: Vec<_> = setup.board.milestones().collect();
        milestones.sort_short();
        Self {
            tables: [HashTable::new(), HashTable::new()],
            #[cfg(feature = "parallel")]
            spare: Vec::new(),
            first_milestone: milestones.first().copied().unwrap_or(MAX_SCORE),
            scores,
            milestones,
            widest_room_kept: 0,
            window: Window { threshold: 0, horizon: NO_HORIZON },
        }
    }

    pub fn limit(&mut self, bytes: usize) {
        let for_endgames = MOST_ENDGAME_BYTES.min(bytes / 8);
        self.tables[0].limit(bytes - for_endgames);
        self.tables[1].limit(for_endgames);
    }

    #[inline(always)]
    fn table(&self, lookup: Lookup) -> &HashTable {
        &self.tables[(lookup.key & ENDGAME) as usize]
    }

    /// The same entries, for another thread. It has its own endgames, since cores that write to the
    /// same few lines take them from each other's caches.
    #[cfg(feature = "parallel")]
    pub fn share(&mut self) -> Self {
        let endgames = self.spare.pop().unwrap_or_else(|| self.tables[1].emptied());
        let tables = [self.tables[0].share(), endgames];
        Self { tables, spare: Vec::new(), milestones: self.milestones.clone(), ..*self }
    }

    /// Takes note of what another thread has stored through its [`share`](Self::share).
    #[cfg(feature = "parallel")]
    pub fn take_back(&mut self, shared: Self) {
        let [table, endgames] = shared.tables;
        self.tables[0].take_back(&table);
        self.spare.push(endgames);
        self.widest_room_kept = self.widest_room_kept.max(shared.widest_room_kept);
    }

    /// How far each peg is from its next milestone.
    #[inline]
    fn room(&self, pegs: TwoPegs) -> [i32; 2] {
        if pegs.scores[0].max(pegs.scores[1]) < self.first_milestone {
            return pegs.scores.map(|score| self.first_milestone - score);
        }
        let next = |score| self.milestones.iter().copied().find(|&milestone| milestone > score);
        [0, 1].map(|side| next(pegs.scores[side]).unwrap_or(MAX_SCORE) - pegs.scores[side])
    }

    /// A bound that answers the probe for this position, or else a hint at its best move.
    #[inline(always)]
    pub fn find(&self, lookup: Lookup) -> Result<Bound, u8> {
        let mut hint = 0;
        if self.scores != Scores::Always {
            if let Some(entry) = self.table(lookup).get(lookup.key) {
                hint = entry.hint;
                if let Some(bound) = self.answer(entry, lookup) {
                    let rise = entry.rise.map(i32::from);
                    if self.scores == Scores::Constant || fits(rise, self.room(lookup.pegs)) {
                        let peak = [0, 1].map(|side| lookup.pegs.scores[side] + rise[side]);
                        return Ok(Bound { peak, ..bound });
                    }
                }
            }
            let is_far = |room: [i32; 2]| room[0].min(room[1]) > self.widest_room_kept;
            if self.widest_room_kept == 0 || is_far(self.room(lookup.pegs)) {
                return Err(hint);
            }
        }
        let entry = self.table(lookup).get(with_pegs(lookup)).ok_or(hint)?;
        self.answer(entry, lookup).ok_or(entry.hint)
    }

    /// The signature of the move that was last found good here, or 0.
    pub fn hint(&self, lookup: Lookup) -> u8 {
        let entry = self
            .table(lookup)
            .get(with_pegs(lookup))
            .or_else(|| self.table(lookup).get(lookup.key));
        entry.map_or(0, |entry| entry.hint)
    }

    #[inline(always)]
    fn answer(&self, entry: Entry, lookup: Lookup) -> Option<Bound> {
        let lower = unpack(entry.lower);
        let upper = unpack(entry.upper);
        let needed = self.window.threshold - lookup.banked;
        let value = lookup.banked + if lower >= needed { lower } else { upper };
        let answers =
            ((lower >= needed) | (upper < needed)) & (entry.horizon >= self.window.horizon);
        answers.then_some(Bound { value, proven: entry.horizon == NO_HORIZON, peak: MET_MILESTONE })
    }

    /// Stores a bound that took `work` nodes, with the signature of any move that cut the search off.
    #[inline(always)]
    pub fn store(&mut self, lookup: Lookup, bound: Bound, hint: Option<u8>, work: u64) {
        let mut key = lookup.key;
        let mut rise = [0; 2];
        let mut room = [i32::MAX; 2];
        if self.scores == Scores::NearMilestones {
            let risen =
                [0, 1].map(|side| bound.peak[side].saturating_sub(lookup.pegs.scores[side]));
            let ahead = self.room(lookup.pegs);
            if fits(risen, ahead.map(|room| room.min(u8::MAX.into()))) {
                rise = risen.map(|points| points as u8);
                room = ahead;
            } else {
                key = with_pegs(lookup);
                self.widest_room_kept = self.widest_room_kept.max(ahead[0].min(ahead[1]));
            }
        } else if self.scores == Scores::Always {
            key = with_pegs(lookup);
        }
        let horizon = if bound.proven { NO_HORIZON } else { self.window.horizon };
        let table = &mut self.tables[(lookup.key & ENDGAME) as usize];
        let (claim, found) = table.claim(key, work);
        let mut entry = found.unwrap_or_default();
        let was_there = found.is_some();
        if was_there && entry.horizon > horizon {
            return;
        }
        if !was_there || entry.horizon < horizon || !fits(entry.rise.map(i32::from), room) {
            entry.lower = -UNKNOWN;
            entry.upper = UNKNOWN;
            entry.rise = [0; 2];
        }
        entry.horizon = horizon;
        entry.rise = [0, 1].map(|side| entry.rise[side].max(rise[side]));
        entry.hint = hint.unwrap_or(entry.hint);
        match pack(bound.value - lookup.banked) {
            Some(packed) if bound.value >= self.window.threshold => entry.lower = packed,
            Some(packed) => entry.upper = packed,
            None => {}
        }
        table.put(claim, entry);
    }
}

#[inline]
fn fits(rise: [i32; 2], room: [i32; 2]) -> bool {
    (rise[0] < room[0]) & (rise[1] < room[1])
}

#[inline]
fn with_pegs(lookup: Lookup) -> u64 {
    let [first, second] = [0, 1].map(|side| u64::from(lookup.pegs.scores[side] as u32));
    mix(mix(lookup.key, first << 32 | second), lookup.pegs.claims)
}

// A packed bound has the result of the match above 14 bits of points.
const POINT_BITS: u32 = 14;
const HALF: i64 = 1 << (POINT_BITS - 1);
/// Unpacks to more than a win.
const UNKNOWN: i16 = i16::MAX;

/// None for a gain of thousands of points, which is searched again instead.
#[inline]
fn pack(value: i64) -> Option<i16> {
    let result = (value + Evaluator::WIN / 2) >> Evaluator::WIN.ilog2();
    let points = value - result * Evaluator::WIN;
    (points.abs() < HALF).then_some(((result << POINT_BITS) + points) as i16)
}

#[inline]
fn unpack(packed: i16) -> i64 {
    let result = (i64::from(packed) + HALF) >> POINT_BITS;
    i64::from(packed) + result * (Evaluator::WIN - (1 << POINT_BITS))
}
