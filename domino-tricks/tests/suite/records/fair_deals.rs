//! Commitments, secrets and the check of a deal.

use domino_tricks::{Game, Move, SecretError, View};

use super::{course, observers, rules, tables};

#[test]
fn every_view_of_an_honest_round_passes() {
    for rules in tables() {
        for games in [1, 3, 5, 7].map(|seed| course(&rules, seed)) {
            let (first, last) = (&games[0], &games[games.len() - 1]);
            let ends = (1..=last.round()).map(|round| last.after_round(round).unwrap());
            for state in games.iter().step_by(5).map(|game| **game).chain(ends) {
                let round = state.round();
                let commitment = first.commitment(round).unwrap();
                let secret = last.secret(round).unwrap();
                let hands = last.rounds().nth(round - 1).unwrap().hands();
                for view in observers(last).map(|observer| state.view(observer).unwrap()) {
                    assert_eq!(view.check_deal(&commitment, &secret).as_deref(), Ok(hands));
                }
            }
        }
    }
}

#[test]
fn a_secret_is_kept_until_its_round_is_over() {
    let mut game = Game::new(&rules("texas-42"), 1);
    assert_eq!(game.secret(1), Err(SecretError::TooEarly { round: 1, until: 1 }));
    for _ in 0..4 {
        game.play(Move::Pass).unwrap();
    }
    assert!(game.secret(1).is_ok() && game.secret(2).is_err());
    game.abandon().unwrap();
    assert!(game.secret(2).is_ok() && game.secret(3).is_err());
    assert_eq!(game.commitment(0), Err(SecretError::NoSuchRound { round: 0, last: 1000 }));
    assert_eq!(Game::manual(game.rules()).commitment(1), Err(SecretError::NoDealer));
}

fn secrets(mut game: Game) -> (String, String) {
    game.abandon().unwrap();
    (game.commitment(1).unwrap(), game.secret(1).unwrap())
}

#[test]
fn another_deal_or_secret_is_noticed() {
    for rules in tables() {
        let (commitment, secret) = secrets(Game::new(&rules, 3));
        let (_, other_secret) = secrets(Game::new(&rules, 5));
        let game = course(&rules, 5).pop().unwrap();
        let check = |round, secret| {
            game.after_round(round).unwrap().view(0).unwrap().check_deal(&commitment, secret)
        };
        assert_eq!(check(1, &secret), Err(SecretError::OtherDeal));
        assert_eq!(check(1, &other_secret), Err(SecretError::OtherCommitment));
        assert_eq!(check(1, "1:2"), Err(SecretError::Malformed));
        assert_eq!(check(2, &secret), Err(SecretError::OtherRound { secret: 1, view: 2 }));
    }
}

#[test]
fn a_seat_that_did_not_follow_suit_is_noticed() {
    let mut game = Game::new(&rules("texas-42"), 1);
    let (commitment, secret) = secrets(game.clone());
    for mv in ["bid:30", "pass", "pass", "pass", "trump:none"] {
        game.play_text(mv).unwrap();
    }
    while game.legal_moves().len() == game.hand_size(game.to_move().unwrap()) {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let hand = game.hand(game.to_move().unwrap()).unwrap();
    let revoke = hand.iter().find(|tile| game.read_move(&tile.to_string()).is_err()).unwrap();
    let sheet = game.to_scoresheet(domino_tricks::Observer::Spectator).unwrap();
    let view = View::from_text(&sheet.replace("\nend", &format!("{revoke}\nend"))).unwrap();
    assert_eq!(view.check_deal(&commitment, &secret), Err(SecretError::OtherDeal));
}
