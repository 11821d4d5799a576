//! What happens in a match, as it is reported.

use core::fmt;

use domino_core::internal::{named_enum, sees};
use domino_core::round::Outcome;
use domino_core::{Observer, Tile};

use crate::moves::{Contract, Move};
use crate::tiles::TileBag;

named_enum! {
    /// How a round ended.
    pub enum RoundEnd("end of a round") {
        /// Nobody bid.
        ThrownIn = "thrown-in",
        /// The bidder made its bid.
        Made = "made",
        /// The bidder failed.
        Set = "set",
        /// The last trick of Tien Gow was taken.
        LastTrick = "last-trick",
        /// The splits of Pai Gow were shown.
        Showdown = "showdown",
    }
}

named_enum! {
    /// Why a side gained or lost points.
    pub enum AwardReason("reason") {
        /// It made its bid.
        Made = "made",
        /// A bid was set: its own, or the other side's.
        Set = "set",
        /// It took tricks against the bidder.
        Tricks = "tricks",
        /// The supreme pair took a trick.
        Supreme = "supreme",
        /// A quartet took a trick.
        Quartet = "quartet",
        /// The stacks were settled.
        Stacks = "stacks",
        /// The hands were compared with the banker's.
        Hands = "hands",
    }
}

/// One thing that happened. A match reports events as the referee sees them, so pass each through
/// [`seen_by`](Self::seen_by) before you show it to a player. `Display` tells it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(all(feature = "serde", feature = "alloc"), derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// A `round`, counted from 1, begins. Its `leader` speaks first, or is the banker.
    #[non_exhaustive]
    RoundStarted { round: usize, leader: usize },
    /// A `seat` got a hand of `size`; `tiles` is none for an observer who cannot see it.
    #[non_exhaustive]
    Dealt { seat: usize, size: usize, tiles: Option<TileBag> },
    /// A `seat` made a move, which is [hidden](Move::hidden) for an observer who cannot see it.
    #[non_exhaustive]
    Moved {
        seat: usize,
        #[cfg_attr(feature = "serde", serde(rename = "move"))]
        mv: Move,
    },
    /// A `seat` won the auction with a `bid`.
    #[non_exhaustive]
    AuctionWon { seat: usize, bid: u8 },
    /// A `seat` took the widow; `tile` is none for an observer who cannot see it.
    #[non_exhaustive]
    WidowTaken { seat: usize, tile: Option<Tile> },
    /// A `seat` took a trick that is `worth` so many points in 42, stacks in Tien Gow, or 1.
    #[non_exhaustive]
    TrickTaken { seat: usize, worth: u8 },
    /// A `seat` showed its split.
    #[non_exhaustive]
    Revealed {
        seat: usize,
        #[cfg_attr(feature = "serde", serde(rename = "move"))]
        mv: Move,
    },
    /// The round came to its `end`, with this side as the `winner` if it has one. Its points follow.
    #[non_exhaustive]
    RoundEnded { end: RoundEnd, winner: Option<usize> },
    /// A `side` gained `points`, or lost them if they are negative, and now has `score`.
    #[non_exhaustive]
    Awarded { side: usize, points: i32, reason: AwardReason, score: i32 },
    /// The match ended with this `outcome`.
    #[non_exhaustive]
    MatchEnded { outcome: Outcome },
    /// A `seat` gave up the match for its side. The outcome follows.
    #[non_exhaustive]
    Resigned { seat: usize },
    /// The host ruled that a `seat` and its side have lost the match. The outcome follows.
    #[non_exhaustive]
    Forfeited { seat: usize },
    /// The host stopped the match with no winner. The outcome follows.
    #[non_exhaustive]
    Abandoned {},
    /// So many of the latest `events` are taken back. Only a network's client reports it.
    #[non_exhaustive]
    Undone { events: usize },
}

impl Event {
    /// The event without the tiles that are hidden from `observer`.
    #[must_use]
    pub fn seen_by(mut self, observer: impl Into<Observer>) -> Self {
        let observer = observer.into();
        match &mut self {
            Self::Dealt { seat, tiles, .. } if !sees(observer, *seat) => *tiles = None,
            Self::Moved { seat, mv } if !sees(observer, *seat) => *mv = mv.hidden(),
            Self::WidowTaken { seat, tile } if !sees(observer, *seat) => *tile = None,
            _ => {}
        }
        self
    }

    /// The name of the event's kind, as in files and the other languages.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::RoundStarted { .. } => "round-started",
            Self::Dealt { .. } => "dealt",
            Self::Moved { .. } => "moved",
            Self::AuctionWon { .. } => "auction-won",
            Self::WidowTaken { .. } => "widow-taken",
            Self::TrickTaken { .. } => "trick-taken",
            Self::Revealed { .. } => "revealed",
            Self::RoundEnded { .. } => "round-ended",
            Self::Awarded { .. } => "awarded",
            Self::MatchEnded { .. } => "match-ended",
            Self::Resigned { .. } => "resigned",
            Self::Forfeited { .. } => "forfeited",
            Self::Abandoned {} => "abandoned",
            Self::Undone { .. } => "undone",
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RoundStarted { round, leader } => {
                write!(f, "round {round} begins, led by seat {leader}")
            }
            Self::Dealt { seat, tiles: Some(tiles), .. } => {
                write!(f, "seat {seat} is dealt {tiles}")
            }
            Self::Dealt { seat, size, .. } => write!(f, "seat {seat} is dealt {size} tiles"),
            Self::Moved { seat, mv } => {
                write!(f, "seat {seat} ")?;
                tell_move(f, mv)
            }
            Self::AuctionWon { seat, bid } => write!(f, "seat {seat} wins the auction at {bid}"),
            Self::WidowTaken { seat, tile: Some(tile) } => {
                write!(f, "seat {seat} takes the widow, {tile}")
            }
            Self::WidowTaken { seat, .. } => write!(f, "seat {seat} takes the widow"),
            Self::TrickTaken { seat, worth } => {
                write!(f, "seat {seat} takes the trick, worth {worth}")
            }
            Self::Revealed { seat, mv } => write!(f, "seat {seat} shows {mv}"),
            Self::RoundEnded { end, winner } => {
                f.write_str(match end {
                    RoundEnd::ThrownIn => "nobody bids, and the deal is thrown in",
                    RoundEnd::Made => "the bid is made",
                    RoundEnd::Set => "the bid is set",
                    RoundEnd::LastTrick => "the last trick is taken",
                    RoundEnd::Showdown => "the hands are compared",
                })?;
                winner.map_or(Ok(()), |side| write!(f, ": side {side} wins the round"))
            }
            Self::Awarded { side, points, reason, score } => {
                let verb = if points < 0 { "loses" } else { "scores" };
                let size = points.unsigned_abs();
                write!(f, "side {side} {verb} {size} {}, and has {score}", tell_reason(reason))
            }
            Self::MatchEnded { outcome } => write!(f, "{outcome}"),
            Self::Resigned { seat } => write!(f, "seat {seat} resigns"),
            Self::Forfeited { seat } => write!(f, "seat {seat} forfeits the match"),
            Self::Abandoned {} => f.write_str("the match is abandoned"),
            Self::Undone { events: 1 } => f.write_str("the last event is taken back"),
            Self::Undone { events } => write!(f, "the last {events} events are taken back"),
        }
    }
}

const fn tell_reason(reason: AwardReason) -> &'static str {
    match reason {
        AwardReason::Made => "for making the bid",
        AwardReason::Set => "because the bid was set",
        AwardReason::Tricks => "for tricks",
        AwardReason::Supreme => "for the supreme pair",
        AwardReason::Quartet => "for a quartet",
        AwardReason::Stacks => "on the stacks",
        AwardReason::Hands => "on the hands",
    }
}

fn tell_move(f: &mut fmt::Formatter<'_>, mv: Move) -> fmt::Result {
    match mv {
        Move::Pass => f.write_str("passes"),
        Move::Bid(bid) => write!(f, "bids {bid}"),
        Move::Plunge => f.write_str("plunges"),
        Move::Splash => f.write_str("splashes"),
        Move::Contract(Contract::Nello) => f.write_str("plays nello"),
        Move::Contract(contract) => write!(f, "names {contract}"),
        Move::Play(tiles) => write!(f, "plays {tiles}"),
        Move::Down(tiles) => write!(f, "puts down {tiles}"),
        Move::HiddenDown(1) => f.write_str("puts down a tile"),
        Move::HiddenDown(size) => write!(f, "puts down {size} tiles"),
        Move::Split(split) => write!(f, "splits {split}"),
        Move::HiddenSplit => f.write_str("makes a split"),
    }
}
