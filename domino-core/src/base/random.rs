//! The fast generator, and the pinned way of drawing numbers from any generator.

use core::convert::Infallible;

use rand_core::{Rng, SeedableRng, TryRng};

/// A small, fast generator (wyrand) for bots and simulation. Its output can be predicted, so deal
/// real games with a `Dealer` instead.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FastRng(
    #[cfg_attr(feature = "serde", serde(with = "crate::base::serde_text::wide_number"))] u64,
);

impl FastRng {
    /// For a place that is filled in later.
    #[cfg(feature = "alloc")]
    pub(crate) const UNSEEDED: Self = Self(0);

    /// A generator whose output depends on `seed` alone.
    pub fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    /// One of many unrelated generators that share a seed.
    #[inline]
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self(scramble(scramble(seed) ^ stream))
    }
}

/// The SplitMix64 step: neighbouring inputs give unrelated outputs.
#[inline]
pub(crate) fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// The high and the low half of a product.
#[inline(always)]
fn wide_product(a: u64, b: u64) -> (u64, u64) {
    if usize::BITS >= 64 {
        let product = u128::from(a) * u128::from(b);
        return ((product >> 64) as u64, product as u64);
    }
    // On smaller processors and in WebAssembly, 128 bits are a slow call.
    let halves = |number: u64| (number >> 32, u64::from(number as u32));
    let (a_high, a_low) = halves(a);
    let (b_high, b_low) = halves(b);
    let (carry, middle) = halves(a_high * b_low + ((a_low * b_low) >> 32));
    (a_high * b_high + carry + ((a_low * b_high + middle) >> 32), a.wrapping_mul(b))
}

impl TryRng for FastRng {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.try_next_u64().map(|word| word as u32)
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let (high, low) = wide_product(self.0, self.0 ^ 0x8bb8_4b93_962e_acc9);
        Ok(high ^ low)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(8) {
            chunk.copy_from_slice(&self.next_u64().to_le_bytes()[..chunk.len()]);
        }
        Ok(())
    }
}

impl SeedableRng for FastRng {
    type Seed = [u8; 8];

    fn from_seed(seed: [u8; 8]) -> Self {
        Self::new(u64::from_le_bytes(seed))
    }

    fn seed_from_u64(seed: u64) -> Self {
        Self::new(seed)
    }
}

/// A number below `bound`, or 0 if that is 0. Seeded deals depend on this, so it never changes.
///
/// Scaling 64 bits leaves a bias below `bound / 2^64`, and needs no retry loop in which a broken
/// generator could hang.
#[inline(always)]
pub fn below<R: Rng + ?Sized>(rng: &mut R, bound: usize) -> usize {
    wide_product(rng.next_u64(), bound as u64).0 as usize
}

/// A number from 0 up to, but not including, 1.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn fraction(rng: &mut FastRng) -> f64 {
    below(rng, 1 << 30) as f64 / f64::from(1 << 30)
}

/// Fills the first `count` places of `items` with a uniform draw from all of them.
#[inline(always)]
pub fn shuffle_front<T, R: Rng + ?Sized>(rng: &mut R, items: &mut [T], count: usize) {
    let mut rest = items;
    for _ in 0..count.min(rest.len()) {
        rest.swap(0, below(rng, rest.len()));
        rest = &mut rest[1..];
    }
}
