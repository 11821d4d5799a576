//! The longest and the heaviest line of a hand.
//!
//! The search chooses which tiles to leave out, not an order in which to lay them: tiles form a line
//! as soon as they hang together and every number but the ends is on an even number of halves.

use super::chain::Chain;
use crate::base::budget::Meter;
use crate::base::budget::{Budget, Stop};
use crate::puzzles::error::{PuzzleError, tile_of};
use crate::puzzles::graph::{Graph, NUMBERS, bits};
use crate::tiles::TileSet;

/// The best line that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BestLine {
    chain: Chain,
    stopped: Option<Stop>,
}

impl BestLine {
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
    // A tile is worth more than all the 1,092 pips that there are.
    best_line(hand, from, budget, |number| 1024 + number)
}

/// As [`longest_line`], but with the most pips, and of those the most tiles.
pub fn heaviest_line(
    hand: TileSet,
    from: Option<u8>,
    budget: Budget<'_>,
) -> Result<BestLine, PuzzleError> {
    // A pip is worth more than all the 182 halves that there are.
    best_line(hand, from, budget, |number| 256 * number + 1)
}

/// `half_worth` must grow with the number.
fn best_line(
    hand: TileSet,
    from: Option<u8>,
    budget: Budget<'_>,
    half_worth: fn(i32) -> i32,
) -> Result<BestLine, PuzzleError> {
    let tiles = Graph::new(hand);
    let starts = match from {
        Some(number) => tile_of([number; 2]).map(|_| 1 << number)?,
        None => tiles.numbers(),
    };
    let mut search = Search {
        half_worth: core::array::from_fn(|number| half_worth(number as i32)),
        meter: budget.start(),
        start: 0,
        best: (Graph::default(), 0),
        best_worth: 0,
    };
    let halves = hand.iter().flat_map(|tile| [tile.high(), tile.low()]);
    let worth = halves.map(|number| search.half_worth[usize::from(number)]).sum();
    let outcome = bits(starts).try_for_each(|start| {
        search.start = start;
        search.visit(Choice { tiles, worth, kept: Graph::default(), end: None })
    });
    Ok(BestLine { chain: Chain::lay(search.best.0, search.best.1), stopped: outcome.err() })
}

/// What has been decided about the line.
#[derive(Clone, Copy)]
struct Choice {
    /// The tiles that have not been left out.
    tiles: Graph,
    worth: i32,
    /// Those of them that must stay, because leaving them out has been tried.
    kept: Graph,
    end: Option<usize>,
}

struct Search<'a> {
    half_worth: [i32; NUMBERS],
    meter: Meter<'a>,
    start: usize,
    /// The tiles and the first number of the best line.
    best: (Graph, usize),
    best_worth: i32,
}

impl Search<'_> {
    fn visit(&mut self, mut choice: Choice) -> Result<(), Stop> {
        self.meter.spend(1)?;
        let cut_off = choice.tiles.numbers() & !choice.tiles.reach(self.start);
        if cut_off & choice.kept.numbers() != 0 {
            return Ok(());
        }
        for number in bits(cut_off) {
            choice.worth -= choice.tiles.halves(number) as i32 * self.half_worth[number];
            choice.tiles.clear(number);
        }

        // Each of these numbers must lose a half, except one that becomes the end.
        let odd = choice.tiles.odd_numbers() ^ 1 << self.start ^ choice.end.map_or(0, |n| 1 << n);
        let excused = usize::from(choice.end.is_none());
        let losers = odd.count_ones() as usize - excused;
        let loss: i32 = bits(odd).take(losers).map(|number| self.half_worth[number]).sum();
        if choice.worth - loss <= self.best_worth {
            return Ok(());
        }
        let spare = |n: usize| choice.tiles.partners(n) & !choice.kept.partners(n) & !(1 << n);
        let hardest = |&n: &usize| ((spare(n) & odd).count_ones(), spare(n).count_ones());
        let Some(number) = bits(odd).filter(|_| losers > 0).min_by_key(hardest) else {
            (self.best, self.best_worth) = ((choice.tiles, self.start), choice.worth);
            return Ok(());
        };

        let spare = spare(number);
        if choice.end.is_none() {
            self.visit(Choice { end: Some(number), ..choice })?;
        }
        // A tile between two odd numbers mends both.
        for partner in bits(spare & odd).chain(bits(spare & !odd)) {
            let mut without = choice;
            without.tiles.toggle(number, partner);
            without.worth -= self.half_worth[number] + self.half_worth[partner];
            self.visit(without)?;
            choice.kept.toggle(number, partner);
        }
        Ok(())
    }
}
