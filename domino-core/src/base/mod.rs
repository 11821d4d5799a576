//! What every layer shares and that knows nothing of dominoes.

pub(crate) mod bit_tricks;
#[cfg(feature = "alloc")]
pub(crate) mod budget;
#[cfg(feature = "alloc")]
pub(crate) mod clock;
pub(crate) mod names;
pub(crate) mod parse_error;
pub(crate) mod random;
#[cfg(feature = "alloc")]
pub(crate) mod revisions;
pub(crate) mod serde_text;
pub(crate) mod short_sort;
#[cfg(feature = "alloc")]
pub(crate) mod threads;

/// The most seats at one table, and so the most sides.
pub const MAX_SEATS: usize = 8;

/// The version of this library.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
