//! What happens in a match, and who may see it.

use core::fmt;

use super::Outcome;
use crate::layouts::Laid;
use crate::scoring::{Award, RoundEnd};
use crate::tiles::{Tile, TileSet};

/// Whose eyes something is seen through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Observer {
    /// A player, who sees its own tiles.
    Seat(usize),
    /// Someone who sees only what every player does.
    Spectator,
    /// The host, who sees every hand and the boneyard.
    Referee,
}

impl Observer {
    /// Whether this observer sees the tiles of a closed hand.
    #[inline]
    pub(crate) fn sees(self, seat: usize) -> bool {
        self == Self::Referee || self == Self::Seat(seat)
    }
}

impl From<usize> for Observer {
    fn from(seat: usize) -> Self {
        Self::Seat(seat)
    }
}

/// One thing that happened. A match reports events as the referee sees them, so pass each through
/// [`seen_by`](Self::seen_by) before you show it to a player. `Display` tells it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
// Serde buffers the fields of a tagged enum while it looks for the tag.
#[cfg_attr(all(feature = "serde", feature = "alloc"), derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// A `round`, counted from 1, begins with `leader` to move. An `exchanged` one repeats a deal.
    #[non_exhaustive]
    RoundStarted { round: usize, leader: usize, exchanged: bool },
    /// A `seat` got a hand of `size`; `tiles` is none for an observer who cannot see it.
    #[non_exhaustive]
    Dealt { seat: usize, size: usize, tiles: Option<TileSet>, face_up: bool },
    /// The `dice` were rolled for a `seat`.
    #[non_exhaustive]
    Rolled { seat: usize, dice: [u8; 2] },
    /// A tile, which may be the starter, was `laid`, and left the table at this `count`.
    #[non_exhaustive]
    Placed { laid: Laid, count: i32 },
    /// A `seat` drew; `tile` is none for an observer who cannot see it.
    #[non_exhaustive]
    Drew { seat: usize, tile: Option<Tile>, face_up: bool },
    /// A `seat` passed.
    #[non_exhaustive]
    Passed { seat: usize },
    /// The marker of a `seat` was put `on` its train, or taken off.
    #[non_exhaustive]
    Marked { seat: usize, on: bool },
    /// An `award` was pegged, and took its side to `score`. A hop is an award with the reason `Hop`,
    /// and a loss that stops at 0 has the points really lost.
    #[non_exhaustive]
    Awarded { award: Award, score: i32 },
    /// An `award` was void, because it would have passed `limit`: a corner or an exact target. One
    /// that was `too_small` fell short of `limit` instead: the least that opens a side's score.
    #[non_exhaustive]
    Voided {
        award: Award,
        limit: i32,
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "core::ops::Not::not"))]
        too_small: bool,
    },
    /// A `side` landed on a `corner`; in a race it now holds it.
    #[non_exhaustive]
    CornerReached { side: usize, corner: i32 },
    /// The round came to its `end`, with this side as the `winner`. Its points follow.
    #[non_exhaustive]
    RoundEnded { end: RoundEnd, winner: Option<usize> },
    /// A `seat` showed the `tiles` that it had left when the round ended.
    #[non_exhaustive]
    Revealed { seat: usize, tiles: TileSet },
    /// The match ended with this `outcome`.
    #[non_exhaustive]
    MatchEnded { outcome: Outcome },
    /// A `side` went back to 0 under a `streak`, and `lost` these points.
    #[non_exhaustive]
    Wiped { side: usize, lost: i32 },
    /// A `seat` gave up the match. The outcome follows.
    #[non_exhaustive]
    Resigned { seat: usize },
    /// The host ruled that a `seat` has lost the match. The outcome follows.
    #[non_exhaustive]
    Forfeited { seat: usize },
    /// The host stopped the match with no winner. The outcome follows.
    #[non_exhaustive]
    Abandoned {},
    /// An undo took back this many of the latest `events`. Only a `Client` reports it.
    #[non_exhaustive]
    Undone { events: usize },
}

impl Event {
    /// The event without the tiles that are hidden from `observer`.
    #[must_use]
    pub fn seen_by(mut self, observer: impl Into<Observer>) -> Self {
        let observer = observer.into();
        match &mut self {
            Self::Dealt { seat, tiles, face_up: false, .. } if !observer.sees(*seat) => {
                *tiles = None
            }
            Self::Drew { seat, tile, face_up: false } if !observer.sees(*seat) => *tile = None,
            _ => {}
        }
        self
    }

    /// The name of the event's kind, as in files and the other languages.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::RoundStarted { .. } => "round-started",
            Self::Dealt { .. } => "dealt",
            Self::Rolled { .. } => "rolled",
            Self::Placed { .. } => "placed",
            Self::Drew { .. } => "drew",
            Self::Passed { .. } => "passed",
            Self::Marked { .. } => "marked",
            Self::Awarded { .. } => "awarded",
            Self::Voided { .. } => "voided",
            Self::CornerReached { .. } => "corner-reached",
            Self::RoundEnded { .. } => "round-ended",
            Self::Revealed { .. } => "revealed",
            Self::MatchEnded { .. } => "match-ended",
            Self::Wiped { .. } => "wiped",
            Self::Resigned { .. } => "resigned",
            Self::Forfeited { .. } => "forfeited",
            Self::Abandoned { .. } => "abandoned",
            Self::Undone { .. } => "undone",
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RoundStarted { round, leader, exchanged } => {
                let deal = if exchanged { ", with the hands exchanged" } else { "" };
                write!(f, "round {round} starts{deal}: seat {leader} moves first")
            }
            Self::Dealt { seat, tiles: Some(tiles), .. } => {
                write!(f, "seat {seat} is dealt {tiles}")
            }
            Self::Dealt { seat, size, .. } => write!(f, "seat {seat} is dealt a hand of {size}"),
            Self::Rolled { seat, dice: [a, b] } => write!(f, "seat {seat} rolls {a} and {b}"),
            Self::Placed { laid, .. } => match laid.seat() {
                Some(seat) => write!(f, "seat {seat} plays {}", laid.placement()),
                None if laid.joint().is_some() => write!(f, "the table has {}", laid.placement()),
                None => write!(f, "the starter is {}", laid.tile()),
            },
            Self::Drew { seat, tile: Some(tile), .. } => write!(f, "seat {seat} draws {tile}"),
            Self::Drew { seat, .. } => write!(f, "seat {seat} draws a tile"),
            Self::Passed { seat } => write!(f, "seat {seat} passes"),
            Self::Marked { seat, on } => {
                write!(
                    f,
                    "the train of seat {seat} is {}",
                    if on { "marked" } else { "no longer marked" }
                )
            }
            Self::Awarded { award, score } => {
                write!(f, "side {} scores {award}, and has {score}", award.side())
            }
            Self::Voided { award, limit, too_small: true } => {
                write!(f, "side {} cannot take {award}: it needs {limit} to open", award.side())
            }
            Self::Voided { award, limit, .. } => {
                write!(f, "side {} cannot take {award}: it would pass {limit}", award.side())
            }
            Self::CornerReached { side, corner } => {
                write!(f, "side {side} lands on the corner {corner}")
            }
            Self::RoundEnded { end, winner } => {
                f.write_str(match end {
                    RoundEnd::Out => "the round is played out",
                    RoundEnd::Blocked => "the round is blocked",
                    RoundEnd::Cut => return f.write_str("the round stops here"),
                })?;
                match winner {
                    Some(side) => write!(f, ", and side {side} wins it"),
                    None => f.write_str(", and nobody wins it"),
                }
            }
            Self::Revealed { seat, tiles: TileSet::EMPTY } => {
                write!(f, "seat {seat} has no tiles left")
            }
            Self::Revealed { seat, tiles } => write!(f, "seat {seat} is left with {tiles}"),
            Self::MatchEnded { outcome } => outcome.fmt(f),
            Self::Wiped { side, lost } => write!(f, "side {side} goes back to 0 from {lost}"),
            Self::Resigned { seat } => write!(f, "seat {seat} resigns"),
            Self::Forfeited { seat } => write!(f, "seat {seat} forfeits the match"),
            Self::Abandoned {} => f.write_str("the match is abandoned"),
            Self::Undone { events: 1 } => f.write_str("the last event is taken back"),
            Self::Undone { events } => write!(f, "the last {events} events are taken back"),
        }
    }
}
