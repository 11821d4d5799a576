//! What every placement does to every table, as the layout and the scorer say.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;

use crate::layouts::{Layout, Line, LineState, Reads, Turn};
use crate::moves::{Move, Placement};
use crate::round::{Engine, Standing};
use crate::scoring::Scorer;
use crate::tiles::{Bits, DoubleSix, Tile};

pub(super) type LineEngine = Engine<DoubleSix, Line>;

/// The number that both ends of the empty table count as showing.
const NO_NUMBER: usize = 7;
/// The tables with the same numbers differ in which ends are doubles.
const ALIKE: usize = 4;
const TABLES: usize = 8 * 8 * ALIKE;
/// The options at one table are numbered `END × end + tile`. The numbers between the tiles and the
/// next end are for the reversible tiles, turned round.
pub(super) const END: i32 = 32;
const FIRST_TURNED: usize = 28;
pub(super) const OPTION_BITS: u32 = 6;
const OPTIONS: usize = TABLES << OPTION_BITS;

/// A table as a number: the left end's, the right end's and its place among those alike.
pub(super) mod table_number {
    pub const LEFT_SHIFT: u32 = 5;
    pub const RIGHT_SHIFT: u32 = 2;
    pub const EMPTY: i32 = 7 << LEFT_SHIFT | 7 << RIGHT_SHIFT;
}

/// The parts of what a placement does, in one word.
pub(super) mod effect {
    /// The number of the table after it.
    pub const TABLE: i32 = 0xff;
    /// The engine has to make it.
    pub const NOT_PLAIN: i32 = i32::MIN;

    /// The index of its tile.
    pub const TILE_SHIFT: u32 = 24;

    pub fn new(table: i32, awards: u8, tile: crate::tiles::Tile) -> i32 {
        i32::from_le_bytes([table as u8, awards, tile.weight() as u8, tile.index() as u8])
    }

    /// The number of its list of awards.
    #[inline(always)]
    pub fn awards(effect: i32) -> i32 {
        effect.to_le_bytes()[1].into()
    }

    /// The weight of its tile.
    #[inline(always)]
    pub fn weight(effect: i32) -> i32 {
        effect.to_le_bytes()[2].into()
    }
}

/// Points in the order pegged, each with whether they are the mover's or else its opponent's.
pub(super) type AwardList = Vec<(bool, i32)>;

pub(super) struct Placements {
    /// For each end and each number that it can show, the tiles that fit.
    pub fits: [[i32; 8]; 2],
    /// By table, the tiles that fit some end.
    fitting: [i32; TABLES],
    /// The tiles that fit some end either way round, and so are two options there.
    pub reversible: i32,
    /// By seat, table and option. If all seats have the same, only the first is kept.
    effects: Vec<i32>,
    /// How far apart those of two seats are.
    pub seat_stride: i32,
    pub award_lists: Vec<AwardList>,
    /// By table and option.
    moves: Vec<Placement>,
    /// By the numbers that they show.
    tables: Vec<ArrayVec<LineState, ALIKE>>,
    reads: Reads,
}

impl Placements {
    /// None if more tiles are reversible than there are numbers for.
    pub fn new(engine: &LineEngine) -> Option<Self> {
        let players = engine.setup.seating.players();
        let mut placements = Self {
            fits: [[0; 8]; 2],
            fitting: [0; TABLES],
            reversible: 0,
            effects: vec![effect::NOT_PLAIN; players * OPTIONS],
            seat_stride: OPTIONS as i32,
            award_lists: vec![AwardList::new()],
            moves: vec![Placement::lead(Tile::BLANK); OPTIONS],
            tables: vec![ArrayVec::new(); TABLES / ALIKE],
            reads: Reads { end_names: true, ..engine.scorer.reads() },
        };
        let mut unexplored = vec![None];
        while let Some(table) = unexplored.pop() {
            placements.explore(engine, table, &mut unexplored)?;
        }
        let (first, others) = placements.effects.split_at(OPTIONS);
        if others.chunks(OPTIONS).all(|effects| effects == first) {
            placements.effects.truncate(OPTIONS);
            placements.seat_stride = 0;
        }
        placements.fitting = core::array::from_fn(|table| {
            let [left, right] = placements.fits_of(table as i32);
            left | right
        });
        Some(placements)
    }

    /// The number of a table, unless no plain turn leads to it.
    #[inline]
    pub fn number_of(&self, engine: &LineEngine, table: Option<&LineState>) -> Option<i32> {
        let Some(table) = table else { return Some(table_number::EMPTY) };
        let ends = Self::ends_of(engine, table)?;
        let key = |table| engine.layout.key(table, self.reads);
        let place = self.tables[ends].iter().position(|known| key(known) == key(table))?;
        Some((ends * ALIKE + place) as i32)
    }

    /// The table with this number, or one that plays and scores the same.
    #[inline]
    pub fn table(&self, number: i32) -> Option<LineState> {
        self.tables[number as usize / ALIKE].get(number as usize % ALIKE).copied()
    }

    /// The tiles that fit each end of a table.
    #[inline(always)]
    pub fn fits_of(&self, table: i32) -> [i32; 2] {
        let shown = |shift: u32| (table >> shift) as usize % 8;
        [
            self.fits[0][shown(table_number::LEFT_SHIFT)],
            self.fits[1][shown(table_number::RIGHT_SHIFT)],
        ]
    }

    /// The tiles that fit some end after `effect`.
    #[inline(always)]
    pub fn fitting(&self, effect: i32) -> i32 {
        self.fitting[(effect & effect::TABLE) as usize]
    }

    /// The options of turning round the reversible tiles among `tiles`.
    #[inline]
    pub fn turned(&self, tiles: i32) -> u64 {
        let reversible = (self.reversible as u32).widen().iter().zip(FIRST_TURNED..);
        reversible.fold(0, |options, (tile, option)| {
            options | u64::from((tiles as u32).has(tile)) << option
        })
    }

    /// The place of the effect of option 0.
    #[inline(always)]
    pub fn first_effect(&self, seat: i32, table: i32) -> i32 {
        seat * self.seat_stride + (table << OPTION_BITS)
    }

    #[inline(always)]
    pub fn effect(&self, place: i32) -> i32 {
        self.effects.get(place as u32 as usize).copied().unwrap_or(effect::NOT_PLAIN)
    }

    #[inline]
    pub fn move_of(&self, table: i32, option: i32) -> Move {
        self.moves[(table << OPTION_BITS | option) as usize].into()
    }

    #[inline]
    fn ends_of(engine: &LineEngine, table: &LineState) -> Option<usize> {
        let [left, right] = engine.layout.two_ends(table)?.map(usize::from);
        Some(left * 8 + right)
    }

    /// Notes every placement on `table`, and adds the new tables that they lead to.
    fn explore(
        &mut self,
        engine: &LineEngine,
        table: Option<LineState>,
        unexplored: &mut Vec<Option<LineState>>,
    ) -> Option<()> {
        let number = self.number_of(engine, table.as_ref())?;
        let shown = table.and_then(|table| engine.layout.two_ends(&table));
        let mut position = engine.before_deal(&Standing::default());
        position.table = table;
        position.hands[0] = Bits::narrow(engine.setup.tiles);
        let mut ends = Vec::new();
        engine.for_each_choice(&position, |end, high_first, low_first| {
            ends.push((end, high_first, low_first));
        });
        for (side, (end, high_first, low_first)) in ends.into_iter().enumerate() {
            let tiles = high_first | low_first;
            self.fits[side][shown.map_or(NO_NUMBER, |shown| shown[side].into())] = tiles as i32;
            let mut options: Vec<_> = (tiles.widen().iter())
                .map(|tile| (tile.index(), Placement::of(tile, !high_first.has(tile), end)))
                .collect();
            if table.is_some() {
                // The line has the same wild tiles at every end.
                let reversible = high_first & low_first;
                self.reversible = reversible as i32;
                let turned = reversible.widen().iter().map(|tile| Placement::of(tile, true, end));
                options.extend((FIRST_TURNED..).zip(turned));
            }
            for (option, placement) in options {
                let option = Some(option as i32).filter(|&option| option < END)?;
                let place = (number << OPTION_BITS | (END * side as i32 + option)) as usize;
                self.moves[place] = placement;
                for seat in 0..engine.setup.seating.players() {
                    let effect = self.effect_of(engine, table, seat, placement, unexplored);
                    self.effects[seat * OPTIONS + place] = effect.unwrap_or(effect::NOT_PLAIN);
                }
            }
        }
        Some(())
    }

    /// None unless the placement is a plain turn.
    fn effect_of(
        &mut self,
        engine: &LineEngine,
        mut table: Option<LineState>,
        seat: usize,
        placement: Placement,
        unexplored: &mut Vec<Option<LineState>>,
    ) -> Option<i32> {
        let seating = engine.setup.seating;
        let mut progress = engine.before_deal(&Standing::default()).progress;
        progress.to_move = seat as u8;
        let mut list = AwardList::new();
        let (after, goes_elsewhere) = engine.turn_logic().lay_and_score(
            &mut progress,
            &mut table,
            &mut (),
            placement,
            false,
            |_, awards| {
                let awards = awards.as_slice();
                list.extend(
                    awards.iter().map(|award| (award.side() == seating.side(seat), award.points())),
                );
                let sides = [seating.side(seat), seating.opponent(seat)];
                awards.iter().any(|award| !sides.contains(&award.side()))
            },
        );
        if self.number_of(engine, Some(after)).is_none() {
            self.tables[Self::ends_of(engine, after)?].try_push(*after).ok()?;
            unexplored.push(Some(*after));
        }
        if goes_elsewhere || engine.layout.turn_after(after, placement) != Turn::Next {
            return None;
        }
        Some(effect::new(
            self.number_of(engine, Some(after))?,
            self.number_of_awards(list)?,
            placement.tile(),
        ))
    }

    fn number_of_awards(&mut self, list: AwardList) -> Option<u8> {
        let known = self.award_lists.iter().position(|known| *known == list);
        let number = u8::try_from(known.unwrap_or(self.award_lists.len())).ok()?;
        if known.is_none() {
            self.award_lists.push(list);
        }
        Some(number)
    }
}
