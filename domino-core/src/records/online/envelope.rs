//! What every delta has, whatever the game: whom it is for, its revisions, its events and a check.

use alloc::{format, string::String, vec::Vec};

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::revisions::Revisions;
use crate::records::view_data::is_default;
use crate::records::{LoadError, json, text};
use crate::round::Observer;
use crate::rules::family::Family;

/// A client that is further behind gets only the last of its events. A long match has 3,000.
const MOST_EVENTS: usize = 20_000;
/// Twice what the most events and two views can take.
const MAX_MESSAGE_SIZE: usize = 16 << 20;
static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A delta, with events of the type `E`, and in `S` whatever else a client needs for its view.
/// Most carry one move, so whatever is usual is left out.
#[derive(Debug, Serialize, Deserialize)]
#[serde(
    expecting = "a delta",
    bound(serialize = "E: Serialize, S: Serialize + Default + PartialEq")
)]
#[serde(bound(deserialize = "E: Deserialize<'de>, S: Deserialize<'de> + Default"))]
pub struct Envelope<E, S> {
    /// Left out for 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    format: Option<u64>,
    /// The game's name if it has one, a slash, and the observer.
    to: String,
    /// The revision that it was asked for with.
    pub since: u64,
    /// The revision that it leads to.
    pub revision: u64,
    /// A client below this revision takes back its events from `sequence` on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undone: Option<u64>,
    /// The number of the first event; none if it is simply the one that followed `since`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sequence: Option<usize>,
    /// The events, as the observer sees them.
    pub events: Vec<E>,
    /// Hidden tiles can decide who moves next, so the events do not always show it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_move: Option<usize>,
    /// What else the events do not tell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: S,
    check: u32,
}

/// A name for a game, from something that only it has and that the name does not give away.
pub fn game_id(mark: &impl Serialize) -> String {
    let hash = Sha256::new().chain_update("game ").chain_update(json::compact(mark)).finalize();
    format!("{:08x}", u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]))
}

/// The message from its whole view on, if it has one, as a client's first always does. Only a view
/// has a format that tells the family.
fn from_view(message: &str) -> Option<&str> {
    message.split("\"view\"").skip(1).find_map(|rest| rest.trim_start().strip_prefix(':'))
}

impl<E, S> Envelope<E, S> {
    /// The name of the game, which may be empty, and that of the observer.
    pub(super) fn address(&self) -> (&str, &str) {
        self.to.split_once('/').unwrap_or_default()
    }

    /// Whether the client's view may be of no use, so that the state must hold a whole one.
    pub fn starts_afresh(&self) -> bool {
        self.sequence.is_some()
    }
}

impl<E, S> Envelope<E, S>
where
    E: Serialize + DeserializeOwned,
    S: Serialize + DeserializeOwned + Default + PartialEq,
{
    /// The delta for a client at the revision `since`, with its turn and state still to be filled in.
    /// `seen` takes out of an event what is hidden from the observer.
    pub fn new(
        game: Option<String>,
        observer: Observer,
        since: u64,
        revisions: &Revisions,
        events: &[E],
        seen: impl Fn(&E) -> E,
    ) -> Self {
        let shared = revisions.shared(since, events.len());
        let sequence = shared.events.max(events.len().saturating_sub(MOST_EVENTS));
        let follows_on = since > 0 && shared.undone.is_none() && sequence == shared.events;
        let game = game.unwrap_or_default();
        Self {
            format: None,
            to: match observer {
                Observer::Seat(seat) => format!("{game}/{seat}"),
                Observer::Spectator => format!("{game}/spectator"),
                Observer::Referee => format!("{game}/referee"),
            },
            since,
            revision: revisions.current(events.len()),
            undone: shared.undone,
            sequence: (!follows_on).then_some(sequence),
            events: events[sequence..].iter().map(seen).collect(),
            to_move: None,
            state: S::default(),
            check: 0,
        }
    }

    /// The message, with a check of itself and of the `result` that a client must come to.
    pub fn seal(mut self, result: &impl Serialize) -> String {
        self.check = self.checksum(result);
        json::compact(&self)
    }

    /// Reads a message for a client of the `own` family. Nothing in it has been checked yet.
    pub fn read(message: &str, own: Family) -> Result<Self, LoadError> {
        let message = json::tidy(text::open(message, MAX_MESSAGE_SIZE)?)?;
        let delta: Self = serde_json::from_str(&message).map_err(|error| {
            let other = from_view(&message).and_then(|view| json::of_other_family(view, own));
            other.unwrap_or_else(|| json::refusal(&error))
        })?;
        delta.format.map_or(Ok(()), text::check_format)?;
        Ok(delta)
    }

    /// Whether the message is whole, and `result` is what it was sealed with.
    pub fn leads_to(&self, result: &impl Serialize) -> bool {
        self.check == self.checksum(result)
    }

    fn checksum(&self, result: &impl Serialize) -> u32 {
        let Self { to, since, revision, undone, sequence, events, .. } = self;
        let checked = (to, since, revision, undone, sequence, events, result);
        CHECKSUM.checksum(json::compact(&checked).as_bytes())
    }
}
