//! The longest and the heaviest line of a hand.
//!
//! Branch and bound chooses which tiles to leave out, not an order in which to lay them: tiles form
//! a line once they hang together and every number but the ends is on an even number of halves.

use super::chain::{Chain, tiles_to_lay};
use crate::base::budget::{Budget, Meter, Stop};
use crate::puzzles::error::{PuzzleError, tile_of};
use crate::puzzles::graph::{Graph, NUMBERS, bits};
use crate::puzzles::multiset::Multiset;
use crate::tiles::{Tile, TileSet};

/// The best line that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BestLine {
    chain: Chain,
    stopped: Option<Stop>,
}

impl BestLine {
    /// As [`longest_line`], for up to 500 tiles that may repeat.
    pub fn longest_of(
        hand: impl IntoIterator<Item = Tile>,
        from: Option<u8>,
        budget: Budget<'_>,
    ) -> Result<Self, PuzzleError> {
        // A half weighs more than all the pips that a chain can have.
        best_line(tiles_to_lay(hand)?, from, budget, |number| (1 << 14) + number)
    }

    /// As [`heaviest_line`], for up to 500 tiles that may repeat.
    pub fn heaviest_of(
        hand: impl IntoIterator<Item = Tile>,
        from: Option<u8>,
        budget: Budget<'_>,
    ) -> Result<Self, PuzzleError> {
        // A pip weighs more than all the halves that a chain can have.
        best_line(tiles_to_lay(hand)?, from, budget, |number| (1 << 10) * number + 1)
    }

    /// The line, which is empty if no tile has the starting number.
    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    /// Whether the search finished, so that no line is better.
    pub fn is_exact(&self) -> bool {
        self.stopped.is_none()
    }

    /// What cut the search short, if anything did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

/// The line with the most tiles, and of those the most pips, that starts with the number `from`, or
/// with any number for `None`. If the budget runs out, it gives the best line so far.
///
/// The only error is a number above 12.
pub fn longest_line(
    hand: TileSet,
    from: Option<u8>,
    budget: Budget<'_>,
) -> Result<BestLine, PuzzleError> {
    BestLine::longest_of(hand, from, budget)
}

/// As [`longest_line`], but with the most pips, and of those the most tiles.
pub fn heaviest_line(
    hand: TileSet,
    from: Option<u8>,
    budget: Budget<'_>,
) -> Result<BestLine, PuzzleError> {
    BestLine::heaviest_of(hand, from, budget)
}

/// `half_weight` must grow with the number.
fn best_line(
    hand: Multiset,
    from: Option<u8>,
    budget: Budget<'_>,
    half_weight: fn(i32) -> i32,
) -> Result<BestLine, PuzzleError> {
    let starts = match from {
        Some(number) => tile_of([number; 2]).map(|_| 1 << number)?,
        None => hand.graph().numbers(),
    };
    let mut search = Search {
        half_weight: core::array::from_fn(|number| half_weight(number as i32)),
        meter: budget.start(),
        tiles: hand.clone(),
        hand,
        start: 0,
        best: Best::default(),
    };
    let outcome = bits(starts).try_for_each(|start| {
        search.start = start;
        search.visit(Graph::default(), None)
    });
    Ok(BestLine { chain: Chain::lay(search.best.tiles, search.best.start), stopped: outcome.err() })
}

struct Search<'a> {
    half_weight: [i32; NUMBERS],
    meter: Meter<'a>,
    hand: Multiset,
    /// The tiles of the hand that have not been left out.
    tiles: Multiset,
    start: usize,
    best: Best,
}

/// The best line so far, which takes all of these tiles that can be reached from its start.
#[derive(Default)]
struct Best {
    tiles: Multiset,
    start: usize,
    weight: i32,
}

impl Search<'_> {
    /// No more of the tiles in `kept` may be left out, because that has been tried. `end` is the
    /// line's last number, if it has been chosen.
    fn visit(&mut self, mut kept: Graph, end: Option<usize>) -> Result<(), Stop> {
        self.meter.spend(1)?;
        let graph = *self.tiles.graph();
        let reached = graph.reach(self.start);
        if kept.numbers() & !reached != 0 {
            return Ok(());
        }
        let weight_of = |number| self.tiles.halves(number) as i32 * self.half_weight[number];
        let weight: i32 = bits(reached).map(weight_of).sum();

        // Each of these numbers must lose a half, except one that becomes the end.
        let ends = 1 << self.start ^ end.map_or(0, |number| 1 << number);
        let odd = self.tiles.odd_numbers() & reached ^ ends;
        let losers = odd.count_ones() as usize - usize::from(end.is_none());
        let loss: i32 = bits(odd).take(losers).map(|number| self.half_weight[number]).sum();
        if weight - loss <= self.best.weight {
            return Ok(());
        }
        let spare = |n: usize| graph.partners(n) & !kept.partners(n) & !(1 << n);
        let hardest = |&n: &usize| ((spare(n) & odd).count_ones(), spare(n).count_ones());
        let Some(number) = bits(odd).filter(|_| losers > 0).min_by_key(hardest) else {
            self.note_best(weight);
            return Ok(());
        };

        let spare = spare(number);
        if end.is_none() {
            self.visit(kept, Some(number))?;
        }
        // A tile between two odd numbers mends both.
        for partner in bits(spare & odd).chain(bits(spare & !odd)) {
            if self.may_leave_out(number, partner) {
                self.tiles.remove(number, partner);
                self.visit(kept, end)?;
                self.tiles.add(number, partner);
                kept.toggle(number, partner);
            }
        }
        Ok(())
    }

    /// A line that passes `a` can take any two spare copies of `a-b`, there and back. So a second
    /// copy is left out only to even up numbers that the line does not reach, and a third never.
    fn may_leave_out(&self, a: usize, b: usize) -> bool {
        let left = self.tiles.copies(a, b);
        left == self.hand.copies(a, b) || left % 2 == 1
    }

    /// Out of line, to keep the copy off the stack of the recursion.
    #[inline(never)]
    fn note_best(&mut self, weight: i32) {
        self.best = Best { tiles: self.tiles.clone(), start: self.start, weight };
    }
}
