//! Starting a round from an [`Origin`], and laying out its table.

#[cfg(feature = "alloc")]
use super::MoveError;
use super::{Deal, Engine, Event, Origin, Position, RoundStart, Standing};
#[cfg(feature = "alloc")]
use crate::layouts::{Closed, OpenEnd};
use crate::layouts::{Layout, Resume};
use crate::moves::Placement;
use crate::scoring::Scorer;
use crate::tiles::{Bits, DominoSet, TileSet};

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// What `begin` does with a deal that has an origin.
    #[cold]
    pub(super) fn resume(
        &self,
        standing: &Standing,
        deal: &Deal,
        origin: &Origin,
        mut report: &mut dyn FnMut(Event),
    ) -> Position<S, L, C> {
        let mut position = self.before_deal(standing);
        let hands = core::array::from_fn(|seat| deal.held(seat));
        position.set_hands(hands.map(Bits::narrow));
        self.open_round(&mut position, RoundStart::of(standing, deal));
        if self.setup.rules.rows() > 1 {
            position.free = Bits::narrow(self.fronts_of_rows(deal, origin.on_table()));
        } else if origin.table.is_empty() {
            position.free = Bits::narrow(self.setup.possible_leads());
        }
        self.await_first_move(&mut position, &mut report);
        position
    }

    fn fronts_of_rows(&self, deal: &Deal, gone: TileSet) -> TileSet {
        let columns = self.setup.rules.hand_size() / self.setup.rules.rows();
        let columns = deal.hands().flat_map(|hand| {
            (0..columns).map(move |column| hand.iter().skip(column).step_by(columns))
        });
        columns.filter_map(|mut column| column.find(|&&tile| !gone.contains(tile))).collect()
    }

    /// The part of an origin that everyone sees.
    #[cold]
    pub(super) fn open_at(&self, position: &mut Position<S, L, C>, origin: &Origin) {
        origin.set_turn(&mut position.progress);
        let boneyard = self.setup.tiles.len() - origin.table_places().end;
        position.progress.drawable = self.setup.drawable_of(boneyard);
        position.on_table = Bits::narrow(origin.on_table());
        for (index, &placement) in origin.table.iter().enumerate() {
            self.add_to_table(&mut position.table, index, placement);
        }
        let turn = &origin.turn;
        let has_kept_the_turn = turn.last_seat == Some(turn.to_move) && turn.passes_in_a_row == 0;
        let resume = Resume {
            to_move: turn.to_move.into(),
            marked: turn.marked,
            just_placed: origin.table.last().copied().filter(|_| has_kept_the_turn),
            runs_left: turn.runs_left,
        };
        if let Some(table) = &mut position.table {
            self.layout.resume(table, &resume);
        }
    }

    /// Lays the tile with this index in a position's table, which does not say who placed it.
    pub(crate) fn add_to_table(
        &self,
        table: &mut Option<L::State>,
        index: usize,
        placement: Placement,
    ) {
        let seat = placement.end().train().unwrap_or(index) % self.setup.seating.players();
        match table {
            Some(table) => self.layout.place(table, seat, placement),
            None => *table = Some(self.first_tile(placement)),
        }
    }

    /// Checks a position's table, and gives each tile that stands alone its end. A refusal has the
    /// index of the tile.
    #[cfg(feature = "alloc")]
    pub(crate) fn check_table(&self, written: &mut [Placement]) -> Result<(), (usize, MoveError)> {
        let mut table = None;
        for (index, placement) in written.iter_mut().enumerate() {
            let found = match &table {
                None if placement.is_lead() => Ok(*placement),
                None => Err(MoveError::TableEmpty { end: placement.end() }),
                Some(table) if placement.is_lead() => self.find_end(table, *placement),
                Some(table) => self.check_end(table, *placement).map(|()| *placement),
            };
            *placement = found.map_err(|error| (index, error))?;
            self.add_to_table(&mut table, index, *placement);
        }
        Ok(())
    }

    /// Whether some seat could have made the placement.
    #[cfg(feature = "alloc")]
    fn check_end(&self, table: &L::State, placement: Placement) -> Result<(), MoveError> {
        let end = placement.end();
        if !self.layout.fits(table, placement) {
            return Err(self.misfit(table, placement).unwrap_or(MoveError::NoSuchEnd { end }));
        }
        // The other reasons depend on who placed, or on an order that a table need not keep.
        match self.layout.closed(table, 0, end) {
            Some(reason @ (Closed::FootUnfilled | Closed::CrossUnfilled | Closed::OneWay)) => {
                Err(MoveError::EndClosed { end, reason })
            }
            _ => Ok(()),
        }
    }

    /// The place of a tile that names no end: the way round that it is written, if that fits.
    #[cfg(feature = "alloc")]
    fn find_end(&self, table: &L::State, written: Placement) -> Result<Placement, MoveError> {
        let tile = written.tile();
        for way in [written, written.turned()] {
            let mut fitting = alloc::vec::Vec::new();
            self.layout.ends(table, |OpenEnd { end, .. }| {
                let placement = Placement::of(tile, way.low_first(), end);
                fitting.extend(self.check_end(table, placement).ok().map(|()| placement));
            });
            let effect = |placement| {
                let mut after = Some(*table);
                self.add_to_table(&mut after, 0, placement);
                after.map(|after| self.layout.key(&after, self.scorer.reads()))
            };
            // The last is the right of a line, which is how people write one down.
            if let Some(&last) = fitting.last() {
                let is_clear = fitting.iter().all(|&other| effect(other) == effect(last));
                return if is_clear { Ok(last) } else { Err(MoveError::EndNeeded { tile }) };
            }
        }
        Err(MoveError::FitsNowhere { tile })
    }
}
