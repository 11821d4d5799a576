//! Rules and moves for property tests, which shrink towards a plain variant and its first moves.

use std::fmt;

use domino_core::rules::OptionInfo;
use domino_core::{FastRng, Move, Rules, Variant};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::any_rules::{changed_variant, random_value};

/// The same cases in every run.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..Default::default()
    }
}

/// Rules that a failing test prints as their variant and changes.
#[derive(Clone)]
pub struct Mix(pub Rules);

impl fmt::Debug for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

/// A variant with changed options. Shrinking drops the changes one by one.
pub fn mixes() -> impl Strategy<Value = Mix> {
    let change = (any::<Index>(), any::<u64>().no_shrink()).prop_map(|(option, seed)| {
        let info = option.get(OptionInfo::all());
        (info.name(), random_value(info, &mut FastRng::new(seed)))
    });
    (any::<Index>(), prop::collection::vec(change, 0..24)).prop_map(|(variant, changes)| {
        Mix(changed_variant(variant.get::<&Variant>(Variant::all()), changes))
    })
}

/// The choices of a match. Shrinking makes them fewer and lower.
#[derive(Clone, Debug)]
pub struct Choices(Vec<u8>);

impl Choices {
    /// The choice for the move with this number. The choices repeat when they run out.
    pub fn pick(&self, number: usize, moves: &[Move]) -> Move {
        let choice = number.checked_rem(self.0.len()).map_or(0, |index| self.0[index]);
        moves[usize::from(choice) % moves.len()]
    }
}

pub fn choices() -> impl Strategy<Value = Choices> {
    prop::collection::vec(any::<u8>(), 0..100).prop_map(Choices)
}

/// Seeds of deals. A smaller one gives no simpler deal, so they do not shrink.
pub fn seeds() -> impl Strategy<Value = u64> {
    any::<u64>().no_shrink()
}

#[test]
fn a_failure_shrinks_to_the_options_that_cause_it() {
    let mut runner = proptest::test_runner::TestRunner::new(config(400));
    let outcome = runner.run(&mixes(), |Mix(rules)| {
        prop_assert!(!rules.again_after_double() || rules.overrides().count() == 0);
        Ok(())
    });
    let Err(proptest::test_runner::TestError::Fail(_, Mix(rules))) = outcome else {
        panic!("no mix failed");
    };
    assert!(rules.overrides().count() <= 2, "{rules}");
}
