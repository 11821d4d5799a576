//! A line that folds at the walls: the right arm downward, and the left arm upward.

use super::heading::Heading;
use super::plan::Plan;
use super::pose::Pose;
use super::{EndSpot, Point, TileSpot};
use crate::layouts::Laid;
use crate::play::TableEnd;

/// Rows this far apart leave a gap between their crosswise doubles.
const ROW_PITCH: i32 = 300;
/// How far a double just after a corner sticks out.
const OVERHANG: i32 = 50;
const DOUBLE: i32 = 100;

#[derive(Clone, Copy)]
struct Arm {
    tip: Pose,
    /// The height of the row that it is on, or has just left.
    row: i32,
}

#[derive(Clone)]
pub(super) struct Snake {
    wall: i32,
    start: i32,
    /// The left arm and the right, once there is a tile.
    arms: Option<[Arm; 2]>,
}

impl Snake {
    pub fn new(wall: i32) -> Self {
        Self { wall, start: 0, arms: None }
    }

    /// A line that starts at the left wall, and grows only to the right.
    pub fn from_left(wall: i32) -> Self {
        Self { start: 2 * DOUBLE - wall, ..Self::new(wall) }
    }

    pub fn extend(&mut self, right: bool, numbers: [u8; 2], crosswise: bool) -> TileSpot {
        let Some(arms) = &mut self.arms else {
            let first = Pose::first(crosswise);
            let first = Pose { back: Point { x: first.back.x + self.start, y: 0 }, ..first };
            self.arms = Some([first.reversed(), first].map(|tip| Arm { tip, row: 0 }));
            return first.spot(numbers);
        };
        let arm = &mut arms[usize::from(right)];
        let fold = if right { Heading::DOWN } else { Heading::UP };
        arm.tip = arm.next(self.wall, fold, crosswise);
        if arm.tip.heading.is_level() {
            arm.row = arm.tip.back.y;
        }
        arm.tip.spot(numbers)
    }
}

impl Arm {
    fn next(self, wall: i32, fold: Heading, crosswise: bool) -> Pose {
        let tip = self.tip;
        let straight = self.tip.next(0, crosswise);
        let toward = |to| tip.next(if tip.heading.turned(2) == to { 2 } else { -2 }, crosswise);
        if tip.heading.is_level() {
            // A plain tile leaves room for a double, which cannot turn a corner neatly.
            let spare = OVERHANG + if crosswise { 0 } else { DOUBLE };
            let ahead = straight.front().x * tip.heading.quarter()[0].signum();
            return if ahead + spare <= wall { straight } else { toward(fold) };
        }
        let inward = if tip.back.x > 0 { Heading::LEFT } else { Heading::RIGHT };
        let turned = if tip.crosswise { toward(inward) } else { tip.elbow(inward) };
        if crosswise || (turned.back.y - self.row).abs() < ROW_PITCH { straight } else { turned }
    }
}

impl Plan for Snake {
    fn lay(&mut self, laid: &Laid) -> TileSpot {
        let placement = laid.placement();
        let numbers = [placement.touching(), placement.showing()];
        self.extend(placement.end().is_right(), numbers, laid.crosswise())
    }

    fn end(&self, open: &TableEnd) -> EndSpot {
        EndSpot::new(open, self.clone().extend(open.end.is_right(), [0, 0], false))
    }
}
