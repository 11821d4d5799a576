//! Hand-set positions for the tests of the engine.

use domino_core::play::Step;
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

/// The same, for rules that are valid.
pub fn rules(text: &str) -> Rules {
    try_rules(text).unwrap()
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

/// The first round of `game` again, with two tiles swapped in the deal, if its moves stay legal.
pub fn with_swapped(game: &Game, a: Tile, b: Tile) -> Option<Game> {
    let round = game.rounds().next()?;
    let swap = |tiles: &[Tile]| -> Vec<Tile> {
        tiles
            .iter()
            .map(|&tile| {
                if tile == a {
                    b
                } else if tile == b {
                    a
                } else {
                    tile
                }
            })
            .collect()
    };
    let (deal, mut other) = (round.deal(), Game::manual(game.rules()));
    let (hands, boneyard) = (deal.hands().map(swap).collect::<Vec<_>>(), swap(deal.boneyard()));
    let manual = ManualDeal::new(&hands).boneyard(&boneyard);
    other.deal(&manual.starter(deal.starter()).leader(deal.leader())).ok()?;
    for &step in round.steps() {
        match step {
            Step::Move(seat, mv) if other.to_move() == Some(seat) => other.play(mv).ok()?,
            Step::Roll(dice) => other.roll(dice).ok()?,
            _ => return None,
        };
    }
    (other.phase() == game.phase() && other.to_move() == game.to_move()).then_some(other)
}
