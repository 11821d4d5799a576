//! One named part of an observation.

use core::{fmt, ops::Range};

use arrayvec::ArrayVec;

/// A named run of values in an observation: a list, or a table stored row by row.
#[derive(Clone)]
pub struct Segment {
    name: &'static str,
    help: &'static str,
    shape: ArrayVec<usize, 2>,
    range: Range<usize>,
}

impl Segment {
    pub(super) fn new(
        (name, help): (&'static str, &'static str),
        start: usize,
        shape: &[usize],
    ) -> Self {
        let range = start..start + shape.iter().product::<usize>();
        Self { name, help, shape: shape.iter().copied().collect(), range }
    }

    /// The name, as in `hand`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What the values mean, in a sentence.
    pub fn help(&self) -> &'static str {
        self.help.trim()
    }

    /// The length of a list, or the rows and columns of a table.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// Where it lies in the observation.
    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}

impl fmt::Debug for Segment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?} at {:?}", self.name, self.shape, self.range)
    }
}
