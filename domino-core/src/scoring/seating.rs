//! Who sits where, and on which side.

/// The seats and the sides that they score for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seating {
    players: u8,
    /// Masks a seat down to its side.
    side_mask: u8,
}

impl Seating {
    #[inline]
    pub(crate) const fn new(players: u8, teams: bool) -> Self {
        Self { players, side_mask: if teams { 1 } else { 7 } }
    }

    /// How many seats there are.
    #[inline]
    pub const fn players(self) -> usize {
        self.players as usize
    }

    /// How many sides there are: two with teams, otherwise one per seat.
    #[inline]
    pub const fn sides(self) -> usize {
        if self.side_mask == 1 { 2 } else { self.players() }
    }

    /// The side that `seat` scores for.
    #[inline]
    pub const fn side(self, seat: usize) -> usize {
        seat & self.side_mask as usize
    }

    /// The seat that moves after `seat`.
    #[inline]
    pub const fn next(self, seat: usize) -> usize {
        if seat >= self.players() - 1 { 0 } else { seat + 1 }
    }

    /// The side of the seat after `seat`.
    #[inline]
    pub const fn opponent(self, seat: usize) -> usize {
        self.side(self.next(seat))
    }

    /// The seats of `side`.
    pub fn seats(self, side: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.players()).filter(move |&seat| self.side(seat) == side)
    }
}
