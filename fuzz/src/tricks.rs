//! The targets of the trick games.

use domino_core::FastRng;
use domino_core::analysis::generic::GameState;
use domino_tricks::pictures::{self, Options};
use domino_tricks::{Client, Game, Match, Move, Rules, View};

fn use_view(view: &View) {
    assert_eq!(View::from_json(&view.to_json()), Ok(*view));
    pictures::text(view, &Options::new());
    pictures::svg(view, &Options::new());
    if view.to_move().is_some() {
        let world = Match::sampler(view)(&mut FastRng::new(1));
        assert_eq!(world.view(view.observer()), Ok(*view));
        assert!(world.check(world.rule_of_thumb().unwrap()).is_ok());
    }
}

/// The text is tried as each kind of file, and each of its words as a move.
pub fn files(text: &str) {
    for mv in text.split_whitespace().filter_map(|word| word.parse::<Move>().ok()) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(Move::from_code(mv.code()), Some(mv));
    }
    if let Ok(rules) = Rules::from_text(text) {
        assert_eq!(Rules::from_text(&rules.to_json()), Ok(rules));
        assert_eq!(Rules::from_text(&rules.to_toml()), Ok(rules));
    }
    if let Ok(mut game) = Game::from_text(text) {
        assert_eq!(Game::from_text(&game.to_json()).as_ref(), Ok(&game));
        assert_eq!(Game::from_text(&game.to_transcript()).as_ref(), Ok(&game));
        let _ = game.undo();
    }
    if let Ok(view) = View::from_text(text) {
        use_view(&view);
    }
}

/// Each line is a message to one client.
pub fn deltas(text: &str) {
    let mut client = Client::new();
    for message in text.lines() {
        let before = client.clone();
        if client.apply(message).is_err() {
            assert_eq!(client.revision(), before.revision());
            assert_eq!(client.view(), before.view());
        }
    }
    client.view().into_iter().for_each(use_view);
}
