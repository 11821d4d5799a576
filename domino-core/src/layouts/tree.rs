//! The open ends of a table that branches at doubles, shared by the spinner and the chicken foot.

use core::hash::{Hash, Hasher};

use super::{OpenEnd, Reads};
use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tree {
    /// The tiles, other than doubles, whose high half or low half is uncovered.
    uncovered: [TileSet; 2],
    /// For each number, how many of those halves show it.
    halves: [u8; 13],
    /// For each number, how many more tiles its double takes.
    room: [u8; 13],
    /// A bit for each number that some end shows.
    showing: u16,
    /// A bit for each number whose double has room.
    roomy: u16,
    /// The numbers on the uncovered halves, added up.
    sum: u16,
}

impl Hash for Tree {
    /// The other fields follow from these.
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.uncovered, self.halves, self.room, self.showing).hash(hasher);
    }
}

impl Tree {
    /// A table of one tile, which takes `room` tiles if it is a double.
    pub(super) fn new(first: Tile, room: u8) -> Self {
        let mut tree = Self::default();
        tree.open(first, first.high(), room);
        tree.open(first, first.low(), room);
        tree
    }

    /// Adds a tile, which takes `room` more if it is a double.
    #[inline]
    pub(super) fn place(&mut self, placement: Placement, room: u8) {
        let number = placement.touching();
        let slot = usize::from(number);
        match placement.end().tile() {
            Some(parent) if !parent.is_double() => {
                self.uncovered[usize::from(parent.low() == number)].remove(parent);
                self.halves[slot] = self.halves[slot].saturating_sub(1);
                self.sum = self.sum.saturating_sub(number.into());
            }
            _ => self.set_room(number, self.room[slot].saturating_sub(1)),
        }
        self.showing &= !(u16::from(self.halves[slot] | self.room[slot] == 0) << number);
        self.open(placement.tile(), placement.showing(), room);
    }

    /// Leaves the half `number` of `tile` showing, with `room` for that many if it is a double.
    #[inline]
    pub(super) fn open(&mut self, tile: Tile, number: u8, room: u8) {
        if tile.is_double() {
            self.set_room(number, room);
        } else {
            self.uncovered[usize::from(tile.low() == number)].insert(tile);
            self.halves[usize::from(number)] += 1;
            self.sum += u16::from(number);
        }
        self.showing |= 1 << number;
    }

    #[inline]
    fn set_room(&mut self, number: u8, room: u8) {
        self.room[usize::from(number)] = room;
        self.roomy = self.roomy & !(1 << number) | u16::from(room > 0) << number;
    }

    /// The numbers that the ends show, each once.
    #[inline]
    pub(super) fn numbers(&self) -> impl Iterator<Item = u8> {
        numbers_in(self.showing)
    }

    /// Whether the placement's end is open, and shows the number that would touch it.
    #[inline]
    pub(super) fn fits(&self, placement: Placement) -> bool {
        let Some(parent) = placement.end().tile() else { return false };
        let number = placement.touching();
        let on_low = parent.low() == number;
        let is_open = self.uncovered[usize::from(on_low)].contains(parent)
            | (parent.is_double() & (self.room(number) > 0));
        is_open & (on_low | (parent.high() == number))
    }

    #[inline]
    pub(super) fn ends(&self, mut visit: impl FnMut(OpenEnd)) {
        for number in numbers_in(self.roomy) {
            if let Some(double) = Tile::new(number, number) {
                visit(OpenEnd::new(End::on(double), number));
            }
        }
        for (low, tiles) in [false, true].into_iter().zip(self.uncovered) {
            tiles.iter().for_each(|tile| visit(OpenEnd::new(End::on(tile), tile.half(low))));
        }
    }

    #[inline]
    pub(super) fn placeable(&self) -> TileSet {
        self.numbers().fold(TileSet::EMPTY, |tiles, number| tiles | TileSet::suit(number))
    }

    #[inline]
    pub(super) fn room(&self, number: u8) -> u8 {
        self.room[usize::from(number)]
    }

    /// The uncovered halves, and as many halves of each double with room as `of_double` says.
    #[inline]
    pub(super) fn count(&self, of_double: impl Fn(u8) -> u8) -> u16 {
        let counted = |number: u8| u16::from(number) * u16::from(of_double(number));
        self.sum + numbers_in(self.roomy).map(counted).sum::<u16>()
    }

    /// The count where a double counts in full for as long as it has room.
    #[inline]
    pub(super) fn count_open_doubles(&self) -> u16 {
        self.count(|_| 2)
    }

    #[inline]
    pub(super) fn key(&self, reads: Reads) -> Self {
        if reads.end_names { *self } else { Self { uncovered: [TileSet::EMPTY; 2], ..*self } }
    }
}

/// The numbers whose bits are set.
#[inline]
fn numbers_in(mut bits: u16) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let number = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(number)
    })
}
