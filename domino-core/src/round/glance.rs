//! What a placement gains at once, without making it. A bot weighs several for each that it makes.

use super::{Engine, Position, Progress, Setup};
use crate::layouts::Layout;
use crate::moves::Placement;
use crate::rules::RoundEnds;
use crate::scoring::Scorer;
use crate::tiles::{Bits, DominoSet};

impl Setup {
    /// Whether a seat that does not go out can end the round only by blocking it or by its awards.
    #[inline]
    fn only_a_block_can_end_round(&self, progress: &Progress) -> bool {
        self.rules.round_ends() != RoundEnds::FirstStuck && progress.first_out.is_none()
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// What a legal placement [gains](Setup::gain). None if it may end the round: then it takes the
    /// whole turn logic to say.
    #[inline(always)]
    pub(crate) fn glance(&self, position: &Position<S, L, C>, placement: Placement) -> Option<i64> {
        let setup = &self.setup;
        let before = &position.progress;
        let tile = Bits::only(placement.tile());
        if position.hands[before.seat()] == tile || !setup.only_a_block_can_end_round(before) {
            return None;
        }
        let can_block = !setup.has_tiles_to_draw(before);
        if !can_block && !self.scorer.scores_placements() {
            return Some(0);
        }
        let mut after = *before;
        let mut table = position.table;
        let mut memory = position.memory;
        let (table, decided) = self.turn_logic().lay_and_score(
            &mut after,
            &mut table,
            &mut memory,
            placement,
            false,
            |after, awards| setup.peg(after, awards, &mut |_| {}),
        );
        let unblocking =
            || Bits::narrow(self.layout.ever_placeable(table, setup.seating.players()));
        let may_block = can_block && !((position.held ^ tile) & position.free & unblocking()).any();
        (!decided && !may_block).then(|| setup.gain(before, &after))
    }
}
