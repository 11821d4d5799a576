//! What a server asks of a game.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::family::either;
use crate::game::Game;
use crate::json::{events_to_json, from_json, to_json};
use crate::view::read_observer;

#[wasm_bindgen]
impl Game {
    pub fn revision(&self) -> u64 {
        either!(&self.0, game => game.revision())
    }

    pub fn delta_since(&self, revision: u64, observer: i32) -> Result<String> {
        either!(&self.0, game => Ok(game.delta_since(revision, read_observer(observer))?))
    }

    pub fn resign(&mut self, seat: usize) -> Result<String> {
        either!(&mut self.0, game => Ok(events_to_json(game.resign(seat)?.iter().copied())))
    }

    pub fn forfeit(&mut self, seat: usize) -> Result<String> {
        either!(&mut self.0, game => Ok(events_to_json(game.forfeit(seat)?.iter().copied())))
    }

    pub fn abandon(&mut self) -> Result<String> {
        either!(&mut self.0, game => Ok(events_to_json(game.abandon()?.iter().copied())))
    }

    pub fn names(&self) -> String {
        either!(&self.0, game => to_json(&game.names()))
    }

    pub fn set_names(&mut self, names: &str) -> Result {
        let names: Vec<String> = from_json(names, "the names")?;
        either!(&mut self.0, game => Ok(game.set_names(&names)?))
    }

    pub fn host_data(&self) -> String {
        either!(&self.0, game => game.host_data().into())
    }

    pub fn set_host_data(&mut self, data: &str) -> Result {
        either!(&mut self.0, game => Ok(game.set_host_data(data)?))
    }

    pub fn commitment(&self, round: usize) -> Result<String> {
        either!(&self.0, game => Ok(game.commitment(round)?))
    }

    pub fn secret(&self, round: usize) -> Result<String> {
        either!(&self.0, game => Ok(game.secret(round)?))
    }
}
