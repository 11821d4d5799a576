//! What each placement of a round does to each table, as the layout and the scorer answer it.

use alloc::vec::Vec;

use crate::layouts::Layout;
use crate::moves::{Move, Placement};
use crate::round::{Deal, Engine, Event, Phase, Position, Setup};
use crate::rules::LayoutKind;
use crate::scoring::{Goal, Scorer};
use crate::search::alpha_beta::played::key;
use crate::tiles::{Bits, DominoSet, Tile};

/// The most seats of a charted round.
pub const SEATS: usize = 4;
/// A gain of this much stands for anything that the chart cannot say.
pub const UNCHARTED: u8 = u8::MAX;
/// A tile has two bits in a table's placements: that of its index, and the one 32 above.
const PLACEMENTS: usize = 64;

/// A table, or several that have the same key.
#[derive(Clone, Copy)]
pub struct Table {
    pub key: u64,
    /// The placements that differ in their effect, whoever holds the tile.
    pub placements: u64,
}

impl Table {
    /// The tiles that fit.
    #[inline]
    pub fn fitting(self) -> u32 {
        (self.placements | self.placements >> 32) as u32
    }
}

/// The effect of a placement by the seat that holds its tile.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Effect {
    /// The number of the table that it leaves.
    pub table: u8,
    /// By side.
    pub gains: [u8; 2],
    /// The part of its priority that does not depend on the hands.
    pub merit: i8,
}

/// Each list is by the number of a table.
#[derive(Clone)]
pub struct Chart<L: Layout> {
    pub tables: Vec<Table>,
    pub effects: Vec<[Effect; PLACEMENTS]>,
    /// One of the layout's states that the table stands for, and the placements on that one.
    pub states: Vec<L::State>,
    pub moves: Vec<[Move; PLACEMENTS]>,
}

/// Whether only placements change the round, each as its tile and the table say, and only upwards.
fn can_be_charted(setup: &Setup) -> bool {
    setup.is_basic
        && setup.rules.layout() == LayoutKind::Line
        && setup.rules.rows() == 1
        && setup.seating.players() <= SEATS
        && setup.board.is_plain()
        && !setup.profile.can_fall()
}

impl<L: Layout> Chart<L> {
    /// The most tiles of a charted set.
    pub const TILES: usize = PLACEMENTS / 2;

    /// The chart of every table that can follow `root`. None if the round has more to it than a
    /// chart can say, or a tile can have more than two effects, as a wild one can.
    pub fn new<S: DominoSet, C: Scorer>(
        engine: &Engine<S, L, C>,
        root: &Position<S, L, C>,
        deal: &Deal,
    ) -> Option<Self> {
        if !can_be_charted(&engine.setup) || engine.setup.has_tiles_to_draw(&root.progress) {
            return None;
        }
        let mut chart =
            Self { tables: Vec::new(), effects: Vec::new(), states: Vec::new(), moves: Vec::new() };
        if let Some(state) = root.table {
            chart.number(engine, state)?;
        } else {
            for lead in engine.playable(root).widen().iter().map(Placement::lead) {
                chart.number(engine, engine.first_tile(lead))?;
                chart.number(engine, engine.first_tile(lead.turned()))?;
            }
        }
        while chart.effects.len() < chart.tables.len() {
            chart.add_placements(engine, root, deal)?;
        }
        Some(chart)
    }

    /// The number of the table with this key.
    pub fn find(&self, key: u64) -> Option<u8> {
        self.tables.iter().position(|table| table.key == key).map(|number| number as u8)
    }

    /// The number of the table for `state`, which is added if it is new. None if there are too many.
    #[inline(never)]
    fn number<S: DominoSet, C: Scorer>(
        &mut self,
        engine: &Engine<S, L, C>,
        state: L::State,
    ) -> Option<u8> {
        let key = key::of_table(engine, &state);
        self.find(key).or_else(|| {
            let number = u8::try_from(self.tables.len()).ok()?;
            self.tables.push(Table { key, placements: 0 });
            self.states.push(state);
            Some(number)
        })
    }

    /// Tries every tile that is held at the root on the first table that has no effects yet.
    fn add_placements<S: DominoSet, C: Scorer>(
        &mut self,
        engine: &Engine<S, L, C>,
        root: &Position<S, L, C>,
        deal: &Deal,
    ) -> Option<()> {
        let number = self.effects.len();
        let mut effects = [Effect::default(); PLACEMENTS];
        let mut moves = [Move::Pass; PLACEMENTS];
        let mut position = *root;
        position.table = Some(self.states[number]);
        position.free = Bits::narrow(engine.setup.tiles);
        for seat in 0..engine.setup.seating.players() {
            position.progress.to_move = seat as u8;
            for mv in engine.legal_moves(&position) {
                let Some(tile) = mv.tile() else { continue };
                let effect = self.effect_of(engine, position, deal, mv)?;
                let placements = &mut self.tables[number].placements;
                let is_free = |bit: usize| *placements >> bit & 1 == 0;
                let bits = [tile.index(), tile.index() + Self::TILES];
                let bit = bits.into_iter().find(|&bit| is_free(bit) || effects[bit] == effect)?;
                *placements |= 1 << bit;
                effects[bit] = effect;
                moves[bit] = mv;
            }
        }
        self.effects.push(effects);
        self.moves.push(moves);
        Some(())
    }

    /// Makes the move with every tile in every hand, so that the round does not end.
    fn effect_of<S: DominoSet, C: Scorer>(
        &mut self,
        engine: &Engine<S, L, C>,
        mut position: Position<S, L, C>,
        deal: &Deal,
        mv: Move,
    ) -> Option<Effect> {
        let side = engine.setup.seating.side(position.progress.seat());
        let before = position.progress.pegs.scores;
        position.set_hands([position.free; _]);
        let mut is_void = false;
        engine.apply_reporting(&mut position, deal, mv, &mut |event| {
            is_void |= matches!(event, Event::Voided { .. });
        });
        let state = position.table?;
        let after = position.progress.pegs.scores;
        let gains = [0, 1].map(|side| after[side] - before[side]);
        let is_charted = !is_void && position.progress.phase == Phase::Move;
        let charted = |gain| u8::try_from(gain).ok().filter(|_| is_charted).unwrap_or(UNCHARTED);
        let has_equal_ends = engine.layout.two_ends(&state).is_some_and(|[a, b]| a == b);
        Some(Effect {
            table: self.number(engine, state)?,
            gains: gains.map(charted),
            merit: merit(&engine.setup, mv.tile()?, gains[side] - gains[1 - side], has_equal_ends),
        })
    }
}

/// How good a placement looks that puts its side `lead` points further ahead.
fn merit(setup: &Setup, tile: Tile, lead: i32, has_equal_ends: bool) -> i8 {
    let pips = i32::from(tile.pips());
    let double = i32::from(tile.is_double());
    let merit = if setup.profile.scores_in_play {
        let points = if setup.rules.goal() == Goal::High { lead } else { -lead };
        12 * points.clamp(-8, 8) + pips - 8 * double - 16 * i32::from(has_equal_ends)
    } else {
        2 * pips + 16 * double
    };
    merit as i8
}
