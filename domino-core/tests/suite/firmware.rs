//! What saves a microcontroller's memory changes nothing in play.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use domino_core::play::{NamedGame, Seated};
use domino_core::{Bot, Dealer, Event, GreedyBot, Match, RandomBot, Rules, Variant, View};

use crate::positions::try_rules;

struct Dominican;

impl NamedGame for Dominican {
    const NAME: &str = "dominican";
}

fn events_of<R: Seated + Clone>(mut game: Match<R>, seed: u64) -> Vec<Event> {
    let dealer = Dealer::new(seed);
    let mut events = Vec::new();
    dealer.serve(&mut game, |event| events.push(event)).unwrap();
    while let Some(mv) = game.ask(&mut GreedyBot::new()) {
        game.play(mv, |event| events.push(event)).unwrap();
        dealer.serve(&mut game, |event| events.push(event)).unwrap();
    }
    assert!(game.outcome().is_some());
    events
}

#[test]
fn a_named_game_plays_as_its_rules_do() {
    let rules = Rules::new("dominican").unwrap();
    assert_eq!(Match::named::<Dominican>().rules(), &rules);
    for seed in 0..10 {
        let named = events_of(Match::named::<Dominican>(), seed);
        assert_eq!(named, events_of(Match::new(&rules), seed));
    }
}

#[test]
fn a_bot_that_is_asked_sees_the_movers_view_and_changes_nothing() {
    let recalled = try_rules("draw exchange=true next_lead=rotate rounds=2 target=none").unwrap();
    for rules in Variant::all().iter().map(|variant| variant.rules()).chain([recalled]) {
        let dealer = Dealer::new(1);
        let mut random = RandomBot::new(1);
        let mut game = Match::new(&rules);
        assert_eq!(game.ask(&mut random), None);
        dealer.serve(&mut game, |_| {}).unwrap();
        while let Some(expected) = game.mover_view().filter(|view| view.round() <= 2) {
            let before = game.clone();
            let mv = game.ask(&mut |view: &View| {
                assert_eq!(view, &expected as &View, "{rules}");
                random.choose(view)
            });
            assert_eq!(*game, *before, "{rules}");
            game.play(mv.unwrap(), |_| {}).unwrap();
            dealer.serve(&mut game, |_| {}).unwrap();
        }
    }
}

#[test]
fn the_simple_bots_reach_every_move_of_a_long_list() {
    let mut game = Match::new(&try_rules("block set=12 hand_size=45").unwrap());
    Dealer::new(1).serve(&mut game, |_| {}).unwrap();
    let moves = game.legal_moves();
    assert_eq!(moves.len(), 45);
    let heaviest = game.hand(game.to_move().unwrap()).unwrap().heaviest();
    assert_eq!(game.ask(&mut GreedyBot::new()).unwrap().tile(), heaviest);
    let mut random = RandomBot::new(1);
    let chosen: HashSet<_> = (0..1000).map(|_| game.ask(&mut random).unwrap()).collect();
    assert_eq!(chosen, moves.into_iter().collect());
}

#[test]
fn a_bot_that_panics_leaves_the_match_whole() {
    let mut game = Match::new(&Rules::new("draw").unwrap());
    Dealer::new(1).serve(&mut game, |_| {}).unwrap();
    let before = game.clone();
    let asked = catch_unwind(AssertUnwindSafe(|| game.ask(&mut |_: &View| panic!("a broken bot"))));
    assert!(asked.is_err());
    assert_eq!(*game, *before);
}
