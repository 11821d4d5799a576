//! All that the lanes know of the rules.

use super::landings::Landings;
use super::placements::{LineEngine, Placements};
use crate::base::MAX_SEATS;
use crate::scoring::Seating;

pub(super) struct Tables {
    pub seating: Seating,
    pub placements: Placements,
    /// None if no plain turn scores.
    pub landings: Option<Landings>,
}

impl Tables {
    pub fn new(engine: &LineEngine) -> Option<Self> {
        let placements = Placements::new(engine)?;
        let scores = placements.award_lists.iter().any(|list| !list.is_empty());
        let landings = scores.then(|| Landings::new(&engine.setup));
        Some(Self { seating: engine.setup.seating, placements, landings })
    }

    /// The sides of the seat in `slot` and of its opponent.
    #[inline(always)]
    pub fn sides(&self, slot: usize) -> [usize; 2] {
        [self.seating.side(slot) % MAX_SEATS, self.seating.opponent(slot) % MAX_SEATS]
    }
}
