//! How wide a hand is in memory.

use core::{fmt::Debug, hash::Hash, ops};

use super::{Tile, TileSet};

/// The room that one hand takes in a position: one of [`UpToSix`], [`UpToNine`] and
/// [`UpToTwelve`]. Narrower storage makes play and search faster.
pub trait Storage: Sealed + 'static {}

pub trait Sealed {
    type Bits: Bits;
}

/// A tile set in a machine integer. Tiles that do not fit are dropped by `narrow`.
pub trait Bits:
    Copy
    + Default
    + Eq
    + Hash
    + Debug
    + Send
    + Sync
    + ops::BitAnd<Output = Self>
    + ops::BitOr<Output = Self>
    + ops::BitXor<Output = Self>
    + ops::Not<Output = Self>
{
    const NONE: Self;
    /// How many tiles fit.
    const ROOM: usize;

    fn narrow(tiles: TileSet) -> Self;
    fn widen(self) -> TileSet;
    fn only(tile: Tile) -> Self;
    /// Takes out the tile with the lowest index.
    fn pop(&mut self) -> Option<Tile>;

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline]
    fn has(self, tile: Tile) -> bool {
        tile.index() < Self::ROOM && (self & Self::only(tile)).any()
    }

    #[inline]
    fn pips(self) -> i32 {
        pips_of(self.widen().0, Self::ROOM)
    }
}

/// For each byte of a tile set, the pips of each of its 256 values.
static BYTE_PIPS: [[u8; 256]; 12] = {
    let mut pips = [[0; 256]; 12];
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        let mut byte = 0;
        while byte < 256 {
            pips[index / 8][byte] += (byte >> (index % 8) & 1) as u8 * tile.pips();
            byte += 1;
        }
        index += 1;
    }
    pips
};

/// The pips of the first `room` tiles, by table so that the size of a hand costs no branch.
#[inline]
pub(super) fn pips_of(bits: u128, room: usize) -> i32 {
    if cfg!(target_os = "none") {
        // The table would take 3 KiB of a microcontroller's flash.
        return TileSet(bits).iter().map(|tile| i32::from(tile.pips())).sum();
    }
    let byte_pips = |byte: usize| BYTE_PIPS[byte][usize::from((bits >> (8 * byte)) as u8)];
    (0..room.div_ceil(8)).map(|byte| i32::from(byte_pips(byte))).sum()
}

macro_rules! storage {
    ($(#[$doc:meta])* $name:ident, $bits:ty, $room:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub enum $name {}

        impl Storage for $name {}

        impl Sealed for $name {
            type Bits = $bits;
        }

        impl Bits for $bits {
            const NONE: Self = 0;
            const ROOM: usize = $room;

            #[inline]
            fn narrow(tiles: TileSet) -> Self {
                tiles.0 as Self
            }

            #[inline]
            fn widen(self) -> TileSet {
                TileSet(self.into())
            }

            #[inline]
            fn only(tile: Tile) -> Self {
                if Self::ROOM > 64 {
                    return Self::narrow(TileSet::EMPTY.with(tile));
                }
                (1 as Self).wrapping_shl(tile.index() as u32)
            }

            #[inline]
            fn pop(&mut self) -> Option<Tile> {
                let tile = (*self != 0).then(|| Tile::from_bit(self.trailing_zeros()))?;
                *self &= *self - 1;
                Some(tile)
            }
        }
    };
}
storage! {
    /// Storage for tiles with no number above 6.
    UpToSix, u32, 28
}
storage! {
    /// Storage for tiles with no number above 9.
    UpToNine, u64, 55
}
storage! {
    /// Storage for any tiles.
    UpToTwelve, u128, 91
}
