//! What clients are sent.

use domino_core::play::Step;
use domino_core::records::{HistoryError, Update};
use domino_core::{Event, FastRng, Game, ManualDeal, Observer, Rules, Tile, TileSet, Variant};
use serde_json::{Value, json};

use crate::any_rules::{below, mixed_rules};
use crate::records_games::{advance, played};

fn clients(game: &Game) -> impl Iterator<Item = Observer> + use<> {
    (0..game.rules().players()).map(Observer::Seat).chain([Observer::Spectator])
}

/// The round, counted from 0, that last had a deal of its own. An exchanged round repeats it.
fn last_shuffled(game: &Game) -> usize {
    let is_exchanged = game.rules().exchange() && game.round().is_multiple_of(2);
    game.round() - 1 - usize::from(is_exchanged)
}

/// Every message that `observer` is sent, had `a` and `b` lain in each other's places in the last
/// shuffle. None if the players would then have seen a different game.
fn traffic(game: &Game, observer: Observer, [a, b]: [Tile; 2]) -> Option<Vec<String>> {
    let mut server = Game::manual(game.rules());
    let mut sequence = 0;
    let mut revision = 0;
    let mut sent = Vec::new();
    for (number, round) in game.rounds().enumerate() {
        let other = |&tile: &Tile| match tile {
            _ if number != last_shuffled(game) => tile,
            _ if tile == a => b,
            _ if tile == b => a,
            _ => tile,
        };
        let swap = |tiles: &[Tile]| tiles.iter().map(other).collect::<Vec<_>>();
        let deal = round.deal();
        let hands: Vec<_> = deal.hands().map(swap).collect();
        let boneyard = swap(deal.boneyard());
        let deal = ManualDeal::new(&hands)
            .boneyard(&boneyard)
            .starter(deal.starter())
            .leader(deal.leader());
        for &step in [Step::Deal].iter().chain(round.steps()) {
            match step {
                Step::Move(seat, mv) if server.to_move() == Some(seat) => server.play(mv).ok()?,
                Step::Roll(dice) => server.roll(dice).ok()?,
                // An exchanged round has dealt itself.
                Step::Deal if server.round() > number => continue,
                Step::Deal => server.deal(&deal).ok()?,
                _ => return None,
            };
            if number >= last_shuffled(game) {
                let update = server.update_since(sequence, observer).unwrap();
                sequence = update.sequence;
                sent.push(update.to_json());
                sent.push(server.delta_since(revision, observer).unwrap());
                revision = server.revision();
            }
        }
    }
    (server.phase() == game.phase() && server.to_move() == game.to_move()).then_some(sent)
}

/// Two tiles that `observer` cannot tell apart, if there are any.
fn hidden_pair(game: &Game, observer: Observer, rng: &mut FastRng) -> Option<[Tile; 2]> {
    let mut hidden: Vec<_> = game.view(observer).unwrap().unseen().iter().collect();
    if last_shuffled(game) + 1 < game.round() {
        // The round before showed who had each tile, but not where another seat had it from.
        let before = game.rounds().nth(last_shuffled(game)).unwrap();
        let holder = |tile: Tile| {
            let drawer = before.events().iter().find_map(|event| match *event {
                Event::Drew { seat, tile: drawn, .. } if drawn == Some(tile) => Some(seat),
                _ => None,
            });
            drawer.or(before.deal().hands().position(|hand| hand.contains(&tile)))
        };
        hidden.retain(|&tile| holder(tile).map(Observer::Seat) != Some(observer));
        let chosen = holder(*hidden.get(below(rng, hidden.len().max(1)))?);
        hidden.retain(|&tile| holder(tile) == chosen);
    }
    (hidden.len() >= 2).then(|| [(); 2].map(|()| hidden.swap_remove(below(rng, hidden.len()))))
}

/// Swaps tiles that are hidden from each client, and says how many swaps left the game as it was.
fn compare_swaps(game: &Game, rng: &mut FastRng) -> usize {
    let mut compared = 0;
    for observer in clients(game).filter(|_| game.round_end().is_none()) {
        let Some(pair) = hidden_pair(game, observer, rng) else { continue };
        let Some(swapped) = traffic(game, observer, pair) else { continue };
        let unswapped = |observer| traffic(game, observer, [pair[0]; 2]);
        assert_eq!(Some(swapped), unswapped(observer), "{}: {observer:?}, {pair:?}", game.rules());
        assert_ne!(traffic(game, Observer::Referee, pair), unswapped(Observer::Referee));
        compared += 1;
    }
    compared
}

#[test]
fn no_byte_sent_to_a_client_changes_when_hidden_tiles_are_swapped() {
    let mut rng = FastRng::new(1);
    let mixes: Vec<_> = (0..60).map(|_| mixed_rules(&mut rng)).collect();
    let variants = Variant::all().iter().map(|variant| variant.rules());
    let mut compared = 0;
    for (rules, seed) in variants.chain(mixes).zip(0..) {
        for moves in [0, 3, 8, 14, 40] {
            compared += compare_swaps(&played(&rules, seed, moves), &mut rng);
        }
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn nor_does_one_in_an_exchanged_round() {
    let mut rng = FastRng::new(1);
    for variant in ["block", "draw", "muggins"] {
        let rules = Rules::builder(variant)
            .exchange(true)
            .option("next_lead", "rotate")
            .rounds(2)
            .target(None)
            .build()
            .unwrap();
        let mut compared = 0;
        for seed in 0..12 {
            let mut game = Game::new(&rules, seed);
            while advance(&mut game, &mut rng) {
                if game.round() == 2 && game.move_count().is_multiple_of(4) {
                    compared += compare_swaps(&game, &mut rng);
                }
            }
        }
        assert!(compared > 30, "{variant}: {compared}");
    }
}

fn tiles_named(value: &Value) -> TileSet {
    match value {
        Value::String(text) => {
            text.split('@').filter_map(|part| part.parse::<Tile>().ok()).collect()
        }
        Value::Array(items) => items.iter().flat_map(tiles_named).collect(),
        Value::Object(map) => map.values().flat_map(tiles_named).collect(),
        _ => TileSet::EMPTY,
    }
}

#[test]
fn a_view_names_exactly_the_tiles_that_its_observer_has_seen() {
    for (variant, seed) in Variant::all().iter().zip(0..) {
        for moves in [0, 7, 30, usize::MAX] {
            let game = played(&variant.rules(), seed, moves);
            for view in clients(&game).map(|observer| game.view(observer).unwrap()) {
                let mut json: Value = serde_json::from_str(&view.to_json()).unwrap();
                json["rules"].take();
                assert_eq!(tiles_named(&json), view.tiles() - view.unseen(), "{json}");
            }
        }
    }
}

#[test]
fn a_view_shows_rows_with_their_gaps() {
    let game = played(&Rules::new("three-rows").unwrap(), 1, 1);
    let laid = game.table()[1];
    let json = serde_json::to_value(game.view(0).unwrap()).unwrap();
    let mut dealt: Vec<_> = game.dealt(laid.seat().unwrap()).unwrap().iter().map(Some).collect();
    dealt.iter_mut().for_each(|place| _ = place.take_if(|tile| **tile == laid.tile()));
    assert_eq!(
        json["seats"][laid.seat().unwrap()]["rows"],
        json!(dealt.chunks(9).collect::<Vec<_>>())
    );
}

#[test]
fn events_are_numbered_alike_for_every_observer() {
    let game = played(&Rules::new("muggins").unwrap(), 1, 50);
    for observer in clients(&game).chain([Observer::Referee]) {
        let events = game.events_since(5, observer).unwrap();
        assert!(events.iter().map(|event| event.sequence).eq(5..game.sequence()));
        assert!(
            events.iter().all(|seen| seen.event == game.events()[seen.sequence].seen_by(observer))
        );
        let update = game.update_since(5, observer).unwrap();
        assert_eq!(update.events, events);
        assert_eq!(serde_json::from_str::<Update>(&update.to_json()).unwrap(), update);
    }
    assert_eq!(game.events_since(game.sequence(), 0), Ok(vec![]));
    let ahead = game.events_since(game.sequence() + 1, 0);
    assert!(matches!(ahead, Err(HistoryError::NoSuchEvent { .. })));
    assert!(matches!(game.events_since(0, 2), Err(HistoryError::Seat(_))));
}
