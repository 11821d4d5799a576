//! Picking a random set bit: portably, or with BMI2 where the processor turns out to have it.
//!
//! Both ways pick the same bit. This is the only module with `unsafe`.

use rand_core::Rng;

use super::random::below;

/// A way to pick one of the set bits of a word that has some, with one number from `rng`.
pub(crate) trait BitPicker: Copy {
    /// A word whose lowest set bit is the one picked.
    fn pick<R: Rng + ?Sized>(self, bits: u64, rng: &mut R) -> u64;
}

/// The word without its lowest set bit.
#[inline(always)]
pub(crate) fn strip(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

/// Strips the lowest bit a fixed number of times, which covers nearly every hand without a branch
/// that the processor cannot predict.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl BitPicker for Portable {
    #[inline(always)]
    fn pick<R: Rng + ?Sized>(self, bits: u64, rng: &mut R) -> u64 {
        let mut stripped = [bits; 8];
        let mut count = 1;
        let mut covers_all = |from: usize, to: usize| {
            for times in from..=to {
                stripped[times] = strip(stripped[times - 1]);
                count += usize::from(stripped[times] != 0);
            }
            strip(stripped[to]) == 0
        };
        if covers_all(1, 4) || covers_all(5, 7) {
            return stripped[below(rng, count) % stripped.len()];
        }
        (0..below(rng, bits.count_ones() as usize)).fold(bits, |bits, _| strip(bits))
    }
}

/// Proof that the processor has POPCNT, BMI1 and BMI2.
#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[derive(Clone, Copy)]
pub(crate) struct Bmi2(());

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod x86 {
    use std::arch::is_x86_feature_detected as has;

    use super::{BitPicker, Bmi2, Rng, below};

    impl Bmi2 {
        #[inline(always)]
        pub(crate) fn detect() -> Option<Self> {
            (has!("popcnt") && has!("bmi1") && has!("bmi2")).then_some(Self(()))
        }

        /// Runs `job`, which is compiled for these instructions as far as it is inlined.
        #[inline(always)]
        pub(crate) fn run<T>(self, job: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "popcnt,bmi1,bmi2")]
            fn with_features<T>(job: impl FnOnce() -> T) -> T {
                job()
            }
            // SAFETY: only `detect` makes a `Bmi2`.
            unsafe { with_features(job) }
        }
    }

    impl BitPicker for Bmi2 {
        #[inline(always)]
        fn pick<R: Rng + ?Sized>(self, bits: u64, rng: &mut R) -> u64 {
            let rank = below(rng, bits.count_ones() as usize);
            // SAFETY: only `detect` makes a `Bmi2`.
            unsafe { core::arch::x86_64::_pdep_u64(1 << (rank % 64), bits) }
        }
    }
}

#[test]
fn every_way_picks_the_bit_of_the_rank_drawn() {
    fn check(picker: impl BitPicker) {
        let mut words = crate::base::random::FastRng::new(1);
        for seed in 0..20_000 {
            let sparse = (0..seed % 6).fold(u64::MAX, |bits, _| bits & words.next_u64());
            let bits = sparse | 1 << (seed % 64);
            let rng = || crate::base::random::FastRng::new(seed);
            let rank = below(&mut rng(), bits.count_ones() as usize);
            let expected = (0..64).filter(|place| bits >> place & 1 == 1).nth(rank);
            assert_eq!(Some(picker.pick(bits, &mut rng()).trailing_zeros()), expected);
        }
    }
    check(Portable);
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(bmi2) = Bmi2::detect() {
        bmi2.run(|| check(bmi2));
    }
}
