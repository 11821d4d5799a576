//! Whether the tiles that a view has not seen can be dealt so as to fit what it has.

use alloc::vec::Vec;

use crate::round::suits::DOUBLES;
use crate::round::{DoublesBid, View};
use crate::tiles::TileBag;

/// So many different tiles must come from these.
struct Demand {
    count: usize,
    from: TileBag,
}

impl View {
    /// By Hall's theorem they can, if every choice of demands has enough tiles to draw on.
    pub(super) fn has_possible_deal(&self) -> bool {
        if self.bid.is_none() {
            // Only bids and following suit say anything of a hand.
            return true;
        }
        let mut demands = Vec::new();
        for seat in (0..self.rules.players()).filter(|&seat| self.hand(seat).is_none()) {
            let from = self.unseen() - self.lacks(seat);
            let doubles = self.doubles_still_held(seat);
            let Some(others) = self.hand_size(seat).checked_sub(doubles) else { return false };
            demands.push(Demand { count: doubles, from: from & DOUBLES });
            demands.push(Demand { count: others, from });
        }
        demands.retain(|demand| demand.count > 0);
        (1..1_usize << demands.len()).all(|choice| {
            let chosen = demands.iter().enumerate().filter(|(place, _)| choice >> place & 1 == 1);
            let (count, from) = chosen.fold((0, TileBag::EMPTY), |(count, from), (_, demand)| {
                (count + demand.count, from + demand.from)
            });
            count <= from.distinct().len()
        })
    }

    /// The fewest doubles that a seat holds, going by its plunge or splash.
    fn doubles_still_held(&self, seat: usize) -> usize {
        let own = self.moves().filter(|&(mover, _)| mover == seat).map(|(_, mv)| mv);
        let claimed = own.clone().find_map(DoublesBid::of).map_or(0, |bid| bid.doubles);
        let played = own.map(|mv| (mv.tiles() & DOUBLES).len()).sum();
        usize::from(claimed).saturating_sub(played)
    }
}
