//! What a tally calls the point that its matches start from.

use alloc::{format, string::String};
use core::hash::{Hash, Hasher};

use crate::base::parse_error::Joined;
use crate::search::Mixer;

/// The scores, and a hash of the `position` if tiles have been dealt. None for the beginning of a
/// match. Tallies merge only if their labels are the same.
pub(super) fn start_label(scores: &[i32], position: Option<impl Hash>) -> Option<String> {
    let shown = Joined(scores, " ");
    let Some(position) = position else {
        return scores.iter().any(|&score| score != 0).then(|| format!("scores {shown}"));
    };
    let mut hasher = Mixer(0);
    position.hash(&mut hasher);
    Some(format!("position {:012x} at scores {shown}", hasher.finish() >> 16))
}
