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

/// `game` again, with two tiles swapped in the deal of its last round, if its moves stay legal. If
/// that deal repeats the one before, they are swapped there too.
pub fn with_swapped(game: &Game, a: Tile, b: Tile) -> Option<Game> {
    let is_repeated = game.rules().exchange() && game.round().is_multiple_of(2);
    let first_changed = game.round().checked_sub(1 + usize::from(is_repeated))?;
    let mut other = Game::manual(game.rules());
    for (number, round) in game.rounds().enumerate() {
        let swap = |&tile: &Tile| match tile {
            _ if number < first_changed => tile,
            _ if tile == a => b,
            _ if tile == b => a,
            _ => tile,
        };
        let deal = round.deal();
        let hands: Vec<Vec<Tile>> =
            deal.hands().map(|hand| hand.iter().map(swap).collect()).collect();
        let boneyard: Vec<Tile> = deal.boneyard().iter().map(swap).collect();
        let manual = ManualDeal::new(&hands).boneyard(&boneyard);
        // A game makes a repeated deal by itself.
        if other.round() == number {
            other.deal(&manual.starter(deal.starter()).leader(deal.leader())).ok()?;
        }
        for &step in round.steps() {
            match step {
                Step::Move(seat, mv) if other.to_move() == Some(seat) => other.play(mv).ok()?,
                Step::Roll(dice) => other.roll(dice).ok()?,
                _ => return None,
            };
        }
    }
    let state = |game: &Game| (game.round(), game.phase(), game.to_move());
    (state(&other) == state(game)).then_some(other)
}
