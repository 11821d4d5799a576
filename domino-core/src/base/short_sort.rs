//! Sorting a hand, the seats or the legal moves.
//!
//! The standard sorts are some kilobytes of code for each place that calls one, and on lists as
//! short as these they are this insertion sort anyway.

use core::cmp::Ordering;

/// A stable sort, in time that grows as the square of the length.
pub trait ShortSort<T> {
    /// As `sort_by`.
    fn sort_short_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn sort_short_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.sort_short_by(|a, b| key(a).cmp(&key(b)));
    }

    /// As `sort`.
    fn sort_short(&mut self)
    where
        T: Ord,
    {
        self.sort_short_by(T::cmp);
    }
}

impl<T> ShortSort<T> for [T] {
    fn sort_short_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for unsorted in 1..self.len() {
            let mut place = unsorted;
            while place > 0 && compare(&self[place], &self[place - 1]).is_lt() {
                self.swap(place, place - 1);
                place -= 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::ShortSort;
    use crate::base::random::{FastRng, below};

    #[test]
    fn it_agrees_with_the_stable_sort() {
        let mut rng = FastRng::new(1);
        for length in 0..60 {
            let mut ours: Vec<_> = (0..length).map(|place| (below(&mut rng, 9), place)).collect();
            let mut standard = ours.clone();
            ours.sort_short_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
