//! What a placement would do to the table, whoever holds which tiles.

use alloc::{vec, vec::Vec};
use core::hash::{Hash, Hasher};

use arrayvec::ArrayVec;

use super::SixTiles;
use crate::base::MAX_SEATS;
use crate::base::short_sort::ShortSort;
use crate::layouts::{Fit, Layout};
use crate::moves::Placement;
use crate::round::Engine;
use crate::scoring::{Awards, PlacementContext, Scorer};
use crate::search::mixer::Mixer;
use crate::tiles::{Bits, DominoSet, Tile, TileSet};

/// How many different scores a placement is told apart by.
const LEVELS: usize = 8;
/// No table of the double-six set counts this much.
const COUNTS: usize = 128;

/// For each of the [`CountPoints::levels`], the tiles that can score that much.
pub type Replies = [SixTiles; LEVELS];

/// A placement, and the table that it leaves.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub placement: Placement,
    /// The number at the far end, if the table is a line.
    pub far_end: Option<u8>,
    /// The count, if it scores.
    pub count: u16,
    /// The tiles that fit afterwards.
    pub fitting: SixTiles,
    pub replies: Replies,
    /// A hash of the table's key.
    table: u64,
}

impl Prospect {
    #[inline]
    pub fn has_same_effect(&self, other: &Self) -> bool {
        self.table == other.table && self.placement.tile() == other.placement.tile()
    }
}

/// What the mover gets for each count.
#[derive(Clone, Debug)]
pub struct CountPoints {
    by_count: [i32; COUNTS],
    /// The points of the lowest counts that score, the most first.
    pub levels: ArrayVec<i32, LEVELS>,
}

impl CountPoints {
    /// Counts above this are rare enough to share a level with a lower one.
    const COMMON_COUNTS: usize = 40;

    /// Asks the scorer, which must give points for nothing on the table but the count.
    pub(super) fn new<S: DominoSet, L: Layout, C: Scorer>(engine: &Engine<S, L, C>) -> Self {
        let by_count = core::array::from_fn(|count| points_of(engine, count as u16));
        let mut levels = ArrayVec::new();
        for &points in &by_count[..=Self::COMMON_COUNTS] {
            if points > 0 && !levels.contains(&points) && !levels.is_full() {
                levels.push(points);
            }
        }
        levels.sort_short_by(|a, b| b.cmp(a));
        Self { by_count, levels }
    }

    #[inline]
    pub fn of(&self, count: u16) -> i32 {
        self.by_count[usize::from(count) % COUNTS]
    }

    #[inline]
    fn level_of(&self, count: u16) -> Option<usize> {
        let points = self.of(count);
        (points > 0).then(|| self.levels.iter().position(|&level| level <= points))?
    }
}

fn points_of<S: DominoSet, L: Layout, C: Scorer>(engine: &Engine<S, L, C>, count: u16) -> i32 {
    let seating = engine.setup.seating;
    let placed = PlacementContext {
        seating,
        scores: &[0; MAX_SEATS],
        seat: 0,
        placement: Placement::lead(Tile::BLANK),
        touched: None,
        count,
        two_ends: None,
        ends_before: None,
        has_double_at_an_end: false,
        previous_seat: None,
        passes_before: 0,
        dice: None,
        tiles_on_table: 1,
        goes_out: false,
    };
    let mut awards = Awards::new(seating.sides());
    engine.scorer.placement(&mut engine.scorer.start_round(0), &placed, &mut awards);
    awards.as_slice().iter().map(|award| award.points()).sum()
}

/// Works out prospects, and remembers the replies on the tables that it has met.
pub(super) struct Prospector {
    pub points: CountPoints,
    known: Vec<(u64, Replies)>,
}

impl Prospector {
    const TABLES: usize = 1 << 12;

    pub fn new(points: CountPoints) -> Self {
        let tables = if points.levels.is_empty() { 0 } else { Self::TABLES };
        Self { points, known: vec![(0, Replies::default()); tables] }
    }

    #[inline]
    pub fn prospect<S: DominoSet, L: Layout, C: Scorer>(
        &mut self,
        engine: &Engine<S, L, C>,
        before: Option<L::State>,
        placement: Placement,
    ) -> Prospect {
        let layout = &engine.layout;
        let mut after = before.unwrap_or_else(|| engine.first_tile(placement));
        if before.is_some() {
            layout.place(&mut after, 0, placement);
        }
        let mut hasher = Mixer(1);
        layout.key(&after, engine.scorer.reads()).hash(&mut hasher);
        let mut prospect = Prospect {
            placement,
            far_end: layout.two_ends(&after).map(|[a, b]| a + b - placement.showing()),
            count: 0,
            fitting: Bits::narrow(layout.placeable(&after, 0) & engine.setup.tiles),
            replies: Replies::default(),
            table: hasher.finish(),
        };
        if let Some(known) = self.known.get_mut(prospect.table as usize % Self::TABLES) {
            if known.0 != prospect.table {
                *known = (prospect.table, replies(layout, &after, &self.points));
            }
            prospect.count = layout.count(&after);
            prospect.replies = known.1;
        }
        prospect
    }
}

#[inline(never)]
fn replies<L: Layout>(layout: &L, table: &L::State, points: &CountPoints) -> Replies {
    let mut replies = Replies::default();
    layout.ends(table, |open| {
        let Fit { high_first, low_first } = open.fit;
        for (tiles, is_low_first) in [(high_first, false), (low_first, true)] {
            for tile in tiles & TileSet::up_to(6) {
                let mut after = *table;
                layout.place(&mut after, 0, Placement::of(tile, is_low_first, open.end));
                if let Some(level) = points.level_of(layout.count(&after)) {
                    replies[level] |= SixTiles::only(tile);
                }
            }
        }
    });
    replies
}
