//! The number and the limit that all text files share.

/// The format that saved games, transcripts and views are written in, and the newest that is read.
pub const FORMAT: u32 = 1;

/// The most bytes in a saved game or a transcript: 64 MiB, where a long match takes 30 KiB.
pub const MAX_FILE_SIZE: usize = 64 << 20;

/// The name and the number of the trick games' format, which the layout games' readers refuse.
pub const TRICKS_FORMAT: &str = "domino-tricks/1";
