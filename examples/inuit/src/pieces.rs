//! The designs, and the ivory pieces that carry two of them.

use std::{fmt, iter, str::FromStr};

use crate::Error;

/// The largest set that Turner saw.
pub const MAX_PIECES: usize = 148;
/// How many pairs of designs there are.
const KINDS: usize = 55;

/// What is engraved on one half of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Design(u8);

impl Design {
    pub(crate) const NAMES: [&str; 10] =
        ["sled", "kayak", "navel", "many", "barred", "one", "two", "three", "four", "five"];
    const SLED: Self = Self(0);
    const MANY: Self = Self(3);
    const BARRED: Self = Self(4);

    fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::NAMES.len() as u8).map(Self)
    }

    /// Like matches like. A plain "many" also matches a sled, and a barred "many".
    pub fn matches(self, other: Self) -> bool {
        let takes_many = |design| design == Self::SLED || design == Self::BARRED;
        self == other
            || (self == Self::MANY && takes_many(other))
            || (other == Self::MANY && takes_many(self))
    }
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[usize::from(self.0)])
    }
}

/// Two designs, in either order. It is written as in `sled-five`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece([Design; 2]);

impl Piece {
    pub fn new(a: Design, b: Design) -> Self {
        Self([a.min(b), a.max(b)])
    }

    /// One piece of each kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Design::all().flat_map(|high| (0..=high.0).map(move |low| Self([Design(low), high])))
    }

    pub fn halves(self) -> [Design; 2] {
        self.0
    }

    pub fn fits(self, end: Design) -> bool {
        self.0.iter().any(|half| half.matches(end))
    }

    fn kind(self) -> usize {
        let [low, high] = self.0.map(|half| usize::from(half.0));
        high * (high + 1) / 2 + low
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[1])
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let design = |name: &str| Design::all().find(|design| design.to_string() == name);
        let piece = text.split_once('-').and_then(|(a, b)| Some(Self::new(design(a)?, design(b)?)));
        piece.ok_or_else(|| Error::NotAPiece(text.chars().take(40).collect()))
    }
}

/// A set or a hand, which may hold a piece several times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces([u8; KINDS]);

impl Pieces {
    pub(crate) const NONE: Self = Self([0; KINDS]);

    /// Each of the 55 pairs of designs twice.
    pub const STANDARD: Self = Self([2; KINDS]);

    /// Any list of up to [`MAX_PIECES`].
    pub fn new(list: impl IntoIterator<Item = Piece>) -> Result<Self, Error> {
        let mut list = list.into_iter();
        let mut pieces = Self::NONE;
        list.by_ref().take(MAX_PIECES).for_each(|piece| pieces.add(piece));
        list.next().map_or(Ok(pieces), |_| Err(Error::TooManyPieces))
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&copies| usize::from(copies)).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn contains(&self, piece: Piece) -> bool {
        self.0[piece.kind()] > 0
    }

    /// Each piece once, however many copies there are.
    pub fn kinds(&self) -> impl Iterator<Item = Piece> + Clone {
        Piece::all().filter(|&piece| self.contains(piece))
    }

    /// Every copy of every piece.
    pub fn iter(&self) -> impl Iterator<Item = Piece> {
        self.kinds().flat_map(|piece| iter::repeat_n(piece, self.0[piece.kind()].into()))
    }

    pub(crate) fn add(&mut self, piece: Piece) {
        self.0[piece.kind()] += 1;
    }

    pub(crate) fn remove(&mut self, piece: Piece) {
        self.0[piece.kind()] -= 1;
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(|piece| piece.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}
