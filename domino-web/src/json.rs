//! Data on its way in and out.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Result};

pub fn to_json(data: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and none is written.
    serde_json::to_string(data).unwrap_or_default()
}

/// Reads the argument that a message would call `what`.
pub fn from_json<T: DeserializeOwned>(json: &str, what: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        let message = error.to_string();
        // The place is in a text that the caller never saw.
        let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
        Failure::general(format_args!("cannot use {what}: {reason}"))
    })
}

/// Each event, with its words.
pub fn events_to_json<E: Serialize + Display>(events: impl IntoIterator<Item = E>) -> String {
    let told: Vec<_> = events.into_iter().map(|event| (event.to_string(), event)).collect();
    to_json(&told)
}
