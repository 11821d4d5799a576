//! Errors in setting up or looking at a match.

/// Starting scores that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum ScoresError {
    #[error("{given} starting scores were given, but there are {sides} sides: give one for each")]
    Count { given: usize, sides: usize },
    #[error(
        "side {side} cannot start on {score}: under these rules a match starts on {min} to {max}"
    )]
    OutOfRange { side: usize, score: i32, min: i32, max: i32 },
}

/// A seat that the table does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no seat {seat}: the seats are 0 to {}", .players - 1)]
#[non_exhaustive]
pub struct NoSuchSeat {
    /// The seat asked for.
    pub seat: usize,
    /// How many there are.
    pub players: usize,
}
