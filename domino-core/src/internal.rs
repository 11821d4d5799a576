//! What `domino-tricks` borrows from this crate. None of it is API: it may change in any release,
//! which is why that crate asks for this one's exact version.

use rand_core::Rng;

pub use crate::base::names::{distance, nearest, same_name};
pub use crate::base::parse_error::{Joined, ParseError};
pub use crate::base::random::{below, shuffle_front};
#[cfg(feature = "serde")]
pub use crate::base::serde_text::Text;
pub use crate::base::short_sort::ShortSort;
#[cfg(feature = "alloc")]
pub use crate::pictures::shared::*;
use crate::play::{Dealer, NoSuchSeat};
#[cfg(feature = "alloc")]
pub use crate::records::borrowed as records;
pub use crate::round::early_end::EarlyEnd;
use crate::round::{Observer, Outcome, OutcomeReason, Phase};
pub use crate::rules::family::Family;
pub use crate::rules::options::Stored;
#[cfg(any(feature = "alloc", feature = "serde"))]
pub use crate::rules::reader::{ReadRules, no_variant};
#[cfg(feature = "serde")]
pub use crate::rules::serde_impls::{Entries, Statement};
pub use crate::rules::value::MAX_POINTS;
use crate::rules::{ChoiceList, OptionInfo, OptionKind, OptionValue, RulesError};
use crate::scoring::Seating;
pub use crate::{named_enum, serde_as_text};

/// How far from 0 a score may lie.
pub const MAX_SCORE: i32 = crate::scoring::MAX_SCORE;

/// The same advice with its moves as another type, so that a binding needs only one class for it.
#[cfg(feature = "alloc")]
pub fn convert_advice<M: Copy, N: From<M>>(
    advice: &crate::analysis::Advice<M>,
) -> crate::analysis::Advice<N> {
    advice.converted()
}

/// A row of a table of options.
pub const fn option_info(name: &'static str, help: &'static str, kind: OptionKind) -> OptionInfo {
    OptionInfo::new(name, help, kind)
}

/// The value in the one form that the option stores.
pub fn check_option(
    info: &OptionInfo,
    given: OptionValue<'_>,
) -> Result<OptionValue<'static>, RulesError> {
    info.check(given)
}

/// The list of the `names` whose bits are set in `chosen`.
pub const fn choice_list(names: &'static [&'static str], chosen: u8) -> ChoiceList {
    ChoiceList::new(names, chosen)
}

/// A bit for each name that is chosen.
pub const fn chosen_bits(list: ChoiceList) -> u8 {
    list.chosen
}

/// The seats and sides of a table.
#[inline]
pub const fn seating(players: u8, teams: bool) -> Seating {
    Seating::new(players, teams)
}

/// A result, where `winners` has a bit for each winning side.
pub const fn outcome(winners: u8, reason: OutcomeReason) -> Outcome {
    Outcome::new(winners, reason)
}

/// Refuses a seat that the table does not have.
#[inline]
pub fn check_observer(observer: Observer, players: usize) -> Result<(), NoSuchSeat> {
    match observer {
        Observer::Seat(seat) if seat >= players => Err(NoSuchSeat { seat, players }),
        _ => Ok(()),
    }
}

/// Whether `observer` sees the tiles of a closed hand.
#[inline]
pub fn sees(observer: Observer, seat: usize) -> bool {
    observer.sees(seat)
}

/// What a match in this phase is waiting for, in words.
pub const fn explain_phase(phase: Phase) -> &'static str {
    phase.explanation()
}

/// The generator that shuffles `round`, counted from 1.
pub fn shuffler(dealer: &Dealer, round: usize) -> impl Rng + use<> {
    dealer.shuffler(round)
}

/// Runs a search in slices until it finishes or a limit stops it. `slice` is told how many nodes to
/// search, and says how many it did, or none once it has finished.
#[cfg(feature = "alloc")]
pub fn spend(
    budget: crate::Budget<'_>,
    mut slice: impl FnMut(u64) -> Option<u64>,
) -> Option<crate::Stop> {
    let Ok(stopped) = budget.spend_on(|nodes| Ok::<_, core::convert::Infallible>(slice(nodes)));
    stopped
}

/// The mean of values from 0 up, given how many times each was met.
#[cfg(feature = "alloc")]
pub fn mean_of(counts: &[u32]) -> crate::analysis::simulation::Estimate {
    crate::analysis::simulation::Estimate::mean_of_counts(counts)
}

/// The rate of `hits` in so many independent `trials`.
#[cfg(feature = "alloc")]
pub fn rate_of(hits: u64, trials: u64) -> crate::analysis::simulation::Estimate {
    crate::analysis::simulation::Estimate::rate_of_hits(hits, trials)
}

/// The part of the win that `side` has: 1 alone, less in a draw, and 0 as a loser.
#[cfg(feature = "alloc")]
pub fn share(outcome: Outcome, side: usize) -> f32 {
    outcome.share(side)
}
