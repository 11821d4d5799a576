//! Means and rates with 95% intervals, from exact sums over independent samples.

use core::fmt;

use libm::sqrt;

use super::sums::Moments;

/// The normal distribution has 95% of its weight within this many standard deviations.
pub(super) const Z: f64 = 1.959_963_984_540_054;

/// A measured value and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Estimate {
    /// What was measured.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Estimate {
    /// Whether `value` lies in the interval, so that the sample does not speak against it.
    pub fn contains(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// Student's interval for the mean of samples that each add up `size` values. One sample says
    /// nothing of the spread, so its interval is unbounded.
    pub(super) fn mean(of: Moments, samples: u64, size: u64) -> Self {
        let n = samples as f64;
        let size = size as f64;
        let value = of.sum as f64 / (n * size);
        let margin = match samples - 1 {
            0 => f64::INFINITY,
            freedom => student(freedom) * sqrt(of.spread(samples) / (n * (n - 1.0))) / size,
        };
        Self::around(value, margin)
    }

    pub(crate) fn around(value: f64, margin: f64) -> Self {
        Self { value, low: value - margin, high: value + margin }
    }

    /// Student's interval from the `means` of two or more batches of one size.
    pub(crate) fn mean_of_batches(means: &[f64]) -> Self {
        let n = means.len() as f64;
        let value = means.iter().sum::<f64>() / n;
        let spread: f64 = means.iter().map(|mean| (mean - value) * (mean - value)).sum();
        Self::around(value, student(means.len() as u64 - 1) * sqrt(spread / (n * (n - 1.0))))
    }

    /// The same for batches of `size` values that each lie between 0 and 1.
    pub(crate) fn chance_of_batches(means: &[f64], size: u64) -> Self {
        let Self { value, high, .. } = Self::mean_of_batches(means);
        let n = means.len() as f64 * size as f64;
        let error = (high - value) / Z;
        Self::wilson(value.clamp(0.0, 1.0), error * error * n, n)
    }

    /// Widens the interval of a difference of chances by what so few `samples` may all have missed.
    pub(crate) fn allowing_for_rarities(self, samples: u64) -> Self {
        let margin = libm::hypot(self.high - self.value, Z * Z / (2.0 * samples as f64));
        Self { low: (self.value - margin).max(-1.0), high: (self.value + margin).min(1.0), ..self }
    }

    /// The rate of something that each sample has at most `whole` of.
    pub(super) fn rate(of: Moments, samples: u64, whole: u64) -> Self {
        let n = samples as f64;
        let whole = whole as f64;
        Self::wilson(of.sum as f64 / (n * whole), of.spread(samples) / (n * whole * whole), n)
    }

    /// How many single wins and losses would give that [`rate`](Self::rate) as closely.
    pub(super) fn effective_samples(of: Moments, samples: u64, whole: u64) -> f64 {
        let n = samples as f64;
        let whole = whole as f64;
        as_single_samples(of.sum as f64 / (n * whole), of.spread(samples) / (n * whole * whole), n)
    }

    /// The rate of `hits` in so many independent `trials`.
    pub(crate) fn rate_of_hits(hits: u64, trials: u64) -> Self {
        Self::rate(Moments { sum: hits.into(), squares: hits.into() }, trials, 1)
    }

    /// The mean of values from 0 up, given how many times each was met.
    pub(crate) fn mean_of_counts(counts: &[u32]) -> Self {
        let moment = |power| {
            (0i128..).zip(counts).map(|(value, &times)| value.pow(power) * i128::from(times)).sum()
        };
        let moments = Moments { sum: moment(1), squares: moment(2) };
        Self::mean(moments, moment(0) as u64, 1)
    }

    /// The rate of `part` in `whole` when both vary, given the sum of their `products`.
    pub(super) fn ratio(part: Moments, whole: Moments, products: i128, samples: u64) -> Self {
        let n = samples as f64;
        let rate = part.sum as f64 / whole.sum as f64;
        let residuals =
            part.squares as f64 - 2.0 * rate * products as f64 + rate * rate * whole.squares as f64;
        let mean_whole = whole.sum as f64 / n;
        Self::wilson(rate, residuals.max(0.0) / (n * mean_whole * mean_whole), n)
    }

    /// Wilson's interval, for the number of single wins and losses that these `n` samples are worth.
    fn wilson(rate: f64, variance: f64, n: f64) -> Self {
        let single = (rate * (1.0 - rate)).max(0.0);
        let pull = Z * Z / as_single_samples(rate, variance, n);
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let margin = sqrt(pull * single + pull * pull / 4.0) / (1.0 + pull);
        Self {
            value: rate,
            low: if rate > 0.0 { (centre - margin).max(0.0) } else { 0.0 },
            high: if rate < 1.0 { (centre + margin).min(1.0) } else { 1.0 },
        }
    }
}

/// The number of single wins and losses that would vary as little as these `n` samples do.
fn as_single_samples(rate: f64, variance: f64, n: f64) -> f64 {
    // Adding a sample's worth of doubt to both keeps a width when every sample is the same.
    let doubt = Z * Z / (4.0 * n);
    n * ((rate * (1.0 - rate)).max(0.0) + doubt) / (variance + doubt)
}

/// The 97.5% point of Student's distribution: from a table where Fisher's expansion is poor.
fn student(freedom: u64) -> f64 {
    const FEW: [f64; 6] = [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582, 2.446_912];
    if freedom <= FEW.len() as u64 {
        return FEW[freedom as usize - 1];
    }
    let zz = Z * Z;
    let n = freedom as f64;
    let first = (zz + 1.0) / 4.0;
    let second = ((5.0 * zz + 16.0) * zz + 3.0) / 96.0;
    let third = (((3.0 * zz + 19.0) * zz + 17.0) * zz - 15.0) / 384.0;
    Z * (1.0 + (first + (second + third / n) / n) / n)
}

impl fmt::Display for Estimate {
    /// Writes `0.512 (0.481 to 0.543)`, with the precision asked for.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, low, high } = self;
        let digits = f.precision().unwrap_or(3);
        write!(f, "{value:.digits$} ({low:.digits$} to {high:.digits$})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moments(values: impl IntoIterator<Item = i64>) -> Moments {
        let mut moments = Moments::default();
        for value in values {
            moments.add(value);
        }
        moments
    }

    fn assert_near(estimate: Estimate, low: f64, high: f64) {
        let error = (estimate.low - low).abs().max((estimate.high - high).abs());
        assert!(error < 1e-4, "{estimate:.5} is not {low} to {high}");
    }

    #[test]
    fn single_wins_give_wilsons_interval() {
        let wins = |won: i64, of: i64| {
            Estimate::rate(moments((0..of).map(|i| i64::from(i < won))), of as u64, 1)
        };
        assert_near(wins(81, 263), 0.2553, 0.3662);
        assert_near(wins(0, 20), 0.0, 0.1611);
        assert_near(wins(20, 20), 0.8389, 1.0);
    }

    #[test]
    fn pairs_that_agree_count_once() {
        let pairs = Estimate::rate(moments((0..263).map(|i| 2 * i64::from(i < 81))), 263, 2);
        assert_near(pairs, 0.2553, 0.3662);
    }

    #[test]
    fn a_few_split_pairs_give_at_least_the_interval_of_their_own_rate() {
        // Four pairs in 50 is 3.2% to 18.8%, and each of them is half won.
        let few = Estimate::rate(moments((0..50).map(|i| i64::from(i < 4))), 50, 2);
        assert!((0.01..0.016).contains(&few.low) && (0.094..0.12).contains(&few.high), "{few}");
    }

    #[test]
    fn a_ratio_to_a_constant_is_a_rate() {
        let part = moments((0..263).map(|i| 3 * i64::from(i < 81)));
        assert_near(Estimate::ratio(part, moments([3; 263]), 81 * 9, 263), 0.2553, 0.3662);
    }

    #[test]
    fn means_use_students_distribution() {
        for (freedom, point) in [(7, 2.3646), (10, 2.2281), (30, 2.0423), (1000, 1.9623)] {
            assert!((student(freedom) - point).abs() < 1e-3, "{freedom}");
        }
        assert_near(Estimate::mean(moments([1, 2, 3, 4, 5]), 5, 1), 1.0368, 4.9632);
        assert_eq!(Estimate::mean(moments([7]), 1, 1).high, f64::INFINITY);
    }

    #[test]
    fn a_small_spread_survives_a_huge_mean() {
        let far = Estimate::mean(moments((1..=5).map(|i| 999_999_000 + i)), 5, 1);
        assert_near(far, 999_999_001.036_8, 999_999_004.963_2);
    }
}
