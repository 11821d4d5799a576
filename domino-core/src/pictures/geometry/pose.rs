//! The ways in which one tile can follow another, and the test for overlap.

use super::heading::Heading;
use super::{Point, TileSpot};

/// A tile's place in a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pose {
    /// The middle of the edge where the branch comes in.
    pub back: Point,
    /// The way that the branch runs.
    pub heading: Heading,
    pub crosswise: bool,
}

impl Pose {
    /// The first tile of a table.
    pub fn first(crosswise: bool) -> Self {
        let pose = Self { back: Point::default(), heading: Heading::RIGHT, crosswise };
        Self { back: pose.back.step(pose.heading, -pose.reach()[0]), ..pose }
    }

    /// Quarter tiles from the centre to the front, and to a side.
    fn reach(self) -> [i32; 2] {
        if self.crosswise { [1, 2] } else { [2, 1] }
    }

    pub fn centre(self) -> Point {
        self.back.step(self.heading, self.reach()[0])
    }

    pub fn front(self) -> Point {
        self.back.step(self.heading, 2 * self.reach()[0])
    }

    /// The middle of the part that the next tile joins.
    pub fn head(self) -> Point {
        self.front().step(self.heading, -1)
    }

    /// The same tile, as seen by a branch that runs the other way.
    pub fn reversed(self) -> Self {
        Self { back: self.front(), heading: self.heading.turned(4), ..self }
    }

    /// The tile that touches this one and turns by -2 to 2 eighths of a circle.
    pub fn next(self, turn: i8, crosswise: bool) -> Self {
        let heading = self.heading.turned(turn);
        let side = 2 * turn.signum();
        let corner = self.front().step(self.heading.turned(side), self.reach()[1]);
        let back = match turn.abs() {
            0 => self.front(),
            1 if self.crosswise => corner,
            1 => corner.step(heading.turned(side), -1),
            _ => corner.step(self.heading, -1),
        };
        Self { back, heading, crosswise }
    }

    /// The tile that runs off at a right angle with the side of its first half against the front.
    pub fn elbow(self, heading: Heading) -> Self {
        Self {
            back: self.front().step(self.heading, 1).step(heading, -1),
            heading,
            crosswise: false,
        }
    }

    /// The off-centre ways to touch this tile, for when there is no room for [`next`](Self::next).
    pub fn squeezes(self, crosswise: bool) -> impl Iterator<Item = Self> {
        [-2, 2].into_iter().flat_map(move |turn| {
            let side = self.heading.turned(turn);
            let slid = |pose: Self, toward| Self { back: pose.back.step(toward, 1), ..pose };
            let slides = [
                slid(self.next(0, crosswise), side),
                slid(self.next(turn, crosswise), self.heading),
            ];
            slides.into_iter().chain((!crosswise).then(|| self.elbow(side)))
        })
    }

    pub fn spot(self, numbers: [u8; 2]) -> TileSpot {
        TileSpot::new(numbers, self.centre(), self.heading.turned(2 * i8::from(self.crosswise)))
    }

    pub fn shape(self) -> Shape {
        let [along, across] = [self.heading, self.heading.turned(2)].map(|to| axes(to.quarter()));
        let [length, breadth] = self.reach();
        let reach = |axis: usize| along[axis].abs() * length + across[axis].abs() * breadth;
        Shape::new(self.centre(), core::array::from_fn(reach))
    }
}

fn axes([x, y]: [i32; 2]) -> [i32; 4] {
    [x, y, x + y, x - y]
}

/// A convex shape, as its extent along x, y and both diagonals. Every edge of a tile runs along one
/// of those, so two tiles overlap exactly when all four extents do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    low: [i32; 4],
    high: [i32; 4],
}

impl Shape {
    fn new(centre: Point, reach: [i32; 4]) -> Self {
        let middle = axes([centre.x, centre.y]);
        Self { low: middle, high: middle }.stretched(reach)
    }

    /// An octagon.
    pub fn around(centre: Point, radius: i32) -> Self {
        Self::new(centre, [0; 4]).grown(radius)
    }

    pub fn grown(self, margin: i32) -> Self {
        self.stretched([margin, margin, margin * 7 / 5, margin * 7 / 5])
    }

    fn stretched(self, by: [i32; 4]) -> Self {
        Self {
            low: core::array::from_fn(|axis| self.low[axis] - by[axis]),
            high: core::array::from_fn(|axis| self.high[axis] + by[axis]),
        }
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        let on =
            |axis: usize| (self.low[axis] < other.high[axis]) & (other.low[axis] < self.high[axis]);
        on(0) & on(1) & on(2) & on(3)
    }

    /// Whether it lies between `-wall` and `wall`.
    pub fn within(&self, wall: i32) -> bool {
        -wall <= self.low[0] && self.high[0] <= wall
    }
}
