//! Many matches of a double-six line game, played side by side in vector lanes.
//!
//! The lanes make only plain turns: a placement that leaves the round going on, or a forced pass.
//! They read what those do from tables that the layout, the scorer and the peg board have filled in.
//! For a deal, a draw, a round's end or anything else, a lane stops and the engine makes the move.

mod landings;
mod one_by_one;
mod placements;
mod positions;
mod tables;
mod turn;

use alloc::{boxed::Box, vec::Vec};

use fearless_simd::Level;

use self::placements::LineEngine;
use self::positions::{LANES, LaneSet, Positions};
use self::tables::Tables;
use super::error::SimulationError;
use super::host::Pulse;
use super::lineup::Lineup;
use super::row::MatchRow;
use super::seated_match::SeatedMatch;
use crate::base::bit_tricks::strip;
use crate::layouts::Line;

pub(super) struct Lanes {
    engine: LineEngine,
    tables: Tables,
    positions: Box<Positions>,
    /// While a lane plays, the position and the seats' generators here are out of date.
    matches: Vec<SeatedMatch<Line>>,
    /// The place of each lane's row.
    places: [usize; LANES],
    /// Of every lane, the slot whose turn comes next.
    slot: usize,
    level: Level,
}

/// The matches of one call, of which the first `begun` have had a lane.
struct Queue<'a> {
    rows: &'a mut [MatchRow],
    begun: usize,
    unfinished: usize,
    lineup: Lineup,
}

impl Lanes {
    /// Lanes for a game whose turns are plain, unless it has too many wild tiles for their tables.
    pub fn new(engine: LineEngine) -> Option<Box<Self>> {
        Some(Box::new(Self {
            tables: Tables::new(&engine)?,
            positions: Positions::empty(),
            matches: (0..LANES).map(|_| SeatedMatch::new(&engine)).collect(),
            places: [0; LANES],
            slot: 0,
            level: Level::try_detect().unwrap_or(Level::baseline()),
            engine,
        }))
    }

    /// Plays the match of each row.
    pub fn play(
        &mut self,
        rows: &mut [MatchRow],
        lineup: Lineup,
        pulse: Pulse<'_>,
    ) -> Result<(), SimulationError> {
        let mut queue = Queue { unfinished: rows.len(), begun: 0, rows, lineup };
        let mut stopped = LaneSet::MAX;
        let mut stopped_at = None;
        loop {
            let moves = self.referee(stopped, stopped_at, &mut queue)?;
            if queue.unfinished == 0 {
                return Ok(());
            }
            pulse(moves + 1)?;
            stopped = self.take_turns();
            stopped_at = Some(self.slot);
            self.slot = self.engine.setup.seating.next(self.slot);
        }
    }

    /// Gives every lane a turn, and returns those that have stopped instead.
    fn take_turns(&mut self) -> LaneSet {
        let Self { tables, positions, slot, level, .. } = self;
        fearless_simd::dispatch!(*level, simd => turn::take_turns(simd, tables, positions, *slot))
    }

    /// Has the engine play in each of `lanes` until a plain turn is due there, and returns the number
    /// of moves. They have `stopped_at` the turn of that slot, or else have no match yet.
    #[inline(never)]
    fn referee(
        &mut self,
        mut lanes: LaneSet,
        stopped_at: Option<usize>,
        queue: &mut Queue<'_>,
    ) -> Result<u32, SimulationError> {
        let Self { engine, tables, positions, matches, places, slot, .. } = self;
        let mut moves = 0;
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize % LANES;
            lanes = strip(lanes);
            let seated = &mut matches[lane];
            let mut chosen =
                stopped_at.and_then(|slot| positions.unload(lane, slot, tables, seated));
            let mut is_seated = stopped_at.is_some();
            loop {
                moves += 1;
                if is_seated && seated.play(engine, chosen.take(), &mut queue.rows[places[lane]])? {
                    queue.unfinished -= 1;
                    is_seated = false;
                }
                if !is_seated && !queue.seat_next(engine, seated, &mut places[lane]) {
                    positions.clear(lane);
                    break;
                }
                is_seated = true;
                if positions.load(lane, *slot, engine, tables, seated) {
                    break;
                }
            }
        }
        Ok(moves)
    }
}

impl Queue<'_> {
    /// Deals the next match and notes the `place` of its row, and says whether there was one.
    #[inline(always)]
    fn seat_next(
        &mut self,
        engine: &LineEngine,
        seated: &mut SeatedMatch<Line>,
        place: &mut usize,
    ) -> bool {
        let Some(row) = self.rows.get(self.begun) else { return false };
        self.lineup.prepare(&mut seated.streams, row);
        seated.start(engine);
        *place = self.begun;
        self.begun += 1;
        true
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;
    use crate::analysis::BotLevel::{Greedy, Random};
    use crate::analysis::simulation::schedule::Schedule;
    use crate::round::Engine;
    use crate::rules::Rules;
    use crate::tiles::DoubleSix;

    /// The rows of some matches, and how many of their moves the engine made.
    fn play(variant: &str, level: Level) -> (Vec<MatchRow>, u32) {
        let rules = Rules::new(variant).unwrap();
        let engine = Engine::new(&rules).with_set(DoubleSix).unwrap().narrow().unwrap();
        let bots: Vec<_> = [Greedy, Random].repeat(rules.players() / 2);
        let bots: Vec<_> = bots.into_iter().map(Into::into).collect();
        let schedule = Schedule::new(rules.seating());
        let mut rows: Vec<_> = (0..200).map(|index| schedule.row(index).unwrap()).collect();
        let mut lanes = Lanes::new(engine).unwrap();
        let mut refereed = 0;
        let mut count = |moves| {
            refereed += moves - 1;
            Ok(())
        };
        lanes.level = level;
        lanes.play(&mut rows, Lineup::new(&bots, schedule).unwrap(), &mut count).unwrap();
        (rows, refereed)
    }

    /// Every kind of vector that this processor has.
    fn levels() -> Vec<Level> {
        let best = Level::try_detect().unwrap_or(Level::baseline());
        #[allow(unused_mut, reason = "only x86 has more kinds")]
        let mut levels = vec![best, Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)].iter().flatten(),
        );
        levels
    }

    #[test]
    fn all_vectors_play_alike_and_leave_the_engine_few_moves() {
        for variant in ["block", "partnership", "fives-and-threes", "win-twice", "dominican"] {
            let (rows, refereed) = play(variant, Level::baseline());
            let moves: u32 = rows.iter().map(|row| row.moves).sum();
            assert!(refereed < moves / 3, "{variant}: {refereed} of {moves}");
            for level in levels() {
                assert_eq!(play(variant, level).0, rows, "{variant} with {level:?}");
            }
        }
    }
}
