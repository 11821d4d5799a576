//! A game as one observer sees it.

use domino_core::Observer;
use domino_core::records::GameView;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::family::{Family, either};
use crate::json::to_json;

#[wasm_bindgen]
pub struct View(pub(crate) Family<GameView, domino_tricks::View>);

/// The numbers are those of `observerCode` in `ts/arguments.ts`.
pub fn read_observer(code: i32) -> Observer {
    match usize::try_from(code) {
        Ok(seat) => Observer::Seat(seat),
        Err(_) if code == -2 => Observer::Referee,
        Err(_) => Observer::Spectator,
    }
}

#[wasm_bindgen]
impl View {
    pub fn from_text(text: &str) -> Result<Self> {
        Ok(Self(Family::load(text, GameView::from_text, domino_tricks::View::from_text)?))
    }

    pub fn from_position(line: &str) -> Result<Self> {
        Ok(Self(Family::Layout(GameView::from_position(line)?)))
    }

    pub fn rules(&self) -> String {
        either!(&self.0, view => view.rules().to_json())
    }

    pub fn read_move(&self, text: &str) -> Result<String> {
        either!(&self.0, view => Ok(view.read_move(text)?.to_string()))
    }

    pub fn unseen(&self) -> String {
        either!(&self.0, view => to_json(&view.unseen()))
    }

    pub fn trumps(&self) -> String {
        match &self.0 {
            Family::Layout(_) => "[]".into(),
            Family::Tricks(view) => to_json(&view.trumps()),
        }
    }

    pub fn tricks(&self) -> String {
        let Family::Tricks(view) = &self.0 else { return "[]".into() };
        let tricks = view.tricks().map(|trick| {
            let moves: Vec<_> = trick.moves().collect();
            (moves, trick.winner(), trick.worth(), trick.is_complete())
        });
        to_json(&tricks.collect::<Vec<_>>())
    }

    pub fn check_deal(&self, commitment: &str, secret: &str) -> Result {
        either!(&self.0, view => Ok(view.check_deal(commitment, secret).map(drop)?))
    }

    pub fn to_json(&self) -> String {
        either!(&self.0, view => view.to_json())
    }

    pub fn to_position(&self) -> Result<Option<String>> {
        Ok(self.0.layout("line for a position")?.to_position())
    }
}
