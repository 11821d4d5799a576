//! The greedy bot's choice, made from the referee's position without a view.

use super::bot::best_by_merit;
use super::preview::Previewer;
use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Deal, Engine, MoveBuffer, Position, ScorerFailed};
use crate::scoring::Scorer;
use crate::tiles::{Bits, BitsOf, DominoSet};

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// What `GreedyBot` chooses from the mover's view. None without a move, or if a scorer fails.
    #[inline(never)]
    pub(crate) fn greedy_move(&self, position: &Position<S, L, C>, deal: &Deal) -> Option<Move> {
        let mut buffer = MoveBuffer::new();
        let moves = self.moves_in(position, &mut buffer);
        // A glance sees the real hands, but answers only where no hand could make a difference.
        best_by_merit(
            moves,
            #[inline(always)]
            |mv| {
                let gain = match mv {
                    Move::Place(placement) => self.glance(position, placement),
                    Move::Draw => Some(0),
                    Move::Pass => None,
                };
                gain.map_or_else(
                    || self.preview_for_mover(position, deal, mv),
                    |gain| Ok((false, gain)),
                )
            },
        )
    }

    /// Whether the move wins, and what it gains, as far as the mover can tell.
    #[inline(never)]
    fn preview_for_mover(
        &self,
        position: &Position<S, L, C>,
        deal: &Deal,
        mv: Move,
    ) -> Result<(bool, i64), ScorerFailed> {
        let progress = &position.progress;
        let mut hands = position.hands.map(Bits::widen);
        let hand_sizes = hands.map(|hand| hand.len() as u8);
        let mut unseen = deal.undrawn::<BitsOf<S>>(progress).widen();
        if !self.setup.rules.open_hands() {
            for seat in (0..MAX_SEATS).filter(|&seat| seat != progress.seat()) {
                unseen |= core::mem::take(&mut hands[seat]);
            }
        }
        let previewer = Previewer::new(&self.setup, progress, hands, hand_sizes, unseen);
        let preview = previewer.preview(&|hands| self.suppose(position, hands, deal, mv))?;
        Ok((preview.wins(), preview.gain()))
    }
}
