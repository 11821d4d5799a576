//! The rows of a geometry that gives each train its own.

use crate::boundary::{Growable, OutStruct, guard, item, or_none, read, size_through};
use crate::geometry::{corners, domino_geometry, domino_point};
use crate::moves::domino_end;
use crate::status::domino_status;

/// One train, in a row of its own. Its tiles are those whose centres lie in its `bounds`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_train_row {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The train, as a move names it.
    pub train: domino_end,
    /// The seat that owns it; `DOMINO_NONE` for the Mexican train.
    pub owner: i32,
    /// How many of its first tiles are left out, for want of room.
    pub hidden: usize,
    /// The index, for `domino_geometry_end`, of the square after its last tile.
    pub open_end: usize,
    /// The top left and the bottom right of the whole row.
    pub bounds: [domino_point; 2],
    /// The same for the part that is kept free for a name and the number of hidden tiles.
    pub label: [domino_point; 2],
    /// Whether it has its owner's marker on it.
    pub marked: bool,
    /// Whether it ends in a double that must be covered.
    pub open_double: bool,
}

unsafe impl Growable for domino_train_row {
    const FIRST_SIZE: usize = size_through!(open_double);
}

/// The row at `index`, from the top. The last is the viewer's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_geometry_row(
    geometry: *const domino_geometry,
    index: usize,
    out: *mut domino_train_row,
) -> domino_status {
    guard(|| unsafe {
        let geometry = &read(geometry)?.0;
        let row = item(geometry.rows(), index, "row at index")?;
        OutStruct::new(out, "out")?.set(domino_train_row {
            train: row.train.code().into(),
            owner: or_none(row.owner.map(|seat| seat as i32)),
            hidden: row.hidden,
            open_end: geometry.ends().iter().take_while(|spot| spot.end != row.train).count(),
            bounds: corners(row.bounds),
            label: corners(row.label),
            marked: row.marked,
            open_double: row.open_double,
            ..Growable::init()
        })
    })
}
