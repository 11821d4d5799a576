//! What can be led in Tien Gow, and what beats it.

use crate::tiles::chinese::{FAMILIES, SUPREME_PAIR, height, is_civil};
use crate::tiles::{Group, TileBag};

/// Tiles that can be led. Its kind is its number of civil and of military tiles, and the supreme
/// pair is a kind of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Combination {
    civil: u8,
    military: u8,
    is_supreme: bool,
    /// The height of its highest tile, which also orders the families.
    pub rank: u8,
}

impl Combination {
    /// What tiles of the Chinese set make, if they can be led.
    pub fn of(tiles: Group) -> Option<Self> {
        let bag = tiles.bag();
        let is_supreme = bag == SUPREME_PAIR;
        let is_one_tile = bag.distinct().len() == 1;
        if !(is_one_tile || is_supreme || FAMILIES.iter().any(|family| family.includes(bag))) {
            return None;
        }
        let civil = tiles.iter().filter(|&&tile| is_civil(tile)).count() as u8;
        let rank = tiles.iter().map(|&tile| height(tile)).max()?;
        Some(Self { civil, military: tiles.len() as u8 - civil, is_supreme, rank })
    }

    pub fn beats(self, other: Self) -> bool {
        self.rank > other.rank && Self { rank: other.rank, ..self } == other
    }
}

/// Whether `tiles` are of the same kind as `best`, and higher.
pub(crate) fn beats(tiles: Group, best: Group) -> bool {
    Combination::of(tiles).zip(Combination::of(best)).is_some_and(|(own, best)| own.beats(best))
}

/// Visits each different lead of `size` tiles in `hand`.
pub(crate) fn each_lead(hand: TileBag, size: usize, visit: &mut impl FnMut(Group)) {
    if size == 1 {
        return Group::each_from(hand, 1, visit);
    }
    let mut rest = hand;
    for kin in FAMILIES.into_iter().chain([SUPREME_PAIR]) {
        Group::each_from(hand & kin, size, visit);
        rest -= kin;
    }
    if size == 2 {
        let pairs = TileBag::from_bits(rest.twice).iter().filter_map(|tile| Group::new(&[tile; 2]));
        pairs.for_each(visit);
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::tiles::chinese::SET;

    #[test]
    fn there_are_61_leads_and_217_pairs_in_which_one_beats_the_other() {
        let mut leads = Vec::new();
        let mut valid = Vec::new();
        for size in 1..=Group::MAX_TILES {
            each_lead(SET, size, &mut |lead| leads.push(lead));
            Group::each_from(SET, size, &mut |tiles| {
                valid.extend(Combination::of(tiles).map(|_| tiles));
            });
        }
        leads.sort();
        valid.sort();
        assert_eq!(leads, valid);
        assert_eq!(leads.len(), 61);
        let beaten_by = |&lead| leads.iter().filter(|&&other| beats(lead, other)).count();
        assert_eq!(leads.iter().map(beaten_by).sum::<usize>(), 217);
    }
}
