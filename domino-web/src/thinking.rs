//! Bots and advice, which both think in slices.

use std::cell::RefCell;

use domino_core::analysis::{
    AdviceError, AdviceSearch, Adviser, BotSearch, BuiltinBot, EquityTable, generic,
};
use domino_core::{Rules, Tile};
use domino_tricks::analysis::HandAdvice;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
use crate::family::{Family, either};
use crate::json::{from_json, to_json};
use crate::rules::read_rules;
use crate::view::View;

thread_local! {
    /// Making a table takes several frames, and a program mostly asks about one game.
    static LAST_TABLE: RefCell<Option<EquityTable>> = const { RefCell::new(None) };
}

fn with_table<T>(rules: &Rules, read: impl FnOnce(&EquityTable) -> Result<T>) -> Result<T> {
    let kept = LAST_TABLE.take().filter(|table| table.rules() == rules);
    let table = kept.map_or_else(|| EquityTable::new(rules), Ok)?;
    let answer = read(&table);
    LAST_TABLE.set(Some(table));
    answer
}

#[wasm_bindgen]
pub struct Bot(BuiltinBot);

#[wasm_bindgen]
impl Bot {
    pub fn start(level: &str, seed: u64, nodes: Option<u64>) -> Result<Self> {
        let bot = BuiltinBot::new(level.parse()?, seed);
        let nodes = nodes.unwrap_or(bot.nodes());
        Ok(Self(bot.with_nodes(nodes)))
    }

    pub fn search(&mut self, view: &View) -> Result<Search> {
        if either!(&view.0, view => view.legal_moves().is_empty()) {
            let message = "this view has no move to choose: give the view of the seat to move";
            return Err(Failure::general(message));
        }
        Ok(Search(match &view.0 {
            Family::Layout(view) => Thought::Move(Box::new(self.0.search(view))),
            Family::Tricks(view) => Thought::Tricks(Box::new(self.0.search_in(view))),
        }))
    }
}

enum Thought {
    Move(Box<BotSearch>),
    Advice(Box<AdviceSearch>),
    Tricks(Box<generic::Search<domino_tricks::Match>>),
}

#[wasm_bindgen]
pub struct Search(Thought);

#[wasm_bindgen]
impl Search {
    pub fn advising(view: &View, nodes: Option<u64>, seed: u64) -> Result<Self> {
        let nodes = nodes.unwrap_or(Adviser::DEFAULT_NODES);
        match &view.0 {
            Family::Layout(view) => with_table(view.rules(), |table| {
                let adviser = Adviser::new().nodes(nodes).seed(seed).equity(table);
                Ok(Self(Thought::Advice(Box::new(adviser.search(view)?))))
            }),
            Family::Tricks(view) => {
                match view.to_move() {
                    None => return Err(AdviceError::WrongPhase(view.phase()).into()),
                    Some(seat) if view.legal_moves().is_empty() => {
                        return Err(AdviceError::NotYourTurn { seat }.into());
                    }
                    Some(_) => {}
                }
                let search = generic::Search::advising(view, nodes, seed);
                Ok(Self(Thought::Tricks(Box::new(search.map_err(Failure::general)?))))
            }
        }
    }

    /// Says whether the search has finished.
    pub fn advance(&mut self, nodes: u64) -> Result<bool> {
        match &mut self.0 {
            Thought::Move(search) => Ok(search.advance(nodes)?),
            Thought::Advice(search) => Ok(search.advance(nodes)?),
            Thought::Tricks(search) => search.advance(nodes).map_err(Failure::general),
        }
    }

    pub fn best(&self) -> String {
        match &self.0 {
            Thought::Move(search) => to_json(&search.best()),
            Thought::Advice(search) => to_json(&search.advice().best().mv),
            Thought::Tricks(search) => to_json(&search.best()),
        }
    }

    pub fn advice(&self) -> String {
        match &self.0 {
            Thought::Move(_) => "null".into(),
            Thought::Advice(search) => to_json(&search.advice()),
            Thought::Tricks(search) => to_json(&search.advice()),
        }
    }
}

#[wasm_bindgen]
pub fn chances(rules: &str, scores: &str, leader: Option<usize>, played: usize) -> Result<String> {
    let scores: Vec<i32> = from_json(scores, "the scores")?;
    let rules = read_rules(rules)?;
    let rules = rules.layout("table of chances")?;
    with_table(rules, |table| Ok(to_json(&table.chances(&scores, leader, played)?)))
}

#[wasm_bindgen]
pub fn advise_hand(hand: &str, deals: Option<u32>, seed: u64) -> Result<String> {
    let hand: Vec<Tile> = from_json(hand, "the hand")?;
    let deals = deals.unwrap_or(HandAdvice::DEFAULT_DEALS);
    let advice = domino_tricks::analysis::advise_hand(&hand, deals, seed)?;
    let trumps = advice.trumps().iter().map(|trump| {
        let chances: Vec<_> = (0..=42).map(|bid| trump.chance(bid)).collect();
        (trump.contract().name(), trump.points(), chances)
    });
    Ok(to_json(&trumps.collect::<Vec<_>>()))
}
