//! Action numbers, observations and keys.

use std::collections::{BTreeSet, HashMap};

use domino_core::analysis::learning::{Encoder, LearningError, information_key};
use domino_core::layouts::Line;
use domino_core::rand_core::Rng;
use domino_core::{Bot, Engine, FastRng, Game, Observer, RandomBot, Rules, Variant, View};

use crate::any_rules::mixed_rules;
use crate::positions::{position, rules, with_swapped};

/// Every variant, and mixes with the options that none of them has.
pub fn every_kind() -> Vec<Rules> {
    let mixes = [
        "shake-the-bones again_after_double=true draw=one reserve=2 players=3",
        "false-stone again_after_double=true rows=2 hand_size=6 open_hands=true",
        "partnership set=9 draw=until-playable dice=true round_ends=side-out next_lead=as-first",
        "draw first_lead=lowest-double starter=random hand_size=3",
        "block exchange=true rounds=4 first_lead=highest-double hand_size=4",
        "five-up set=12 players=8 teams=true",
        "mexican-train set=6 players=3 hand_size=4 open_hands=true",
        "minus-four below_zero=true doubles=false",
        "mate one_way=false open_hands=false round_ends=first-out draw=one hand_size=4",
        "win-twice corner_rule=race-skippable players=4 teams=true",
        "draw set=8 draw=free matching=difference match_number=1 play_points=multiples divisors=7",
        "draw set=4 hand_size=3 matching=sum match_number=5 without=0-0 finish_round=true",
        "all-fives spinners=first-closed lead_double=true first_lead=seat-0",
        "mexican-train set=6 players=3 hand_size=5 opening_run=true draw=free",
        "chicken-foot set=6 hand_size=5 starter=none first_lead=highest-double lead_double=true",
    ];
    Variant::all().iter().map(|variant| variant.rules()).chain(mixes.map(rules)).collect()
}

pub fn observe(encoder: &Encoder, view: &View) -> Vec<f32> {
    let mut observation = vec![f32::NAN; encoder.observation_size()];
    encoder.observe(view, &mut observation).unwrap();
    observation
}

pub fn mask(encoder: &Encoder, view: &View) -> Vec<u8> {
    let mut mask = vec![9; encoder.action_count()];
    encoder.mask(view, &mut mask).unwrap();
    mask
}

/// Visits the positions of a random match, up to a number of moves.
fn walk(rules: &Rules, seed: u64, moves: usize, mut visit: impl FnMut(&Game)) {
    let mut game = Game::new(rules, seed);
    let mut bot = RandomBot::new(seed);
    visit(&game);
    for _ in 0..moves {
        let Some(mv) = bot.choose(&**game) else { return };
        game.play(mv).unwrap();
        visit(&game);
    }
}

#[test]
fn masks_hold_exactly_the_legal_moves_and_observations_stay_in_bounds() {
    let mut rng = FastRng::new(2);
    let random = (0..150).map(|_| (mixed_rules(&mut rng), 1));
    for (rules, matches) in every_kind().into_iter().map(|rules| (rules, 4)).chain(random) {
        let encoder = Encoder::with_history(&rules);
        for seed in 0..matches {
            walk(&rules, seed, 250, |game| {
                for seat in 0..rules.players() {
                    let view = game.view(seat).unwrap();
                    let legal =
                        mask(&encoder, &view).into_iter().enumerate().filter(|on| on.1 != 0);
                    let moves: BTreeSet<_> =
                        legal.map(|on| encoder.move_of(on.0).unwrap()).collect();
                    let expected =
                        game.legal_moves().into_iter().filter(|_| game.to_move() == Some(seat));
                    assert_eq!(moves, expected.collect(), "{rules}");
                    let observation = observe(&encoder, &view);
                    assert!(observation.iter().all(|value| value.abs() <= 1.0), "{rules}");
                }
            });
        }
    }
}

#[test]
fn every_action_number_gets_used() {
    let counts = [
        ("block", 28 + 2 * 49 + 1),
        ("draw", 28 + 2 * 49 + 2),
        ("matador", 28 + 2 * 43 + 2),
        ("false-stone", 28 + 2 * 49),
        ("odd-even", 49 + 2 * 49 + 2),
        ("mate", 2 * 42),
        ("bad-neighbor", 49 + 4 * 49 + 2),
        ("five-up", 28 + 7 * 7 * 6 + 2),
        ("chicken-foot set=6 hand_size=5", 7 * 7 * 6 + 2),
        ("mexican-train set=6 hand_size=5", 5 * 49 + 2),
        ("french next_lead=rotate lead_after_tie=usual", 7 + 7 * 7 * 6 + 1),
        ("draw matching=difference match_number=5 draw=free", 28 + 2 * 28 + 2),
    ];
    for (text, count) in counts {
        let encoder = Encoder::new(&rules(text));
        let mut seen = BTreeSet::new();
        for seed in 0..150 {
            walk(encoder.rules(), seed, 200, |game| {
                seen.extend(game.legal_moves().iter().map(|&mv| encoder.action_of(mv).unwrap()));
            });
        }
        assert_eq!((encoder.action_count(), seen.len()), (count, count), "{text}");
    }
}

#[test]
fn swapping_hidden_tiles_changes_nothing_and_swapping_a_held_one_does() {
    for rules in every_kind().into_iter().filter(|rules| !rules.open_hands()) {
        let encoder = Encoder::with_history(&rules);
        let mut rng = FastRng::new(1);
        let mut compared = [0, 0];
        for seed in 0..5 {
            walk(&rules, seed, 60, |game| {
                let seat = rng.next_u32() as usize % rules.players();
                let view = game.view(seat).unwrap();
                let mut pick = |tiles: domino_core::TileSet| {
                    tiles.iter().nth(rng.next_u32() as usize % tiles.len().max(1))
                };
                let seen = |game: &Game| {
                    let view = game.view(seat).unwrap();
                    (observe(&encoder, &view), information_key(&view), mask(&encoder, &view))
                };
                let picks =
                    (pick(view.unseen()), pick(view.unseen()), pick(view.hand(seat).unwrap()));
                let (Some(a), Some(b), Some(own)) = picks else { return };
                if game.round() > 1 || game.round_end().is_some() {
                    return;
                }
                if let Some(other) = with_swapped(game, a, b).filter(|_| a != b) {
                    assert_eq!(seen(game), seen(&other), "{rules}");
                    compared[0] += 1;
                }
                if let Some(other) = with_swapped(game, a, own) {
                    assert!(seen(game).0 != seen(&other).0 && seen(game).1 != seen(&other).1);
                    compared[1] += 1;
                }
            });
        }
        assert!(compared.iter().all(|&count| count >= 5), "{rules}: {compared:?}");
    }
}

#[test]
fn the_key_and_the_history_tell_apart_the_same_rounds() {
    let kinds = [
        "shake-the-bones again_after_double=true",
        "five-up",
        "joker-53 draw=one",
        "mexican-train",
        "mexican-train-run",
        "tiddle-a-wink",
        "cross draw=free",
    ];
    for kind in kinds {
        let rules = rules(&format!("{kind} set=6 players=2 hand_size=3 rounds=1"));
        let encoder = Encoder::with_history(&rules);
        let mut by_key = HashMap::new();
        let mut by_values = HashMap::new();
        let mut visits = 0;
        for seed in 0..2000 {
            // Few deals and many ways to play them, so that orders of the same moves meet.
            let mut game = Game::new(&rules, seed % 50);
            let mut bot = RandomBot::new(seed);
            while let Some(view) = game.mover_view() {
                let key = information_key(&view);
                let values: Vec<u32> =
                    observe(&encoder, &view).into_iter().map(f32::to_bits).collect();
                assert_eq!(*by_values.entry(values.clone()).or_insert(key.clone()), key);
                assert_eq!(*by_key.entry(key).or_insert(values.clone()), values);
                game.play(bot.choose(&view).unwrap()).unwrap();
                visits += 1;
            }
        }
        assert!((200..visits).contains(&by_key.len()), "{kind}: {}", by_key.len());
    }
}

#[test]
fn a_key_tells_a_stopped_run_from_the_next_seats_pass() {
    let key = |own: &str| {
        let hands = format!("6-1 {own} / 3-2 4-4 / 5-0 2-0");
        let game = position("mexican-train-run set=6", &[], &hands, "6-1@T0 pass");
        information_key(&game.view(2).unwrap())
    };
    assert!(key("1-0").ends_with("; 0: 6-1@T0, 0: pass; to move 1"), "{}", key("1-0"));
    assert!(key("3-0").ends_with("; 0: 6-1@T0, 1: pass; to move 2"), "{}", key("3-0"));
}

#[test]
fn a_key_forgets_the_order_of_a_deal_that_is_repeated() {
    let keys = |own: &str, other: &str| {
        let rules = "block exchange=true rounds=2 target=none";
        let game = position(rules, &[], &format!("{own} / {other}"), "6-6 6-1@R pass 1-0@R");
        assert_eq!(game.round(), 2);
        let observers = [0.into(), 1.into(), Observer::Spectator, Observer::Referee];
        observers.map(|observer| information_key(&game.view(observer).unwrap()))
    };
    assert_eq!(keys("6-6 5-4", "6-1 1-0"), keys("5-4 6-6", "6-1 1-0"));
    assert_eq!(keys("6-6 5-4", "6-1 1-0"), keys("6-6 5-4", "1-0 6-1"));
    assert_ne!(keys("6-6 5-4", "6-1 1-0")[0], keys("6-6 5-3", "6-1 1-0")[0]);
}

#[test]
fn encodings_change_only_with_the_version() {
    let mut digest = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |bytes: &[u8]| {
        digest = bytes
            .iter()
            .fold(digest, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    };
    for name in PINNED.split_whitespace() {
        let encoder = Encoder::with_history(&rules(name));
        let mut game = Game::new(&rules(name), 1);
        for turn in 0..150 {
            let Some(view) = game.mover_view() else { break };
            let mask = mask(&encoder, &view);
            observe(&encoder, &view).iter().for_each(|value| add(&value.to_le_bytes()));
            add(information_key(&view).as_bytes());
            add(&mask);
            let action = (0..mask.len()).filter(|&action| mask[action] == 1).cycle().nth(turn);
            game.play(encoder.move_of(action.unwrap()).unwrap()).unwrap();
        }
    }
    assert_eq!((Encoder::VERSION, digest), (1, 1_563_178_630_851_422_969));
}

const PINNED: &str = "block matador partnership five-up chicken-foot mexican-train four-corners \
    froggy shake-the-bones professional three-rows odd-even mate bad-neighbor";

#[test]
fn bad_input_is_refused() {
    let encoder = Encoder::new(&rules("block"));
    let game = Game::new(&rules("block"), 1);
    let mut out = vec![7.0; encoder.observation_size()];
    for observer in [Observer::Referee, Observer::Spectator] {
        assert_eq!(
            encoder.observe(&game.view(observer).unwrap(), &mut out),
            Err(LearningError::NotASeat)
        );
    }
    let custom = Game::manual(Engine::new(game.rules()).with_layout(Line::matador(6)));
    for other in [Game::new(&rules("draw"), 1), custom] {
        assert_eq!(
            encoder.observe(&other.view(0).unwrap(), &mut out),
            Err(LearningError::OtherRules)
        );
    }
    let errors = [
        encoder.mask(&game.view(0).unwrap(), &mut [0; 3]).unwrap_err(),
        encoder.move_of(127).unwrap_err(),
        encoder.action_of("draw".parse().unwrap()).unwrap_err(),
    ];
    let messages = [
        "the mask must have 127 values, not 3",
        "there is no action 127: these rules have 0 to 126",
        "draw has no action number: these rules never list it as a legal move",
    ];
    assert_eq!(errors.map(|error| error.to_string()), messages);
    assert!(encoder.observe(&game.view(0).unwrap(), &mut out[1..]).is_err());
    assert!(out.iter().all(|&value| value == 7.0));
}
