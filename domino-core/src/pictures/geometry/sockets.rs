//! Which faces of a tile will take another, and which way each of them points.

use arrayvec::ArrayVec;

use super::pose::Pose;
use crate::base::MAX_SEATS;
use crate::layouts::{Face, Spinners};
use crate::pictures::facts;
use crate::play::View;
use crate::rules::LayoutKind;

/// How a layout branches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habit {
    Spinner(Spinners),
    Foot { opening_toes: u8 },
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
    /// Whether the next tile must stand off a little, to fit between its neighbours.
    pub stands_off: bool,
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
    [(true, -1), (true, 1), (false, -1), (false, 1), (false, 0), (true, 0)];

impl Habit {
    pub fn of(view: &View) -> Self {
        let rules = view.rules();
        match facts::layout(view) {
            Some(LayoutKind::Spinner) => Self::Spinner(rules.spinners()),
            Some(LayoutKind::ChickenFoot) => Self::Foot { opening_toes: rules.opening_toes() },
            Some(LayoutKind::Trains) => Self::Trains { players: rules.players() as u8 },
            _ => Self::Unknown,
        }
    }

    /// The turns that a branch may make, the straightest first.
    pub fn turns(self) -> &'static [i8] {
        if matches!(self, Self::Spinner(_)) { &[0, 2, -2] } else { &[0, 1, -1, 2, -2] }
    }

    /// The faces that a new tile offers, given how many doubles were down before it.
    pub fn faces(self, first: bool, double: bool, doubles_down: usize) -> ArrayVec<Face, 9> {
        let in_line = [Face::Front, Face::Back].into_iter().take(1 + usize::from(first));
        match self {
            Self::Spinner(spinners)
                if double && (spinners == Spinners::All || doubles_down == 0) =>
            {
                in_line.chain([0, 1].map(Face::Tip)).collect()
            }
            Self::Foot { opening_toes } if double => {
                (0..if first { opening_toes.min(8) } else { 3 }).map(Face::Toe).collect()
            }
            Self::Trains { players } if first => {
                (0..players).chain([MAX_SEATS as u8]).map(Face::Toe).collect()
            }
            _ => in_line.collect(),
        }
    }

    pub fn socket(self, pose: Pose, first: bool, face: Face) -> Socket {
        let (mut stands_off, shared) = (false, face != Face::Front && face != Face::Back);
        let (reversed, turn) = match face {
            Face::Front => (false, 0),
            Face::Back => (true, 0),
            Face::Tip(tip) => (false, if tip == 0 { -2 } else { 2 }),
            Face::Toe(toe) if first => {
                let (place, count) = match self {
                    Self::Foot { opening_toes } => (toe, opening_toes),
                    Self::Trains { players } => (toe.min(players), players + 1),
                    _ => (toe, 8),
                };
                let fans = matches!(count, 5 | 6);
                let ways = if fans { &TWO_FANS[..] } else { &CROSS_THEN_CORNERS };
                stands_off = !fans && place % 8 >= 4 && pose.crosswise;
                ways[usize::from(place) % ways.len()]
            }
            Face::Toe(toe) => (false, [0, -1, 1, -2, 2][usize::from(toe) % 5]),
        };
        Socket { from: if reversed { pose.reversed() } else { pose }, turn, shared, stands_off }
    }
}

impl Socket {
    /// Where the next tile lies if it makes `turn`.
    pub fn next(self, turn: i8, crosswise: bool) -> Pose {
        let pose = self.from.next(turn, crosswise);
        if !self.stands_off || turn.abs() != 1 {
            return pose;
        }
        // Into the angle between the tiles on the long side and on the short end.
        let (ahead, aside) = (self.from.heading, self.from.heading.turned(2 * turn));
        Pose { back: pose.back.step(aside, -1).step(ahead.turned(turn), 1), ..pose }
    }
}
