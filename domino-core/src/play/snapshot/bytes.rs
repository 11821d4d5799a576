//! Cursors over a snapshot's bytes.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::error::SnapshotError;
use crate::tiles::{Tile, TileSet};

/// A buffer of this many bytes holds the snapshot of any match.
pub const MAX_SNAPSHOT_SIZE: usize = 4096;

/// A table would cost a small device a kilobyte, to speed up a few hundred bytes.
pub const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Counts every byte, and stores those that fit.
pub struct Writer<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl<'a> Writer<'a> {
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn put(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            if let Some(place) = self.buffer.get_mut(self.len) {
                *place = byte;
            }
            self.len += 1;
        }
    }

    pub fn tiles(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        self.put(tiles.into_iter().map(|tile| tile.index() as u8));
    }

    pub fn tile_set(&mut self, tiles: TileSet) {
        self.put([tiles.len() as u8]);
        self.tiles(tiles);
    }
}

pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn take<const N: usize>(&mut self) -> Result<[u8; N], SnapshotError> {
        let (&bytes, rest) =
            self.0.split_first_chunk().ok_or(SnapshotError::Invalid("a part is missing"))?;
        self.0 = rest;
        Ok(bytes)
    }

    pub fn byte(&mut self) -> Result<u8, SnapshotError> {
        self.take().map(u8::from_le_bytes)
    }

    pub fn number(&mut self) -> Result<i32, SnapshotError> {
        self.take().map(i32::from_le_bytes)
    }

    pub fn flag(&mut self) -> Result<bool, SnapshotError> {
        self.pick(&[false, true], "a switch is neither on nor off")
    }

    /// The item whose place is the next byte.
    pub fn pick<T: Copy>(&mut self, items: &[T], wrong: &'static str) -> Result<T, SnapshotError> {
        items.get(usize::from(self.byte()?)).copied().ok_or(SnapshotError::Invalid(wrong))
    }

    pub fn tile(&mut self) -> Result<Tile, SnapshotError> {
        Tile::from_index(self.byte()?.into()).ok_or(SnapshotError::Invalid("a tile does not exist"))
    }

    pub fn tile_set(&mut self) -> Result<TileSet, SnapshotError> {
        (0..self.byte()?).map(|_| self.tile()).collect()
    }
}
