//! Starting, playing and saving a game.

use domino_core::{Dealer, ManualDeal, Tile};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
use crate::family::{Family, either, map_either, only_for_layouts};
use crate::json::{events_to_json, from_json, to_json};
use crate::rules::read_rules;
use crate::view::{View, read_observer};

#[wasm_bindgen]
pub struct Game(pub(crate) Family<domino_core::Game, domino_tricks::Game>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with hands")]
struct Deal {
    hands: Vec<Vec<Tile>>,
    boneyard: Option<Vec<Tile>>,
    starter: Option<Tile>,
    leader: Option<usize>,
}

fn read_dealer(seed: Option<u64>, key: Option<Vec<u8>>) -> Result<Option<Dealer>> {
    let Some(key) = key else { return Ok(seed.map(Dealer::new)) };
    let key = key.try_into().map_err(|_| Failure::general("a key must have 32 bytes"))?;
    Ok(Some(Dealer::from_key(key)))
}

#[wasm_bindgen]
impl Game {
    /// With neither a seed nor a key, the game is manual.
    pub fn start(
        rules: &str,
        seed: Option<u64>,
        key: Option<Vec<u8>>,
        scores: &str,
    ) -> Result<Self> {
        let dealer = read_dealer(seed, key)?;
        let scores: Option<Vec<i32>> = from_json(scores, "the scores")?;
        let rules = read_rules(rules)?;
        let builder = match &rules {
            Family::Layout(rules) => Family::Layout(domino_core::Game::builder(rules)),
            Family::Tricks(rules) => Family::Tricks(domino_tricks::Game::builder(rules)),
        };
        Ok(Self(map_either!(builder, mut builder => {
            if let Some(dealer) = dealer {
                builder = builder.dealer(dealer);
            }
            if let Some(scores) = &scores {
                builder = builder.scores(scores);
            }
            builder.build()?
        })))
    }

    pub fn from_position(line: &str, seed: Option<u64>, key: Option<Vec<u8>>) -> Result<Self> {
        let rules = domino_core::Rules::from_position(line)?;
        let game = domino_core::Game::from_position_with(&rules, line, read_dealer(seed, key)?)?;
        Ok(Self(Family::Layout(game)))
    }

    pub fn from_text(text: &str) -> Result<Self> {
        Ok(Self(Family::load(text, domino_core::Game::from_text, domino_tricks::Game::from_text)?))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn rules(&self) -> String {
        either!(&self.0, game => game.rules().to_json())
    }

    pub fn standing(&self) -> String {
        either!(&self.0, game => {
            to_json(&(game.phase(), game.round(), game.to_move(), game.scores(), game.outcome()))
        })
    }

    pub fn legal_moves(&self) -> String {
        either!(&self.0, game => to_json(&&game.legal_moves()[..]))
    }

    pub fn view(&self, observer: i32) -> Result<View> {
        Ok(View(map_either!(&self.0, game => game.view(read_observer(observer))?)))
    }

    pub fn view_after_round(&self, round: usize, observer: i32) -> Result<View> {
        let observer = read_observer(observer);
        Ok(View(map_either!(&self.0, game => game.after_round(round)?.view(observer)?)))
    }

    /// The turn is checked first, so that no refusal tells one seat about the hand of another.
    pub fn play(&mut self, mv: &str, seat: Option<usize>, revision: Option<u64>) -> Result<String> {
        either!(&mut self.0, game => {
            game.check_turn(seat, revision)?;
            Ok(events_to_json(game.play_text(mv)?.iter().copied()))
        })
    }

    pub fn deal(&mut self, deal: &str) -> Result<String> {
        let Deal { hands, boneyard, starter, leader } = from_json(deal, "the deal")?;
        match &mut self.0 {
            Family::Layout(game) => {
                let mut deal = ManualDeal::new(&hands).starter(starter).leader(leader);
                if let Some(boneyard) = &boneyard {
                    deal = deal.boneyard(boneyard);
                }
                Ok(events_to_json(game.deal(&deal)?.iter().copied()))
            }
            Family::Tricks(_) if boneyard.is_some() || starter.is_some() => {
                Err(only_for_layouts("boneyard or starter"))
            }
            Family::Tricks(game) => Ok(events_to_json(game.deal(&hands, leader)?.iter().copied())),
        }
    }

    pub fn roll(&mut self, first: u8, second: u8) -> Result<String> {
        let Family::Layout(game) = &mut self.0 else { return Err(only_for_layouts("dice")) };
        Ok(events_to_json(game.roll([first, second])?.iter().copied()))
    }

    pub fn undo(&mut self) -> Result {
        either!(&mut self.0, game => Ok(game.undo().map(drop)?))
    }

    pub fn events(&self, observer: i32, first: usize) -> Result<String> {
        let observer = read_observer(observer);
        either!(&self.0, game => {
            game.view(observer)?;
            Ok(events_to_json(game.events().iter().skip(first).map(|event| event.seen_by(observer))))
        })
    }

    pub fn event_count(&self) -> usize {
        either!(&self.0, game => game.events().len())
    }

    pub fn move_count(&self) -> usize {
        either!(&self.0, game => game.move_count())
    }

    /// Each move, with its seat.
    pub fn moves(&self) -> String {
        macro_rules! moves {
            ($game:expr, $step:path) => {{
                let moves = $game.history().iter().filter_map(|step| match step {
                    $step(seat, mv) => Some((seat, mv)),
                    _ => None,
                });
                to_json(&moves.collect::<Vec<_>>())
            }};
        }
        match &self.0 {
            Family::Layout(game) => moves!(game, domino_core::play::Step::Move),
            Family::Tricks(game) => moves!(game, domino_tricks::Step::Move),
        }
    }

    pub fn after_moves(&self, moves: usize) -> Result<Self> {
        Ok(Self(map_either!(&self.0, game => game.after_moves(moves)?)))
    }

    pub fn to_json(&self) -> String {
        either!(&self.0, game => game.to_json())
    }

    pub fn to_transcript(&self) -> String {
        either!(&self.0, game => game.to_transcript())
    }

    pub fn to_scoresheet(&self, seat: usize) -> Result<String> {
        either!(&self.0, game => Ok(game.to_scoresheet(seat)?))
    }
}
