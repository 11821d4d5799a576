//! A table that branches. Each tile takes the place at its parent that costs least: it prefers to
//! run straight, to keep its distance, and to leave every open end a route.

use alloc::vec::Vec;

use super::ground::{FORESIGHT, Ground, Route, advance};
use super::pose::{Pose, Shape};
use super::sockets::{Habit, Socket};
use super::{EndSpot, Plan, Point, TileSpot};
use crate::layouts::{Face, Joint, Laid};
use crate::play::TableEnd;
use crate::tiles::Tile;

/// The cost of an end whose route has room for only this many tiles.
const CRAMPED: [i32; FORESIGHT + 1] = [900, 420, 260, 170, 110, 60, 0];
/// The cost of lying on each step of another end's route.
const TRESPASS: [i32; FORESIGHT] = [160, 70, 30, 12, 4, 0];
const WRONG_SOCKET: i32 = 700;
const BENT_DOUBLE: i32 = 250;
const TURN: i32 = 14;
const SLANT: i32 = 20;
const INWARD: i32 = 25;
const TOO_TALL: i32 = 45;
/// The cost of each stranger within each of these distances.
const CROWDING: [(i32, i32); 2] = [(20, 300), (90, 40)];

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
    habit: Habit,
    ground: Ground,
    nodes: Vec<Node>,
    openings: Vec<Opening>,
}

/// A tile that is looking for its place.
struct Arrival<'a> {
    joint: Joint,
    parent: usize,
    crosswise: bool,
    faces: &'a [Face],
}

impl Branching {
    pub fn new(wall: i32, habit: Habit) -> Self {
        let ground = Ground { wall, turns: habit.turns(), tiles: Vec::new() };
        Self { habit, ground, nodes: Vec::new(), openings: Vec::new() }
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
        let socket = self.habit.socket(parent.pose, arrival.parent == 0, arrival.joint.face);
        let mut best: Option<(i32, i8)> = None;
        for &turn in self.habit.turns() {
            let pose = socket.next(turn, arrival.crosswise);
            if self.ground.is_free(&pose.shape()) {
                let limit = best.map_or(i32::MAX, |(cost, _)| cost);
                let mut cost = self.awkwardness(socket, turn, pose) + self.crowding(arrival, pose);
                if cost < limit {
                    cost += self.hindrance(arrival, pose);
                }
                best = if cost < limit { Some((cost, turn)) } else { best };
            }
        }
        let turn = best.map_or(socket.turn, |(_, turn)| turn);
        let exit = socket.from.next(turn, false).back;
        let pose = match best {
            Some(_) => socket.next(turn, arrival.crosswise),
            None => {
                let routes = self.others(arrival).flat_map(|other| other.route.iter().take(2));
                self.ground.clearing(exit, arrival.crosswise, &routes.copied().collect::<Vec<_>>())
            }
        };
        (pose, (pose.back != exit).then_some([exit, pose.back]))
    }

    fn others(&self, arrival: &Arrival<'_>) -> impl Iterator<Item = &Opening> {
        self.openings.iter().filter(|opening| opening.joint != arrival.joint)
    }

    /// How odd the tile would look, whatever is around it.
    fn awkwardness(&self, socket: Socket, turn: i8, pose: Pose) -> i32 {
        if socket.shared {
            return i32::from((turn - socket.turn).abs()) * WRONG_SOCKET;
        }
        let (front, sharpness) = (pose.front(), i32::from(turn.abs()));
        let bends_double = turn != 0 && (pose.crosswise || socket.from.crosswise);
        let rises = front.y.abs() > pose.back.y.abs().max(self.ground.wall / 2);
        sharpness * TURN
            + i32::from(bends_double) * BENT_DOUBLE
            + i32::from(pose.heading.is_slanted()) * SLANT
            + i32::from(advance(pose.heading, Point::default(), pose.centre()) < 0) * INWARD
            + i32::from(rises) * TOO_TALL
    }

    /// How near it would come to tiles that it does not join, and so might seem to.
    fn crowding(&self, arrival: &Arrival<'_>, pose: Pose) -> i32 {
        let (shape, parent) = (pose.shape(), arrival.parent);
        let zones = CROWDING.map(|(distance, cost)| (shape.grown(distance), cost));
        let is_kin = |index: usize| {
            [index, self.nodes[index].parent].contains(&parent)
                || index == self.nodes[parent].parent
        };
        let near = (self.ground.tiles.iter().enumerate())
            .filter(|&(index, tile)| tile.overlaps(&zones[1].0) && !is_kin(index));
        let costs = near.flat_map(|(_, tile)| zones.iter().filter(|(zone, _)| zone.overlaps(tile)));
        costs.map(|(_, cost)| cost).sum()
    }

    /// How much room it would leave its own ends, and take from the others.
    fn hindrance(&self, arrival: &Arrival<'_>, pose: Pose) -> i32 {
        let shape = pose.shape();
        let claimed = self.others(arrival).flat_map(|other| other.route.iter().take(2));
        let obstacles: Vec<Shape> = claimed.copied().chain([shape]).collect();
        let own = arrival.faces.iter().map(|&face| {
            let socket = self.habit.socket(pose, false, face);
            CRAMPED[self.ground.route(socket, &obstacles).len()]
        });
        let zone = shape.grown(30);
        let others = self.others(arrival).filter_map(|other| {
            let step = other.route.iter().position(|step| step.overlaps(&zone))?;
            let left = self.ground.route(other.socket, &[shape]).len();
            Some(TRESPASS[step] + (CRAMPED[left] - CRAMPED[other.route.len()]).max(0))
        });
        own.chain(others).sum()
    }
}

impl Plan for Branching {
    fn lay(&mut self, laid: &Laid) -> TileSpot {
        let (tile, first) = (laid.tile(), self.nodes.is_empty());
        let doubles_down = self.nodes.iter().filter(|node| node.tile.is_double()).count();
        let faces = self.habit.faces(first, tile.is_double(), doubles_down);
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
            let socket = self.habit.socket(pose, first, face);
            let route = self.ground.route(socket, &[]);
            self.openings.push(Opening { joint: Joint::new(tile, face), socket, route });
        }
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
