//! Which faces of a tile will take another, and which way each of them points.

use arrayvec::ArrayVec;

use super::Point;
use super::pose::Pose;
use crate::base::MAX_SEATS;
use crate::layouts::{Face, Spinners};
use crate::pictures::facts;
use crate::play::View;
use crate::rules::LayoutKind;

/// How a layout branches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern {
    Spinner(Spinners),
    Foot { opening_toes: u8 },
    Cross { arms: u8 },
    Trains { players: u8 },
    Unknown,
}

/// A place where a branch leaves a tile.
#[derive(Clone, Copy)]
pub(super) struct Socket {
    pub from: Pose,
    /// The turn that the next tile should make.
    pub turn: i8,
    /// Whether the tile has other sockets, so that this one should keep to its turn.
    pub shared: bool,
    /// Where the next tile begins, if its neighbours leave it no room to touch.
    apart: Option<Point>,
}

/// The branches of a first tile: whether each leaves from its left, and its turn.
const CROSS_THEN_CORNERS: [(bool, i8); 8] = [
    (false, 0),
    (true, 0),
    (false, -2),
    (false, 2),
    (false, -1),
    (true, -1),
    (false, 1),
    (true, 1),
];
const TWO_FANS: [(bool, i8); 6] =
    [(false, 0), (true, -1), (true, 1), (false, -1), (false, 1), (true, 0)];

impl Pattern {
    pub fn of(view: &View) -> Self {
        let rules = view.rules();
        match facts::layout(view) {
            Some(LayoutKind::Spinner) => Self::Spinner(rules.spinners()),
            Some(LayoutKind::ChickenFoot) => Self::Foot { opening_toes: rules.opening_toes() },
            Some(LayoutKind::Cross) => Self::Cross { arms: rules.opening_toes() },
            Some(LayoutKind::Trains) => Self::Trains { players: rules.players() as u8 },
            _ => Self::Unknown,
        }
    }

    /// Whether a double in mid-branch can fork.
    pub fn forks(self) -> bool {
        !matches!(self, Self::Cross { .. } | Self::Trains { .. })
    }

    /// The turns that a branch may make, the straightest first.
    pub fn turns(self) -> &'static [i8] {
        match self {
            Self::Spinner(_) | Self::Cross { arms: ..=4 } => &[0, 2, -2],
            _ => &[0, 1, -1, 2, -2],
        }
    }

    /// The faces that a new tile offers, or may come to, given whether there is a spinner already.
    pub fn faces(self, first: bool, double: bool, has_spinner: bool) -> ArrayVec<Face, 9> {
        let in_line = [Face::Front, Face::Back].into_iter().take(1 + usize::from(first));
        match self {
            Self::Spinner(spinners) if double && (spinners == Spinners::All || !has_spinner) => {
                in_line.chain([0, 1].map(Face::Tip)).collect()
            }
            Self::Foot { opening_toes } if double => {
                (0..if first { opening_toes.min(8) } else { 3 }).map(Face::Toe).collect()
            }
            Self::Cross { arms } if first && double => (0..arms.min(8)).map(Face::Toe).collect(),
            Self::Trains { players } if first => {
                (0..players).chain([MAX_SEATS as u8]).map(Face::Toe).collect()
            }
            _ => in_line.collect(),
        }
    }

    pub fn socket(self, pose: Pose, first: bool, face: Face) -> Socket {
        let (from, turn) = match face {
            Face::Front => (pose, 0),
            Face::Back => (pose.reversed(), 0),
            Face::Tip(tip) => (pose, if tip == 0 { -2 } else { 2 }),
            Face::Toe(toe) if first => return self.spoke(pose, toe),
            Face::Toe(toe) => (pose, [0, -1, 1, -2, 2][usize::from(toe) % 5]),
        };
        Socket { from, turn, shared: !matches!(face, Face::Front | Face::Back), apart: None }
    }

    /// A branch of a first tile that fans out.
    fn spoke(self, hub: Pose, toe: u8) -> Socket {
        let (place, count) = match self {
            Self::Foot { opening_toes: count } | Self::Cross { arms: count } => (toe, count),
            // The Mexican train is usually the longest, so it has the first pick.
            Self::Trains { players } => (if toe < players { toe + 1 } else { 0 }, players + 1),
            _ => (toe, 8),
        };
        let fans = matches!(count, 5 | 6);
        let ways = if fans { &TWO_FANS[..] } else { &CROSS_THEN_CORNERS };
        let (reversed, turn) = ways[usize::from(place) % ways.len()];
        let from = if reversed { hub.reversed() } else { hub };
        let ahead = from.heading;
        let slant = from.heading.turned(turn);
        let apart = match place {
            _ if fans || !hub.crosswise => None,
            // In the angle between the tiles on the long side and on the short end.
            4..8 => Some(from.front().step(ahead.turned(2 * turn), 1).step(slant, 1)),
            // Further out, between two of the other eight.
            8 => Some(from.front().step(ahead, 8).step(ahead.turned(-2), 4)),
            _ => None,
        };
        Socket { from, turn, shared: true, apart }
    }
}

impl Socket {
    /// Where the next tile lies if it makes `turn`.
    pub fn next(self, turn: i8, crosswise: bool) -> Pose {
        let pose = self.from.next(turn, crosswise);
        Pose { back: self.apart.filter(|_| turn == self.turn).unwrap_or(pose.back), ..pose }
    }
}
