//! A match as checked bytes, without an allocator.
//!
//! A snapshot is a header, the engine's description, the round's standing, its deal, its steps, the
//! scores and a CRC-32. Numbers are little-endian. Loading plays the steps again.

mod bytes;
mod error;
mod round;
mod rules;

pub use self::bytes::MAX_SNAPSHOT_SIZE;
use self::bytes::{CHECKSUM, Reader, Writer};
use self::error::FORMAT;
pub use self::error::SnapshotError;
use super::{Match, Seated};

const MAGIC: [u8; 4] = *b"DOMS";
/// The magic, the format and the length of the whole.
const HEADER_SIZE: usize = 7;
const CHECKSUM_SIZE: usize = 4;

impl Match {
    /// The match in a snapshot, unless it has a set, layout or scorer of your own: those need
    /// [`restore`](Self::restore). Bytes after the snapshot's end are ignored.
    pub fn from_snapshot(snapshot: &[u8]) -> Result<Self, SnapshotError> {
        let mut body = open(snapshot)?;
        let rules = rules::read(&mut body)?;
        let mut game = Self::new(&rules);
        round::read(&mut game, body)?;
        Ok(game)
    }
}

impl<R: Seated + Clone> Match<R> {
    /// Writes the match into the start of `buffer`, and returns that part. It holds every hand and
    /// the boneyard, but no dealer. [`MAX_SNAPSHOT_SIZE`] bytes are always enough.
    ///
    /// ```
    /// use domino_core::{Dealer, Match, Rules, play::MAX_SNAPSHOT_SIZE};
    ///
    /// let mut game = Match::new(&Rules::new("muggins")?);
    /// Dealer::new(1).serve(&mut game, |_| {})?;
    /// let mut buffer = [0; MAX_SNAPSHOT_SIZE];
    /// let loaded = Match::from_snapshot(game.snapshot(&mut buffer)?)?;
    /// assert_eq!(*loaded, *game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn snapshot<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], SnapshotError> {
        if self.0.deal.origin().is_some() {
            return Err(SnapshotError::FromPosition);
        }
        // Measuring first leaves a buffer that is too small untouched.
        let needed = self.write_snapshot(&mut [], 0) + CHECKSUM_SIZE;
        let buffer = buffer.get_mut(..needed).ok_or(SnapshotError::BufferTooSmall { needed })?;
        let (checked, checksum) = buffer.split_at_mut(needed - CHECKSUM_SIZE);
        self.write_snapshot(checked, needed as u16);
        checksum.copy_from_slice(&CHECKSUM.checksum(checked).to_le_bytes());
        Ok(buffer)
    }

    /// Becomes the match in a snapshot that was made with the same rules, set, layout and scorer.
    /// A refusal changes nothing.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), SnapshotError> {
        let mut body = open(snapshot)?;
        if rules::read(&mut body)? != *self.rules() {
            return Err(SnapshotError::WrongEngine);
        }
        let mut game = self.clone();
        round::read(&mut game, body)?;
        *self = game;
        Ok(())
    }

    /// Writes all but the checksum, as far as it fits, and returns its length.
    fn write_snapshot(&self, buffer: &mut [u8], size: u16) -> usize {
        let mut out = Writer::new(buffer);
        out.put(MAGIC);
        out.put([FORMAT]);
        out.put(size.to_le_bytes());
        rules::write(self.rules(), &mut out);
        round::write(&self.0, &mut out);
        out.len()
    }
}

/// Checks the header and the checksum, and returns what lies between them.
fn open(snapshot: &[u8]) -> Result<Reader<'_>, SnapshotError> {
    let truncated = |needed| SnapshotError::Truncated { given: snapshot.len(), needed };
    if snapshot.iter().zip(MAGIC).any(|(&byte, magic)| byte != magic) {
        return Err(SnapshotError::NotASnapshot);
    }
    let &[.., format, low, high] =
        snapshot.first_chunk::<HEADER_SIZE>().ok_or(truncated(HEADER_SIZE))?;
    if format > FORMAT {
        return Err(SnapshotError::NewerFormat { format });
    }
    let size = usize::from(u16::from_le_bytes([low, high]));
    if format == 0 || !(HEADER_SIZE + CHECKSUM_SIZE..=MAX_SNAPSHOT_SIZE).contains(&size) {
        return Err(SnapshotError::Invalid("its header is damaged"));
    }
    let whole = snapshot.get(..size).ok_or(truncated(size))?;
    let (checked, checksum) = whole.split_at(size - CHECKSUM_SIZE);
    if CHECKSUM.checksum(checked).to_le_bytes() != checksum {
        return Err(SnapshotError::Checksum);
    }
    Ok(Reader(&checked[HEADER_SIZE..]))
}

/// A match travels as its snapshot.
#[cfg(feature = "serde")]
mod as_bytes {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::{MAX_SNAPSHOT_SIZE, Match, Seated};

    impl<R: Seated + Clone> Serialize for Match<R> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut buffer = [0; MAX_SNAPSHOT_SIZE];
            serializer.collect_seq(self.snapshot(&mut buffer).map_err(ser::Error::custom)?)
        }
    }

    impl<'de> Deserialize<'de> for Match {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let bytes = arrayvec::ArrayVec::<u8, MAX_SNAPSHOT_SIZE>::deserialize(deserializer)?;
            Self::from_snapshot(&bytes).map_err(de::Error::custom)
        }
    }
}
