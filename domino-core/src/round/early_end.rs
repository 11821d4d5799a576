//! A match that is given up before the rules end it.

use super::{Event, OutcomeReason};

/// A resignation, a forfeit or an abandonment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum EarlyEnd {
    /// This seat gave up.
    Resigned(usize),
    /// The host ruled that this seat has lost.
    Forfeited(usize),
    /// The host stopped the match with no result.
    Abandoned,
}

impl EarlyEnd {
    /// The seat that loses by it.
    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Resigned(seat) | Self::Forfeited(seat) => Some(seat),
            Self::Abandoned => None,
        }
    }

    /// The reason that the outcome gives.
    pub fn reason(self) -> OutcomeReason {
        match self {
            Self::Resigned(_) => OutcomeReason::Resigned,
            Self::Forfeited(_) => OutcomeReason::Forfeited,
            Self::Abandoned => OutcomeReason::Abandoned,
        }
    }

    pub(crate) fn event(self) -> Event {
        match self {
            Self::Resigned(seat) => Event::Resigned { seat },
            Self::Forfeited(seat) => Event::Forfeited { seat },
            Self::Abandoned => Event::Abandoned {},
        }
    }
}
