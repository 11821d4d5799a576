//! Revisions, guarded moves, resignations and the host's data.

use domino_core::analysis::{Beliefs, BotLevel, BuiltinBot};
use domino_core::play::{Refusal, ResignError, Step};
use domino_core::records::GameView;
use domino_core::round::{MoveError, OutcomeReason};
use domino_core::{Bot, FastRng, Game, Observer, Phase, Rules, Variant, pictures};

use crate::records_games::{advance, check_every_format, played};

fn block() -> Rules {
    Rules::new("block").unwrap()
}

#[test]
fn a_revision_rises_through_moves_undos_and_files() {
    let mut rng = FastRng::new(1);
    for mut game in [Game::new(&block(), 1), Game::manual(block())] {
        let mut last = game.revision();
        assert!(last > 0);
        for step in 0..90 {
            match step % 3 {
                2 => _ = game.undo().unwrap(),
                _ => assert!(advance(&mut game, &mut rng)),
            }
            assert!(game.revision() > last);
            last = game.revision();
            let file = if step % 2 == 0 { game.to_json() } else { game.to_transcript() };
            game = Game::from_text(&file).unwrap();
            assert_eq!(game.revision(), last);
        }
    }
}

#[test]
fn only_an_undo_in_a_game_with_a_host_adds_revisions_to_a_file() {
    let plain = played(&block(), 1, 4).to_json();
    let mut game = played(&block(), 1, 5);
    game.undo().unwrap();
    assert_eq!(game.to_json(), plain);
    let mut with_data = game.clone();
    with_data.set_host_data("table 7").unwrap();
    assert!(with_data.to_json().contains("revisions"));
    game.revision();
    assert!(game.to_json().contains("revisions"));

    let game = played(&block(), 1, 4);
    game.revision();
    assert_eq!(game.to_json(), plain);
}

#[test]
fn impossible_revisions_are_refused() {
    for lines in ["revision 0 0", "revision 900 800", "revision 5 0\nrevision 5 1", "revision 7"] {
        assert!(Game::from_text(&format!("rules block\nseed 1\n{lines}")).is_err(), "{lines}");
    }
    assert!(Game::from_text(&format!("rules block\nrevision {} 0", u64::MAX)).is_err());
}

#[test]
fn a_move_out_of_turn_is_refused_alike_whatever_the_mover_holds() {
    let mut game = played(&block(), 1, 1);
    let before = game.clone();
    let mover = game.to_move().unwrap();
    for tile in game.tiles() {
        let refused = game.play_text_as(&tile.to_string(), 1 - mover, game.revision());
        let refusal = Refusal::from(refused.unwrap_err());
        assert_eq!(
            (refusal.code, refusal.seat, refusal.tile),
            ("not-your-turn", Some(mover), None)
        );
    }
    let mv = game.legal_moves()[0];
    assert_eq!(game.play_as(mv, mover, game.revision() - 1), Err(MoveError::Stale));
    assert_eq!(game, before);
    game.play_as(mv, mover, game.revision()).unwrap();
}

#[test]
fn a_refusal_has_its_code_and_data() {
    let transcript = "rules block hand_size=3\nhand 0: 6-6 6-5 1-0\nhand 1: 6-4 5-5 2-1\n6-6";
    let game = Game::from_text(transcript).unwrap();
    let refusal = |text| {
        let refusal = Refusal::from(game.read_move(text).unwrap_err());
        let mut json = serde_json::to_value(refusal).unwrap();
        json.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        json.to_string()
    };
    assert_eq!(refusal("5-5@L"), r#"{"code":"does-not-fit","end":"L","number":6,"tile":"5-5"}"#);
    assert_eq!(refusal("1-0"), r#"{"code":"not-in-hand","seat":1,"tile":"1-0"}"#);
    assert_eq!(refusal("pass"), r#"{"code":"must-play","tile":"6-4"}"#);
    assert_eq!(refusal("hola"), r#"{"code":"unreadable"}"#);
}

#[test]
fn the_best_of_the_other_sides_wins_by_a_resignation() {
    let winners = |rules: &Rules, scores: &[i32], seat| {
        let mut game = Game::builder(rules).seed(1).scores(scores).build().unwrap();
        game.resign(seat).unwrap();
        game.outcome().unwrap().winners().collect::<Vec<_>>()
    };
    let three = Rules::builder("block").players(3).build().unwrap();
    assert_eq!(winners(&three, &[50, 10, 20], 0), [2]);
    assert_eq!(winners(&three, &[50, 20, 20], 0), [1, 2]);
    let lowest_wins = Rules::builder("mexican-train").players(3).build().unwrap();
    assert_eq!(winners(&lowest_wins, &[0, 10, 20], 0), [1]);
    assert_eq!(winners(&Rules::new("dominican").unwrap(), &[0, 90], 3), [0]);
}

#[test]
fn a_match_that_is_given_up_is_saved_shown_and_undone() {
    let mut rng = FastRng::new(1);
    for (variant, seed) in Variant::all().iter().zip(0..) {
        let rules = variant.rules();
        let mut game = if seed % 2 == 0 { Game::manual(&rules) } else { Game::new(&rules, seed) };
        (0..seed % 30).for_each(|_| _ = advance(&mut game, &mut rng));
        if game.phase() == Phase::Over {
            continue;
        }
        let before = game.clone();
        let (events, step, reason) = match seed % 3 {
            0 => (game.resign(1), Step::Resign(1), OutcomeReason::Resigned),
            1 => (game.forfeit(0), Step::Forfeit(0), OutcomeReason::Forfeited),
            _ => (game.abandon(), Step::Abandon, OutcomeReason::Abandoned),
        };
        let kinds: Vec<_> = events.unwrap().iter().map(|event| event.kind()).collect();
        assert_eq!(kinds, [reason.name(), "match-ended"]);
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.reason(), reason);
        assert_eq!(outcome.winners().count() == 0, step == Step::Abandon);
        assert_eq!(game.abandon(), Err(ResignError::Over));
        assert!(game.legal_moves().is_empty());
        check_every_format(&game);
        for observer in [Observer::Seat(0), Observer::Spectator] {
            let view = game.view(observer).unwrap();
            assert_eq!(view.unseen(), before.view(observer).unwrap().unseen());
            assert_eq!(GameView::from_json(&view.to_json()).as_ref(), Ok(&view));
            assert_eq!(BuiltinBot::new(BotLevel::Expert, 1).choose(&view), None);
            drop(Beliefs::new(&view));
            assert!(!pictures::svg(&view, &Default::default()).is_empty());
        }
        assert_eq!(game.undo(), Ok(step));
        assert_eq!(game, before);
    }
}

#[test]
fn a_transcript_cannot_go_on_after_a_resignation() {
    let start = "rules block hand_size=2\nhand 0: 6-6 6-5\nhand 1: 6-4 5-5\n";
    let game = Game::from_text(&format!("{start}6-6\nresign 1")).unwrap();
    assert_eq!(game.outcome().unwrap().winner(), Some(0));
    for rest in ["resign 1\n6-6", "resign 2", "resign", "abandon 1", "resign 0\nforfeit 1"] {
        assert!(Game::from_text(&format!("{start}{rest}")).is_err(), "{rest}");
    }
    let view = GameView::from_text(&format!("{}6-6\nresign 1", start.replace("6-4 5-5", "?")));
    assert_eq!(view.unwrap().outcome(), game.outcome());
}

#[test]
fn host_data_is_saved_and_never_sent() {
    let mut game = played(&block(), 1, 3);
    let sent = game.delta_since(0, Observer::Referee);
    for data in [r#"{"ids": ["Añá #1", "50%"]}"#, " \r\n\u{a0}```", &"é ".repeat(40_000)] {
        game.set_host_data(data).unwrap();
        check_every_format(&game);
        assert_eq!(Game::from_text(&game.to_transcript()).unwrap().host_data(), data);
        assert_eq!(game.delta_since(0, Observer::Referee), sent);
    }
    assert!(game.set_host_data(&"x".repeat(Game::MAX_HOST_DATA + 1)).is_err());
}
