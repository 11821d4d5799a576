//! Hand-set positions for the tests of the engine.

use domino_core::tiles::parse_tiles;
use domino_core::{Game, ManualDeal, Rules, Tile};

pub fn tiles(text: &str) -> Vec<Tile> {
    parse_tiles(text).map(Result::unwrap).collect()
}

/// Rules from text such as `froggy players=3`.
pub fn try_rules(text: &str) -> Result<Rules, domino_core::RulesError> {
    let mut words = text.split_whitespace();
    let builder = Rules::builder(words.next().unwrap());
    let options = words.map(|word| word.split_once('=').unwrap());
    options.fold(builder, |builder, (name, value)| builder.option(name, value)).build()
}

/// A manual game with these hands, split by `/`, after these moves. Seat 0 leads if it goes by lot.
pub fn position(rules: &str, scores: &[i32], hands: &str, moves: &str) -> Game {
    let hands: Vec<_> = hands.split(" / ").map(tiles).collect();
    let rules = try_rules(&format!("{rules} hand_size={} players={}", hands[0].len(), hands.len()))
        .unwrap();
    let scores = if scores.is_empty() { &[0; 8][..rules.sides()] } else { scores };
    let mut game = Game::builder(&rules).scores(scores).build().unwrap();
    let deal = ManualDeal::new(&hands);
    if game.deal(&deal).is_err() {
        game.deal(&deal.leader(0)).unwrap();
    }
    for mv in moves.split_whitespace() {
        game.play_text(mv).unwrap();
    }
    game
}
