//! A client refuses a message that is damaged or astray, and stays as it was.

use domino_core::records::MessageError;
use domino_core::{Client, FastRng, Game, Observer, Rules};
use serde_json::{Value, json};

use crate::any_rules::below;
use crate::records_games::{advance, played};

fn client_of(game: &Game, seat: usize) -> Client {
    let mut client = Client::new();
    client.apply(&game.delta_since(0, seat).unwrap()).unwrap();
    client
}

#[test]
fn a_message_for_another_seat_or_game_is_noticed() {
    let rules = Rules::new("block").unwrap();
    let manual = |seed| {
        let mut game = Game::manual(&rules);
        advance(&mut game, &mut FastRng::new(seed));
        game
    };
    for (game, other) in [(played(&rules, 1, 0), played(&rules, 2, 9)), (manual(1), manual(2))] {
        let mut client = client_of(&game, 0);
        for since in [0, client.revision()] {
            let astray = other.delta_since(since, 0).unwrap();
            assert_eq!(client.apply(&astray), Err(MessageError::OtherGame));
            for observer in [Observer::Seat(1), Observer::Spectator] {
                let astray = game.delta_since(since, observer).unwrap();
                assert_eq!(client.apply(&astray), Err(MessageError::OtherObserver));
            }
        }
        assert_eq!(client.view(), Some(&game.view(0).unwrap()));
    }
}

#[test]
fn a_server_that_lost_a_move_and_made_another_is_noticed() {
    let mut game = Game::new(&Rules::builder("block").free_lead(true).build().unwrap(), 1);
    let mut restored = game.clone();
    game.play(game.legal_moves()[0]).unwrap();
    restored.play(restored.legal_moves()[1]).unwrap();
    let mut client = client_of(&game, 0);
    let message = restored.delta_since(client.revision(), 0).unwrap();
    assert_eq!(client.apply(&message), Err(MessageError::Mismatch));
}

/// Replaces, removes or repeats one part of `value`.
fn mutate(value: &mut Value, rng: &mut FastRng) {
    let is_deeper = below(rng, 8) > 0;
    match value {
        Value::Array(items) if !items.is_empty() => {
            let place = below(rng, items.len());
            match below(rng, 2) {
                _ if is_deeper => mutate(&mut items[place], rng),
                0 => drop(items.remove(place)),
                _ => items.push(items[place].clone()),
            }
        }
        Value::Object(map) if !map.is_empty() => {
            let key = map.keys().nth(below(rng, map.len())).unwrap().clone();
            if is_deeper { mutate(&mut map[&key], rng) } else { drop(map.remove(&key)) }
        }
        _ => {
            let others =
                json!([0, 1, 2, 9, 255, -1, u64::MAX, null, true, "6-6", "5-4@L", "over", []]);
            *value = others[below(rng, others.as_array().unwrap().len())].clone();
        }
    }
}

#[test]
fn a_mutated_message_changes_nothing_or_does_what_the_original_does() {
    let mut rng = FastRng::new(1);
    let mut refused = 0;
    for (variant, seed) in ["muggins", "professional", "dominican"].iter().zip(0..) {
        let mut game = Game::new(&Rules::new(variant).unwrap(), seed);
        let mut client = Client::new();
        for _ in 0..45 {
            let message = game.delta_since(client.revision(), 0).unwrap();
            let before = client.clone();
            let events = client.apply(&message).unwrap();
            for _ in 0..30 {
                let mut mutated = serde_json::from_str(&message).unwrap();
                mutate(&mut mutated, &mut rng);
                let mut other = before.clone();
                let applied = other.apply(&mutated.to_string());
                refused += usize::from(applied.is_err());
                let reported = applied.unwrap_or_default();
                let expected = if reported.is_empty() { &before } else { &client };
                assert!(reported.is_empty() || reported == events, "{mutated}");
                assert_eq!(other.revision(), expected.revision(), "{mutated}");
                assert_eq!(other.view(), expected.view(), "{mutated}");
                assert_eq!(other.finished_view(), expected.finished_view(), "{mutated}");
            }
            advance(&mut game, &mut rng);
        }
    }
    assert!(refused > 3000, "{refused}");
}

#[test]
fn what_is_no_delta_is_malformed() {
    let game = played(&Rules::new("block").unwrap(), 1, 3);
    let message = game.delta_since(0, 0).unwrap();
    let update = game.update_since(0, 0).unwrap().to_json();
    let texts = ["", "null", &message[..200], &update, &"[".repeat(99), &" ".repeat(17 << 20)];
    for text in texts {
        assert_eq!(Client::new().apply(text).unwrap_err().code(), "malformed");
    }
}
