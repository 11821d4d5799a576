//! Whatever is written is read back the same.

use domino_core::FastRng;
use domino_tricks::{Dealer, Event, Game, View};

use super::{course, observers, rules, step, tables};

fn assert_loads(game: &Game) {
    for text in [game.to_json(), game.to_transcript()] {
        let loaded = Game::from_text(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(loaded, *game);
        assert_eq!(*loaded, **game);
        assert_eq!(loaded.events(), game.events());
        assert_eq!(loaded.to_json(), game.to_json());
    }
}

fn assert_views_load(game: &Game) {
    for observer in observers(game) {
        let view = game.view(observer).unwrap();
        for text in [view.to_json(), game.to_scoresheet(observer).unwrap()] {
            assert_eq!(View::from_text(&text), Ok(view), "{text}");
        }
    }
}

#[test]
fn games_and_views_load_at_every_point() {
    for rules in tables() {
        for seed in 0..4 {
            for game in course(&rules, seed).iter().skip(seed as usize).step_by(3) {
                assert_loads(game);
                assert_views_load(game);
            }
        }
    }
}

#[test]
fn finished_rounds_and_matches_load() {
    for rules in tables() {
        for game in (0..12).filter_map(|seed| course(&rules, seed).pop()) {
            assert_loads(&game);
            assert_views_load(&game);
            let view = game.after_round(1).unwrap().view(1).unwrap();
            assert_eq!(View::from_json(&view.to_json()), Ok(view));
        }
    }
}

#[test]
fn matches_that_are_given_up_load() {
    for rules in tables() {
        let mut games = course(&rules, 2);
        games.pop();
        for (place, mut game) in games.into_iter().enumerate().step_by(4) {
            match place % 3 {
                0 => game.resign(1).unwrap(),
                1 => game.forfeit(0).unwrap(),
                _ => game.abandon().unwrap(),
            };
            assert_loads(&game);
            assert_views_load(&game);
        }
    }
}

#[test]
fn a_loaded_game_goes_on_as_the_original_would() {
    let dealer = Dealer::from_key([200; 32]);
    let mut game = Game::builder(&rules("tien-gow")).dealer(dealer).build().unwrap();
    let mut loaded = Game::from_text(&game.to_transcript()).unwrap();
    for game in [&mut game, &mut loaded] {
        let mut rng = FastRng::new(1);
        while step(game, &mut rng) {}
    }
    assert_eq!(loaded.round(), 8);
    assert_eq!(loaded.events(), game.events());
}

#[test]
fn names_and_host_data_of_any_shape_are_kept() {
    let mut game = course(&rules("texas-42"), 1).swap_remove(40);
    game.set_names(&["hand 1", "bid", "pass  2", "李 O'Neil"]).unwrap();
    game.set_host_data(&format!(" # bid: \"a\"\r\n%41 {} ", "é ".repeat(2000))).unwrap();
    assert_loads(&game);
    assert_views_load(&game);
}

#[test]
fn events_are_read_back() {
    for rules in tables() {
        let game = course(&rules, 1).pop().unwrap();
        for event in game.events().iter().flat_map(|event| [*event, event.seen_by(0)]) {
            let json = serde_json::to_string(&event).unwrap();
            assert!(json.starts_with(&format!(r#"{{"kind":"{}""#, event.kind())));
            assert_eq!(serde_json::from_str::<Event>(&json).unwrap(), event);
        }
    }
}
