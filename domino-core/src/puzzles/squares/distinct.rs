//! Which solutions count as the same.

use alloc::{collections::BTreeSet, vec::Vec};

use super::magic_square::MagicSquare;
use crate::base::names::named_enum;
use crate::puzzles::cells::SYMMETRIES;

named_enum! {
    /// What must differ for two solutions to count as two.
    pub enum Distinct("way to count solutions") {
        /// Where some tile lies, or which way round. The known puzzle has 168.
        Arrangements = "arrangements",
        /// The number in some cell. The known puzzle has 72.
        Grids = "grids",
        /// The arrangement, however it is rotated or reflected. The known puzzle has 21.
        ArrangementsUpToSymmetry = "arrangements-up-to-symmetry",
        /// The grid, however it is rotated or reflected. The known puzzle has 9.
        GridsUpToSymmetry = "grids-up-to-symmetry",
    }
}

impl Distinct {
    /// Keeps the first of each group of squares that count as the same.
    pub(super) fn thin(self, squares: &mut Vec<MagicSquare>) {
        match self {
            Self::Arrangements => {}
            Self::Grids => keep_first(squares, 1, |square| square.grid()),
            Self::ArrangementsUpToSymmetry => keep_first(squares, SYMMETRIES, |square| square),
            Self::GridsUpToSymmetry => keep_first(squares, SYMMETRIES, |square| square.grid()),
        }
    }
}

fn keep_first<K: Ord>(squares: &mut Vec<MagicSquare>, images: usize, key: fn(MagicSquare) -> K) {
    let mut seen = BTreeSet::new();
    squares.retain(|square| seen.insert((0..images).map(|n| key(square.reflected(n))).min()));
}
