//! Following a game of either family from a server's messages.

use domino_core::records::{LoadCause, MessageError};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::family::{Family, either, map_either};
use crate::json::events_to_json;
use crate::view::View;

#[wasm_bindgen]
pub struct Client(Family<domino_core::Client, domino_tricks::Client>);

fn is_of_other_family(error: &MessageError) -> bool {
    let MessageError::Malformed(error) = error else { return false };
    matches!(error.cause(), LoadCause::OtherFamily { .. })
}

#[wasm_bindgen]
impl Client {
    pub fn start() -> Self {
        Self(Family::Layout(domino_core::Client::new()))
    }

    /// The first message that is accepted settles the family.
    pub fn apply(&mut self, message: &str) -> Result<String> {
        match either!(&mut self.0, client => client.apply(message).map(events_to_json)) {
            Err(error) if self.revision() == 0 && is_of_other_family(&error) => {
                let mut client = domino_tricks::Client::new();
                let events = client.apply(message)?;
                self.0 = Family::Tricks(client);
                Ok(events_to_json(events))
            }
            Err(error) if is_of_other_family(&error) => Err(MessageError::OtherGame.into()),
            applied => Ok(applied?),
        }
    }

    pub fn revision(&self) -> u64 {
        either!(&self.0, client => client.revision())
    }

    pub fn view(&self) -> Option<View> {
        Some(View(map_either!(&self.0, client => client.view().cloned()?)))
    }

    pub fn finished_view(&self) -> Option<View> {
        Some(View(map_either!(&self.0, client => client.finished_view().cloned()?)))
    }
}
