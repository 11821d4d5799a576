//! The quickest way to play many matches between random and greedy bots, where a game has one.

use alloc::boxed::Box;

use super::error::SimulationError;
use super::host::{Host, Pulse, Work};
use super::lanes::Lanes;
use super::lineup::Lineup;
use super::row::MatchRow;
use super::seated_match::{SeatedMatch, can_be_seated};
use crate::layouts::{AnyLayout, Layout, Spinner};
use crate::moves::Move;
use crate::round::{Engine, Setup};
use crate::rules::Rules;
use crate::tiles::DoubleSix;

pub(super) enum ShortCut {
    Lanes(Box<Lanes>),
    /// An `AnyEngine` has no engine of these types, since it would compile every search for them.
    Spinner(Box<Engine<DoubleSix, Spinner>>),
}

impl ShortCut {
    /// Fewer matches than this do not pay for setting one up.
    pub const FEWEST_MATCHES: u64 = 128;
    /// With this many at once, few lanes stand idle while the last ones finish.
    pub const MATCHES_AT_ONCE: usize = 2048;

    #[inline(never)] // Its engines would stay on the stack for the whole run.
    pub fn new(setup: &Setup, lineup: Lineup) -> Option<Self> {
        if !can_be_seated(setup) {
            return None;
        }
        if let Some(spinner) = typed(&setup.rules) {
            return Some(Self::Spinner(Box::new(spinner)));
        }
        // Every draw stops a lane, which costs more than the random moves between them save.
        if setup.drawable > 0 && !lineup.has_greedy_bot() {
            return None;
        }
        Lanes::new(typed(&setup.rules)?).map(Self::Lanes)
    }

    /// Plays the match of each row.
    pub fn play(
        &mut self,
        rows: &mut [MatchRow],
        lineup: Lineup,
        host: &mut impl Host<Move>,
    ) -> Result<(), SimulationError> {
        let mut work = Work::default();
        let pulse = &mut |moves| work.spend(moves, host);
        match self {
            Self::Lanes(lanes) => lanes.play(rows, lineup, pulse),
            Self::Spinner(engine) => play_in_turn(engine, rows, lineup, pulse),
        }
    }
}

fn typed<L: Layout + TryFrom<AnyLayout>>(rules: &Rules) -> Option<Engine<DoubleSix, L>> {
    Engine::new(rules).with_set(DoubleSix).ok()?.narrow().ok()
}

fn play_in_turn(
    engine: &Engine<DoubleSix, Spinner>,
    rows: &mut [MatchRow],
    lineup: Lineup,
    pulse: Pulse<'_>,
) -> Result<(), SimulationError> {
    let mut seated = SeatedMatch::new(engine);
    for row in rows {
        lineup.prepare(&mut seated.streams, row);
        seated.start(engine);
        while !seated.play(engine, None, row)? {}
        pulse(row.moves + 1)?;
    }
    Ok(())
}
