//! A move as one number, for C.

use arrayvec::ArrayVec;
use domino_core::Tile;

use super::{Contract, Move, Split};
use crate::tiles::Group;

const KIND_SHIFT: u32 = 24;
const TILE_BITS: u32 = 5;

impl Move {
    /// A number that stands for this move in every release, and is never 0.
    ///
    /// The top byte is the kind, from 1 in the order of the variants. Below it is the bid, the
    /// contract's place in [`Contract::ALL`], the count of hidden tiles, or the tiles as they are
    /// written: five bits each, the first lowest, holding the index plus 1.
    pub fn code(self) -> u32 {
        let (kind, detail) = match self {
            Self::Pass => (1, 0),
            Self::Bid(bid) => (2, bid.into()),
            Self::Plunge => (3, 0),
            Self::Splash => (4, 0),
            Self::Contract(contract) => (5, contract as u32),
            Self::Play(tiles) => (6, pack(&tiles)),
            Self::Down(tiles) => (7, pack(&tiles)),
            Self::Split(split) => (8, pack(split.hands().as_flattened())),
            Self::HiddenDown(size) => (9, size.into()),
            Self::HiddenSplit => (10, 0),
        };
        kind << KIND_SHIFT | detail
    }

    /// The move with this [`code`](Self::code), if there is one.
    pub fn from_code(code: u32) -> Option<Self> {
        let detail = code % (1 << KIND_SHIFT);
        let mv = match (code >> KIND_SHIFT, &*unpack(detail)) {
            (1, _) => Self::Pass,
            (2, _) => Self::Bid(detail as u8),
            (3, _) => Self::Plunge,
            (4, _) => Self::Splash,
            (5, _) => Self::Contract(*Contract::ALL.get(detail as usize)?),
            (6, tiles) => Self::Play(Group::new(tiles)?),
            (7, tiles) => Self::Down(Group::new(tiles)?),
            (8, &[a, b, c, d]) => Self::Split(Split::new([[a, b], [c, d]])?),
            (9, _) if (1..=Group::MAX_TILES as u32).contains(&detail) => {
                Self::HiddenDown(detail as u8)
            }
            (10, _) => Self::HiddenSplit,
            _ => return None,
        };
        (mv.code() == code).then_some(mv)
    }
}

fn pack(tiles: &[Tile]) -> u32 {
    tiles.iter().rfold(0, |bits, tile| bits << TILE_BITS | (tile.index() as u32 + 1))
}

fn unpack(bits: u32) -> ArrayVec<Tile, { Group::MAX_TILES }> {
    let fields =
        (0..Group::MAX_TILES as u32).map(|place| (bits >> (place * TILE_BITS)) % (1 << TILE_BITS));
    fields.map_while(|field| Tile::from_index(field.checked_sub(1)? as usize)).collect()
}
