//! Games to save, and the promise that every format gives them back at any point.

use domino_core::play::{MAX_SNAPSHOT_SIZE, Step};
use domino_core::records::{HistoryError, LoadError};
use domino_core::scoring::{AwardReason, Awards, PlacementContext, Scorer};
use domino_core::tiles::AnySet;
use domino_core::{
    Dealer, Engine, FastRng, Game, ManualDeal, Match, Phase, Rules, TileSet, Variant,
};

use crate::any_rules::{below, mixed_rules};

/// Makes a random move, or the deal or roll that a manual game wants. False once the match is over.
pub fn advance(game: &mut Game, rng: &mut FastRng) -> bool {
    match game.phase() {
        Phase::Move => {
            let legal = game.legal_moves();
            game.play(legal[below(rng, legal.len())]).unwrap();
        }
        Phase::Roll => drop(game.roll([(); 2].map(|()| 1 + below(rng, 6) as u8)).unwrap()),
        Phase::Deal => {
            let mut shuffled = Match::clone(game);
            shuffled.deal_from(rng, |_| {}).unwrap();
            let hands: Vec<_> =
                (0..game.rules().players()).flat_map(|seat| shuffled.dealt(seat)).collect();
            let deal = ManualDeal::new(&hands).boneyard(shuffled.boneyard().unwrap());
            let starter = shuffled.table().first().map(|laid| laid.tile());
            game.deal(&deal.starter(starter).leader(shuffled.leader())).unwrap();
        }
        _ => return false,
    }
    true
}

/// A seeded game after that many random moves, or at its end.
pub fn played(rules: &Rules, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(rules, seed);
    let mut rng = FastRng::new(seed);
    while game.move_count() < moves && advance(&mut game, &mut rng) {}
    game
}

pub fn snapshot(game: &Game) -> Vec<u8> {
    game.snapshot(&mut [0; MAX_SNAPSHOT_SIZE]).unwrap().to_vec()
}

pub fn check_every_format(game: &Game) {
    for text in [game.to_json(), game.to_transcript()] {
        let loaded = Game::from_text(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(loaded, *game, "{text}");
    }
    let loaded = Match::from_snapshot(&snapshot(game)).unwrap();
    assert_eq!(loaded.to_json(), Match::clone(game).to_json());
}

/// The variant, cut to two rounds if that is allowed, since every point costs a whole replay.
fn short(variant: &'static Variant) -> Rules {
    variant.rules().to_builder().rounds(2).build().unwrap()
}

#[test]
fn every_variant_loads_at_every_point() {
    for (variant, seed) in Variant::all().iter().zip(0..) {
        for mut game in [Game::new(&short(variant), seed), Game::manual(short(variant))] {
            let mut rng = FastRng::new(seed);
            check_every_format(&game);
            while advance(&mut game, &mut rng) {
                check_every_format(&game);
            }
        }
    }
}

#[test]
fn a_loaded_game_goes_on_as_the_original_does() {
    for (variant, seed) in Variant::all().iter().zip(0..) {
        let dealer = Dealer::from_key([seed as u8 + 1; 32]);
        let mut game = Game::builder(variant.rules()).dealer(dealer).build().unwrap();
        let mut rng = FastRng::new(seed);
        (0..9).for_each(|_| _ = advance(&mut game, &mut rng));
        let copies =
            [game.to_json(), game.to_transcript()].map(|text| Game::from_text(&text).unwrap());
        let mut bare = Match::from_snapshot(&snapshot(&game)).unwrap();
        let saved_at = game.history().len();
        let then = rng.clone();
        while advance(&mut game, &mut rng) {}
        for mut copy in copies {
            let mut rng = then.clone();
            while advance(&mut copy, &mut rng) {}
            assert_eq!(copy, game);
        }
        for step in &game.history()[saved_at..] {
            if let Step::Move(_, mv) = *step {
                bare.play(mv, |_| {}).unwrap();
                dealer.serve(&mut bare, |_| {}).unwrap();
            }
        }
        assert_eq!((bare.scores(), bare.outcome()), (game.scores(), game.outcome()));
        check_every_format(&game);
    }
}

#[test]
fn mixed_rules_load_from_every_format() {
    let mut rng = FastRng::new(3);
    for seed in 0..300 {
        let rules = mixed_rules(&mut rng);
        assert_eq!(Rules::from_text(&rules.to_json()), Ok(rules.clone()));
        assert_eq!(Rules::from_text(&rules.to_toml()), Ok(rules.clone()));
        let mut game = if seed % 2 == 0 { Game::new(&rules, seed) } else { Game::manual(&rules) };
        for _ in 0..3 {
            (0..below(&mut rng, 80)).for_each(|_| _ = advance(&mut game, &mut rng));
            check_every_format(&game);
        }
    }
}

#[test]
fn undo_and_stepping_reach_every_earlier_point() {
    for (variant, seed) in Variant::all().iter().zip(0..) {
        for mut game in [Game::new(&short(variant), seed), Game::manual(short(variant))] {
            let mut past = vec![game.clone()];
            let mut rng = FastRng::new(seed);
            while advance(&mut game, &mut rng) {
                past.push(game.clone());
            }
            for earlier in past.iter().filter(|earlier| earlier.phase() == Phase::Move) {
                assert_eq!(game.after_moves(earlier.move_count()).as_ref(), Ok(earlier));
            }
            for (record, round) in game.rounds().zip(1..) {
                assert_eq!(game.after_round(round).unwrap().scores(), record.scores());
            }
            assert!(game.after_moves(game.move_count() + 1).is_err());
            for earlier in past.iter().rev().skip(1) {
                game.undo().unwrap();
                assert_eq!(game, *earlier);
            }
            assert_eq!(game.undo(), Err(HistoryError::NothingToUndo));
        }
    }
}

#[test]
fn starting_scores_are_kept() {
    let rules = Rules::new("fives-and-threes").unwrap();
    let game = Game::builder(&rules).seed(1).scores(&[58, 40]).build().unwrap();
    check_every_format(&game);
    assert_eq!(Game::from_json(&game.to_json()).unwrap().starting_scores(), [58, 40]);
}

/// Each double is worth this much more than the one before, through the whole match.
#[derive(Clone)]
struct Doubles(i32);

impl Scorer for Doubles {
    type State = i32;

    fn placement(&self, worth: &mut i32, placed: &PlacementContext<'_>, awards: &mut Awards) {
        if placed.tile().is_double() {
            *worth += self.0;
            awards.give(placed.side(), *worth, AwardReason::Custom);
        }
    }

    fn carry_over(&self, worth: &i32) -> u64 {
        *worth as u64
    }

    fn start_round(&self, carried: u64) -> i32 {
        carried as i32
    }
}

#[test]
fn custom_parts_load_only_with_their_engine() {
    let rules = Rules::new("block").unwrap();
    let no_blanks = AnySet::from(TileSet::up_to(6) - TileSet::suit(0));
    let engine = |step| Engine::new(&rules).with_set(no_blanks).unwrap().with_scorer(Doubles(step));
    let mut game = Game::builder(engine(1)).seed(4).build().unwrap();
    let mut rng = FastRng::new(4);
    while game.round() < 3 || game.table().iter().all(|laid| !laid.tile().is_double()) {
        assert!(advance(&mut game, &mut rng));
    }
    for text in [game.to_json(), game.to_transcript()] {
        assert_eq!(Game::from_text_with(engine(1), &text).as_ref(), Ok(&game));
        let refusal = |loaded: Result<Game, LoadError>| loaded.unwrap_err().to_string();
        assert!(refusal(Game::from_text(&text)).contains("custom set and scorer"));
        assert!(refusal(Game::from_text_with(&rules, &text)).contains("custom parts are not"));
        assert!(refusal(Game::from_text_with(engine(2), &text)).contains("the moves make them"));
    }
    let bytes = snapshot(&game);
    let mut bare = Match::from(engine(1));
    bare.restore(&bytes).unwrap();
    assert_eq!(bare.to_json(), Match::clone(&game).to_json());
    assert!(Match::from_snapshot(&bytes).unwrap_err().to_string().contains("same engine"));
    let mut other = Match::from(engine(2));
    assert!(other.restore(&bytes).unwrap_err().to_string().contains("do not give its scores"));
    assert_eq!(other.round(), 0);
}

#[test]
fn serde_carries_games_in_text_and_binary_formats() {
    let rules = Rules::builder("froggy").option("wild", "5-3").dice(true).build().unwrap();
    let game = played(&rules, 2, 30);
    let bytes = postcard::to_allocvec(&(&rules, &game, &*game, rules.variant())).unwrap();
    let loaded: (Rules, Game, Match, &Variant) = postcard::from_bytes(&bytes).unwrap();
    assert_eq!((&loaded.0, &loaded.1, loaded.3), (&rules, &game, rules.variant()));
    assert_eq!(loaded.2.to_json(), Match::clone(&game).to_json());
    let json = serde_json::to_value((&game, game.events(), game.history())).unwrap();
    let loaded: (Game, Vec<domino_core::Event>, Vec<Step>) = serde_json::from_value(json).unwrap();
    assert_eq!((&loaded.0, &loaded.1[..], &loaded.2[..]), (&game, game.events(), game.history()));
}
