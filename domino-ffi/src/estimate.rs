//! The figure that simulations and advice both give.

use domino_core::analysis::simulation::Estimate;

/// A measured value and its 95% interval. A mean over one match has infinite ends.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_estimate {
    /// What was measured.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl From<Estimate> for domino_estimate {
    fn from(Estimate { value, low, high, .. }: Estimate) -> Self {
        Self { value, low, high }
    }
}
