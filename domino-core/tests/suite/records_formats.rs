//! The samples of format 1, which every release must open whole. Never edit a sample: add one.

use domino_core::records::{GameView, Update};
use domino_core::{Game, Match, Move, Observer, Rules};
use serde_json::Value;

pub fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../tests/formats/1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn text(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

pub fn game(name: &str) -> Game {
    Game::from_text(&text(name)).unwrap()
}

/// Whether `now` has all that `then` had. Later releases may add keys.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[track_caller]
pub fn assert_keeps(json: &str, sample: &str) {
    let [now, then] = [json, &text(sample)].map(|json| serde_json::from_str(json).unwrap());
    assert!(keeps(&now, &then), "{sample} has changed:\n{json}");
}

#[test]
fn the_rules_files_open_whole() {
    for name in ["house-rules.toml", "rules.toml", "rules.json"] {
        let rules = Rules::from_text(&text(name)).unwrap();
        assert_eq!(rules.to_string(), "froggy players=3 wild=5-3 fours=gift hops=1,11,21,31,41");
        assert_keeps(&rules.to_json(), "rules.json");
        assert!(rules.to_toml().starts_with(&text("rules.toml")));
    }
}

#[test]
fn the_seeded_game_opens_whole_from_each_format() {
    let saved = game("seeded.json");
    assert_eq!((saved.starting_scores(), saved.scores()), (&[40, 35][..], &[63, 74][..]));
    assert_eq!((saved.round(), saved.move_count(), saved.dice()), (2, 50, Some([6, 6])));
    assert!(saved.corner_owners().eq([Some(0), None]));
    assert_keeps(&saved.to_json(), "seeded.json");
    assert_eq!(game("seeded.txt"), saved);
    assert_eq!(saved.to_transcript(), text("seeded.txt"));
    assert_eq!(crate::records_games::snapshot(&saved), bytes("seeded.snapshot"));
    let bare = Match::from_snapshot(&bytes("seeded.snapshot")).unwrap();
    assert_eq!(bare.to_json(), Match::clone(&saved).to_json());
}

#[test]
fn the_typed_game_opens_whole() {
    let typed = game("typed.txt");
    let scores: Vec<_> = typed.rounds().map(|round| round.scores()).collect();
    assert_eq!((scores, typed.move_count()), (vec![&[20, 0][..], &[30, 5]], 15));
    assert_eq!(game("manual.json"), typed);
    assert_keeps(&typed.to_json(), "manual.json");
}

#[test]
fn messages_keep_their_keys_and_values() {
    let saved = game("seeded.json");
    assert_keeps(&saved.view(1).unwrap().to_json(), "view.json");
    assert_keeps(&saved.update_since(0, Observer::Spectator).unwrap().to_json(), "update.json");
}

#[test]
fn a_game_with_later_options_opens_whole_from_each_format() {
    let saved = game("later.json");
    assert_keeps(&saved.to_json(), "later.json");
    assert_eq!(game("later.txt"), saved);
    assert_eq!(saved.to_transcript(), text("later.txt"));
    assert_eq!(&Rules::from_text(&text("later-rules.toml")).unwrap(), saved.rules());
    let update: Update = serde_json::from_str(&text("later-update.json")).unwrap();
    assert_eq!(update, saved.update_since(0, 1).unwrap());
    assert_keeps(&update.to_json(), "later-update.json");

    // It stops in the play-off, after a tie. Its second round began with a lead to pass.
    let start = &serde_json::to_value(&update.view).unwrap()["start"];
    assert_eq!((&start["playoff"], &start["ties"]), (&true.into(), &1.into()));
    assert_eq!(crate::records_games::snapshot(&saved), bytes("later.snapshot"));
    let bare = Match::from_snapshot(&bytes("later.snapshot")).unwrap();
    assert_eq!(bare.to_json(), Match::clone(&saved).to_json());

    let view = GameView::from_json(&text("later-view.json")).unwrap();
    assert!(view.table().is_empty() && view.legal_moves().contains(&Move::Pass));
    assert_keeps(&view.to_json(), "later-view.json");
    let bare = Match::from_snapshot(&bytes("later-lead.snapshot")).unwrap();
    assert_keeps(&bare.mover_view().unwrap().to_json(), "later-view.json");
}

#[test]
fn a_client_follows_the_sample_of_deltas() {
    let mut client = domino_core::Client::new();
    for message in text("deltas.jsonl").lines() {
        client.apply(message).unwrap();
    }
    let view = client.view().unwrap();
    assert_eq!(view.steps().count(), 4);
    assert_eq!(view.outcome().unwrap().winner(), Some(0));
}
