//! The brick and the gardens: bands two halves high, which advance by half a tile at a time.
//!
//! Each seat owns the half of a band that is nearer to it, so a band cannot turn a corner. At a
//! wall it goes on in a new row, joined by a connector.

use super::heading::Heading;
use super::plan::Plan;
use super::{EndSpot, Geometry, Point, TileSpot};
use crate::layouts::Laid;
use crate::moves::End;
use crate::play::TableEnd;

const HALF: i32 = Geometry::HALF;
const ROW_PITCH: i32 = 3 * HALF;

#[derive(Clone, Copy)]
struct Arm {
    /// The centre of the last tile.
    tip: Point,
    heading: Heading,
    /// In the brick, whether the last tile is in the lower layer.
    lower: bool,
}

#[derive(Clone)]
pub(super) struct Bands {
    wall: i32,
    upright: bool,
    arms: [Arm; 2],
}

impl Bands {
    pub fn gardens(wall: i32) -> Self {
        Self::new(wall, true, false)
    }

    /// The starter lies in the layer away from the leader, so that each seat builds its own.
    pub fn brick(wall: i32, leader: usize) -> Self {
        Self::new(wall, false, leader % 2 == 1)
    }

    fn new(wall: i32, upright: bool, lower: bool) -> Self {
        let arm = |heading| Arm { tip: Point::default(), heading, lower };
        Self { wall, upright, arms: [Heading::LEFT, Heading::RIGHT].map(arm) }
    }

    fn extend(&mut self, end: End, numbers: [u8; 2]) -> TileSpot {
        let standing = if end.garden() == Some(1) { Heading::DOWN } else { Heading::UP };
        if end == End::LEAD {
            let heading = if self.upright { standing } else { Heading::RIGHT };
            return TileSpot::new(numbers, Point::default(), heading);
        }
        let arm = &mut self.arms[usize::from(end.is_right())];
        let last = *arm;
        let reach = if self.upright { 1 } else { 2 };
        if !self.upright {
            arm.tip.y += if arm.lower { -HALF } else { HALF };
            arm.lower = !arm.lower;
        }
        // The last half column before the wall is for the connector to be seen in.
        let folds = last.tip.step(last.heading, 3 + reach).x.abs() > self.wall;
        if folds {
            arm.tip.y += if end.is_right() { ROW_PITCH } else { -ROW_PITCH };
            arm.heading = arm.heading.turned(4);
        } else {
            arm.tip = arm.tip.step(arm.heading, 2);
        }
        let heading = if self.upright { standing } else { arm.heading };
        let edges = [last.tip, arm.tip].map(|centre| centre.step(last.heading, reach));
        TileSpot { connector: folds.then_some(edges), ..TileSpot::new(numbers, arm.tip, heading) }
    }
}

impl Plan for Bands {
    fn lay(&mut self, laid: &Laid) -> TileSpot {
        let placement = laid.placement();
        self.extend(placement.end(), [placement.touching(), placement.showing()])
    }

    fn end(&self, open: &TableEnd) -> EndSpot {
        EndSpot::new(open, self.clone().extend(open.end, [0, 0]))
    }
}
