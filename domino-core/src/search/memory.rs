//! Remembering findings, and knowing for which scores they hold.
//!
//! Many orders of play reach one table with different scores. What can be gained from there is the
//! same for all of them unless a peg meets a *mark*: the target, a corner or a hop. So an entry
//! records how far the pegs rose in the lines that it rests on, and serves any scores that have that
//! much room before their next marks. A finding that did meet a mark is kept under its own scores.

use alloc::vec::Vec;

use super::key::mix;
use super::table::{Entry, Table};
use super::{Finding, NO_HORIZON, Worth};
use crate::round::{Progress, Setup};
use crate::scoring::{Fours, MAX_SCORE, Pegs};

/// How the scores enter the keys.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scores {
    /// They cannot change before the round ends.
    Constant,
    /// Only where a peg meets a mark.
    NearMarks,
    Always,
}

/// A position, as the memory sees it.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub key: u64,
    pub pegs: &'a Pegs,
    /// The worth of the points pegged so far.
    pub banked: i64,
}

pub(super) struct Memory {
    pub table: Table,
    scores: Scores,
    /// In rising order.
    marks: Vec<i32>,
    /// No entry under its own scores has both pegs further than this from their marks.
    widest_room_kept: i32,
    pub threshold: i64,
    pub horizon: u8,
}

/// The peak of a line that met a mark.
pub(super) const MET_MARK: [i32; 2] = [i32::MAX; 2];

impl Memory {
    pub fn new(setup: &Setup, root: &Progress, worth: &Worth) -> Self {
        let rules = &setup.rules;
        // A loss can meet the floor, and a stranger's scorer can read the scores.
        let only_rise = matches!(rules.fours(), Fours::None | Fours::Gift) && !setup.custom.scorer;
        let scores = match setup.placements_score() {
            false => Scores::Constant,
            true if only_rise && worth.is_linear(root) => Scores::NearMarks,
            true => Scores::Always,
        };
        let mut marks = [rules.corners(), rules.hops(), rules.target().as_slice()].concat();
        marks.sort_unstable();
        let table = Table::new();
        Self { table, scores, marks, widest_room_kept: 0, threshold: 0, horizon: NO_HORIZON }
    }

    /// How far each peg is from its next mark.
    #[inline(always)]
    fn room(&self, pegs: &Pegs) -> [i32; 2] {
        let next = |score| self.marks.iter().copied().find(|&mark| mark > score);
        [0, 1].map(|side| next(pegs.scores[side]).unwrap_or(MAX_SCORE) - pegs.scores[side])
    }

    /// A finding that answers the question for this position, or else a hint at its best move.
    #[inline(always)]
    pub fn recall(&self, place: Place<'_>) -> Result<Finding, u8> {
        let mut hint = 0;
        if self.scores != Scores::Always {
            if let Some(entry) = self.table.get(place.key) {
                hint = entry.hint;
                if let Some(finding) = self.answer(entry, place) {
                    let rise = entry.rise.map(i32::from);
                    if self.scores == Scores::Constant || fits(rise, self.room(place.pegs)) {
                        let peak = [0, 1].map(|side| place.pegs.scores[side] + rise[side]);
                        return Ok(Finding { peak, ..finding });
                    }
                }
            }
            let is_far = |room: [i32; 2]| room[0].min(room[1]) > self.widest_room_kept;
            if self.widest_room_kept == 0 || is_far(self.room(place.pegs)) {
                return Err(hint);
            }
        }
        let entry = self.table.get(with_pegs(place)).ok_or(hint)?;
        self.answer(entry, place).ok_or(entry.hint)
    }

    /// The mark of the move that was last found good here, or 0.
    pub fn hint(&self, place: Place<'_>) -> u8 {
        let entry = self.table.get(with_pegs(place)).or_else(|| self.table.get(place.key));
        entry.map_or(0, |entry| entry.hint)
    }

    #[inline(always)]
    fn answer(&self, entry: &Entry, place: Place<'_>) -> Option<Finding> {
        let (lower, upper) = (unpack(entry.lower), unpack(entry.upper));
        let needed = self.threshold - place.banked;
        let value = place.banked + if lower >= needed { lower } else { upper };
        let answers = ((lower >= needed) | (upper < needed)) & (entry.horizon >= self.horizon);
        answers.then_some(Finding { value, proven: entry.horizon == NO_HORIZON, peak: MET_MARK })
    }

    /// Keeps a finding that took `work` nodes, with the mark of any move that cut the search off.
    #[inline(always)]
    pub fn keep(&mut self, place: Place<'_>, finding: Finding, hint: Option<u8>, work: u64) {
        let (mut key, mut rise, mut room) = (place.key, [0; 2], [i32::MAX; 2]);
        if self.scores == Scores::NearMarks {
            let risen =
                [0, 1].map(|side| finding.peak[side].saturating_sub(place.pegs.scores[side]));
            let ahead = self.room(place.pegs);
            if fits(risen, ahead.map(|room| room.min(u8::MAX.into()))) {
                (rise, room) = (risen.map(|points| points as u8), ahead);
            } else {
                key = with_pegs(place);
                self.widest_room_kept = self.widest_room_kept.max(ahead[0].min(ahead[1]));
            }
        } else if self.scores == Scores::Always {
            key = with_pegs(place);
        }
        let horizon = if finding.proven { NO_HORIZON } else { self.horizon };
        let (entry, was_there) = self.table.claim(key, work);
        if was_there && entry.horizon > horizon {
            return;
        }
        if !was_there || entry.horizon < horizon || !fits(entry.rise.map(i32::from), room) {
            (entry.lower, entry.upper, entry.rise) = (-UNKNOWN, UNKNOWN, [0; 2]);
        }
        entry.horizon = horizon;
        entry.rise = [0, 1].map(|side| entry.rise[side].max(rise[side]));
        entry.hint = hint.unwrap_or(if was_there { entry.hint } else { 0 });
        match pack(finding.value - place.banked) {
            Some(bound) if finding.value >= self.threshold => entry.lower = bound,
            Some(bound) => entry.upper = bound,
            None => {}
        }
    }
}

#[inline(always)]
fn fits(rise: [i32; 2], room: [i32; 2]) -> bool {
    (rise[0] < room[0]) & (rise[1] < room[1])
}

#[inline(always)]
fn with_pegs(place: Place<'_>) -> u64 {
    let [first, second] = [0, 1].map(|side| u64::from(place.pegs.scores[side] as u32));
    mix(mix(place.key, first << 32 | second), place.pegs.claims)
}

// A packed bound has the result of the match above 14 bits of points.
const POINT_BITS: u32 = 14;
const HALF: i64 = 1 << (POINT_BITS - 1);
/// Unpacks to more than a win.
const UNKNOWN: i16 = i16::MAX;

/// None for a gain of thousands of points, which is searched again instead.
#[inline(always)]
fn pack(worth: i64) -> Option<i16> {
    let result = (worth + Worth::WIN / 2) >> Worth::WIN.ilog2();
    let points = worth - result * Worth::WIN;
    (points.abs() < HALF).then_some(((result << POINT_BITS) + points) as i16)
}

#[inline(always)]
fn unpack(packed: i16) -> i64 {
    let result = (i64::from(packed) + HALF) >> POINT_BITS;
    i64::from(packed) + result * (Worth::WIN - (1 << POINT_BITS))
}
