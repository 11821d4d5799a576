//! The searches of both families, behind the one `BotSearch` and the one `AdviceSearch`.

use domino_core::analysis::generic::Search;
use domino_core::analysis::{Advice, AdviceSearch, BotSearch};
use domino_core::internal::convert_advice;
use domino_core::{Budget, Stop};
use domino_tricks::Match;
use pyo3::PyResult;

use super::AnyMove;
use crate::errors::OrRaise;

/// A search that runs a slice at a time.
pub trait Sliced: Send + 'static {
    fn run(&mut self, budget: Budget<'_>) -> PyResult<Option<Stop>>;

    fn is_finished(&self) -> bool;

    fn nodes(&self) -> u64;
}

/// A search for one move.
pub trait Choosing: Sliced {
    fn best(&self) -> Option<AnyMove>;
}

/// A search for the figures of every move.
pub trait Advising: Sliced {
    fn advice(&self) -> Advice<AnyMove>;
}

macro_rules! sliced {
    ($($search:ty),+) => {$(
        impl Sliced for $search {
            fn run(&mut self, budget: Budget<'_>) -> PyResult<Option<Stop>> {
                Self::run(self, budget).or_raise()
            }

            fn is_finished(&self) -> bool {
                Self::is_finished(self)
            }

            fn nodes(&self) -> u64 {
                Self::nodes(self)
            }
        }
    )+};
}

sliced!(BotSearch, AdviceSearch, Search<Match>);

impl Choosing for BotSearch {
    fn best(&self) -> Option<AnyMove> {
        Self::best(self).map(AnyMove::from)
    }
}

impl Choosing for Search<Match> {
    fn best(&self) -> Option<AnyMove> {
        Self::best(self).map(AnyMove::from)
    }
}

impl Advising for AdviceSearch {
    fn advice(&self) -> Advice<AnyMove> {
        convert_advice(&Self::advice(self))
    }
}

impl Advising for Search<Match> {
    fn advice(&self) -> Advice<AnyMove> {
        convert_advice(&Self::advice(self).expect("it was started on a view with a legal move"))
    }
}
