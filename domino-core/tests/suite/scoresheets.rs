//! One player's record of a match, and the players' names.

use domino_core::analysis::Reviewer;
use domino_core::records::{GameView, NamesError, Scoresheet};
use domino_core::{Budget, FastRng, Game, Phase, Rules};

use crate::any_rules::below;
use crate::worlds::{many_rules, random_point};

/// A match of up to `most` random moves, which may be over.
fn played(rules: &Rules, most: usize, rng: &mut FastRng) -> Game {
    let mut game = random_point(rules, most, rng);
    if game.phase() == Phase::Move {
        game.play(game.legal_moves()[0]).unwrap();
    }
    game
}

#[test]
fn a_scoresheet_gives_the_views_and_the_events_of_its_seat() {
    let rng = &mut FastRng::new(1);
    for rules in many_rules(40, rng) {
        let game = played(&rules, below(rng, 160), rng);
        let seat = below(rng, rules.players());
        let text = game.to_scoresheet(seat).unwrap();
        let sheet = Scoresheet::from_text(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert!(sheet.events().eq(game.events().iter().map(|event| event.seen_by(seat))), "{text}");
        assert_eq!(GameView::from_text(&text), Ok(game.view(seat).unwrap()), "{text}");
        let moves = below(rng, game.move_count() + 1);
        let then = game.after_moves(moves).unwrap().view(seat).unwrap();
        assert_eq!(sheet.after_moves(moves).unwrap(), then, "{text}");
    }
}

#[test]
fn a_scoresheet_says_whose_turn_it_is_where_hidden_tiles_decide() {
    for name in ["tiddle-a-wink", "shake-the-bones", "mexican-train-run", "mate"] {
        let mut game = Game::new(&Rules::new(name).unwrap(), 1);
        while game.move_count() < 25 && game.phase() == Phase::Move {
            let mut resigned = game.clone();
            resigned.resign(1).unwrap();
            for game in [&game, &resigned] {
                let text = game.to_scoresheet(0).unwrap();
                assert_eq!(GameView::from_text(&text), Ok(game.view(0).unwrap()), "{text}");
            }
            game.play(game.legal_moves()[0]).unwrap();
        }
    }
}

#[test]
fn scores_stand_in_for_hands_that_were_not_written_down() {
    let rng = &mut FastRng::new(2);
    for name in ["block", "partnership", "muggins", "fives-and-threes", "mexican-train"] {
        let game = played(&Rules::new(name).unwrap(), 200, rng);
        let text = game.to_scoresheet(0).unwrap();
        let lines: Vec<_> = text.lines().filter(|line| !line.starts_with("left")).collect();
        let text = lines.join("\n");
        let sheet = Scoresheet::from_text(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        for round in 1..=game.round() {
            let real = game.after_round(round).unwrap();
            let view = sheet.after_round(round).unwrap();
            assert_eq!((view.scores(), view.table()), (real.scores(), real.table()), "{text}");
            assert_eq!(view.outcome(), real.outcome(), "{text}");
            for seat in 0..game.rules().players() {
                assert!(view.hand(seat).is_none_or(|hand| Some(hand) == real.hand(seat)), "{text}");
            }
        }
    }
}

#[test]
fn a_scoresheet_is_reviewed_as_its_seat_is_without_hindsight() {
    let game = played(&Rules::new("block").unwrap(), 25, &mut FastRng::new(3));
    let sheet = Scoresheet::from_text(&game.to_scoresheet(1).unwrap()).unwrap();
    let reviewer = Reviewer::new().nodes(20_000);
    let review = reviewer.review_scoresheet(&sheet, Budget::unlimited()).unwrap();
    assert!(review.verdicts().iter().any(|verdict| verdict.round == 2));
    assert_eq!(Ok(review), reviewer.hindsight(false).seat(1).review(&game, Budget::unlimited()));
}

#[test]
fn a_scoresheet_that_cannot_be_true_is_refused() {
    let start = "rules block hand_size=2\nhand 0: 6-6 6-1\n0: 6-6 1: pass";
    for (rest, reason) in [
        ("0: 6-1", "give the tiles left"),
        ("0: 6-1\nleft 1: 6-4 2-0", "seat 1 cannot hold 6-4"),
        ("0: 6-1\nleft 1: 2-0", "seat 1 has 2 left, not 1"),
        ("0: 6-1\nleft 1: 5-4 2-0\nscores 12 0", "the moves make them 11 0"),
        ("\nhand 0: 1-1 2-2", "moves are missing"),
    ] {
        let error = Scoresheet::from_text(&format!("{start} {rest}")).unwrap_err();
        assert!(error.to_string().contains(reason), "{rest}: {error}");
    }
}

#[test]
fn a_win_that_scores_nothing_is_not_a_wipe() {
    let rules = Rules::new("jamaican").unwrap();
    let lead = |after| {
        GameView::builder(&rules, domino_core::Observer::Spectator)
            .after(after)
            .round(3)
            .moves("1: 3-3")
            .build()
    };
    assert!(lead("win").is_ok());
    assert!(lead("wipe").unwrap_err().to_string().contains("the lead must be"));
}

#[test]
fn names_stand_for_seats_and_are_saved() {
    let text = "rules block hand_size=2\nnames Mary Ann, Ann\nhand Ann: 6-6 6-1\n\
                hand Mary Ann: 5-4 2-0\nleader Ann\nAnn: 6-6  Mary Ann: pass";
    let mut game = Game::from_transcript(text).unwrap();
    assert_eq!(game.names(), ["Mary Ann", "Ann"]);
    assert_eq!((game.to_move(), game.move_count()), (Some(1), 2));
    assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(&game));
    assert_eq!(Game::from_transcript(&game.to_transcript()).as_ref(), Ok(&game));
    assert!(matches!(game.set_names(&["Ann"]), Err(NamesError::Count { .. })));
    assert!(matches!(game.set_names(&["Bo", "Bo"]), Err(NamesError::Twice { .. })));
    for unfit in ["", "7", "A,B", "A#", "A\nB", "A\u{1b}[2J", "A\u{202e}"] {
        assert!(matches!(game.set_names(&[unfit, "Bo"]), Err(NamesError::Unfit { .. })), "{unfit}");
    }
}
