//! Revisions, guarded moves, resignations and refusals.

use domino_core::FastRng;
use domino_tricks::{
    Game, Move, MoveError, OutcomeReason, Phase, ReadMoveError, Refusal, ResignError, Step,
};

use super::{below, fresh, rules, step, tables};

#[test]
fn a_revision_never_repeats_through_undos_and_files() {
    for (seed, rules) in (0..).zip(tables()) {
        let mut rng = FastRng::new(seed);
        let mut game = fresh(&rules, seed);
        for turn in 0..200 {
            let before = game.revision();
            let has_changed = match below(&mut rng, 8) {
                0 | 1 => game.undo().is_ok(),
                2 => game.resign(0).is_ok(),
                _ => step(&mut game, &mut rng),
            };
            let after = game.revision();
            assert!(if has_changed { after > before } else { after == before });
            let file = if turn % 2 == 0 { game.to_json() } else { game.to_transcript() };
            game = Game::from_text(&file).unwrap();
            assert_eq!(game.revision(), after);
        }
    }
}

#[test]
fn a_move_is_guarded_by_seat_and_revision() {
    let mut game = Game::new(&rules("texas-42"), 1);
    let seat = game.to_move().unwrap();
    let revision = game.revision();
    let out_of_turn = MoveError::NotYourTurn { seat: seat as u8 };
    for text in ["pass", "6-6", "nonsense"] {
        let refusal = game.play_text_as(text, seat ^ 1, revision).unwrap_err();
        assert_eq!(refusal, ReadMoveError::Illegal(out_of_turn));
    }
    assert_eq!(game.play_as(Move::Pass, usize::MAX, revision), Err(out_of_turn));
    game.play_as(Move::Pass, seat, revision).unwrap();
    assert_eq!(game.play_as(Move::Pass, (seat + 1) % 4, revision), Err(MoveError::Stale));
    assert_eq!(game.move_count(), 1);
}

#[test]
fn the_best_of_the_other_sides_wins_a_resigned_match() {
    let winners = |variant, scores: &[i32], seat| {
        let mut game = Game::builder(&rules(variant)).scores(scores).seed(1).build().unwrap();
        game.resign(seat).unwrap();
        game.outcome().unwrap().winners().collect::<Vec<_>>()
    };
    assert_eq!(winners("texas-42", &[6, 0], 2), [1]);
    assert_eq!(winners("moon", &[20, -7, -3], 0), [2]);
    assert_eq!(winners("tien-gow", &[4, 9, 4, -17], 1), [0, 2]);
}

#[test]
fn giving_up_is_a_step_that_undo_takes_back_alone() {
    let mut game = Game::new(&rules("moon"), 1);
    game.play(Move::Bid(4)).unwrap();
    let before = game.clone();
    assert!(matches!(game.forfeit(3), Err(ResignError::Seat(_))));
    let kinds: Vec<_> = game.forfeit(2).unwrap().iter().map(|event| event.kind()).collect();
    assert_eq!(kinds, ["forfeited", "match-ended"]);
    assert_eq!(game.outcome().unwrap().reason(), OutcomeReason::Forfeited);
    assert_eq!((game.move_count(), game.round_end()), (1, None));
    assert_eq!(game.abandon(), Err(ResignError::Over));
    assert_eq!(game.play(Move::Pass), Err(MoveError::WrongPhase(Phase::Over)));
    assert_eq!(game.undo(), Ok(Step::Forfeit(2)));
    assert_eq!((&game, *game, game.events()), (&before, *before, before.events()));
    game.abandon().unwrap();
    assert_eq!(game.outcome().unwrap().winners().count(), 0);
}

#[test]
fn names_and_host_data_that_are_refused_change_nothing() {
    let mut game = Game::new(&rules("moon"), 1);
    let before = game.clone();
    assert!(game.set_host_data(&"x".repeat(Game::MAX_HOST_DATA + 1)).is_err());
    assert!(game.set_names(&["Ann", "Bo"]).is_err());
    assert!(game.set_names(&["Ann", "Bo", "Cy, Di"]).is_err());
    assert_eq!(game, before);
}

#[test]
fn a_refusal_has_its_code_and_data() {
    let refusal = |game: &Game, text: &str| {
        let refusal = Refusal::from(game.read_move(text).unwrap_err());
        let mut json = serde_json::to_value(refusal).unwrap();
        json.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        json
    };
    let mut game = Game::new(&rules("texas-42"), 1);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(refusal(&game, "huh"), json(r#"{"code": "unreadable"}"#));
    assert_eq!(refusal(&game, "6-6"), json(r#"{"code": "wrong-stage", "stage": "auction"}"#));
    assert_eq!(refusal(&game, "plunge"), json(r#"{"code": "not-in-rules", "move": "plunge"}"#));
    assert_eq!(
        refusal(&game, "bid:50"),
        json(r#"{"code": "no-such-bid", "given": 50, "needed": 42}"#)
    );
    game = super::before_a_sweep(true);
    assert_eq!(
        refusal(&game, "2-2"),
        json(r#"{"code": "does-not-beat", "tiles": ["2-2"], "best": ["5-5"]}"#)
    );
    assert_eq!(refusal(&game, "6-6"), json(r#"{"code": "not-in-hand", "tile": "6-6", "seat": 3}"#));
}
