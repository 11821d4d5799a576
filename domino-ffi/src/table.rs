//! The tiles on the table and its open ends.

use std::ffi::c_char;

use domino_core::layouts::{Closed, Face, Joint, Laid};
use domino_core::play::TableEnd;

use crate::boundary::{Out, guard, name_of, or_none, read, write_array};
use crate::library::DOMINO_NONE;
use crate::moves::{domino_end, domino_move, move_code};
use crate::status::domino_status;
use crate::tiles::{domino_tile, tile_code};
use crate::view::{domino_view, read_seat};

/// The part of a tile that another touches: a `DOMINO_FACE_` value. Later releases may add more.
pub type domino_face = i32;
/// Straight on: the half left showing, or the far long side of a crosswise tile. On the first tile
/// this is the right.
pub const DOMINO_FACE_FRONT: domino_face = 0;
/// The left of the first tile.
pub const DOMINO_FACE_BACK: domino_face = 1;
/// Short end 0 or 1 of a spinner.
pub const DOMINO_FACE_TIP: domino_face = 2;
/// One of several branches: the toes of a chicken foot or the arms of a cross in the order played,
/// or the trains by seat, with 8 for the Mexican train.
pub const DOMINO_FACE_TOE: domino_face = 3;

/// The name of a `domino_face`, as in `tip`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_face_name(value: domino_face) -> *const c_char {
    name_of(&["front", "back", "tip", "toe"], value, |name| name)
}

/// Why an end cannot be used for now: a `DOMINO_CLOSED_` value. Later releases may add more.
pub type domino_closed = i32;
/// A layout of your own forbids it.
pub const DOMINO_CLOSED_BY_LAYOUT: domino_closed = 0;
/// A chicken foot elsewhere still lacks toes.
pub const DOMINO_CLOSED_FOOT_UNFILLED: domino_closed = 1;
/// A double elsewhere is open.
pub const DOMINO_CLOSED_OPEN_DOUBLE: domino_closed = 2;
/// It is another seat's train, and has no marker.
pub const DOMINO_CLOSED_TRAIN_UNMARKED: domino_closed = 3;
/// Play goes the other way.
pub const DOMINO_CLOSED_ONE_WAY: domino_closed = 4;
/// An extra move must go on the double just placed.
pub const DOMINO_CLOSED_FOLLOW_DOUBLE: domino_closed = 5;
/// The first double of a cross still lacks arms.
pub const DOMINO_CLOSED_CROSS_UNFILLED: domino_closed = 6;
/// A seat's first turn is on its own train.
pub const DOMINO_CLOSED_OPENING_RUN: domino_closed = 7;

/// The name of a `domino_closed`, as in `open-double`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_closed_name(value: domino_closed) -> *const c_char {
    name_of(Closed::ALL, value, Closed::name)
}

/// Where a tile joins the table. For the first tile, all is `DOMINO_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_joint {
    /// The tile that it touches.
    pub parent: domino_tile,
    /// The part of that tile.
    pub face: domino_face,
    /// Which tip or toe; `DOMINO_NONE` on another face.
    pub branch: i32,
}

impl From<Option<Joint>> for domino_joint {
    fn from(joint: Option<Joint>) -> Self {
        let (face, branch) = match joint.map(|joint| joint.face) {
            Some(Face::Front) => (DOMINO_FACE_FRONT, DOMINO_NONE),
            Some(Face::Back) => (DOMINO_FACE_BACK, DOMINO_NONE),
            Some(Face::Tip(tip)) => (DOMINO_FACE_TIP, tip.into()),
            Some(Face::Toe(toe)) => (DOMINO_FACE_TOE, toe.into()),
            _ => (DOMINO_NONE, DOMINO_NONE),
        };
        Self { parent: joint.map_or(DOMINO_NONE, |joint| tile_code(joint.parent)), face, branch }
    }
}

/// A tile on the table.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_laid {
    /// The tile.
    pub tile: domino_tile,
    /// The move that placed it. A starter reads as a lead.
    pub placement: domino_move,
    /// The seat that placed it; `DOMINO_NONE` for a starter.
    pub seat: i32,
    /// What it touches.
    pub joint: domino_joint,
    /// Whether it lies across the direction of play.
    pub crosswise: bool,
}

impl From<&Laid> for domino_laid {
    fn from(laid: &Laid) -> Self {
        Self {
            tile: tile_code(laid.tile()),
            placement: move_code(laid.placement().into()),
            seat: or_none(laid.seat()),
            joint: laid.joint().into(),
            crosswise: laid.crosswise(),
        }
    }
}

/// An open end.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_table_end {
    /// Its name.
    pub end: domino_end,
    /// The number that it shows.
    pub number: i32,
    /// Where the next tile on it would join the table.
    pub joint: domino_joint,
    /// Why the seat to move may not use it; `DOMINO_NONE` if it may.
    pub closed: domino_closed,
}

impl From<TableEnd> for domino_table_end {
    fn from(end: TableEnd) -> Self {
        Self {
            end: end.end.code().into(),
            number: end.number.into(),
            joint: Some(end.joint).into(),
            closed: or_none(end.closed.map(|closed| closed as i32)),
        }
    }
}

/// The tiles on the table, in the order laid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_table(
    view: *const domino_view,
    buffer: *mut domino_laid,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(view)?.table().iter().map(domino_laid::from), buffer, capacity, length)
    })
}

/// The open ends; none while the table is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_ends(
    view: *const domino_view,
    buffer: *mut domino_table_end,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(read(view)?.ends().map(domino_table_end::from), buffer, capacity, length)
    })
}

/// Whether the train of `seat` is marked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_is_marked(
    view: *const domino_view,
    seat: i32,
    out: *mut bool,
) -> domino_status {
    guard(|| unsafe {
        let view = &*read(view)?;
        Out::new(out, "out")?.set(view.is_marked(read_seat(seat, view)?))
    })
}
