//! Clients on a network that loses, repeats and reorders messages.

use domino_core::FastRng;
use domino_tricks::{Client, Event, Game, MessageError, Move, Observer};

use super::{before_a_sweep, below, course, fresh, observers, rules, step, tables};

/// A client with the events that it has been given, less those taken back.
#[derive(Default)]
struct Phone {
    client: Client,
    events: Vec<Event>,
}

impl Phone {
    fn receive(&mut self, message: &str) -> Result<(), MessageError> {
        for event in self.client.apply(message)? {
            match event {
                Event::Undone { events, .. } => self.events.truncate(self.events.len() - events),
                _ => self.events.push(event),
            }
        }
        Ok(())
    }

    fn catch_up(&mut self, game: &Game, observer: Observer) {
        self.receive(&game.delta_since(self.client.revision(), observer).unwrap()).unwrap();
        let seen: Vec<_> = game.events().iter().map(|event| event.seen_by(observer)).collect();
        assert_eq!(self.events, seen);
        assert_eq!(self.client.view(), Some(&game.view(observer).unwrap()));
        assert_eq!(self.client.revision(), game.revision());
        let finished = game.round().saturating_sub(game.round_end().is_none().into());
        let finished = game.after_round(finished).ok().map(|round| round.view(observer).unwrap());
        assert_eq!(self.client.finished_view(), finished.as_ref());
    }
}

#[test]
fn a_client_follows_every_step_or_any_number_at_once() {
    for rules in tables() {
        for (seed, stride) in [(0, 1), (1, 1), (2, 7), (3, 45)] {
            let games = course(&rules, seed);
            for observer in observers(&games[0]) {
                let mut phone = Phone::default();
                for game in games.iter().step_by(stride).chain(games.last()) {
                    phone.catch_up(game, observer);
                }
            }
        }
    }
}

#[test]
fn a_client_survives_a_bad_network_and_undos() {
    let mut gaps = 0;
    for (seed, rules) in (0..).zip(tables().iter().chain(&tables())) {
        let mut rng = FastRng::new(seed);
        let mut game = fresh(rules, seed);
        let observer = Observer::Seat(below(&mut rng, rules.players()));
        let mut phone = Phone::default();
        let mut sent = Vec::new();
        for _ in 0..300 {
            let since = game.revision();
            let is_over = game.outcome().is_some();
            match below(&mut rng, 20) {
                0 => drop(game.forfeit(1)),
                choice if choice < 3 || is_over => drop(game.undo()),
                _ => drop(step(&mut game, &mut rng)),
            }
            sent.push(game.delta_since(since, observer).unwrap());
            for _ in 0..below(&mut rng, 3) {
                let message = &sent[sent.len() - 1 - below(&mut rng, sent.len().min(3))];
                if let Err(error) = phone.receive(message) {
                    assert_eq!(error, MessageError::Gap { revision: phone.client.revision() });
                    gaps += 1;
                    phone.catch_up(&game, observer);
                }
            }
        }
        phone.catch_up(&game, observer);
        Phone::default().catch_up(&game, observer);
    }
    assert!(gaps > 100);
}

#[test]
fn a_client_learns_what_a_sweep_was_worth() {
    for keeps_higher in [true, false] {
        for observer in observers(&before_a_sweep(true)) {
            let mut game = before_a_sweep(keeps_higher);
            let mut phone = Phone::default();
            phone.catch_up(&game, observer);
            game.play_text("down:2-2").unwrap();
            phone.catch_up(&game, observer);
        }
    }
}

#[test]
fn a_message_that_has_gone_astray_changes_nothing() {
    let mut game = Game::new(&rules("moon"), 1);
    let mut phone = Phone::default();
    phone.catch_up(&game, 0.into());
    let revision = game.revision();
    game.play(Move::Bid(4)).unwrap();
    let layout_game = domino_core::Game::new(&domino_core::Rules::new("block").unwrap(), 1);
    let strays = [
        (game.delta_since(revision, 1).unwrap(), "other-observer"),
        (Game::new(&rules("moon"), 2).delta_since(0, 0).unwrap(), "other-game"),
        (Game::manual(&rules("pai-gow")).delta_since(0, 0).unwrap(), "other-game"),
        (game.delta_since(revision, 0).unwrap().replace("bid:4", "bid:5"), "mismatch"),
        (layout_game.delta_since(0, 0).unwrap(), "malformed"),
        ("[".repeat(100_000), "malformed"),
        (String::new(), "malformed"),
    ];
    for (message, code) in strays {
        assert_eq!(phone.receive(&message).unwrap_err().code(), code);
        assert_eq!(phone.client.revision(), revision);
    }
    phone.catch_up(&game, 0.into());
    assert!(game.delta_since(0, 3).is_err());
}

#[test]
fn a_client_that_is_ahead_of_a_restored_server_starts_again() {
    let games = course(&rules("tien-gow"), 1);
    let mut phone = Phone::default();
    phone.catch_up(&games[60], 2.into());
    phone.catch_up(&games[10], 2.into());
    phone.catch_up(&games[11], 2.into());
}

#[test]
fn a_client_says_when_a_message_is_of_the_other_family() {
    let of_tricks = Game::new(&rules("moon"), 1).delta_since(0, 0).unwrap();
    let block = domino_core::Rules::new("block").unwrap();
    let of_layouts = domino_core::Game::new(&block, 1).delta_since(0, 0).unwrap();
    // A relay may have put the keys in another order, and spaces between them.
    let relayed = |message: &str| format!("{:#}", message.parse::<serde_json::Value>().unwrap());
    for message in [relayed(&of_tricks), of_tricks] {
        let refusal = domino_core::Client::new().apply(&message).unwrap_err();
        assert!(refusal.to_string().contains("of a trick game"), "{refusal}");
    }
    for message in [relayed(&of_layouts), of_layouts] {
        let refusal = Client::new().apply(&message).unwrap_err();
        assert!(refusal.to_string().contains("of a layout game"), "{refusal}");
    }
}
