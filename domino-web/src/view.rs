//! A game as one observer sees it.

use domino_core::Observer;
use domino_core::records::GameView;
use domino_tricks::TileBag;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::family::{Family, either};
use crate::json::to_json;

#[wasm_bindgen]
pub struct View(pub(crate) Family<GameView, domino_tricks::View>);

#[derive(Serialize)]
struct TrickDeal {
    hands: Vec<TileBag>,
    leader: Option<usize>,
}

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

    pub fn lacks(&self, seat: usize) -> String {
        either!(&self.0, view => to_json(&view.lacks(seat)))
    }

    pub fn preview(&self, mv: &str) -> Result<String> {
        let view = self.0.layout("preview of a move")?;
        let preview = view.preview(view.read_move(mv)?)?;
        Ok(to_json(&(preview.scores(), preview.gain(), preview.ends_round(), preview.wins())))
    }

    pub fn check_deal(&self, commitment: &str, secret: &str) -> Result<String> {
        Ok(match &self.0 {
            Family::Layout(view) => to_json(&view.check_deal(commitment, secret)?),
            Family::Tricks(view) => {
                let hands = view.check_deal(commitment, secret)?;
                to_json(&TrickDeal { hands, leader: view.leader() })
            }
        })
    }

    pub fn to_json(&self) -> String {
        either!(&self.0, view => view.to_json())
    }

    pub fn to_position(&self) -> Result<Option<String>> {
        Ok(self.0.layout("line for a position")?.to_position())
    }
}
