//! Commitments, secrets and their check.

use domino_core::records::SecretError;
use domino_core::{FastRng, Game, Observer, Rules, Variant};

use crate::any_rules::mixed_rules;
use crate::records_games::{advance, played};

fn exchanged() -> Rules {
    let rules = Rules::builder("block").exchange(true).option("next_lead", "rotate");
    rules.rounds(4).target(None).build().unwrap()
}

#[test]
fn a_secret_gives_its_rounds_deal_to_every_observer() {
    let mut rng = FastRng::new(1);
    let mixes: Vec<_> = (0..60).map(|_| mixed_rules(&mut rng)).collect();
    let variants = Variant::all().iter().map(|variant| variant.rules());
    for (rules, seed) in variants.chain(mixes).chain([exchanged()]).zip(0..) {
        let start = Game::new(&rules, seed);
        let mut game = start.clone();
        while game.round() < 4 && advance(&mut game, &mut rng) {}
        let _ = game.abandon();
        for (record, round) in game.rounds().zip(1..) {
            let commitment = start.commitment(round).unwrap();
            let secret = game.secret(round).unwrap();
            for observer in [Observer::Seat(0), Observer::Spectator, Observer::Referee] {
                let view = game.after_round(round).unwrap().view(observer).unwrap();
                let deal = view.check_deal(&commitment, &secret);
                assert_eq!(deal.as_ref(), Ok(record.deal()), "{rules}, round {round}");
            }
        }
    }
}

#[test]
fn a_secret_is_kept_while_its_deal_is_in_play() {
    let mut rng = FastRng::new(1);
    let mut game = Game::new(&exchanged(), 1);
    while game.round() < 3 {
        assert_eq!(game.secret(1), Err(SecretError::TooEarly { round: 1, until: 2 }));
        advance(&mut game, &mut rng);
    }
    assert!(game.secret(1).is_ok() && game.secret(2).is_ok());
    game.abandon().unwrap();
    assert!(game.secret(3).is_ok());
    assert_eq!(game.secret(4), Err(SecretError::TooEarly { round: 4, until: 4 }));
    assert_eq!(game.commitment(5), Err(SecretError::NoSuchRound { round: 5, last: 4 }));
    assert_eq!(game.commitment(0), Err(SecretError::NoSuchRound { round: 0, last: 4 }));
    assert_eq!(Game::manual(exchanged()).commitment(1), Err(SecretError::NoDealer));
}

#[test]
fn a_server_that_cheats_is_caught() {
    let rules = Rules::new("shake-the-bones").unwrap();
    let ended = |seed| {
        let mut game = played(&rules, seed, 6);
        game.abandon().unwrap();
        game
    };
    let game = ended(1);
    let other = ended(2);
    let commitment = game.commitment(1).unwrap();
    let secret = game.secret(1).unwrap();
    let check = |game: &Game, secret: &str| {
        game.view(Observer::Spectator).unwrap().check_deal(&commitment, secret).unwrap_err()
    };
    assert_eq!(check(&other, &other.secret(1).unwrap()), SecretError::OtherCommitment);
    assert_eq!(check(&other, &secret), SecretError::OtherDeal);
    for text in ["", "1:::é", "1:00::", &secret[..40]] {
        assert_eq!(check(&game, text), SecretError::Malformed);
    }

    let mut loaded_dice = Game::manual(&rules);
    loaded_dice.deal(&game.rounds().next().unwrap().deal().into()).unwrap();
    let [first, second] = Game::new(&rules, 1).dice().unwrap();
    loaded_dice.roll([first % 6 + 1, second]).unwrap();
    assert_eq!(check(&loaded_dice, &secret), SecretError::OtherDice);

    let later = played(&rules, 1, 60);
    assert_eq!(check(&later, &secret), SecretError::OtherRound { secret: 1, view: later.round() });
}

#[test]
fn a_round_that_starts_from_a_position_has_no_commitment() {
    let game = Game::from_position("block; table 6-6; hands 6-1 / 6-2", 1).unwrap();
    assert_eq!(game.commitment(1), Err(SecretError::NoDealer));
    assert!(game.commitment(2).is_ok());
}
