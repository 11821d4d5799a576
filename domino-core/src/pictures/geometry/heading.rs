//! The directions in which a tile can lie.

/// One of eight directions, clockwise from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading(u8);

impl Heading {
    pub const RIGHT: Self = Self(0);
    pub const DOWN: Self = Self(2);
    pub const LEFT: Self = Self(4);
    pub const UP: Self = Self(6);

    pub fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % 8)
    }

    /// A quarter of a tile's length. On a slant it is rounded up, so that the shapes tested for
    /// overlap have whole coordinates and still cover the true tiles.
    pub fn quarter(self) -> [i32; 2] {
        const X: [i32; 8] = [50, 36, 0, -36, -50, -36, 0, 36];
        [X[usize::from(self.0 % 8)], X[usize::from(self.turned(-2).0)]]
    }

    pub fn degrees(self) -> u16 {
        u16::from(self.0) * 45
    }

    pub fn is_slanted(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn is_level(self) -> bool {
        self.0.is_multiple_of(4)
    }
}
