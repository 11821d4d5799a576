//! The tiles that are down, as obstacles, and the room that they leave.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::Point;
use super::heading::Heading;
use super::pose::{Pose, Shape};
use super::sockets::Socket;

/// How many tiles ahead each end is kept open.
pub(super) const FORESIGHT: usize = 6;
/// How many tiles one search for a route may try.
const PATIENCE: u32 = 60;
/// The space wanted around the free half of a tile, so that a double can follow it.
const HEADROOM: i32 = 85;

/// Places where the next tiles of a branch could go.
pub(super) type Route = ArrayVec<Shape, FORESIGHT>;

pub(super) struct Ground {
    pub wall: i32,
    pub turns: &'static [i8],
    pub tiles: Vec<Shape>,
}

struct Search<'a> {
    ground: &'a Ground,
    extra: &'a [Shape],
    path: Route,
    longest: Route,
    patience: u32,
}

impl Ground {
    pub fn is_free(&self, shape: &Shape) -> bool {
        shape.within(self.wall) && !self.tiles.iter().any(|tile| tile.overlaps(shape))
    }

    /// The longest route found from `socket` that avoids the tiles and `extra`.
    pub fn route(&self, socket: Socket, extra: &[Shape]) -> Route {
        let path = Route::new();
        let longest = Route::new();
        let mut search = Search { ground: self, extra, path, longest, patience: PATIENCE };
        if socket.shared {
            search.reaches_from(socket.next(socket.turn, false));
        } else {
            search.branches_from(socket.from);
        }
        search.longest
    }

    /// A free place near `from` for a branch to start afresh, clear of `avoid`.
    pub fn clearing(&self, from: Point, crosswise: bool, avoid: &[Shape]) -> Pose {
        let headings = [Heading::RIGHT, Heading::LEFT, Heading::DOWN, Heading::UP];
        let is_clear =
            |shape: Shape| self.is_free(&shape) && !avoid.iter().any(|kept| kept.overlaps(&shape));
        let roomy = |pose: &Pose| {
            is_clear(pose.shape().grown(50)) && is_clear(pose.next(0, false).shape().grown(50))
        };
        // The table has no top or bottom, so some ring has room.
        let mut radius = 0;
        loop {
            radius += 1;
            let ring = (0..radius).flat_map(|along| {
                let across = radius - along;
                [[across, along], [-along, across], [-across, -along], [along, -across]]
            });
            let found = ring
                .map(|[x, y]| Point { x: from.x + 100 * x, y: from.y + 100 * y })
                .filter(|&back| is_clear(Shape::around(back, 50)))
                .flat_map(|back| headings.map(|heading| Pose { back, heading, crosswise }))
                .filter(|pose| advance(pose.heading, from, pose.back) >= 0)
                .find(roomy);
            if let Some(pose) = found {
                return pose;
            }
        }
    }
}

/// Positive if `heading` at `at` leads away from `from`.
pub(super) fn advance(heading: Heading, from: Point, at: Point) -> i32 {
    let [x, y] = heading.quarter();
    x * (at.x - from.x) + y * (at.y - from.y)
}

impl Search<'_> {
    fn branches_from(&mut self, pose: Pose) -> bool {
        let outward = advance(pose.heading.turned(2), Point::default(), pose.back) >= 0;
        let turns = self.ground.turns;
        let sign = if outward { 1 } else { -1 };
        turns.iter().any(|turn| self.reaches_from(pose.next(turn * sign, false)))
    }

    fn reaches_from(&mut self, pose: Pose) -> bool {
        let Some(patience) = self.patience.checked_sub(1) else { return false };
        self.patience = patience;
        let shape = pose.shape();
        let is_free = |shape: &Shape| {
            self.ground.is_free(shape)
                && !self.extra.iter().chain(&self.path).any(|other| other.overlaps(shape))
        };
        if !is_free(&Shape::around(pose.head(), HEADROOM)) || !is_free(&shape) {
            return false;
        }
        self.path.push(shape);
        if self.path.len() > self.longest.len() {
            self.longest.clone_from(&self.path);
        }
        let reached = self.path.is_full() || self.branches_from(pose);
        self.path.pop();
        reached
    }
}
