//! A client has the server's view and events, whatever the network and the host do.

use domino_core::records::MessageError;
use domino_core::{Client, Event, FastRng, Game, Observer, Rules, Variant};

use crate::any_rules::{below, mixed_rules};
use crate::records_games::{advance, played};
use crate::records_scorers::house_engine;

/// A client, with the events that it has reported and not taken back.
#[derive(Default)]
pub struct Follower {
    pub client: Client,
    events: Vec<Event>,
}

impl Follower {
    fn apply(&mut self, message: &str) -> Result<(), MessageError> {
        for event in self.client.apply(message)? {
            match event {
                Event::Undone { events, .. } => self.events.truncate(self.events.len() - events),
                _ => self.events.push(event),
            }
        }
        Ok(())
    }

    /// Asks for what is new, checks the result, and returns the size of the message.
    pub fn catch_up(&mut self, game: &Game, observer: Observer) -> usize {
        let message = game.delta_since(self.client.revision(), observer).unwrap();
        self.apply(&message).unwrap_or_else(|error| panic!("{}: {error}\n{message}", game.rules()));
        assert_eq!(self.client.revision(), game.revision());
        assert_eq!(self.client.view(), Some(&game.view(observer).unwrap()));
        let seen = game.events().iter().map(|event| event.seen_by(observer));
        assert!(self.events.iter().copied().eq(seen), "{message}");
        let ended = game.round() - usize::from(game.round_end().is_none() && game.round() > 0);
        let finished = game.after_round(ended).ok().map(|end| end.view(observer).unwrap());
        assert_eq!(self.client.finished_view(), finished.as_ref());
        message.len()
    }
}

fn any_observer(rules: &Rules, rng: &mut FastRng) -> Observer {
    match below(rng, 6) {
        0 => Observer::Spectator,
        1 => Observer::Referee,
        _ => below(rng, rules.players()).into(),
    }
}

#[test]
fn a_client_follows_any_game_step_by_step() {
    let mut rng = FastRng::new(1);
    let mixes: Vec<_> = (0..40).map(|_| mixed_rules(&mut rng)).collect();
    let variants = Variant::all().iter().map(|variant| variant.rules());
    for (rules, seed) in variants.chain(mixes).zip(0..) {
        let mut game = if seed % 3 == 0 { Game::manual(&rules) } else { Game::new(&rules, seed) };
        let observer = any_observer(&rules, &mut rng);
        let mut follower = Follower::default();
        follower.catch_up(&game, observer);
        while game.history().len() < 50 && advance(&mut game, &mut rng) {
            follower.catch_up(&game, observer);
        }
    }
}

fn change_at_random(game: &mut Game, rng: &mut FastRng) {
    match below(rng, 20) {
        0 => (0..below(rng, 25)).for_each(|_| _ = game.undo()),
        1 | 2 => _ = game.undo(),
        3 => _ = game.resign(0),
        4 => *game = Game::from_json(&game.to_json()).unwrap(),
        5 => (0..40).for_each(|_| _ = advance(game, rng)),
        _ if advance(game, rng) => {}
        _ => _ = game.undo(),
    }
}

#[test]
fn lost_repeated_and_late_messages_and_undos_leave_the_servers_view() {
    let mut rng = FastRng::new(2);
    let mut gaps = 0;
    let variants = ["block", "muggins", "professional", "dominican", "bergen", "three-rows"];
    for (variant, seed) in variants.iter().cycle().zip(0..12) {
        let rules = Rules::new(variant).unwrap();
        let mut game = if seed < 6 { Game::manual(&rules) } else { Game::new(&rules, seed) };
        let observer = any_observer(&rules, &mut rng);
        let mut follower = Follower::default();
        let mut revisions = vec![0];
        let mut sent = Vec::new();
        for _ in 0..120 {
            let since = revisions[revisions.len().saturating_sub(1 + below(&mut rng, 3))];
            sent.push(game.delta_since(since, observer).unwrap());
            revisions.push(game.revision());
            match follower.apply(&sent[sent.len().saturating_sub(1 + below(&mut rng, 3))]) {
                Err(MessageError::Gap { revision }) => {
                    assert_eq!(revision, follower.client.revision());
                    follower.catch_up(&game, observer);
                    gaps += 1;
                }
                applied => applied.unwrap(),
            }
            change_at_random(&mut game, &mut rng);
        }
        follower.catch_up(&game, observer);
    }
    assert!(gaps > 50, "{gaps}");
}

#[test]
fn a_client_that_missed_more_undos_than_are_remembered_catches_up() {
    let mut game = played(&Rules::new("block").unwrap(), 1, 30);
    let mut follower = Follower::default();
    follower.catch_up(&game, 0.into());
    for _ in 0..200 {
        game.undo().unwrap();
        advance(&mut game, &mut FastRng::new(1));
    }
    follower.catch_up(&game, 0.into());
    assert!(game.to_transcript().matches("revision").count() <= 64);
}

#[test]
fn a_client_that_is_ahead_of_a_restored_server_goes_back() {
    let rules = Rules::new("block").unwrap();
    let mut follower = Follower::default();
    follower.catch_up(&played(&rules, 1, 30), 0.into());
    follower.catch_up(&played(&rules, 1, 5), 0.into());
}

#[test]
fn the_tile_that_ends_a_round_lies_on_the_finished_table() {
    let mut game = Game::new(&Rules::new("block").unwrap(), 1);
    let mut client = Client::new();
    let mut events = Vec::new();
    while game.round() == 1 {
        game.play(game.legal_moves()[0]).unwrap();
        events = client.apply(&game.delta_since(client.revision(), 0).unwrap()).unwrap();
    }
    let Event::Placed { laid, .. } = events[0] else { panic!("{events:?}") };
    assert_eq!(client.finished_view().unwrap().table().last(), Some(&laid));
    assert!(client.view().unwrap().table().is_empty());
}

#[test]
fn a_client_follows_a_custom_scorer_with_or_without_it() {
    let mut rng = FastRng::new(3);
    for mix in ["muggins", "professional", "jamaican", "fives-and-threes"] {
        let mut game = Game::builder(house_engine(mix)).seed(1).build().unwrap();
        let mut with = Follower { client: Client::with_engine(house_engine(mix)), events: vec![] };
        let mut without = Client::new();
        while game.move_count() < 150 && advance(&mut game, &mut rng) {
            with.catch_up(&game, 1.into());
            without.apply(&game.delta_since(without.revision(), 1).unwrap()).unwrap();
            assert_eq!(without.view().unwrap().to_json(), game.view(1).unwrap().to_json());
        }
    }
}

#[test]
fn a_mexican_train_match_takes_under_400_kb_for_a_seat() {
    let mut game = Game::new(&Rules::new("mexican-train").unwrap(), 1);
    let mut rng = FastRng::new(1);
    let mut revision = 0;
    let mut bytes = 0;
    while game.outcome().is_none() {
        advance(&mut game, &mut rng);
        bytes += game.delta_since(revision, 0).unwrap().len();
        revision = game.revision();
    }
    println!("{bytes} bytes in {} messages", game.move_count());
    assert!(bytes < 400_000, "{bytes}");
}
