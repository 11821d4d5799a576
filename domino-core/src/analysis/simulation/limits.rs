//! How much one run may ask for.

/// Matches are numbered below this.
pub(super) const MAX_MATCHES: u64 = 1_000_000_000_000;
/// The most threads of one run.
pub(super) const MAX_THREADS: usize = 1024;
/// The most bots in a tournament.
pub(super) const MAX_BOTS: usize = 64;
/// The most deals, rolls and moves in one match of a stranger's game.
pub(super) const MAX_STEPS: u32 = 10_000_000;
/// The most rounds in one.
pub(super) const MAX_ROUNDS: u16 = 10_000;
