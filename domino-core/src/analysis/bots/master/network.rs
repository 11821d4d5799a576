//! A neural network with one hidden layer, which values a placement from its features.

use alloc::{boxed::Box, vec};

/// The width of the hidden layer.
pub(super) const WIDTH: usize = 32;
/// How many features describe a turn, and how many more a placement.
pub(super) const TURN_FEATURES: usize = 46;
pub(super) const MOVE_FEATURES: usize = 147;
/// A row of weights for each feature, and then one for the output.
pub(super) const OUTPUT_ROW: usize = TURN_FEATURES + MOVE_FEATURES;

/// A number for each hidden unit.
pub(super) type Row = [f32; WIDTH];

/// Weights are stored as 16 bits, little end first, in steps of one part in this many.
const STORED_SCALE: f32 = 4096.0;

/// The features that are not 0, each with its row of weights. Most are 0.
#[derive(Clone, Debug)]
pub(super) struct Features {
    entries: [(u8, f32); Self::ROOM],
    len: usize,
}

impl Features {
    const ROOM: usize = 128;
    pub const NONE: Self = Self { entries: [(0, 0.0); Self::ROOM], len: 0 };

    /// Starts again, with features from `row` on.
    #[inline]
    pub fn write(&mut self, row: usize) -> FeatureWriter<'_> {
        FeatureWriter { features: self, row, len: 0 }
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.entries[..self.len].iter().map(|&(row, value)| (row.into(), value))
    }
}

/// Gives each feature the next row.
pub(super) struct FeatureWriter<'a> {
    features: &'a mut Features,
    row: usize,
    len: usize,
}

impl FeatureWriter<'_> {
    #[inline(always)]
    pub fn number(&mut self, value: f32) {
        self.features.entries[self.len % Features::ROOM] = (self.row as u8, value);
        self.len += usize::from(value != 0.0);
        self.row += 1;
    }

    #[inline(always)]
    pub fn flag(&mut self, is_set: bool) {
        self.number(u8::from(is_set).into());
    }

    /// One flag for each of `rows` things, of which those at `places` are set.
    #[inline(always)]
    pub fn flags(&mut self, places: impl IntoIterator<Item = usize>, rows: usize) {
        let first = self.row;
        for place in places {
            self.row = first + place.min(rows - 1);
            self.number(1.0);
        }
        self.row = first + rows;
    }

    /// Leaves out features that this game does not have.
    #[inline(always)]
    pub fn skip(&mut self, rows: usize) {
        self.row += rows;
    }

    #[inline(always)]
    pub fn finish(self, end_row: usize) {
        debug_assert!(self.row <= end_row, "{} features have {end_row} rows", self.row);
        self.features.len = self.len;
    }
}

/// The weights. Every sum is made in a fixed order, so values are the same on any machine.
#[derive(Clone, Debug)]
pub(super) struct Network {
    pub rows: Box<[Row]>,
}

impl Network {
    pub fn zeroed() -> Self {
        Self { rows: vec![[0.0; WIDTH]; OUTPUT_ROW + 1].into() }
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::zeroed();
        for (weight, &stored) in network.rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0)
        {
            *weight = f32::from(i16::from_le_bytes(stored)) / STORED_SCALE;
        }
        network
    }

    #[cfg(any(test, feature = "training"))]
    pub fn to_bytes(&self) -> alloc::vec::Vec<u8> {
        let stored = |weight: &f32| (libm::roundf(weight * STORED_SCALE) as i16).to_le_bytes();
        self.rows.as_flattened().iter().flat_map(stored).collect()
    }

    /// What the hidden units receive once `features` are added to `sums`.
    #[inline]
    pub fn add(&self, mut sums: Row, features: &Features) -> Row {
        for (row, value) in features.iter() {
            for (sum, weight) in sums.iter_mut().zip(&self.rows[row]) {
                *sum += value * weight;
            }
        }
        sums
    }

    #[inline]
    pub fn output(&self, sums: &Row) -> f32 {
        // Four running totals, which the compiler can keep in one register.
        let mut lanes = [0.0; 4];
        for (unit, (&sum, weight)) in sums.iter().zip(&self.rows[OUTPUT_ROW]).enumerate() {
            lanes[unit % 4] += if sum > 0.0 { sum } else { 0.0 } * weight;
        }
        lanes.iter().sum()
    }
}
