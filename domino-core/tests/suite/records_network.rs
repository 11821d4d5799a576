//! What clients are sent.

use domino_core::play::Step;
use domino_core::records::{HistoryError, Update};
use domino_core::{FastRng, Game, ManualDeal, Observer, Rules, Tile, TileSet, Variant};
use serde_json::{Value, json};

use crate::any_rules::{below, mixed_rules};
use crate::records_games::played;

fn clients(game: &Game) -> impl Iterator<Item = Observer> + use<> {
    (0..game.rules().players()).map(Observer::Seat).chain([Observer::Spectator])
}

/// Every message that `observer` is sent during the first round of `game`, had `a` and `b` been
/// dealt in each other's places. None if the players would then have seen a different game.
fn traffic(game: &Game, observer: Observer, [a, b]: [Tile; 2]) -> Option<Vec<String>> {
    let other = |&tile: &Tile| {
        [(a, b), (b, a)].iter().find(|pair| pair.0 == tile).map_or(tile, |pair| pair.1)
    };
    let swap = |tiles: &[Tile]| tiles.iter().map(other).collect::<Vec<_>>();
    let deal = game.rounds().next()?.deal();
    let (hands, boneyard) = (deal.hands().map(swap).collect::<Vec<_>>(), swap(deal.boneyard()));
    let deal =
        ManualDeal::new(&hands).boneyard(&boneyard).starter(deal.starter()).leader(deal.leader());
    let (mut server, mut sequence, mut sent) = (Game::manual(game.rules()), 0, Vec::new());
    for &step in game.history() {
        match step {
            Step::Move(seat, mv) if server.to_move() == Some(seat) => server.play(mv).ok()?,
            Step::Roll(dice) => server.roll(dice).ok()?,
            Step::Deal => server.deal(&deal).ok()?,
            _ => return None,
        };
        let update = server.update_since(sequence, observer).unwrap();
        sequence = update.sequence;
        sent.push(update.to_json());
    }
    ((server.phase(), server.to_move()) == (game.phase(), game.to_move())).then_some(sent)
}

#[test]
fn no_byte_sent_to_a_client_changes_when_hidden_tiles_are_swapped() {
    let (mut rng, mut compared, mut referee_noticed) = (FastRng::new(1), 0, 0);
    let mixes: Vec<_> = (0..60).map(|_| mixed_rules(&mut rng)).collect();
    for (rules, seed) in Variant::all().iter().map(|variant| variant.rules()).chain(mixes).zip(0..)
    {
        for moves in [0, 3, 8, 14] {
            let game = played(&rules, seed, moves);
            for observer in
                clients(&game).filter(|_| game.round() == 1 && game.round_end().is_none())
            {
                let unseen: Vec<_> = game.view(observer).unwrap().unseen().iter().collect();
                if unseen.len() < 2 {
                    continue;
                }
                let pair = [(); 2].map(|()| unseen[below(&mut rng, unseen.len())]);
                let Some(swapped) = traffic(&game, observer, pair) else { continue };
                let unswapped = |observer| traffic(&game, observer, [pair[0]; 2]);
                assert_eq!(Some(swapped), unswapped(observer), "{rules}: {observer:?}, {pair:?}");
                compared += 1;
                let referee = Observer::Referee;
                referee_noticed += usize::from(traffic(&game, referee, pair) != unswapped(referee));
            }
        }
    }
    assert!(compared > 500 && referee_noticed > compared * 3 / 4, "{compared}, {referee_noticed}");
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
    let (laid, json) = (game.table()[1], serde_json::to_value(game.view(0).unwrap()).unwrap());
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
