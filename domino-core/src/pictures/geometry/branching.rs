//! A table that branches. Each tile takes the place at its parent that costs least: it prefers to
//! run straight, to keep its distance, and to leave every open end a route.

use alloc::vec::Vec;

use super::ground::{FORESIGHT, Ground, Route, advance};
use super::plan::Plan;
use super::pose::{Pose, Shape};
use super::sockets::{Pattern, Socket};
use super::{EndSpot, Geometry, Point, TileSpot};
use crate::layouts::{Face, Joint, Laid, Spinners};
use crate::pictures::screen::Screen;
use crate::play::TableEnd;
use crate::tiles::Tile;

// The costs were tuned on random full rounds, for few connectors, few bends and a compact table.

/// For an end whose route has room for only this many tiles.
const CRAMPED: [i32; FORESIGHT + 1] = [900, 420, 260, 170, 110, 60, 0];
/// For lying on each step of another end's route.
const TRESPASS: [i32; FORESIGHT] = [110, 50, 20, 8, 3, 0];
const WRONG_SOCKET: i32 = 700;
const BENT_DOUBLE: i32 = 180;
const TURN: i32 = 20;
const INWARD_TURN: i32 = 20;
const SLANT: i32 = 35;
const UPRIGHT: i32 = 6;
/// For heading further out of the middle of the table; it grows with the distance.
const STRAYING: i32 = 43;
/// The middle of the table, across and up, in hundredths of the distance to a wall. On a
/// screen it has the screen's shape instead.
const MIDDLE: [i32; 2] = [68, 39];
/// For each tile that it would seem to join, and does not.
const BRUSHING: i32 = 780;
/// For each tile in the way of a double that might follow and fork.
const HEMMED_IN: i32 = 17;
/// For ending this near a wall while a spinner may follow, whose branches could not all leave it.
const NEAR_WALL: i32 = 400;
const SPINNER_CLEARANCE: i32 = 4 * Geometry::HALF;

/// An end that has no tile yet.
struct Opening {
    joint: Joint,
    socket: Socket,
    route: Route,
}

struct Node {
    tile: Tile,
    pose: Pose,
    parent: usize,
}

pub(super) struct Branching {
    pattern: Pattern,
    ground: Ground,
    /// How far the middle of the table reaches, across and up.
    middle: [i32; 2],
    nodes: Vec<Node>,
    openings: Vec<Opening>,
    /// The first double that is known to be a spinner.
    spinner: Option<Tile>,
}

/// A tile that is looking for its place.
struct Arrival<'a> {
    joint: Joint,
    parent: usize,
    crosswise: bool,
    faces: &'a [Face],
}

impl Branching {
    pub fn new(wall: i32, screen: Option<Screen>, pattern: Pattern) -> Self {
        let ground = Ground { wall, turns: pattern.turns(), tiles: Vec::new() };
        let [across, up] = MIDDLE.map(|hundredths| wall * hundredths / 100);
        let middle = [across, screen.map_or(up, |screen| screen.height_at(across))];
        Self { pattern, ground, middle, nodes: Vec::new(), openings: Vec::new(), spinner: None }
    }

    /// A stranger's layout may name a parent that is not on the table; the first tile stands in.
    fn arrival<'a>(&self, joint: Joint, crosswise: bool, faces: &'a [Face]) -> Arrival<'a> {
        let parent = self.nodes.iter().position(|node| node.tile == joint.parent).unwrap_or(0);
        Arrival { joint, parent, crosswise, faces }
    }

    /// The best place for the tile, and its connector if it cannot touch its parent.
    fn place(&self, arrival: &Arrival<'_>) -> (Pose, Option<[Point; 2]>) {
        let Some(parent) = self.nodes.get(arrival.parent) else {
            return (Pose::first(arrival.crosswise), None);
        };
        let socket = self.pattern.socket(parent.pose, arrival.parent == 0, arrival.joint.face);
        let is_free = |pose: &Pose| self.ground.is_free(&pose.shape());
        let turns = self.pattern.turns().iter();
        let mut best: Option<(i32, i8, Pose)> = None;
        for (turn, pose) in turns.map(|&turn| (turn, socket.next(turn, arrival.crosswise))) {
            if is_free(&pose) {
                let limit = best.map_or(i32::MAX, |(cost, ..)| cost);
                let mut cost = self.awkwardness(socket, turn, pose) + self.crowding(arrival, pose);
                if cost < limit {
                    cost += self.hindrance(arrival, pose);
                }
                best = if cost < limit { Some((cost, turn, pose)) } else { best };
            }
        }
        let exit = socket.from.next(best.map_or(socket.turn, |(_, turn, _)| turn), false).back;
        if let Some((.., pose)) = best {
            return (pose, (pose.back != exit).then_some([exit, pose.back]));
        }
        let squeezes = socket.from.squeezes(arrival.crosswise).filter(is_free);
        let cost = |&pose: &Pose| self.crowding(arrival, pose) + self.hindrance(arrival, pose);
        if let Some(pose) = squeezes.min_by_key(cost) {
            return (pose, None);
        }
        let pose = self.ground.clearing(exit, arrival.crosswise, &self.claims(arrival));
        (pose, Some([exit, pose.back]))
    }

    /// Notes whether laying `tile` on `parent` has decided the spinner. Until then, room is kept at
    /// the tips of every double that may become it.
    fn note_spinner(&mut self, tile: Tile, parent: Tile) {
        let Pattern::Spinner(spinners) = self.pattern else { return };
        let is_tip = |opening: &Opening| matches!(opening.joint.face, Face::Tip(_));
        let candidate = if spinners == Spinners::FirstClosed {
            let mut its_openings = self.openings.iter().filter(|open| open.joint.parent == parent);
            its_openings.all(is_tip).then_some(parent)
        } else {
            Some(tile)
        };
        if self.spinner.is_none()
            && let Some(double) = candidate.filter(|tile| tile.is_double())
        {
            self.spinner = Some(double);
            self.openings.retain(|opening| !is_tip(opening) || opening.joint.parent == double);
        }
    }

    /// The space that the other ends need soonest.
    fn claims(&self, arrival: &Arrival<'_>) -> Vec<Shape> {
        self.others(arrival).flat_map(|other| other.route.iter().take(2)).copied().collect()
    }

    fn others(&self, arrival: &Arrival<'_>) -> impl Iterator<Item = &Opening> {
        self.openings.iter().filter(|opening| opening.joint != arrival.joint)
    }

    /// How odd the tile would look, whatever is around it.
    fn awkwardness(&self, socket: Socket, turn: i8, pose: Pose) -> i32 {
        if socket.shared {
            return i32::from((turn - socket.turn).abs()) * WRONG_SOCKET;
        }
        let straying = |from: i32, to: i32, edge: i32| {
            if to.abs() > from.abs().max(edge) { STRAYING + (to.abs() - edge) / 10 } else { 0 }
        };
        let inward = advance(pose.heading, Point::default(), pose.centre()) < 0;
        i32::from(turn.abs()) * TURN
            + i32::from(turn != 0 && (pose.crosswise || socket.from.crosswise)) * BENT_DOUBLE
            + i32::from(turn != 0 && inward) * INWARD_TURN
            + i32::from(pose.heading.is_slanted()) * SLANT
            + i32::from(!pose.heading.is_level()) * UPRIGHT
            + straying(pose.back.x, pose.front().x, self.middle[0])
            + straying(pose.back.y, pose.front().y, self.middle[1])
    }

    /// How near it would come to tiles other than its parent, grandparent and siblings.
    fn crowding(&self, arrival: &Arrival<'_>, pose: Pose) -> i32 {
        let parent = arrival.parent;
        let is_kin = |index: usize| {
            [index, self.nodes[index].parent].contains(&parent)
                || index == self.nodes[parent].parent
        };
        let strangers_in = |zone: Shape| {
            let tiles = self.ground.tiles.iter().enumerate();
            tiles.filter(|&(index, tile)| tile.overlaps(&zone) && !is_kin(index)).count() as i32
        };
        let fork = Shape::around(pose.front().step(pose.heading, 3), 2 * Geometry::HALF);
        strangers_in(pose.shape().grown(20)) * BRUSHING
            + if self.pattern.forks() { strangers_in(fork) * HEMMED_IN } else { 0 }
    }

    /// How much room it would leave its own ends, and take from the others.
    fn hindrance(&self, arrival: &Arrival<'_>, pose: Pose) -> i32 {
        let shape = pose.shape();
        let mut obstacles = self.claims(arrival);
        obstacles.push(shape);
        let own = arrival.faces.iter().map(|&face| {
            let socket = self.pattern.socket(pose, false, face);
            CRAMPED[self.ground.route(socket, &obstacles).len()] * 7 / 10
        });
        let zone = shape.grown(30);
        let others = self.others(arrival).filter_map(|other| {
            let step = other.route.iter().position(|step| step.overlaps(&zone))?;
            let left = self.ground.route(other.socket, &[shape]).len();
            Some(TRESPASS[step] + (CRAMPED[left] - CRAMPED[other.route.len()]).max(0))
        });
        own.chain(others).sum::<i32>() + self.next_double(arrival, pose, obstacles)
    }

    /// How little room a double that followed the tile would have, in a layout with spinners.
    fn next_double(&self, arrival: &Arrival<'_>, pose: Pose, mut obstacles: Vec<Shape>) -> i32 {
        if arrival.crosswise || !matches!(self.pattern, Pattern::Spinner(_)) {
            return 0;
        }
        let double = pose.next(0, true);
        let fits = self.ground.is_free(&double.shape());
        obstacles.push(double.shape());
        let cramped = |&face: &Face| {
            let socket = self.pattern.socket(double, false, face);
            CRAMPED[if fits { self.ground.route(socket, &obstacles).len() } else { 0 }]
        };
        let faces = self.pattern.faces(false, true, self.spinner.is_some());
        let spins = faces.len() > 1;
        let near_wall = pose.head().x.abs() > self.ground.wall - SPINNER_CLEARANCE;
        faces.iter().map(cramped).sum::<i32>() / 4 + i32::from(spins && near_wall) * NEAR_WALL
    }
}

impl Plan for Branching {
    fn lay(&mut self, laid: &Laid) -> TileSpot {
        let tile = laid.tile();
        let first = self.nodes.is_empty();
        let faces = self.pattern.faces(first, tile.is_double(), self.spinner.is_some());
        let joint = laid.joint().unwrap_or(Joint::new(tile, Face::Front));
        let arrival = self.arrival(joint, laid.crosswise(), &faces);
        let (pose, connector) = self.place(&arrival);

        self.nodes.push(Node { tile, pose, parent: arrival.parent });
        self.ground.tiles.push(pose.shape());
        self.openings.retain(|opening| opening.joint != joint);
        let zone = pose.shape().grown(30);
        for opening in &mut self.openings {
            if opening.route.iter().any(|step| step.overlaps(&zone)) {
                opening.route = self.ground.route(opening.socket, &[]);
            }
        }
        for &face in &faces {
            let socket = self.pattern.socket(pose, first, face);
            let route = self.ground.route(socket, &[]);
            self.openings.push(Opening { joint: Joint::new(tile, face), socket, route });
        }
        self.note_spinner(tile, joint.parent);
        TileSpot {
            connector,
            ..pose.spot([laid.placement().touching(), laid.placement().showing()])
        }
    }

    fn end(&self, open: &TableEnd) -> EndSpot {
        let (pose, connector) = self.place(&self.arrival(open.joint, false, &[Face::Front]));
        EndSpot::new(open, TileSpot { connector, ..pose.spot([0, 0]) })
    }
}
