//! Transcripts: a game as text that a person can read, and can type up from a real table.
//!
//! [`Transcript::parse`] knows the syntax and nothing of play. `load` plays what it found.

mod load;
mod parse;
mod pieces;
mod write;

use alloc::{string::String, vec::Vec};

use domino_core::internal::records::Hosted;
use domino_core::{Dealer, Observer};

use super::follower::SeenDeal;
use crate::rules::Rules;

/// What a transcript states.
pub(super) struct Transcript {
    rules: Rules,
    header: Header,
    rounds: Vec<WrittenRound>,
    hosted: Hosted,
}

#[derive(Default)]
struct Header {
    observer: Option<Observer>,
    dealer: Option<Dealer>,
    scores: Option<Vec<i32>>,
    names: Option<Vec<String>>,
}

#[derive(Default)]
struct WrittenRound {
    line: usize,
    deal: SeenDeal,
    /// A bit for each seat that has a line, though it may be `?`.
    has_hand: u8,
    leader: Option<usize>,
    entries: Vec<Entry>,
}

struct Entry {
    line: usize,
    action: Action,
}

enum Action {
    /// The text stays unread, since the hand decides which tile a Chinese name means.
    Move { seat: Option<usize>, text: String },
    /// The scores at this point, to be checked.
    Scores(Vec<i32>),
}
