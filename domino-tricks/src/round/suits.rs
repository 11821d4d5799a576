//! Suits and counters in 42 and Moon.

use domino_core::Tile;

use crate::moves::Contract;
use crate::rules::NelloDoubles;
use crate::tiles::{TileBag, tile};

pub(crate) const DOUBLES: TileBag = TileBag::of(&[
    tile(0, 0),
    tile(1, 1),
    tile(2, 2),
    tile(3, 3),
    tile(4, 4),
    tile(5, 5),
    tile(6, 6),
]);

/// The tiles that show each number.
const NUMBERS: [TileBag; 7] = {
    let mut numbers = [TileBag::EMPTY; 7];
    let mut pair = 0;
    while pair < 49 {
        numbers[pair / 7] = numbers[pair / 7].with(tile(pair as u8 / 7, pair as u8 % 7));
        pair += 1;
    }
    numbers
};

/// What a tile adds to its trick in 42.
#[inline]
pub(crate) const fn count_of(tile: Tile) -> u8 {
    if tile.pips().is_multiple_of(5) { tile.pips() } else { 0 }
}

/// How a contract sorts the tiles into suits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Suits {
    pub trumps: TileBag,
    /// The tiles that belong to no number's suit: the trumps, or the doubles of nello.
    apart: TileBag,
    trump_number: Option<u8>,
    doubles_are_low: bool,
}

impl Suits {
    #[inline]
    pub fn new(contract: Contract, nello_doubles: NelloDoubles) -> Self {
        let trump_number = contract.number();
        let trumps = match trump_number {
            Some(number) => NUMBERS[usize::from(number)],
            None if contract == Contract::Doubles => DOUBLES,
            None => TileBag::EMPTY,
        };
        let doubles_are = |place| contract == Contract::Nello && nello_doubles == place;
        let apart = if doubles_are(NelloDoubles::Suit) { DOUBLES } else { trumps };
        Self { trumps, apart, trump_number, doubles_are_low: doubles_are(NelloDoubles::Low) }
    }

    /// The tiles that follow `lead`.
    #[inline]
    pub fn called_by(self, lead: Tile) -> TileBag {
        if self.apart.contains(lead) {
            self.apart
        } else {
            NUMBERS[usize::from(lead.high())] - self.apart
        }
    }

    /// How strong `tile` is in a trick that `lead` began. The highest takes it, and 0 never does.
    #[inline]
    pub fn power(self, tile: Tile, lead: Tile) -> u8 {
        const TRUMP: u8 = 16;
        if self.trumps.contains(tile) {
            TRUMP + self.trump_number.map_or(tile.high(), |number| self.rank(tile, number))
        } else if !self.called_by(lead).contains(tile) {
            0
        } else if self.apart.contains(tile) {
            1 + tile.high()
        } else {
            self.rank(tile, lead.high())
        }
    }

    /// The place of a tile in the suit of `number`, from 1 up.
    #[inline]
    fn rank(self, tile: Tile, number: u8) -> u8 {
        match (tile.is_double(), self.doubles_are_low) {
            (true, true) => 1,
            (true, false) => 9,
            (false, _) => 2 + tile.pips() - number,
        }
    }
}
